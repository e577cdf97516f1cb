"""Our adapters against the official SDKs and recordings."""

import json
from dataclasses import dataclass

import numpy as np
import pytest
from pydantic import TypeAdapter
from support import DATA
from support.fake_model import Raw, chat_stream, sse

import liminal_nb as lm
from liminal_nb import conversation as talk
from liminal_nb import models


@dataclass
class Ink:
    name: str
    weight: int = 1


def paint(ink: Ink) -> str:
    """Paints with an ink."""
    return f"painted {ink.name}"


ARGUMENTS = {"ink": {"name": "teal"}}


def events(*chunks):
    numbered = ({"sequence_number": n, **chunk} for n, chunk in enumerate(chunks))
    return Raw("".join(f"event: {each['type']}\n{sse(each)}" for each in numbered))


def openai_stream(text, calls):
    part = {"type": "output_text", "text": text, "annotations": []}
    said = {
        "type": "message",
        "id": "m",
        "role": "assistant",
        "status": "completed",
        "content": [part],
    }
    thought = {"type": "reasoning", "id": "r", "summary": [], "encrypted_content": "sealed"}
    call = {
        "type": "function_call",
        "id": "f",
        "call_id": "c1",
        "name": "paint",
        "arguments": json.dumps(ARGUMENTS),
    }
    others, at = [thought, call] * calls, {"item_id": "m", "output_index": 0, "content_index": 0}
    usage = {"input_tokens": 12, "output_tokens": 7, "total_tokens": 19}
    return events(
        {"type": "response.created", "response": {"id": "x", "output": []}},
        {"type": "response.output_item.added", "output_index": 0, "item": {**said, "content": []}},
        {"type": "response.content_part.added", **at, "part": {**part, "text": ""}},
        *({"type": "response.output_text.delta", **at, "delta": letter, "logprobs": []} for letter in text),
        *({"type": f"response.output_item.{step}", "output_index": n, "item": item} for n, item in enumerate(others, 1) for step in ("added", "done")),
        {"type": "response.completed", "response": {"id": "x", "status": "completed", "output": [said, *others], "usage": usage}},
    )  # fmt: skip


def anthropic_stream(text, calls):
    blocks = [
        ({"type": "thinking", "thinking": "", "signature": ""}, [{"type": "thinking_delta", "thinking": "hm"}, {"type": "signature_delta", "signature": "sealed"}]),
        ({"type": "text", "text": ""}, [{"type": "text_delta", "text": letter} for letter in text]),
        ({"type": "tool_use", "id": "c1", "name": "paint", "input": {}}, [{"type": "input_json_delta", "partial_json": letter} for letter in json.dumps(ARGUMENTS)]),
    ][: 2 + calls]  # fmt: skip
    start = {"id": "x", "type": "message", "role": "assistant", "model": "m", "content": [], "usage": {"input_tokens": 12, "output_tokens": 1}}  # fmt: skip
    chunks = [{"type": "message_start", "message": start}, {"type": "ping"}]
    for index, (block, deltas) in enumerate(blocks):
        chunks.append({"type": "content_block_start", "index": index, "content_block": block})
        chunks += [
            {"type": "content_block_delta", "index": index, "delta": each} for each in deltas
        ]
        chunks.append({"type": "content_block_stop", "index": index})
    ending = {"stop_reason": "tool_use" if calls else "end_turn"}
    return events(
        *chunks,
        {"type": "message_delta", "delta": ending, "usage": {"output_tokens": 7}},
        {"type": "message_stop"},
    )


def gemini_stream(text, calls):
    call = {"functionCall": {"name": "paint", "args": ARGUMENTS}, "thoughtSignature": "sealedAA"}
    parts = [
        {"text": "hm", "thought": True},
        *({"text": letter} for letter in text),
        *[call] * calls,
    ]
    chunks = [{"candidates": [{"content": {"role": "model", "parts": [part]}}]} for part in parts]
    chunks[-1]["candidates"][0]["finishReason"] = "STOP"
    chunks[-1]["usageMetadata"] = {
        "promptTokenCount": 12,
        "candidatesTokenCount": 5,
        "thoughtsTokenCount": 2,
    }
    return Raw(sse(*chunks))


def read_by_openai(url):
    import openai

    with openai.OpenAI(base_url=url, api_key="k").responses.stream(model="m", input="x") as stream:
        final = stream.get_final_response()
    calls = [
        (each.name, json.loads(each.arguments))
        for each in final.output
        if each.type == "function_call"
    ]
    return final.output_text, calls, final.usage.input_tokens, final.usage.output_tokens


