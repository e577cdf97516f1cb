"""Parameters are constants in the piece's own code, with a range in a comment."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from liminal_nb.core import InputError, limits, unknown

Value = float | str

NUMBER = r"[-+]?(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
HEX_COLOUR = r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b"
_RANGE = re.compile(
    rf"({NUMBER})\s*(?:\.\.\.?|to|[-\u2013])\s*({NUMBER})|\[\s*({NUMBER})\s*,\s*({NUMBER})\s*\]"
)


@dataclass(frozen=True)
class Parameter:
    """A number with a range, or a colour as `#rrggbb`."""

    name: str
    value: Value
    span: tuple[int, int]
    """Where its value is written in the code."""
    low: float | None = None
    high: float | None = None
    whole: bool = False
    """Whether a slider should move it in steps of one."""
    write: Callable[[Value], str] = field(default=str, compare=False, repr=False)
    stated: tuple[float, float] | None = field(default=None, repr=False)
    """The range as it is written. `low` and `high` are widened to take in the value."""
    language: Literal["js", "css", "glsl"] | None = field(default=None, repr=False)
    """What it is written in, which tells how it can be moved while it plays."""

    def checked(self, value: object) -> Value:
        if self.low is not None and self.high is not None:
            return limits.number(self.name, value, self.low, self.high)
        # Slow to import, and only a change of colour needs it.
        from coloraide import Color

        try:
            return Color(str(value)).convert("srgb").to_string(hex=True, alpha=False)
        except ValueError:
            raise InputError(
                f"{self.name} must be a colour such as '#1e90ff' or 'teal', not {value!r}."
            ) from None


def number_parameter(
    name: str, literal: str, start: int, comment: str, *, kind: type | None = None
) -> Parameter | None:
    """The parameter for a number written at `start`, if its comment gives a range.

    `kind` is `int` or `float` in a language that tells them apart.
    """
    found = _RANGE.search(comment)
    if not found:
        return None
    ends = [end for end in found.groups() if end]
    low, high = map(float, ends)
    value = float(literal)
    if not low < high:
        return None
    no_points = all(re.fullmatch(r"[-+]?\d+", text) for text in (literal, *ends))
    whole = kind is int or (kind is None and no_points and (high - low > 2 or low > 1))

    def write(new: Value) -> str:
        rounded = float(f"{float(new):.12g}")
        if kind is int or (whole and rounded.is_integer()):
            return str(round(rounded))
        return repr(rounded)

    span = start, start + len(literal)
    shown = int(value) if whole else value
    return Parameter(
        name, shown, span, min(low, value), max(high, value), whole, write, (low, high)
    )


def colour_parameter(name: str, literal: str, start: int) -> Parameter:
    digits = literal[1:].lower()
    full = digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)
    return Parameter(name, f"#{full}", (start, start + len(literal)))


def declared(
    name: str,
    found: re.Match[str],
    language: Literal["js", "css", "glsl"],
    kind: type | None = None,
) -> Parameter | None:
    """The parameter in a match with the groups `number` and `comment`, or `colour`."""
    if found.groupdict().get("colour"):
        colour = colour_parameter(name, found["colour"], found.start("colour"))
        return replace(colour, language=language)
    comment = found["comment"] or ""
    number = number_parameter(name, found["number"], found.start("number"), comment, kind=kind)
    return number and replace(number, language=language)


_CSS_VARIABLE = re.compile(
    rf"(?<![\w-])--(?P<name>[\w-]+)\s*:\s*(?:(?P<colour>{HEX_COLOUR})(?=\s*[;}}\"])"
    rf"|(?P<number>{NUMBER})[a-z%]*[ \t]*;?[ \t]*/\*(?P<comment>[^*\n]*)\*/)"
)


def css_parameters(code: str) -> list[Parameter]:
    return first_of_each(
        declared(each["name"], each, "css") for each in _CSS_VARIABLE.finditer(code)
    )


def first_of_each(parameters: Iterable[Parameter | None]) -> list[Parameter]:
    by_name: dict[str, Parameter] = {}
    for parameter in filter(None, parameters):
        by_name.setdefault(parameter.name, parameter)
    return list(by_name.values())


def with_values(code: str, parameters: Iterable[Parameter], values: Mapping[str, object]) -> str:
    """The code with new values written in, and nothing else changed."""
    by_name = {parameter.name: parameter for parameter in parameters}
    for name in values:
        if name not in by_name:
            raise unknown("parameter", name, by_name)
    for parameter in sorted((by_name[name] for name in values), key=lambda p: p.span, reverse=True):
        value = parameter.checked(values[parameter.name])
        if value != parameter.value:
            start, end = parameter.span
            code = code[:start] + parameter.write(value) + code[end:]
    return code
