"""A palette from a brief's colour, mood and place words, or from colours that the user locked.

Techniques name their colours by role. `night`, `shade`, `body`, `glow` and `paper` run from dark to
light. `ground`, `haze`, `faint`, `strong` and `ink` run from the background to the boldest mark,
whether the piece is dark or light. `accent` stands apart.
"""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from coloraide import Color

from liminal_nb.critics import COLOURS, Wishes

from ._moods import ANY_SUBJECT, MOODS
from ._retrieval import CLOSE, keywords, relevance

Tint = tuple[float, float, float]
"""Lightness, chroma and hue, in OKLCH."""

_ROLES = ("night", "shade", "body", "glow", "paper", "accent")
_GREYS = ("#111111", "#3f3f3f", "#828282", "#c6c6c6", "#f5f5f5", "#e0e0e0")


@lru_cache(maxsize=1024)
def tint_of(colour: str) -> Tint:
    lightness, chroma, hue = Color(colour).convert("oklch").coords(nans=False)
    return lightness, chroma, hue


def to_hex(lightness: float, chroma: float, hue: float) -> str:
    colour = Color("oklch", [min(max(lightness, 0), 1), chroma, hue % 360])
    return colour.convert("srgb").to_string(hex=True)


def turn(hue: float, towards: float) -> float:
    """The short way round from one hue to another, in degrees."""
    return (towards - hue + 180) % 360 - 180


def _welcome(wishes: Wishes) -> list[str]:
    """The moods, but for one that the brief turns down by its first name."""
    return [words for words in MOODS if words.split()[0] not in wishes.refused] or list(MOODS)


def mood_of(wishes: Wishes) -> str | None:
    welcome = _welcome(wishes)
    scores = relevance(wishes.mood, welcome)
    words = welcome[scores.index(max(scores))]
    too_grey = wishes.vividness > 0 and tint_of(MOODS[words].split()[2])[1] < 0.07
    return words if max(scores) >= CLOSE and not too_grey else None


def is_only_a_mood(wishes: Wishes) -> bool:
    return set(keywords(wishes.topic)) <= {word for words in MOODS for word in words.split()}


def asks_for_colours(wishes: Wishes) -> bool:
    return bool(wishes.colours or wishes.monochrome or wishes.refused_colours or mood_of(wishes))


def palette(
    wishes: Wishes, random: Random, *, dark: bool = True, locked: Sequence[str] | None = None
) -> dict[str, str]:
    """A colour for every role."""
    if locked:
        return _from_locked(sorted(locked, key=tint_of), dark=dark)
    if wishes.colours:
        colours = _from_names([COLOURS[name] for name in wishes.colours], wishes, random)
    else:
        colours = list(_GREYS) if wishes.monochrome else _from_mood(wishes, random)
    if wishes.vividness and not wishes.monochrome:
        colours = [
            to_hex(*shifted(tint_of(each), Wishes(vividness=wishes.vividness))) for each in colours
        ]
    roles = dict(zip(_ROLES, colours, strict=True))
    ground, faint, strong, ink = (
        roles[name] for name in (("night", "shade", "glow", "paper")[:: 1 if dark else -1])
    )
    haze = Color(ground).mix(faint, 0.45, space="oklab").convert("srgb").to_string(hex=True)
    if not dark:  # What glows in the dark is lost on paper.
        for role, lightest in (("accent", 0.76), ("body", 0.82)):
            lightness, chroma, hue = tint_of(roles[role])
            # Darker yellow is olive, so it turns to amber.
            hue -= 22 * (lightness > lightest + 0.05 and 80 < hue < 110)
            roles[role] = to_hex(
                min(lightness, lightest), chroma * (1.3 if lightness > lightest else 1), hue
            )
    return roles | {"ground": ground, "haze": haze, "faint": faint, "strong": strong, "ink": ink}