def read_by_anthropic(url):
    import anthropic

    client = anthropic.Anthropic(base_url=url, api_key="k")
    with client.messages.stream(model="m", max_tokens=9, messages=[]) as stream:
        final = stream.get_final_message()
    calls = [(each.name, each.input) for each in final.content if each.type == "tool_use"]
    return final.content[1].text, calls, final.usage.input_tokens, final.usage.output_tokens


def read_by_gemini(url):
    from google import genai

    client = genai.Client(api_key="k", http_options={"base_url": url, "api_version": ""})
    chunks = list(client.models.generate_content_stream(model="gemini-x", contents="x"))
    parts = [part for chunk in chunks for part in chunk.parts if not part.thought]
    calls = [
        (each.function_call.name, each.function_call.args) for each in parts if each.function_call
    ]
    usage = chunks[-1].usage_metadata
    output = usage.candidates_token_count + usage.thoughts_token_count
    return "".join(each.text or "" for each in parts), calls, usage.prompt_token_count, output


def assert_fits(kind, body):
    """Validates a body against an SDK's TypedDict. Nothing may be dropped as unknown."""
    adapter = TypeAdapter(kind)

    def plain(value):
        if isinstance(value, dict):
            return {name: plain(each) for name, each in value.items()}
        # Iterables are validated only as they are read.
        lazy = hasattr(value, "__iter__") and not isinstance(value, str)
        return [plain(each) for each in value] if lazy else value

    assert plain(adapter.validate_python(body)) == body


def fits_openai(body):
    from openai.types.responses.response_create_params import ResponseCreateParamsStreaming

    assert_fits(ResponseCreateParamsStreaming, body)


def fits_anthropic(body):
    from anthropic.types.message_create_params import MessageCreateParamsStreaming

    assert_fits(MessageCreateParamsStreaming, body)


def fits_gemini(body):
    from google.genai import types

    kinds = {"contents": list[types.Content], "systemInstruction": types.Content, "tools": list[types.Tool], "generationConfig": types.GenerationConfig}  # fmt: skip
    for name, value in body.items():
        TypeAdapter(kinds[name]).validate_json(
            json.dumps(value)
        )  # Its types forbid unknown fields.


SDKS = {
    "openai:gpt-5": (openai_stream, read_by_openai, fits_openai, "authorization"),
    "anthropic:claude-sonnet-4-5": (
        anthropic_stream,
        read_by_anthropic,
        fits_anthropic,
        "authorization",
    ),
    "gemini:gemini-x": (gemini_stream, read_by_gemini, fits_gemini, "x-goog-api-key"),
}


def use(name, monkeypatch):
    monkeypatch.setenv("LIMINAL_MODEL", name)
    monkeypatch.setenv(models.resolve(name).provider.key_variable or "UNUSED", "k")


@pytest.mark.parametrize("name", SDKS)
def test_we_and_the_sdk_read_the_same_stream_and_send_it_to_the_same_place(
    model, monkeypatch, name
):
    stream, read, _, key_header = SDKS[name]
    use(name, monkeypatch)
    model.says(stream("Teal é.", calls=1))
    talk.user("A colour?")
    ours = talk.reply()
    calls = [(each.name, json.loads(each.arguments)) for each in ours.calls]
    assert (ours.text, calls, ours.input_tokens, ours.output_tokens) == read(model.url)
    assert (ours.text, calls, ours.finish) == ("Teal é.", [("paint", ARGUMENTS)], "tool_calls")
    assert (
        len(
            {
                (each.path, each.headers[key_header], each.headers["anthropic-version"])
                for each in model.requests
            }
        )
        == 1
    )


@pytest.mark.parametrize("name", SDKS)
def test_our_requests_fit_the_sdks_types_and_carry_signatures_back(model, monkeypatch, name):
    stream, _, fits, _ = SDKS[name]
    use(name, monkeypatch)
    model.says(
        stream("On it.", calls=1), stream("Done.", calls=0), stream('{"name": "teal"}', calls=0)
    )
    talk.system("Be brief.")
    talk.user("Paint this.", np.zeros((4, 4, 3), np.uint8))
    assert talk.assistant(tools=[paint]) == "Done."
    talk.user("With what?")
    assert talk.assistant(Ink) == Ink("teal")
    bodies = [json.dumps(each.body) for each in model.requests]
    for request in model.requests:
        fits(request.body)
    assert "sealed" in bodies[1]
    assert "painted teal" in bodies[1]
    assert "$ref" not in bodies[0]
    assert "json_schema" in bodies[2] or "responseJsonSchema" in bodies[2]
    assert ("temperature" in bodies[0]) == name.startswith("gemini")


