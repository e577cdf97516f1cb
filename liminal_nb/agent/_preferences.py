"""Keeps what the user asked to have always, in their own configuration, and takes it back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pydantic import TypeAdapter, ValidationError

from liminal_nb import guardrails, settings
from liminal_nb.core import Confirm, InputError, ask_the_user
from liminal_nb.critics import Wishes
from liminal_nb.domains import Domain

from ._directives import STYLE, directives_in

_MOST = 1000
_OF_COLOUR = ("colours", "monochrome", "many_colours")
_OF_THE_EYE = (*_OF_COLOUR, "refused_colours", "tone", "vividness", "warmth", "scale")
_OF_THE_EAR = ("tonic", "mode", "tempo", "volume", "danceable")
_ABOUT_LOOKS = re.compile(
    r"\b(?:neon|pastels?|gradients?|colou?rs?|text|backgrounds?|lines|flash\w*)\b"
)
_ABOUT_MUSIC = re.compile(r"\b(?:music|drums?|melod\w+|keys?|tempos?|bass|reverb|chords?)\b")


@dataclass(frozen=True)
class Preference:
    name: str
    value: str
    before: str | None = None

    def __str__(self) -> str:
        return self.value if self.name == STYLE else f"{self.name} = {self.value}"


_KEPT = TypeAdapter(list[Preference])


class Preferences(list[Preference]):
    """Those in force, the oldest first."""

    def undo(self, number: int | None = None) -> "Preferences":
        """Takes back the one with this number, or else the last. It gives those that are left."""
        if not self:
            raise InputError("There is no preference to undo.")
        if number is not None and not (isinstance(number, int) and 1 <= number <= len(self)):
            raise InputError(f"There is no preference {number}. Choose from 1 to {len(self)}.")
        forget(self[-1 if number is None else number - 1])
        return preferences()

    def __repr__(self) -> str:
        return (
            "\n".join(f"{number}. {each}" for number, each in enumerate(self, 1))
            or "No preference is saved."
        )


def prefer(text: str, *, confirm: Confirm = ask_the_user) -> Preferences:
    """Saves a preference for all your notebooks, and gives all those in force.

    A new endpoint, a relaxed guardrail, network access or a larger budget needs a yes from `confirm`.

    >>> prefer("always portrait, never neon")
    """
    adopt(text, confirm)
    return preferences()


def adopt(typed: str, confirm: Confirm, *, overheard: bool = False) -> list[Preference]:
    """All that it asks for, or nothing. What is `overheard` in a chat may not have been meant as one."""
    directives = directives_in(typed)
    questions = [each.risk for each in directives if each.risk]
    for each in directives if overheard else ():
        is_plain = each.value.startswith("no ") or (
            len(each.value.split()) <= 3 and _said(Wishes.read(each.value))
        )
        questions += [f"Add “{each.value}” to every new brief from now on?"] * (
            each.name == STYLE and not is_plain
        )
    for question in questions:
        if confirm(question) is not True:
            raise InputError(f"Nothing was changed, as this needs a yes from you: {question}")
    adopted = []
    for each in directives:
        adopted.append(new := Preference(each.name, each.value, _value_of(each.name)))
        _set(each.name, each.value)
        _keep([*_kept()[-_MOST:], new])
    return adopted


def forget(preference: Preference) -> None:
    """The one that it took the place of is in force again."""
    kept = _kept()[::-1]
    if preference in kept:
        kept.remove(preference)
        _set(preference.name, preference.before)
        _keep(kept[::-1])


def preferences() -> Preferences:
    standing: list[Preference] = []
    for each in _kept():
        standing = [*(old for old in standing if not _replaces(each, old)), each]
    # A setting may have been changed since, by a command or by hand.
    return Preferences(
        each for each in standing if each.name == STYLE or _value_of(each.name) == each.value
    )


def styles_for(brief: str, domain: Domain, *, for_a_model: bool) -> Iterator[str]:
    """The standing words that suit this domain, and that the brief does not speak to itself."""
    asked = Wishes.read(brief)
    for style in (each.value for each in preferences() if each.name == STYLE):
        wishes = Wishes.read(style)
        said = _said(wishes)
        for_the_ear = said & {*_OF_THE_EAR} or _ABOUT_MUSIC.search(style.lower())
        for_the_eye = said & {*_OF_THE_EYE} or _ABOUT_LOOKS.search(style.lower())
        suits = (domain.musical or not for_the_ear) and (
            not for_the_eye or (domain.takes_colour and not domain.musical)
        )
        overruled = (
            said & _said(asked)
            or (said & {*_OF_COLOUR} and _said(asked) & {*_OF_COLOUR, "refused_colours"})
            or {*wishes.refused[1:]} & {*re.findall(r"[\w-]+", brief.lower())}
            or ("text" in wishes.refused and asked.quoted)
        )
        # The composer would take any other words for the subject.
        if suits and not overruled and (for_a_model or said or wishes.refused):
            yield style


def _said(wishes: Wishes) -> set[str]:
    return {name for name, value in vars(replace(wishes, subject="", refused=())).items() if value}


def _replaces(new: Preference, old: Preference) -> bool:
    if not new.name == old.name == STYLE:
        return new.name == old.name
    ours, theirs = (_said(Wishes.read(each.value)) - {"refused_colours"} for each in (new, old))
    return new.value.removeprefix("no ") == old.value.removeprefix("no ") or bool(
        theirs and theirs <= ours
    )


def _value_of(name: str) -> str | None:
    guardrail, _, option = name.partition(".")
    if not option:
        return None if name == STYLE else settings.saved(name)
    rows = (row for row in guardrails.table(saved=True) if row.id == guardrail)
    return next(
        (f"{row.enabled if option == 'enabled' else row.options[option]:.15g}" for row in rows),
        None,
    )


def _set(name: str, value: str | None) -> None:
    guardrail, _, option = name.partition(".")
    if option == "enabled":
        guardrails.configure(guardrail, enabled=value == "1", save=True)
    elif option:
        guardrails.configure(guardrail, enabled=None, save=True, **{option: float(value or 0)})
    elif name != STYLE:
        settings.save(name, value)


def _kept() -> list[Preference]:
    try:
        return _KEPT.validate_json(settings.saved("preferences") or "[]")
    except ValidationError:
        raise InputError(
            f"The preferences in {settings.config_folder()} cannot be read. Delete that entry."
        ) from None


def _keep(kept: list[Preference]) -> None:
    settings.save("preferences", _KEPT.dump_json(kept).decode() if kept else None)
