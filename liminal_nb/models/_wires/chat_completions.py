"""Chat completions, which most servers speak."""

from .._messages import Json, Message, Reply, ToolCall
from .._schemas import strict
from . import Prompt, bearer, given

headers = bearer


def request(prompt: Prompt) -> tuple[str, Json]:
    ask, exact = prompt.ask, prompt.ask.schema and strict(prompt.ask.schema)
    schema = {"name": "reply", "schema": exact or ask.schema, "strict": bool(exact)}
    return "/chat/completions", given(
        model=prompt.model,
        messages=[_message(message) for message in ask.messages],
        stream=True,
        stream_options={"include_usage": True},
        temperature=ask.temperature,
        # Not max_completion_tokens, which GLM and Ollama ignore.
        max_tokens=prompt.max_tokens if prompt.states_max_tokens else None,
        tools=[{"type": "function", "function": tool} for tool in ask.tools],
        response_format=ask.schema and {"type": "json_schema", "json_schema": schema},
    )


def _message(message: Message) -> Json:
    said: Json = {"role": message.role, "content": message.content}
    if message.role == "tool":
        return {**said, "tool_call_id": message.calls[0].id}
    if message.images:
        images = [{"type": "image_url", "image_url": {"url": i.address}} for i in message.images]
        said["content"] = [{"type": "text", "text": message.content}, *images]
    calls = [
        {
            "id": call.id,
            "type": "function",
            "function": {"name": call.name, "arguments": call.arguments or "{}"},
        }
        for call in message.calls
    ]
    # Moonshot and OpenRouter want the reasoning that led to a call sent back with it.
    return {
        **said,
        **given(tool_calls=calls),
        **(message.echo[0] if calls and message.echo else {}),
    }


def absorb(chunk: Json, reply: Reply) -> None:
    for choice in chunk.get("choices") or []:
        delta = choice.get("delta") or {}
        reply.text += delta.get("content") or ""
        _absorb_reasoning(delta, reply)
        for part in delta.get("tool_calls") or []:
            index, function = part.get("index", len(reply.calls)), part.get("function") or {}
            if index >= len(reply.calls):
                reply.calls.append(ToolCall(part.get("id") or f"call_{index}"))
            call = reply.calls[min(index, len(reply.calls) - 1)]
            call.name = function.get("name") or call.name
            call.arguments += function.get("arguments") or ""
        if delta.get("refusal") or reply.finish == "refusal":
            reply.finish = "refusal"
        else:
            reply.finish = choice.get("finish_reason") or reply.finish
    if usage := chunk.get("usage"):
        reply.input_tokens = usage.get("prompt_tokens") or 0
        reply.output_tokens = usage.get("completion_tokens") or 0


def _absorb_reasoning(delta: Json, reply: Reply) -> None:
    details = delta.get("reasoning_details") or []
    in_details = "".join(each.get("text") or each.get("summary") or "" for each in details)
    reply.reasoning += delta.get("reasoning_content") or delta.get("reasoning") or in_details
    if delta.get("reasoning_content"):
        reply.echo = [{"reasoning_content": reply.reasoning}]
    elif details:
        earlier = reply.echo[0].get("reasoning_details", []) if reply.echo else []
        reply.echo = [{"reasoning_details": earlier + details}]