@pytest.mark.parametrize(
    ("name", "stream"),
    [
        ("anthropic:x", events({"type": "message_delta", "delta": {"stop_reason": "refusal"}})),
        ("gemini:x", Raw(sse({"promptFeedback": {"blockReason": "OTHER"}}))),
        ("gemini:x", Raw(sse({"candidates": [{"finishReason": "SAFETY"}]}))),
        ("openai:x", events({"type": "response.refusal.delta", "delta": "No"}, {"type": "response.completed", "response": {}})),
    ],
)  # fmt: skip
def test_each_format_has_its_own_way_to_decline(model, monkeypatch, name, stream):
    use(name, monkeypatch)
    model.says(stream)
    talk.user("Go.")
    with pytest.raises(lm.ModelError, match="declined"):
        talk.assistant()


@pytest.mark.parametrize(
    ("name", "field", "sent"),
    [
        ("moonshot:kimi-k2", "reasoning_content", "hm"),
        ("openrouter:a/b", "reasoning_details", [{"text": "hm"}]),
    ],
)
def test_reasoning_goes_back_with_a_call_but_only_to_its_own_model(
    model, monkeypatch, name, field, sent
):
    call = {
        "index": 0,
        "id": "c",
        "function": {"name": "paint", "arguments": json.dumps(ARGUMENTS)},
    }
    first = {
        "choices": [{"delta": {field: sent, "tool_calls": [call]}, "finish_reason": "tool_calls"}]
    }
    use(name, monkeypatch)
    model.says(Raw(f": keep alive\n\n{sse(first)}"), chat_stream("Done."))
    talk.user("Go.")
    talk.assistant(tools=[paint])
    with talk.branch(model="custom:other"):
        talk.assistant()
    own, other = (each.body for each in model.requests[1:])
    assert (own["messages"][1][field], own["max_tokens"] > 0) == (sent, True)
    assert field not in other["messages"][1]


@pytest.mark.parametrize(
    ("name", "recording", "text", "tokens", "finish"),
    [
        ("custom:x", "llama_chat_stream", "The colour that I", (34, 4), "length"),
        ("custom:x", "ollama_chat_stream", "There are many colours", (13, 4), "length"),
        ("ollama:x", "ollama_native_stream", "A classic choice", (13, 3), "length"),
        ("minimax:x", "llama_messages_stream", "The colour I", (34, 3), "length"),
        ("kimi:x", "ollama_messages_stream", "The color of", (13, 3), "length"),
        ("openai:x", "llama_responses_stream", "Yes, please", (34, 3), "stop"),
    ],
)
def test_recorded_streams_are_read(model, monkeypatch, name, recording, text, tokens, finish):
    use(name, monkeypatch)
    model.says(Raw((DATA / "wire" / f"{recording}.txt").read_text()))
    talk.user("Go.")
    reply = talk.reply()
    assert (reply.text, (reply.input_tokens, reply.output_tokens), reply.finish) == (
        text,
        tokens,
        finish,
    )


@pytest.mark.parametrize(
    ("usual", "url", "asked", "goes_to"),
    [
        ("", "https://api.z.ai/api/coding/paas/v4", "glm-5", ("glm:glm-5", "https://api.z.ai/api/coding/paas/v4")),
        ("", "https://api.minimax.io/anthropic", "custom:m", ("minimax:m", "https://api.minimax.io/anthropic/v1")),
        ("", "https://api.z.ai/api/paas/v4", "openai:x", ("openai:x", "https://api.openai.com/v1")),
        ("custom:a", "http://box.invalid", "openai:x", ("openai:x", "https://api.openai.com/v1")),
        ("", "", "kimi:k", ("kimi:k", "https://api.kimi.com/coding/v1")),
    ],
)  # fmt: skip
def test_an_address_is_recognised_and_gets_only_its_own_providers_key(
    monkeypatch, usual, url, asked, goes_to
):
    monkeypatch.setenv("LIMINAL_MODEL", usual)
    monkeypatch.setenv("LIMINAL_BASE_URL", url)
    resolved = models.resolve(asked)
    assert (str(resolved), resolved.base_url) == goes_to


def test_a_key_is_found_under_its_other_usual_name(monkeypatch):
    monkeypatch.setenv("GOOGLE_API_KEY", "k")
    assert models.resolve("gemini:x").key() == "k"


def test_a_fallback_does_not_take_the_first_models_address(monkeypatch):
    monkeypatch.setenv("LIMINAL_BASE_URL", "http://box.invalid")
    monkeypatch.setenv("LIMINAL_FALLBACKS", "openai:x")
    assert [each.place for each in models.cast("generator", "ollama:a")] == [
        "box.invalid",
        "api.openai.com",
    ]
