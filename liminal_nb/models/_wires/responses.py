"""OpenAI's Responses API. Its reasoning models take tools only here."""

from .._messages import Json, Message, Reply, ToolCall
from .._schemas import strict
from . import Prompt, bearer, given, system_text

headers = bearer


def request(prompt: Prompt) -> tuple[str, Json]:
    ask, exact = prompt.ask, prompt.ask.schema and strict(prompt.ask.schema)
    form = {
        "type": "json_schema",
        "name": "reply",
        "schema": exact or ask.schema,
        "strict": bool(exact),
    }
    return "/responses", given(
        model=prompt.model,
        instructions=system_text(ask),
        input=[item for each in ask.messages if each.role != "system" for item in _items(each)],
        stream=True,
        store=False,
        # With nothing stored, reasoning has to be carried from a call to its result.
        include=["reasoning.encrypted_content"] if ask.tools and ask.temperature is None else None,
        temperature=ask.temperature,
        max_output_tokens=prompt.max_tokens,
        tools=[{"type": "function", "strict": False, **tool} for tool in ask.tools],
        text=ask.schema and {"format": form},
    )


def _items(message: Message) -> list[Json]:
    if message.role == "tool":
        return [
            {
                "type": "function_call_output",
                "call_id": message.calls[0].id,
                "output": message.content,
            }
        ]
    content: str | list[Json] = message.content
    if message.images:
        images = [
            {"type": "input_image", "detail": "auto", "image_url": i.address}
            for i in message.images
        ]
        content = [{"type": "input_text", "text": message.content}, *images]
    calls = [
        {
            "type": "function_call",
            "call_id": call.id,
            "name": call.name,
            "arguments": call.arguments,
        }
        for call in message.calls
    ]
    said = [{"role": message.role, "content": content}] if content else []
    return [*(message.echo if calls else ()), *said, *calls]


def absorb(chunk: Json, reply: Reply) -> None:
    kind, item = chunk.get("type", ""), chunk.get("item") or {}
    if kind == "response.output_text.delta":
        reply.text += chunk["delta"]
    elif kind in ("response.reasoning_summary_text.delta", "response.reasoning_text.delta"):
        reply.reasoning += chunk["delta"]
    elif kind == "response.refusal.delta":
        reply.finish = "refusal"
    elif kind == "response.output_item.done" and item["type"] == "function_call":
        reply.calls.append(ToolCall(item["call_id"], item["name"], item["arguments"]))
    elif kind == "response.output_item.done" and item.get("encrypted_content"):
        reply.echo.append(item)
    elif kind in ("response.completed", "response.incomplete"):
        response = chunk["response"]
        usage = response.get("usage") or {}
        reply.input_tokens = usage.get("input_tokens") or 0
        reply.output_tokens = usage.get("output_tokens") or 0
        reason = (response.get("incomplete_details") or {}).get("reason") or "stop"
        reply.finish = reply.finish or reason.replace("max_output_tokens", "length")
