"""Ollama's own API, the only one of its APIs that can set the size of the context."""

import json
from collections.abc import Iterator

import httpx

from ._chat_completions import offered_tools
from ._messages import Message, Prompt, Reply, ToolCall
from ._wire import Json

PATH = "/api/chat"

_LONGEST_REPLY = 4096
_SMALLEST_CONTEXT = 8192


def request(prompt: Prompt) -> Json:
    # Code runs at two to three characters a token.
    needed = sum(len(message.content) for message in prompt.messages) // 2 + _LONGEST_REPLY
    # Each new size reloads the model, so sizes are few.
    context = max(_SMALLEST_CONTEXT, 1 << needed.bit_length())
    return {
        "model": prompt.model,
        "messages": [_message(message) for message in prompt.messages],
        **offered_tools(prompt),
        "stream": True,
        # Otherwise a prompt that does not fit is cut without a word.
        "truncate": False,
        "options": {
            "num_ctx": context,
            "num_predict": _LONGEST_REPLY,
            "temperature": prompt.temperature,
        },
    }


def _message(message: Message) -> Json:
    said: Json = {"role": message.role, "content": message.content}
    if message.role == "tool":
        said["tool_name"] = message.calls[0].name
    elif message.calls:
        said["tool_calls"] = [
            {"function": {"name": call.name, "arguments": json.loads(call.arguments)}}
            for call in message.calls
        ]
    return said


def chunks(response: httpx.Response) -> Iterator[Json]:
    return (json.loads(line) for line in response.iter_lines() if line)


def absorb(chunk: Json, reply: Reply) -> None:
    message = chunk.get("message") or {}
    reply.text += message.get("content") or ""
    reply.reasoning += message.get("thinking") or ""
    for call in message.get("tool_calls") or []:
        arguments = json.dumps(call["function"].get("arguments") or {})
        reply.calls.append(ToolCall(call.get("id", ""), call["function"]["name"], arguments))
    if chunk.get("done"):
        reply.finish = chunk.get("done_reason") or "stop"
        reply.input_tokens = chunk.get("prompt_eval_count") or 0
        reply.output_tokens = chunk.get("eval_count") or 0
