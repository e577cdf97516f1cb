"""Who plays each role, and who stands in."""

from dataclasses import replace
from typing import Literal

from liminal_nb import settings
from liminal_nb.core import unknown

from ._model import Model, resolve

Role = Literal["generator", "evaluator", "harness"]
ROLES: dict[Role, float] = {"generator": 0.7, "evaluator": 0.2, "harness": 0.5}
"""Each role's temperature."""


def setting_names(role: Role) -> tuple[str, str]:
    """The settings for a role's model and its fallbacks."""
    if role not in ROLES:
        raise unknown("role", role, ROLES)
    return ("model", "fallbacks") if role == "generator" else (f"{role}_model", f"{role}_fallbacks")


def cast(role: Role, model: str | None = None) -> list[Model]:
    """The models to try, in order. A role with no model of its own takes the generator's."""
    own, listed = (settings.get(name).value for name in setting_names(role))
    if own is None and listed is None:
        listed = settings.get("fallbacks").value
    first = resolve(model or own)
    if first is None:
        return []
    others = filter(None, map(resolve, (listed or "").replace(",", " ").split()))
    return [first, *(replace(each, is_fallback=True) for each in others if each != first)]
