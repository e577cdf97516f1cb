"""Ollama's own API, the only one of its APIs that can set the size of the context."""

import json

from .._messages import Json, Message, Reply, ToolCall
from . import Prompt, arguments_of, bearer, given

headers = bearer

_SMALLEST_CONTEXT = 8192


def request(prompt: Prompt) -> tuple[str, Json]:
    ask = prompt.ask
    # Code runs at two to three characters a token.
    needed = sum(len(message.content) for message in ask.messages) // 2 + prompt.max_tokens
    # Each new size reloads the model, so sizes are few.
    context = max(_SMALLEST_CONTEXT, 1 << needed.bit_length())
    return "/api/chat", given(
        model=prompt.model,
        messages=[_message(message) for message in ask.messages],
        stream=True,
        # Otherwise a prompt that does not fit is cut without a word.
        truncate=False,
        options=given(num_ctx=context, num_predict=prompt.max_tokens, temperature=ask.temperature),
        tools=[{"type": "function", "function": tool} for tool in ask.tools],
        format=ask.schema,
    )


def _message(message: Message) -> Json:
    said: Json = {"role": message.role, "content": message.content}
    if message.role == "tool":
        return {**said, "tool_name": message.calls[0].name}
    calls = [
        {"function": {"name": c.name, "arguments": arguments_of(c.arguments)}}
        for c in message.calls
    ]
    return {**said, **given(tool_calls=calls, images=[each.base64 for each in message.images])}


def absorb(chunk: Json, reply: Reply) -> None:
    message = chunk.get("message") or {}
    reply.text += message.get("content") or ""
    reply.reasoning += message.get("thinking") or ""
    for call in message.get("tool_calls") or []:
        name, arguments = (
            call["function"]["name"],
            json.dumps(call["function"].get("arguments") or {}),
        )
        reply.calls.append(ToolCall(call.get("id") or f"call_{len(reply.calls)}", name, arguments))
    if chunk.get("done"):
        reply.finish = chunk.get("done_reason") or "stop"
        reply.input_tokens = chunk.get("prompt_eval_count") or 0
        reply.output_tokens = chunk.get("eval_count") or 0
