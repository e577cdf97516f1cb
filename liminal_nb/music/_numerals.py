"""Roman numerals, as classical harmony writes them."""

import re
from dataclasses import replace
from difflib import get_close_matches

from liminal_nb.core import InputError, limits

from ._chord import Chord
from ._interval import Interval, degree
from ._note import Note, plain_signs
from ._scale import Scale, scale

_ROMANS = ("i", "ii", "iii", "iv", "v", "vi", "vii")
# The highest degree and the inversion
_FIGURES = {
    "": (5, 0), "6": (5, 1), "63": (5, 1), "64": (5, 2), "7": (7, 0), "65": (7, 1), "43": (7, 2),
    "42": (7, 3), "2": (7, 3), "9": (9, 0), "11": (11, 0), "13": (13, 0),
}  # fmt: skip
_NUMERAL = re.compile(
    rf"""(?P<sign>[b#]?)(?P<roman>{"|".join(_ROMANS)}|{"|".join(_ROMANS).upper()})
    (?P<fifth>[o°ø+]|dim|aug)?(?P<seventh>maj|M|dom)?(?P<figure>{"|".join(_FIGURES)})
    (?P<flat_fifth>b5)?(?:sus(?P<sus>[24]))?""",
    re.VERBOSE,
)
_FIFTHS = {None: 0, "+": 1, "aug": 1}
_SUGGESTED = [
    roman + figure
    for roman in (*map(str.upper, _ROMANS), *_ROMANS, "viio", "iiø")
    for figure in ("", "6", "64", "7", "65", "43", "42", "maj7", "dom7")
]


def numeral(symbol: str, key: Scale | str) -> Chord:
    """The chord that a numeral stands for in a key.

    >>> numeral("V65/V", "C")
    <V65/V: F#4 A4 C5 D5>
    """
    text = plain_signs(limits.text("The numeral", symbol, 100))
    own, *targets = map(_parts, re.sub(r"(?<=\d)/(?=\d)", "", text).split("/"))
    key = home = scale(key)
    if len(key) != 7:
        raise InputError(f"Numerals need a scale of seven notes, and {key.name} has {len(key)}.")
    for target in reversed(targets):
        key = scale(_root(target, key), "minor" if target["roman"].islower() else "major")
    root = _root(own, key).above(home.tonic - "m2")
    notes = tuple(root + each for each in _intervals(own, root, key))
    return replace(Chord(notes, root).invert(_FIGURES[own["figure"]][1]), symbol=text)


def _parts(text: str) -> re.Match[str]:
    if found := _NUMERAL.fullmatch("bII" + text[1:] if text in ("N", "N6") else text):
        return found
    (nearest,) = get_close_matches(text, _SUGGESTED, n=1, cutoff=0)
    raise InputError(f"{text!r} is not a Roman numeral. Did you mean {nearest!r}?")


def _root(parts: re.Match[str], key: Scale) -> Note:
    steps = _ROMANS.index(parts["roman"].lower())
    if parts["sign"]:
        return key.tonic + degree(steps + 1, 1 if parts["sign"] == "#" else -1)
    # In a minor key, vi and vii stand on the raised degrees, and VI and VII on the natural ones.
    if steps >= 5 and key == scale(key, "minor") and parts["roman"].islower():
        return key.tonic + degree(steps + 1)
    return key[steps]


def _intervals(parts: re.Match[str], root: Note, key: Scale) -> list[Interval]:
    def in_key(number: int) -> Interval:
        return key.up(root.step - key.tonic.step + number - 1) - root

    fifth = degree(5, -1 if parts["flat_fifth"] else _FIFTHS.get(parts["fifth"], -1))
    third = degree(3, -(parts["roman"].islower() or _FIFTHS.get(parts["fifth"], -1) < 0))
    if parts["seventh"]:
        seventh = degree(7, -(parts["seventh"] == "dom"))
    elif parts["fifth"] in ("o", "°", "dim"):
        seventh = degree(7, -2)
    else:
        of_the_key = [in_key(1), in_key(3)] == [degree(1), third] and parts["roman"].isupper()
        seventh = in_key(7) if of_the_key else degree(7, -1)
    highest = _FIGURES[parts["figure"]][0]
    stack = [degree(1), degree(int(parts["sus"])) if parts["sus"] else third, fifth, seventh]
    return [*stack, *map(in_key, (9, 11, 13))][: (highest + 1) // 2]
