"""Sends one request and reads its stream to the end."""

import json
import re
import ssl
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

import httpx
from httpx_sse import EventSource

from liminal_nb.core import ModelError

from ._faults import PassingError, RefusalError, http_failure
from ._messages import Ask, Json, Reply
from ._model import Model
from ._schemas import inlined
from ._stop import check_stop, trace
from ._wires import Prompt, ollama

OnProgress = Callable[[Reply], None]

# A local model may take minutes to load and read its prompt before it says anything.
_TIMEOUT = httpx.Timeout(600, connect=10)
_LONGEST_REPLY = 500_000
_MOST_CHARACTERS_A_TOKEN = 8
_REFUSALS = re.compile(
    r"refusal|content_filter|sensitive|SAFETY|RECITATION|BLOCK|PROHIBITED|SPII|ARMOR"
)
_trusted: Callable[[], ssl.SSLContext] = cache(httpx.create_ssl_context)


def ask_once(model: Model, ask: Ask, on_progress: OnProgress) -> Reply:
    key = ""
    try:
        key = model.key()
        return _exchange(model, _fitted(model, ask), key, on_progress)
    except ModelError as error:
        failure = error
    except (httpx.ConnectError, httpx.ConnectTimeout):
        failure = PassingError(f"Nothing answers at {model.place}. Start it, or check its address.")
    except (httpx.NetworkError, httpx.TimeoutException, httpx.RemoteProtocolError) as error:
        failure = PassingError(f"Its answer broke off ({error}).")
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        failure = ModelError(f"Its answer made no sense ({error}). Check its address.")
    check_stop()
    # Servers quote a wrong key back, and errors end up in notebooks.
    failure.args = (f"{model}: {str(failure).replace(key, '[key]') if key else failure}",)
    failure.__context__ = None
    del key
    raise failure.with_traceback(None)


def _fitted(model: Model, ask: Ask) -> Prompt:
    can = model.abilities
    if not can.vision and any(message.images for message in ask.messages):
        # Some servers would drop the image and answer anyway.
        raise ModelError(
            "It is not known to see images. If it can, add it to LIMINAL_VISION_MODELS."
        )
    if ask.tools and not can.tools:
        raise ModelError("It cannot call tools. Use another model.")
    if can.context and _fewest_tokens(ask) > can.context:
        raise ModelError(
            f"The conversation is past its context of {can.context:,} tokens. Shorten it."
        )
    fitted = Ask(
        [each if each.model == str(model) else replace(each, echo=()) for each in ask.messages],
        ask.temperature if can.temperature else None,
        [{**tool, "parameters": inlined(tool["parameters"])} for tool in ask.tools],
        inlined(ask.schema) if ask.schema and can.schema else None,
        ask.longest,
    )
    if fitted.temperature == 0 and model.provider.name == "minimax":
        fitted = replace(fitted, temperature=0.01)  # Its range leaves out 0.
    # A server can hold a tool call back until it ends, so only the server can cut one short.
    most = (
        ask.longest // 2 if ask.longest and ask.tools and model.tier == "tiny" else can.max_tokens
    )
    return Prompt(model.name, fitted, min(most, can.max_tokens), can.states_max_tokens)


def _fewest_tokens(ask: Ask) -> int:
    text = re.sub(
        r"(.)\1{2,}", r"\1", "".join(each.content for each in ask.messages), flags=re.DOTALL
    )
    return len(text) // _MOST_CHARACTERS_A_TOKEN


def _exchange(model: Model, prompt: Prompt, key: str, on_progress: OnProgress) -> Reply:
    wire, reply = model.provider.wire, Reply(str(model))
    path, body = wire.request(prompt)
    headers = {"User-Agent": "liminal_nb", **(wire.headers(key) if key else {})}
    with (
        httpx.Client(verify=_trusted(), timeout=_TIMEOUT, headers=headers) as client,
        client.stream(
            "POST", model.base_url + path, json=body, extensions={"trace": trace}
        ) as response,
    ):
        if not response.is_success:
            text = response.read().decode(errors="replace")
            raise http_failure(model, response, text.replace(key, "[key]") if key else text)
        for _ in _absorbed(model, response, reply):
            on_progress(reply)
            answer = reply.text.rpartition("</think>")[2] if prompt.ask.longest else ""
            rambles = len(answer) > (prompt.ask.longest or 0) and "<think>" not in answer
            if rambles or len(reply.text) + len(reply.reasoning) > _LONGEST_REPLY:
                reply.finish = "length"
                break
    return _judged(model, prompt, reply)


def _absorbed(model: Model, response: httpx.Response, reply: Reply) -> Iterator[None]:
    if model.provider.wire is ollama:
        lines = response.iter_lines()
    else:
        lines = (event.data for event in EventSource(response).iter_sse())
    for line in filter(None, lines):
        if line == "[DONE]":
            return
        try:
            chunk: Json = json.loads(line)
            error = chunk.get("error") or (chunk.get("response") or {}).get("error")
            if error or chunk.get("type") == "error":
                raise PassingError(f"It failed while answering: {error or chunk.get('message')}")
            model.provider.wire.absorb(chunk, reply)
        except (ValueError, LookupError, AttributeError, TypeError) as problem:
            raise PassingError(f"Its answer made no sense ({problem!r}).") from None
        yield None


def _judged(model: Model, prompt: Prompt, reply: Reply) -> Reply:
    if reply.finish is None:
        raise PassingError("Its answer stopped before the end.")
    if _REFUSALS.search(reply.finish):
        raise RefusalError(f"It declined ({reply.finish}). Try other words.")
    if reply.finish not in ("stop", "length", "tool_calls"):
        raise PassingError(f"It ended its answer with {reply.finish!r}.")
    if reply.output_tokens == prompt.max_tokens:
        reply.finish = "length"  # Some servers call that complete.
    if reply.finish == "length":
        reply.calls.clear()  # The last may be half written.
    elif reply.calls:
        reply.finish = "tool_calls"
    if not (reply.text.strip() or reply.reasoning.strip() or reply.calls):
        if reply.finish == "length":
            raise ModelError("It used up its output before it said anything. Ask for less.")
        raise PassingError("Its answer was empty.")
    # Ollama's own API is told never to cut, and leaves cached tokens out of its count.
    least = 0 if model.provider.wire is ollama else _fewest_tokens(prompt.ask)
    if least > 1000 and 0 < reply.input_tokens < least:
        raise ModelError(
            f"The server read only {reply.input_tokens:,} tokens, so it cut the prompt. Raise its context."
        )
    return reply
