"""Anthropic's Messages API, which MiniMax and Kimi Code speak too."""

from itertools import groupby

from .._messages import Json, Message, Reply, ToolCall
from .._schemas import strict
from . import Prompt, arguments_of, bearer, given, system_text

_FINISHES = {
    **dict.fromkeys(("end_turn", "stop_sequence"), "stop"),
    **dict.fromkeys(("max_tokens", "model_context_window_exceeded"), "length"),
    "tool_use": "tool_calls",
}
_INPUT_COUNTS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")


def headers(key: str) -> dict[str, str]:
    return {**bearer(key), "anthropic-version": "2026-10-21"}


def request(prompt: Prompt) -> tuple[str, Json]:
    ask, exact = prompt.ask, prompt.ask.schema and strict(prompt.ask.schema)
    said = (each for each in ask.messages if each.role != "system")
    # The results of several calls must come back in one message.
    turns = groupby(said, lambda each: "assistant" if each.role == "assistant" else "user")
    return "/messages", given(
        model=prompt.model,
        system=system_text(ask),
        messages=[
            {"role": role, "content": [block for each in turn for block in _blocks(each)]}
            for role, turn in turns
        ],
        stream=True,
        max_tokens=prompt.max_tokens,
        temperature=ask.temperature,
        tools=[
            {
                "name": tool["name"],
                "description": tool["description"],
                "input_schema": tool["parameters"],
            }
            for tool in ask.tools
        ],
        output_config=exact and {"format": {"type": "json_schema", "schema": exact}},
    )


def _blocks(message: Message) -> list[Json]:
    if message.role == "tool":
        return [
            {"type": "tool_result", "tool_use_id": message.calls[0].id, "content": message.content}
        ]
    images = [
        {
            "type": "image",
            "source": {"type": "base64", "media_type": each.mime, "data": each.base64},
        }
        for each in message.images
    ]
    text = [{"type": "text", "text": message.content}] if message.content.strip() else []
    calls = [
        {
            "type": "tool_use",
            "id": call.id,
            "name": call.name,
            "input": arguments_of(call.arguments),
        }
        for call in message.calls
    ]
    return [*message.echo, *images, *text, *calls]


def absorb(chunk: Json, reply: Reply) -> None:
    block, delta = chunk.get("content_block") or {}, chunk.get("delta") or {}
    if block.get("type") == "tool_use":
        reply.calls.append(ToolCall(block["id"], block["name"]))
    elif block.get("type") in ("thinking", "redacted_thinking"):
        reply.echo.append(dict(block))
    reply.text += block.get("text") or delta.get("text") or ""
    reply.reasoning += delta.get("thinking") or ""
    for field in delta.keys() & {"thinking", "signature"}:
        reply.echo[-1][field] = reply.echo[-1].get(field, "") + delta[field]
    if "partial_json" in delta:
        reply.calls[-1].arguments += delta["partial_json"]
    if reason := delta.get("stop_reason"):
        reply.finish = _FINISHES.get(reason, reason)
    # Counts are running totals.
    usage = chunk.get("usage") or (chunk.get("message") or {}).get("usage") or {}
    reply.input_tokens = max(
        reply.input_tokens, sum(usage.get(name) or 0 for name in _INPUT_COUNTS)
    )
    reply.output_tokens = usage.get("output_tokens") or reply.output_tokens
