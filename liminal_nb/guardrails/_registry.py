"""Which guardrails there are, and how the user has set them."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from liminal_nb import settings
from liminal_nb.core import Displayable, Finding, InputError, Registry, limits, unknown
from liminal_nb.critics import Evidence

from ._builtin import GUARDRAILS
from ._guardrail import Guardrail, Options

_installed: Registry[Guardrail] = Registry("guardrail", Guardrail, *GUARDRAILS)
added: dict[str, Guardrail] = {}
PieceCheck = Callable[[Evidence], Iterable[Finding]]


@dataclass(frozen=True)
class Row:
    guardrail: Guardrail
    enabled: bool
    options: Options

    @property
    def id(self) -> str:
        return self.guardrail.label

    @property
    def is_the_users(self) -> bool:
        return self.guardrail in added.values()

    @property
    def settings(self) -> str:
        values = (f"{name}={value:.10g}" for name, value in self.options.items())
        return " ".join(values) if self.enabled else "off"


class Table(list[Row], Displayable):
    def __repr__(self) -> str:
        return "\n".join(
            f"{row.id:4} {row.guardrail.sentence}" + f"\n     {row.settings}" * bool(row.settings)
            for row in self
        )


def table(*, saved: bool = False) -> Table:
    """Every guardrail, with its settings: those in force, or only those that are `saved`."""
    chosen, rows = _chosen(saved=saved), Table()
    for each in (*_installed, *added.values()):
        own = dict(chosen.get(each.label, {}))
        rows.append(
            Row(each, bool(own.pop("enabled", True)) or each.essential, {**each.options, **own})
        )
    return rows


def configure(
    name: str, /, *, enabled: bool | None = None, save: bool = False, **options: float
) -> None:
    """Turns a guardrail on or off, or sets its options, until the kernel stops or, with `save`, for good."""
    by_name = {
        key.lower(): row.guardrail for row in table() for key in (row.id, row.guardrail.name)
    }
    if (guardrail := by_name.get(str(name).lower())) is None:
        raise unknown("guardrail", name, [row.id for row in table()])
    if enabled is False and guardrail.essential:
        raise InputError(
            f"{guardrail.label} cannot be turned off, as a broken or harmful piece could then pass."
        )
    for option, value in options.items():
        if option not in guardrail.options:
            raise unknown(f"option of {guardrail.label}", option, guardrail.options)
        options[option] = limits.number(
            option, float(value) if isinstance(value, bool) else value, 0, 1e12
        )
    changes = options | ({} if enabled is None else {"enabled": enabled})

    def changed(chosen: dict[str, dict[str, float]]) -> str:
        return json.dumps(chosen | {guardrail.label: chosen.get(guardrail.label, {}) | changes})

    for_now = changed(_chosen())
    if save:
        # What was relaxed only for this kernel must not be saved along with it.
        settings.save("guardrails", changed(_chosen(saved=True)))
    if settings.get("guardrails").value != for_now:
        settings.choose("guardrails", for_now)


def add(check: PieceCheck | Guardrail) -> PieceCheck | Guardrail:
    """Adds a guardrail until the kernel stops. As a decorator, it takes a function of the evidence.

    The function's name is the guardrail's, and its docstring is the sentence.
    """
    guardrail = (
        check
        if isinstance(check, Guardrail)
        else Guardrail(check.__name__, check, (check.__doc__ or "").strip())
    )
    if guardrail.name in _installed or any(
        each.label.lower() == guardrail.label.lower() for each in _installed
    ):
        raise InputError(
            f"There is already a guardrail called {guardrail.label}. Choose another name."
        )
    added[guardrail.name] = guardrail
    return check


def remove(name: str) -> None:
    """Takes back a guardrail that was added."""
    if added.pop(name, None) is None:
        raise unknown("added guardrail", name, added)


def _chosen(*, saved: bool = False) -> dict[str, dict[str, float]]:
    setting = settings.get("guardrails")
    try:
        chosen = json.loads((settings.saved("guardrails") if saved else setting.value) or "{}")
        return {
            name: {key: float(value) for key, value in own.items()} for name, own in chosen.items()
        }
    except (ValueError, TypeError, AttributeError):
        raise InputError(
            f'guardrails ({setting.origin}) must look like {{"M5": {{"calls": 20}}}}. Mend or remove it.'
        ) from None
