"""Sends one request and reads its stream to the end."""

import os
from collections.abc import Callable, Sequence
from typing import Any

import httpx

from liminal_nb.core import ModelError

from ._messages import Message, Prompt, Reply
from ._model import Model

# A local model may take minutes to load and read its prompt before it says anything.
_TIMEOUT = httpx.Timeout(600, connect=10)
_LONGEST_REPLY = 500_000


def complete(
    model: Model,
    messages: Sequence[Message],
    temperature: float,
    tools: Sequence[dict[str, Any]],
    on_progress: Callable[[Reply], None],
) -> Reply:
    provider, key = model.provider, _key(model)
    body = provider.wire.request(
        Prompt(model.name, messages, temperature if provider.takes_temperature else None, tools)
    )
    url = model.base_url + provider.wire.PATH
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    try:
        with httpx.stream("POST", url, json=body, headers=headers, timeout=_TIMEOUT) as response:
            return _read(model, response, on_progress)
    except ModelError as error:
        problem = str(error)
    except (httpx.ConnectError, httpx.ConnectTimeout):
        place = httpx.URL(url).netloc.decode()
        problem = f"Nothing answers at {place}. Start the server, or check LIMINAL_BASE_URL."
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, AttributeError, TypeError) as error:
        problem = (
            f"Its answer broke off or made no sense ({error}). Try again, or check its address."
        )
    # Servers quote a wrong key back, and errors end up in notebooks.
    raise ModelError(f"{model}: {problem.replace(key, '[key]') if key else problem}")


def _key(model: Model) -> str:
    variable = model.provider.key_variable
    key = os.environ.get(variable, "").strip() if variable else ""
    if model.provider.needs_key and not key:
        raise ModelError(f"{model} needs a key. Set {variable}.")
    if not (key.isascii() and key.isprintable()):
        raise ModelError(f"{variable} has a character that no key has. Copy the key again.")
    return key


def _read(model: Model, response: httpx.Response, on_progress: Callable[[Reply], None]) -> Reply:
    if not response.is_success:
        response.read()
        remedy = {
            401: f"Check {model.provider.key_variable}.",
            404: "Check the model's name, and that the server has it.",
        }.get(response.status_code, "")
        raise ModelError(f"HTTP {response.status_code}: {response.text[:500].strip()} {remedy}")
    reply = Reply()
    for chunk in model.provider.wire.chunks(response):
        if chunk.get("error"):
            raise ModelError(f"It failed while answering: {chunk['error']}")
        model.provider.wire.absorb(chunk, reply)
        on_progress(reply)
        if len(reply.text) + len(reply.reasoning) > _LONGEST_REPLY:
            reply.finish = "length"
            break
    if reply.finish is None:
        raise ModelError("Its answer stopped before the end. Try again.")
    if reply.finish not in ("stop", "length", "tool_calls"):
        raise ModelError(f"It ended its answer with {reply.finish!r}. Try other words.")
    return reply
