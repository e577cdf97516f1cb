"""The table of providers, and of what their models can do."""

import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from liminal_nb.core import Registry

from ._wires import Wire, anthropic, chat_completions, gemini, ollama, responses


@dataclass(frozen=True)
class Provider:
    name: str
    base_url: str | None
    """None leaves it to LIMINAL_BASE_URL."""
    key_variable: str | None = None
    needs_key: bool = False
    wire: Wire = chat_completions
    other_hosts: tuple[str, ...] = ()
    """Its regional addresses."""


def _hosted(name: str, url: str, key: str, wire: Wire = chat_completions, *hosts: str) -> Provider:
    return Provider(name, url, f"{key}_API_KEY", True, wire, hosts)


providers: Registry[Provider] = Registry(
    "provider",
    Provider,
    _hosted("openai", "https://api.openai.com/v1", "OPENAI", responses),
    _hosted("anthropic", "https://api.anthropic.com/v1", "ANTHROPIC", anthropic),
    _hosted("gemini", "https://generativelanguage.googleapis.com/v1beta", "GEMINI", gemini),
    Provider("ollama", "http://127.0.0.1:11434", wire=ollama),
    _hosted("openrouter", "https://openrouter.ai/api/v1", "OPENROUTER"),
    _hosted(
        "minimax", "https://api.minimax.io/anthropic/v1", "MINIMAX", anthropic, "api.minimaxi.com"
    ),
    _hosted("glm", "https://api.z.ai/api/paas/v4", "ZAI", chat_completions, "open.bigmodel.cn"),
    _hosted("kimi", "https://api.kimi.com/coding/v1", "KIMI", anthropic),
    _hosted(
        "moonshot", "https://api.moonshot.ai/v1", "MOONSHOT", chat_completions, "api.moonshot.cn"
    ),
    Provider("custom", None, "LIMINAL_API_KEY"),
)


def provider_at(url: str) -> Provider | None:
    """The provider whose own address this is."""
    place = urlsplit(url)
    if place.netloc.endswith(":11434") and not place.path.strip("/"):
        return providers["ollama"]
    hosted = (each for each in providers if each.needs_key and place.scheme == "https")
    return next(
        (
            each
            for each in hosted
            if place.netloc in (urlsplit(each.base_url or "").netloc, *each.other_hosts)
        ),
        None,
    )


@dataclass(frozen=True)
class Abilities:
    """The defaults, for an unknown model, ask for nothing that it might refuse or ignore."""

    context: int | None = None
    max_tokens: int = 8192
    states_max_tokens: bool = False
    vision: bool = False
    tools: bool = True
    schema: bool = False
    """Whether the server can hold it to a schema. Replies are validated here in any case."""
    temperature: bool = False


# Every row that matches `provider:model` applies, in order.
_ABILITIES: list[tuple[str, dict[str, Any]]] = [
    (r"openai:", {"schema": True, "vision": True, "max_tokens": 32_000}),
    (r"openai:gpt-4", {"temperature": True, "max_tokens": 16_000, "context": 128_000}),
    (r"openai:gpt-4\.1", {"context": 1_000_000}),
    (r"openai:(gpt-4(-|$)|gpt-3)", {"schema": False, "vision": False, "max_tokens": 4096}),
    (r"openai:o[13]-mini", {"vision": False}),
    (r"anthropic:claude", {"vision": True, "max_tokens": 32_000}),
    (r"anthropic:claude-(opus|sonnet|haiku)-(4-[5-9]|[5-9])", {"schema": True}),
    (r"anthropic:claude-3", {"max_tokens": 4096, "context": 200_000}),
    (r"gemini:(models/)?gemini", {"vision": True, "schema": True, "temperature": True}),
    (r"gemini:(models/)?gemma", {"tools": False, "temperature": True}),
    (r"ollama:", {"schema": True, "temperature": True, "max_tokens": 4096}),
    (r"(openrouter|glm|moonshot):", {"states_max_tokens": True}),
    (r"(openrouter|glm|minimax|custom):", {"temperature": True}),
    (r"openrouter:(anthropic|openai|google)/", {"vision": True, "temperature": False}),
    (r"(minimax|kimi|glm:glm-(4\.[5-9]|[5-9])|moonshot:kimi-k2)", {"max_tokens": 32_000}),
    (r"moonshot:moonshot-v1", {"temperature": True, "max_tokens": 4096}),
    (r".*(llava|vision|[\d-]vl\b|gemma-?[3-9]|glm-[\d.]+v\b|kimi-k2\.[5-9])", {"vision": True}),
]


def abilities_of(model: str) -> Abilities:
    rows = (row for pattern, row in _ABILITIES if re.match(pattern, model.lower()))
    return Abilities(**{name: value for row in rows for name, value in row.items()})
