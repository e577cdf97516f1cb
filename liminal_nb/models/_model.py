"""The model that a name such as `ollama:qwen2.5-coder` stands for, and where its key may go."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import urlsplit

from liminal_nb import settings
from liminal_nb.core import InputError, ModelError

from ._providers import Abilities, Provider, abilities_of, provider_at, providers
from ._wires import anthropic

_OTHER_KEY_VARIABLES = {
    "GEMINI_API_KEY": ("GOOGLE_API_KEY",),
    "ZAI_API_KEY": ("GLM_API_KEY", "ZHIPUAI_API_KEY"),
}


@dataclass(frozen=True)
class Model:
    provider: Provider
    name: str
    is_fallback: bool = False

    def __str__(self) -> str:
        return f"{self.provider.name}:{self.name}"

    @property
    def abilities(self) -> Abilities:
        known = abilities_of(str(self))
        seeing = (settings.get("vision_models").value or "").replace(",", " ").split()
        return replace(known, vision=known.vision or str(self) in seeing)

    @property
    def tier(self) -> Literal["tiny", "small", "large"]:
        """How much it can take in, from the size in its name or else from where it runs."""
        name = self.name.lower()
        if size := re.search(r"(?<![a-z\d.])(?:(\d+)x)?e?(\d+(?:\.\d+)?)([bm])\b", name):
            billions = int(size[1] or 1) * float(size[2]) / (1000 if size[3] == "m" else 1)
            return "tiny" if billions < 3 else "small" if billions < 20 else "large"
        if re.search("smol|tiny", name):
            return "tiny"
        return "large" if self.provider.needs_key else "small"

    @property
    def base_url(self) -> str:
        own = settings.get(f"{self.provider.name}_base_url").value
        url = (own or self._shared_url() or self.provider.base_url or "").rstrip("/")
        if not url.startswith(("http://", "https://")):
            raise InputError(f"Set LIMINAL_BASE_URL to the address of {self}, with its http://.")
        # Anthropic's own SDK takes an address without the version, so people write it that way.
        return f"{url}/v1" if self.provider.wire is anthropic and not url.endswith("/v1") else url

    def _shared_url(self) -> str | None:
        """LIMINAL_BASE_URL, unless it was set for another provider and must not get this one's key."""
        url = settings.get("base_url").value
        if not url or self.provider.base_url is None:
            return url
        if owner := provider_at(url):
            return url if owner == self.provider else None
        meant_for = os.environ.get("LIMINAL_MODEL", "").partition(":")[0].strip().lower()
        if meant_for in providers:
            return url if meant_for == self.provider.name else None
        return None if self.is_fallback else url

    @property
    def key_variable(self) -> str | None:
        """The one that is set, of the names that its provider's key goes by."""
        usual = self.provider.key_variable
        names = (usual, *_OTHER_KEY_VARIABLES.get(usual, ())) if usual else ()
        return next((name for name in names if os.environ.get(name)), usual)

    def key(self) -> str:
        variable = self.key_variable
        key = os.environ.get(variable, "").strip() if variable else ""
        if self.provider.needs_key and not key:
            raise ModelError(f"It needs a key. Set {variable}.")
        if not (key.isascii() and key.isprintable()):
            raise ModelError(f"{variable} has a character that no key has. Copy the key again.")
        return key

    @property
    def place(self) -> str:
        """Its host, without any password that the address has."""
        return urlsplit(self.base_url).netloc.rpartition("@")[2]


def listed(names: str | Sequence[str] | None) -> list[Model]:
    """The named models, or else the user's usual ones. None of them is the keyless composer."""
    text = ",".join(map(str, names)) if isinstance(names, list | tuple) else names
    text = str(text or settings.get("model").value or "none").strip()
    if text.lower() == "none":
        return []
    return list(dict.fromkeys(_named(each.strip()) for each in text.strip(",").split(",")))


def resolve(name: str | None) -> Model | None:
    return next(iter(listed(name)), None)


def _named(name: str) -> Model:
    prefix, _, model = name.partition(":")
    recognised = provider_at(settings.get("base_url").value or "")
    if recognised and prefix not in providers:
        return Model(recognised, name)
    if not model.strip():
        raise InputError(
            f"Name a model as provider:model, such as ollama:qwen2.5-coder, not {name!r}."
        )
    provider = providers[prefix]
    if recognised and provider.base_url is None:
        # A custom address that is really a known provider's is spoken to in that provider's way.
        has_own_key = os.environ.get(provider.key_variable or "")
        provider = replace(provider, wire=recognised.wire) if has_own_key else recognised
    return Model(provider, model.strip())
