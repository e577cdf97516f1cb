"""Moves a program's parameters the way that a few words ask, with no model."""

import re
from random import Random

from liminal_nb.critics import Wishes
from liminal_nb.domains import Domain, Parameter, Value, with_values

from ._palette import asks_for_colours, lightness_of, palette

STEP = 1.6
"""What one word such as "slower" or "denser" multiplies or divides by."""

_NAMES = {
    "pace": re.compile(r"speed|tempo|velocity", re.IGNORECASE),
    "density": re.compile(r"count|density|^num", re.IGNORECASE),
    "scale": re.compile(r"size|scale|radius", re.IGNORECASE),
}


def _numbers_for(parameters: list[Parameter], wishes: Wishes) -> dict[str, Value]:
    return {
        parameter.name: within(parameter, float(parameter.value) * STEP ** getattr(wishes, wish))
        for parameter in parameters
        for wish, names in _NAMES.items()
        if parameter.low is not None and getattr(wishes, wish) and names.search(parameter.name)
    }


def within(parameter: Parameter, value: float) -> float:
    """A tidy number near `value` that the parameter can take."""
    assert parameter.low is not None
    assert parameter.high is not None
    tidy = round(value) if parameter.whole else float(f"{value:.3g}")
    return min(max(tidy, parameter.low), parameter.high)


def _colours_for(parameters: list[Parameter], wishes: Wishes, random: Random) -> dict[str, Value]:
    """Each colour gets its role in the palette, or else the colour nearest in lightness."""
    roles = palette(wishes, random)

    def nearest(colour: str) -> str:
        lightness = lightness_of(colour)
        return min(roles.values(), key=lambda each: abs(lightness_of(each) - lightness))

    return {
        each.name: roles.get(each.name) or nearest(each.value)
        for each in parameters
        if isinstance(each.value, str)
    }


def _tone_for(parameters: list[Parameter], wishes: Wishes, values: dict[str, Value]) -> None:
    """Swaps `ground` and `ink` in `values` where the ground is not as dark or light as asked."""
    now = {each.name: str(values.get(each.name, each.value)) for each in parameters}
    if {"ground", "ink"} <= now.keys() and (lightness_of(now["ground"]) - 0.5) * wishes.tone < 0:
        values.update(ground=now["ink"], ink=now["ground"])


def retune(
    code: str, domain: Domain, wishes: Wishes, random: Random, *, recolour: bool = False
) -> str:
    """The code with the parameters that the wishes speak of changed."""
    parameters = domain.parameters(code)
    values = _numbers_for(parameters, wishes)
    if recolour or asks_for_colours(wishes):
        values |= _colours_for(parameters, wishes, random)
    _tone_for(parameters, wishes, values)
    return with_values(code, parameters, values)
