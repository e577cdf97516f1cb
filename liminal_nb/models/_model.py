"""The provider table, and the model that a name such as `ollama:qwen2.5-coder` stands for."""

import os
from dataclasses import dataclass

from liminal_nb import settings
from liminal_nb.core import InputError, Registry

from . import _chat_completions, _ollama
from ._wire import Wire


@dataclass(frozen=True)
class Provider:
    name: str
    base_url: str | None
    """None leaves it to LIMINAL_BASE_URL."""
    key_variable: str | None = None
    needs_key: bool = False
    takes_temperature: bool = True
    wire: Wire = _chat_completions


providers: Registry[Provider] = Registry(
    "provider",
    Provider,
    Provider("ollama", "http://127.0.0.1:11434", wire=_ollama),
    # Its reasoning models refuse a temperature.
    Provider(
        "openai",
        "https://api.openai.com/v1",
        "OPENAI_API_KEY",
        needs_key=True,
        takes_temperature=False,
    ),
    Provider("custom", None, "LIMINAL_API_KEY"),
)


@dataclass(frozen=True)
class Model:
    provider: Provider
    name: str

    def __str__(self) -> str:
        return f"{self.provider.name}:{self.name}"

    @property
    def base_url(self) -> str:
        # An address that was set beside one provider's model must not get another's key.
        meant_for = os.environ.get("LIMINAL_MODEL", "").partition(":")[0].strip().lower()
        ours = meant_for in ("", self.provider.name) or self.provider.base_url is None
        url = (settings.get("base_url").value if ours else None) or self.provider.base_url
        if not url or not url.startswith(("http://", "https://")):
            raise InputError(f"Set LIMINAL_BASE_URL to the address of {self}, with its http://.")
        return url.rstrip("/")


def resolve(name: str | None) -> Model | None:
    """The named model, or else the user's usual one. None is the keyless composer."""
    name = str(name or settings.get("model").value or "none").strip()
    if name.lower() == "none":
        return None
    provider, _, model = name.partition(":")
    if not model.strip():
        raise InputError(
            f"Name a model as provider:model, such as ollama:qwen2.5-coder, not {name!r}."
        )
    return Model(providers[provider], model.strip())
