"""Reads what follows the root in a chord symbol, such as `m7b5` or `maj9(#11)`."""

import re

from ._interval import Interval, degree

_MAJOR = r"[Mm]aj|MAJ|M(?![Ii])[Aa]?(?!dd)|ma(?!dd)|[Δ△∆^]"
_QUALITY = re.compile(
    rf"""(?:(?P<minor>[Mm]in?|MIN?|m(?!a(?!dd))|[-\u2212\u2013])|(?P<diminished>dim|[°º]|o(?!mit))
      |(?P<half>[øØ])|(?P<augmented>aug|\+))?
    \(?(?:(?P<major>{_MAJOR})|dom)?
    (?P<number>6/?9|13|11|[245679])?""",
    re.VERBOSE,
)
_CHANGE = re.compile(
    r"""[\s(),]*(?:sus(?P<sus>[24]?)|(?:no|omit)(?P<omit>[35])|(?P<alt>alt)|(?P<augmented>aug|\+(?!\d))
      |(?:(?P<add>add)(?P<added>[#b]?)|(?P<sign>[#b+-])|(?<=[(,\s]))(?P<number>13|11|[24569]))[\s),]*
      |\)""",
    re.VERBOSE,
)
_SIGNS = {"#": 1, "+": 1, "b": -1, "-": -1}

COMMON = (
    "", "m", "dim", "aug", "sus2", "sus4", "5", "6", "m6", "6/9", "7", "maj7", "m7", "mMaj7",
    "dim7", "m7b5", "7sus4", "add9", "9", "maj9", "m9", "11", "m11", "13", "maj13", "m13", "7b5",
    "7#5", "7b9", "7#9", "7#11", "7b13", "maj7#11", "7alt",
)  # fmt: skip
"""What is suggested for a symbol that cannot be read."""


def intervals_of(symbol: str) -> list[Interval] | None:
    """The chord's intervals above its root, or None if this is no symbol."""
    quality = _QUALITY.match(symbol)
    assert quality  # Every part of it is optional.
    tones, position = _stacked(quality), quality.end()
    while position < len(symbol):
        if not (change := _CHANGE.match(symbol, position)):
            return None
        tones, position = _changed(tones, change), change.end()
    return [degree(*tone) for tone in sorted(tones)]


def _stacked(quality: re.Match[str]) -> set[tuple[int, int]]:
    """Each tone is a degree and its alteration."""
    low_fifth = bool(quality["diminished"] or quality["half"])
    fifth = (5, bool(quality["augmented"]) - low_fifth)
    triad = {(1, 0), (3, -bool(quality["minor"] or low_fifth)), fifth}
    implies_seventh = quality["half"] or quality["major"] in tuple("Δ△∆^")
    number = (quality["number"] or ("7" if implies_seventh else "")).replace("/", "")
    if number == "5":
        return triad if fifth != (5, 0) else {(1, 0), fifth}
    if number in ("", "2", "4", "6", "69"):
        return triad | {(int(each), 0) for each in number}
    seventh = (7, 0 if quality["major"] else -2 if quality["diminished"] else -1)
    return triad | {seventh} | {(each, 0) for each in range(9, int(number) + 1, 2)}


def _changed(tones: set[tuple[int, int]], change: re.Match[str]) -> set[tuple[int, int]]:
    def without(number: int) -> set[tuple[int, int]]:
        return {tone for tone in tones if tone[0] != number}

    if change["sus"] is not None:
        return without(3) | {(int(change["sus"] or 4), 0)}
    if change["omit"]:
        return without(int(change["omit"]))
    if change["alt"]:
        return without(5) | {(7, -1), (9, -1), (9, 1), (11, 1), (13, -1)}
    if change["augmented"]:
        return without(5) | {(5, 1)}
    if not change["number"]:
        return tones
    number = int(change["number"])
    tone = number, _SIGNS.get(change["added"] or change["sign"], 0)
    return (tones if change["add"] else tones - {(number, 0)}) | {tone}