def shifted(tint: Tint, wishes: Wishes) -> Tint:
    """The colour a step warmer or cooler, darker or lighter, and duller or more vivid."""
    lightness, chroma, hue = tint
    if wishes.warmth:
        pole = 50 if wishes.warmth > 0 else 245
        hue = pole if chroma < 0.01 else hue + min(max(turn(hue, pole), -50), 50)
        chroma = max(chroma, 0.015)
    return lightness ** (1.25**-wishes.tone), chroma * 1.5**wishes.vividness, hue


def _from_mood(wishes: Wishes, random: Random) -> list[str]:
    def refused(colour: str) -> bool:
        _, chroma, hue = tint_of(colour)
        return chroma > 0.025 and any(
            abs(turn(hue, COLOURS[no][2])) < 40 for no in wishes.refused_colours
        )

    welcome = [words for words in MOODS if not set(words.split()) & set(wishes.refused)]
    usual = [words for words in welcome if set(words.split()) & set(ANY_SUBJECT)] or list(MOODS)
    clean = [words for words in usual if not any(map(refused, MOODS[words].split()[1:4]))]
    colours = MOODS[mood_of(wishes) or random.choice(clean or usual)].split()
    others = (*colours[1:], *(to_hex(*each) for each in COLOURS.values()), _GREYS[2])
    _, most, hue = tint_of(
        next(
            each
            for each in others
            if (not refused(each) and tint_of(each)[1] > 0.05) or each == _GREYS[2]
        )
    )
    return [
        to_hex(tint_of(each)[0], min(tint_of(each)[1], most), hue) if refused(each) else each
        for each in colours
    ]


def _from_names(named: list[Tint], wishes: Wishes, random: Random) -> list[str]:
    ordered = sorted(named)
    low, middle, high = ordered[0], ordered[(len(ordered) - 1) // 2], ordered[-1]
    spread = 0 if wishes.monochrome else random.uniform(8, 16)

    def darker(tint: Tint, lightness: float, vividness: float) -> str:
        # Warm shadows lean to red. The rest lean to blue, as outdoors.
        lean = turn(tint[2], 20 if tint[2] < 108 else 270)
        # Dark yellow is olive or brown, and a ground of that would outweigh the marks.
        vividness *= 1 - (70 < tint[2] < 108) * (0.85 - lightness)
        return to_hex(lightness, tint[1] * vividness, tint[2] + min(max(lean, -spread), spread))

    def lighter(tint: Tint, lightness: float, vividness: float, leaning: float) -> str:
        lean = min(max(turn(tint[2], 95), -spread), spread) * leaning
        return to_hex(lightness, tint[1] * vividness, tint[2] + lean)

    body = min(max(middle[0], 0.53), 0.82)
    alone = len(named) == 1
    glow = min(body + 0.2, 0.92) if alone else min(max(high[0], body + 0.12), 0.9)
    return [
        darker(low, 0.19, 0.26),
        darker(low, max(0.36, min(low[0], 0.82) - 0.26), 0.8),
        to_hex(body, *middle[1:]),
        lighter(high, glow, 0.7 if alone else 0.95, alone),
        lighter(high, 0.965, 0.15, 0),
        lighter(high, 0.86, 0.9, 1.9) if alone else to_hex(max(named[-1][0], 0.68), *named[-1][1:]),
    ]


def _from_locked(colours: list[str], *, dark: bool) -> dict[str, str]:
    def spread(among: list[str], places: Sequence[float]) -> list[str]:
        return [among[round(place * (len(among) - 1))] for place in places]

    ground, *marks = colours if dark else colours[::-1]
    roles = dict(zip(_ROLES, spread(colours, (0, 0.26, 0.51, 0.76, 1)), strict=False))
    roles |= zip(("faint", "body", "strong", "ink"), spread(marks, (0, 0.36, 0.7, 1)), strict=True)
    unused = [each for each in marks if each not in roles.values()]
    accent = max(unused or marks, key=lambda each: tint_of(each)[1])
    return roles | {"ground": ground, "haze": ground, "accent": accent}
