"""OpenAI's chat completions, which most other servers speak too."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import httpx
from httpx_sse import EventSource

from ._messages import Message, Reply
from ._wire import Json

PATH = "/chat/completions"


def request(model: str, messages: Sequence[Message], temperature: float | None) -> Json:
    return {
        "model": model,
        "messages": [asdict(message) for message in messages],
        "stream": True,
        "stream_options": {"include_usage": True},
        **({} if temperature is None else {"temperature": temperature}),
    }


def chunks(response: httpx.Response) -> Iterator[Json]:
    for event in EventSource(response).iter_sse():
        if event.data == "[DONE]":
            return
        if event.data:
            yield json.loads(event.data)


def absorb(chunk: Json, reply: Reply) -> None:
    for choice in chunk.get("choices") or []:
        delta = choice.get("delta") or {}
        reply.text += delta.get("content") or ""
        reply.reasoning += delta.get("reasoning_content") or delta.get("reasoning") or ""
        reply.finish = choice.get("finish_reason") or reply.finish
    if usage := chunk.get("usage"):
        reply.input_tokens = usage.get("prompt_tokens") or 0
        reply.output_tokens = usage.get("completion_tokens") or 0
