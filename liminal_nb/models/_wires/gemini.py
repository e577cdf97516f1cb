"""Google's Gemini API."""

import json
from itertools import groupby
from urllib.parse import quote

from .._messages import Json, Message, Reply, ToolCall
from . import Prompt, arguments_of, given, system_text

_FINISHES = {"STOP": "stop", "MAX_TOKENS": "length"}
_UNNAMED = "call_"
# What Gemini's docs say to send with a call that another model made
_NO_SIGNATURE = "skip_thought_signature_validator"


def headers(key: str) -> dict[str, str]:
    return {"x-goog-api-key": key}


def request(prompt: Prompt) -> tuple[str, Json]:
    ask, system = prompt.ask, system_text(prompt.ask)
    said = (each for each in ask.messages if each.role != "system")
    turns = groupby(said, lambda each: "model" if each.role == "assistant" else "user")
    tools = [
        {
            "name": each["name"],
            "description": each["description"],
            "parametersJsonSchema": each["parameters"],
        }
        for each in ask.tools
    ]
    schema = None if tools else ask.schema  # Most of its models refuse both at once.
    name = quote(prompt.model.removeprefix("models/"), safe="")
    return f"/models/{name}:streamGenerateContent?alt=sse", given(
        systemInstruction=system and {"parts": [{"text": system}]},
        contents=[
            {"role": role, "parts": [part for each in turn for part in _parts(each)]}
            for role, turn in turns
        ],
        tools=tools and [{"functionDeclarations": tools}],
        # No limit on the output: thinking counts against it, and could leave no room for text.
        generationConfig=given(
            temperature=ask.temperature,
            responseMimeType=schema and "application/json",
            responseJsonSchema=schema,
        ),
    )


def _parts(message: Message) -> list[Json]:
    if message.role == "tool":
        call = message.calls[0]
        own_id = None if call.id.startswith(_UNNAMED) else call.id
        return [
            {
                "functionResponse": given(
                    id=own_id, name=call.name, response={"output": message.content}
                )
            }
        ]
    images = [
        {"inlineData": {"mimeType": each.mime, "data": each.base64}} for each in message.images
    ]
    calls = message.echo or [
        {
            "functionCall": {"name": call.name, "args": arguments_of(call.arguments)},
            "thoughtSignature": _NO_SIGNATURE,
        }
        for call in message.calls
    ]
    return [*images, *([{"text": message.content}] if message.content else []), *calls]


def absorb(chunk: Json, reply: Reply) -> None:
    if blocked := (chunk.get("promptFeedback") or {}).get("blockReason"):
        reply.finish = f"BLOCKED: {blocked}"
    for candidate in (chunk.get("candidates") or [])[:1]:
        for part in (candidate.get("content") or {}).get("parts") or []:
            if call := part.get("functionCall"):
                name = call.get("id") or f"{_UNNAMED}{len(reply.calls)}"
                reply.calls.append(ToolCall(name, call["name"], json.dumps(call.get("args") or {})))
                reply.echo.append(part)  # with its thought signature
            elif part.get("thought"):
                reply.reasoning += part.get("text", "")
            else:
                reply.text += part.get("text", "")
        if reason := candidate.get("finishReason"):
            reply.finish = _FINISHES.get(reason, reason)
    if usage := chunk.get("usageMetadata"):
        reply.input_tokens = usage.get("promptTokenCount", 0)
        reply.output_tokens = usage.get("candidatesTokenCount", 0) + usage.get(
            "thoughtsTokenCount", 0
        )
