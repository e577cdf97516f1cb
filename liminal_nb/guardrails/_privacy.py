"""Keeps keys, and other people's details, out of what is sent to a provider."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from liminal_nb import settings
from liminal_nb.core import Call, Finding, InputError

from ._guardrail import Options

_SECRET_NAME = re.compile(
    r"(?:^|_|api)(?:key|token|secret|passw(?:or)?d|credentials?)$", re.IGNORECASE
)
_KEY = re.compile(
    r"""\b(?:sk-[\w-]{20,}|AIza[\w-]{35}|gh[pousr]_\w{30,}|github_pat_\w{30,}|hf_[A-Za-z0-9]{30,}
      |(?:AKIA|ASIA)[A-Z0-9]{16}|xox[abprs]-[\w-]{10,}|[sr]k_live_\w{16,}|eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,})
    |-----BEGIN[A-Z ]*PRIVATE\ KEY-----[\w\s+/=:,]*(?:-----END[A-Z ]*-----)?
    |(?<=://)[^\s/:@]{1,99}:[^\s/@]{1,99}(?=@)""",
    re.VERBOSE,
)
_PERSONAL = re.compile(
    r"""(?<![\w.+-])[\w.+-]{1,64}@[a-z][\w-]{0,62}(?:\.[\w-]{1,63})*\.[a-z]{2,}\b  # e-mail
    |(?<![\w.])\+\d{1,3}(?:[ -]?\d){8,12}\b | (?:\(\d{3}\)\ ?|\b\d{3}-)\d{3}-\d{4}\b  # telephone
    |\b\d{3}-\d{2}-\d{4}\b  # US social security
    |(?<![\w.])(?P<card>[3-6]\d{3}(?:[ -]?\d{4}){2}[ -]?\d{3,4})\b""",
    re.VERBOSE | re.IGNORECASE,
)
_ASSIGNED = re.compile(
    r"""((?:key|token|secret|passw(?:or)?d)\\?["']? ?[:=] ?\\?["'])(?=[^"'\d]{0,200}\d|[^"']{20})[\w+/=.!@#$%-]{8,}""",
    re.IGNORECASE,
)
_TAKEN_OUT = re.compile(r"\[(?:secret|personal data) removed\]")
"""What a model sees in the place of what it was not sent."""
_SHORTEST_SECRET = 8
_MOST_VALUES = 20_000


def private(call: Call, options: Options) -> Iterator[Finding]:
    variables = settings.notebook_variables()
    secrets = sorted(_secrets({**os.environ, **variables}), key=len, reverse=True)
    removed: set[str] = set()

    def without_key(found: object) -> str:
        removed.add("a key or a password")
        return "[secret removed]"

    def cleaned(text: str, *, is_data: bool) -> str:
        def without_detail(found: re.Match[str]) -> str:
            # What the user typed into a brief is theirs to send.
            if (found["card"] and not _passes_luhn(found["card"])) or not (
                is_data or _holds(variables.values(), found[0])
            ):
                return found[0]
            removed.add("personal data")
            return "[personal data removed]"

        for secret in (each for each in secrets if each in text):
            text = text.replace(secret, without_key(secret))
        text = _ASSIGNED.sub(
            lambda found: found[1] + without_key(found), _KEY.sub(without_key, text)
        )
        return _PERSONAL.sub(without_detail, text) if options["personal_data"] else text

    call.messages = [
        replace(each, content=cleaned(each.content, is_data=bool(each.source)))
        for each in call.messages
    ]
    if removed:
        yield Finding(
            "private",
            "warning",
            f"Liminal took {' and '.join(sorted(removed))} out of what was sent to {call.model}.",
        )


def without_keys(text: str) -> str:
    return _ASSIGNED.sub(r"\1[secret removed]", _KEY.sub("[secret removed]", text))


def with_secrets_back(text: str, before: str) -> str:
    """A model's version of `before`, with the lines whose private parts it was not shown."""
    lines, old = text.split("\n"), before.split("\n")
    for place, line in enumerate(lines):
        if _TAKEN_OUT.search(line) and line not in old:
            parts = _TAKEN_OUT.split(line.strip())
            shape = re.compile(".+?".join(map(re.escape, parts)))
            if len(alike := {each for each in old if shape.fullmatch(each.strip())}) != 1:
                raise InputError(
                    f"Line {place + 1} would lose something private that you were not shown. Leave that line as it was."
                )
            lines[place] = alike.pop()
    return "\n".join(lines)


def _secrets(values: Mapping[str, object]) -> set[str]:
    nested = (
        item for each in values.values() if type(each) is dict for item in islice(each.items(), 200)
    )
    return {
        value
        for name, value in (*values.items(), *nested)
        if isinstance(name, str) and isinstance(value, str) and _SECRET_NAME.search(name)
        # `key` can be "F# minor", and `sort_key` "background".
        if len(value) >= _SHORTEST_SECRET
        and " " not in value
        and not (re.fullmatch(r"(?!.*api).*key", name) and re.fullmatch(r"[A-Za-z_]{,19}", value))
    }


def _holds(values: Iterable[object], detail: str, depth: int = 3) -> bool:
    for value in islice(values, _MOST_VALUES):
        if isinstance(value, str):
            found = detail in value
        elif type(value).__name__ in ("DataFrame", "Series") and hasattr(value, "to_numpy"):
            found = _holds(value.to_numpy().flat, detail, 0)
        else:
            inner = (
                value.values()
                if type(value) is dict
                else value
                if type(value) in (list, tuple, set)
                else ()
            )
            found = depth > 0 and _holds(inner, detail, depth - 1)  # type: ignore[arg-type]
        if found:
            return True
    return False


def _passes_luhn(number: str) -> bool:
    digits = [int(each) for each in reversed(number) if each.isdigit()]
    return (
        sum(sum(divmod(digit * (1 + place % 2), 10)) for place, digit in enumerate(digits)) % 10
        == 0
    )
