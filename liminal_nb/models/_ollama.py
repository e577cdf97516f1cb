"""Ollama's own API, the only one of its APIs that can set the size of the context."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import httpx

from ._messages import Message, Reply
from ._wire import Json

PATH = "/api/chat"

_LONGEST_REPLY = 4096
_SMALLEST_CONTEXT = 8192


def request(model: str, messages: Sequence[Message], temperature: float | None) -> Json:
    # Code runs at two to three characters a token.
    needed = sum(len(message.content) for message in messages) // 2 + _LONGEST_REPLY
    # Each new size reloads the model, so sizes are few.
    context = max(_SMALLEST_CONTEXT, 1 << needed.bit_length())
    return {
        "model": model,
        "messages": [asdict(message) for message in messages],
        "stream": True,
        # Otherwise a prompt that does not fit is cut without a word.
        "truncate": False,
        "options": {"num_ctx": context, "num_predict": _LONGEST_REPLY, "temperature": temperature},
    }


def chunks(response: httpx.Response) -> Iterator[Json]:
    return (json.loads(line) for line in response.iter_lines() if line)


def absorb(chunk: Json, reply: Reply) -> None:
    message = chunk.get("message") or {}
    reply.text += message.get("content") or ""
    reply.reasoning += message.get("thinking") or ""
    if chunk.get("done"):
        reply.finish = chunk.get("done_reason") or "stop"
        reply.input_tokens = chunk.get("prompt_eval_count") or 0
        reply.output_tokens = chunk.get("eval_count") or 0
