"""OpenAI's chat completions, which most other servers speak too."""

import json
from collections.abc import Iterator

import httpx
from httpx_sse import EventSource

from ._messages import Message, Prompt, Reply, ToolCall
from ._wire import Json

PATH = "/chat/completions"


def request(prompt: Prompt) -> Json:
    return {
        "model": prompt.model,
        "messages": [_message(message) for message in prompt.messages],
        "stream": True,
        "stream_options": {"include_usage": True},
        **({} if prompt.temperature is None else {"temperature": prompt.temperature}),
        **offered_tools(prompt),
    }


def offered_tools(prompt: Prompt) -> Json:
    tools = [{"type": "function", "function": tool} for tool in prompt.tools]
    return {"tools": tools} if tools else {}


def _message(message: Message) -> Json:
    said: Json = {"role": message.role, "content": message.content}
    if message.role == "tool":
        said["tool_call_id"] = message.calls[0].id
    elif message.calls:
        said["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": call.arguments},
            }
            for call in message.calls
        ]
    return said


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
        for part in delta.get("tool_calls") or []:
            index, function = part.get("index", len(reply.calls)), part.get("function") or {}
            if index >= len(reply.calls):
                reply.calls.append(ToolCall(part.get("id") or ""))
            call = reply.calls[min(index, len(reply.calls) - 1)]
            call.name += function.get("name") or ""
            call.arguments += function.get("arguments") or ""
        reply.finish = choice.get("finish_reason") or reply.finish
    if usage := chunk.get("usage"):
        reply.input_tokens = usage.get("prompt_tokens") or 0
        reply.output_tokens = usage.get("completion_tokens") or 0
