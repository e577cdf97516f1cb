"""A palette from a brief's colour, mood and place words."""

import re
from random import Random

from coloraide import Color

from liminal_nb.critics import COLOURS, Wishes

# The colours of the shadows, the body and the highlights, then an accent.
_MOODS = {
    "sunset|dusk|twilight|evening": ("indigo", "coral", "amber", "gold"),
    "dawn|sunrise|morning|blossom": ("indigo", "pink", "peach", "gold"),
    "fire|flames?|embers?|lava|hot|warm(?:er)?": ("crimson", "scarlet", "amber", "yellow"),
    "ocean|sea|water|river|rain|tide|underwater": ("navy", "azure", "turquoise", "peach"),
    "forest|moss|jungle|leaf|leaves|spring|garden": ("teal", "green", "olive", "gold"),
    "desert|sand|dunes?|earth|clay|autumn": ("rust", "terracotta", "ochre", "gold"),
    "ice|snow|winter|frost|cold(?:er)?|cool(?:er)?": ("navy", "azure", "cyan", "lavender"),
    "night|space|galaxy|nebula|stars?|cosmic": ("navy", "indigo", "lavender", "gold"),
    "neon|cyberpunk|synthwave|electric": ("indigo", "magenta", "pink", "cyan"),
    "bauhaus|primary|mondrian": ("navy", "red", "gold", "azure"),
}
_LIGHTNESS = {
    "night": 0.19,
    "shade": 0.38,
    "body": 0.62,
    "glow": 0.83,
    "paper": 0.96,
    "accent": 0.8,
}
_VIVIDNESS = {"night": 0.3, "shade": 0.7, "body": 1.0, "glow": 0.75, "paper": 0.14, "accent": 1.0}


def asks_for_colours(wishes: Wishes) -> bool:
    return bool(wishes.colours or wishes.monochrome or wishes.refused_colours or _mood(wishes))


def palette(wishes: Wishes, random: Random) -> dict[str, str]:
    """A colour for each role that techniques name, from `night` up to `paper`, and `accent`."""
    shadows, body, highlights, accent = _tints(wishes, random)
    tints = (shadows, shadows, body, highlights, highlights, accent)
    return {
        role: to_hex(_LIGHTNESS[role], chroma * _VIVIDNESS[role], hue)
        for role, (chroma, hue) in zip(_LIGHTNESS, tints, strict=True)
    }


def to_hex(lightness: float, chroma: float, hue: float) -> str:
    return Color("oklch", [lightness, chroma, hue]).convert("srgb").to_string(hex=True)


def lightness_of(colour: str) -> float:
    return float(Color(colour).convert("oklch")["lightness"])


def _mood(wishes: Wishes) -> tuple[str, ...] | None:
    said = (
        names for words, names in _MOODS.items() if re.search(rf"\b(?:{words})\b", wishes.subject)
    )
    return next(said, None)


def _tints(wishes: Wishes, random: Random) -> list[tuple[float, float]]:
    # Yellow is only yellow when it is light, and blue is deepest when it is dark.
    named = sorted((COLOURS[name] for name in wishes.colours), key=lambda tint: -_gap(tint[1], 100))
    if len(named) > 1:
        return [named[0], named[(len(named) - 1) // 2], named[-1], COLOURS[wishes.colours[-1]]]
    if named:
        chroma, hue = named[0]
        # Shadows lean to blue and highlights to yellow, as they do in daylight.
        lean = 0 if wishes.monochrome else random.uniform(10, 18) * (1 if 100 < hue < 280 else -1)
        return [(chroma, hue + lean * turns) for turns in (0.8, 0, -1, -1.8)]
    if wishes.monochrome:
        return [(0.0, 0.0)] * 4

    def allowed(name: str) -> bool:
        return all(_gap(COLOURS[name][1], COLOURS[no][1]) > 40 for no in wishes.refused_colours)

    mood = _mood(wishes) or random.choice(list(_MOODS.values()))
    stand_in = next(filter(allowed, (*mood, *COLOURS)), mood[0])
    return [COLOURS[name if allowed(name) else stand_in] for name in mood]


def _gap(hue: float, other: float) -> float:
    return abs((hue - other + 180) % 360 - 180)
