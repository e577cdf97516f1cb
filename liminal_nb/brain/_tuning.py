"""Moves a program's parameters the way that a few words, or a critique, ask. It needs no model."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from liminal_nb.critics import Wishes
from liminal_nb.domains import Domain, Parameter, Value, with_values

from . import _parts
from ._arranging import in_key
from ._palette import asks_for_colours, is_only_a_mood, palette, shifted, tint_of, to_hex

STEP = 1.6
"""What one word such as "slower" or "denser" multiplies or divides by."""

# A wish, the names that it moves, and by how much
_DIALS = (
    ("pace", r"speed|velocity", STEP),
    ("pace", r"tempo|bpm", 1.22),
    ("density", r"count|density|^num", STEP),
    ("scale", r"size|scale|radius", 1.45),
    ("volume", r"volume|gain", 1.4),
)
_REMEDIES = {
    "detail": Wishes(density=1),
    "space": Wishes(scale=1, density=1),
    "contrast": Wishes(vividness=1, scale=1),
    "motion": Wishes(pace=1),
    "loudness": Wishes(volume=1),
    "clipping": Wishes(volume=-1),
    "framing": Wishes(scale=-1),
    "overflow": Wishes(scale=-1),
    "jitter": Wishes(pace=-1),
    "flashing": Wishes(pace=-1),
    "noise": Wishes(refused=("grain",)),
    "gaps": Wishes(density=1),
}


def within(parameter: Parameter, value: float) -> float:
    """A tidy number near `value` that the parameter can take."""
    assert parameter.low is not None
    assert parameter.high is not None
    tidy = round(value) if parameter.whole else float(f"{value:.3g}")
    return min(max(tidy, parameter.low), parameter.high)


def with_numbers(code: str, domain: Domain, wishes: Wishes) -> str:
    numbers = [each for each in domain.parameters(code) if each.low is not None]
    values: dict[str, Value] = {
        each.name: within(each, float(each.value) * step ** getattr(wishes, wish))
        for each in numbers
        for wish, names, step in _DIALS
        if getattr(wishes, wish) and re.search(names, each.name, re.IGNORECASE)
    }
    values |= {each.name: 0 for each in numbers if each.name in wishes.refused and each.low == 0}
    code = with_values(code, numbers, values)
    for each in domain.parameters(code) if wishes.tempo else ():
        if each.name.lower() in ("tempo", "bpm"):
            # Written in directly, as a stated tempo holds even where the range must grow for it.
            low, high = min(each.low or 0, wishes.tempo), max(each.high or 0, wishes.tempo)
            rest = re.sub(
                r"^(; // )[\d.]+\.\.[\d.]+", rf"\g<1>{low:g}..{high:g}", code[each.span[1] :]
            )
            return f"{code[: each.span[0]]}{wishes.tempo:g}{rest}"
    return code


def with_palette(
    code: str, domain: Domain, wishes: Wishes, random: Random, locked: Sequence[str] | None
) -> str:
    """Each colour gets its role in the palette, or else the colour nearest in lightness."""
    colours = _colours(code, domain)
    dark = "ground" not in colours or (wishes.tone or tint_of(colours["ground"])[0] - 0.5) < 0
    roles = palette(wishes, random, dark=dark, locked=locked)

    def nearest(colour: str) -> str:
        return min(roles.values(), key=lambda each: abs(tint_of(each)[0] - tint_of(colour)[0]))

    values = {name: roles.get(name) or nearest(colour) for name, colour in colours.items()}
    return with_values(code, domain.parameters(code), values)


def revise(
    code: str, domain: Domain, wishes: Wishes, random: Random, locked: Sequence[str] | None
) -> str:
    """The code with only what the wishes speak of changed."""
    code = _parts.without(in_key(with_numbers(code, domain, wishes), wishes), wishes.refused)
    if locked:
        stray = set(_colours(code, domain).values()) - set(locked)
        return with_palette(code, domain, wishes, random, locked) if stray or wishes.tone else code
    # "Like a forest" is about colour, and "add a forest" is beyond reach.
    if asks_for_colours(wishes if is_only_a_mood(wishes) else replace(wishes, subject="")):
        return with_palette(code, domain, wishes, random, None)
    colours = _colours(code, domain)
    if (
        wishes.ground
        and "ground" in colours
        and (tint_of(colours["ground"])[0] - 0.5) * wishes.tone < 0
    ):
        values = _turned_over(colours)
    elif wishes.warmth or wishes.tone or wishes.vividness:
        values = {name: to_hex(*shifted(tint_of(each), wishes)) for name, each in colours.items()}
    else:
        return code
    return with_values(code, domain.parameters(code), values)


def improve(code: str, domain: Domain, rules: Iterable[str], *, locked: bool) -> str:
    """The code with its parameters moved against the findings of these critics."""
    for remedy in filter(None, (_REMEDIES.get(each) for each in rules)):
        code = (
            with_numbers(code, domain, remedy)
            if locked
            else revise(code, domain, remedy, Random(0), None)
        )
    return code


def dials_left_free(wishes: Wishes, bias: str) -> dict[str, Any]:
    """What a bias asks for that the brief has not decided."""
    leaning, names = Wishes.read(bias), ["pace", "density", "scale", "tone"]
    if not (wishes.colours or wishes.monochrome or wishes.refused_colours):
        names += ["warmth", "vividness"]
    return {name: getattr(leaning, name) for name in names if not getattr(wishes, name)}


def rework(
    code: str, others: Sequence[str], domain: Domain, wishes: Wishes, bias: str, *, locked: bool
) -> str:
    """The code with the others' numbers mixed in and the last one's colours, and then leaning to a bias."""
    own = domain.parameters(code)
    theirs = [{each.name: each.value for each in domain.parameters(other)} for other in others]
    values: dict[str, Value] = {}
    for each in own:
        shared = [
            found[each.name] for found in theirs if type(found.get(each.name)) is type(each.value)
        ]
        if shared and isinstance(each.value, str):
            values[each.name] = shared[-1]
        elif shared and each.low is not None:
            values[each.name] = within(each, fmean(map(float, [each.value, *shared])))
    code, leaning = with_values(code, own, values), Wishes(**dials_left_free(wishes, bias))
    return (
        with_numbers(code, domain, leaning)
        if locked
        else revise(code, domain, leaning, Random(0), None)
    )


def mutate(code: str, domain: Domain, random: Random, *, recolour: bool) -> str:
    """The code with its numbers moved some way and, with `recolour`, its hues turned together."""
    parameters, turned = domain.parameters(code), random.gauss(0, 50)
    values: dict[str, Value] = {}
    for each in parameters:
        if each.low is None or each.high is None:
            lightness, chroma, hue = tint_of(str(each.value))
            values[each.name] = to_hex(lightness, chroma, hue + turned) if recolour else each.value
        elif each.name.lower() not in ("volume", "tempo", "bpm"):
            values[each.name] = within(
                each, random.gauss(float(each.value), 0.16 * (each.high - each.low))
            )
    return with_values(code, parameters, values)


def _colours(code: str, domain: Domain) -> dict[str, str]:
    return {
        each.name: each.value for each in domain.parameters(code) if isinstance(each.value, str)
    }


def _turned_over(colours: dict[str, str]) -> dict[str, str]:
    """Light for dark and dark for light, in the same hues."""
    tints = {name: tint_of(each) for name, each in colours.items()}
    return {name: to_hex(min(1.15 - light, 0.97), *rest) for name, (light, *rest) in tints.items()}
