"""The key and the tempo that a brief states."""

import re

from liminal_nb import music

_MODE = "|".join(sorted(map(re.escape, music.SCALES), key=len, reverse=True))
_TONIC = r"(?<![\w'])(?P<letter>[A-Ga-g])(?P<sign>[#♯♭b]|[ -](?:sharp|flat))?"
_KEY = re.compile(
    rf"""(?P<led>\b(?i:in|of|to)\s+)?{_TONIC}
    (?:\s+(?P<mode>(?i:{_MODE.replace("#", "[#]")}))\b|(?P<short>m(?:in)?|maj)\b|(?![\w'#♯♭&/-]))
    (?P<end>\s*(?:$|[,.;\n]|(?:at|with|and|scale|mode)\b|\d))?""".replace(r"\[#]", "[#]"),
    re.VERBOSE,
)
# The other names are everyday words too.
_LONE_MODE = re.compile(
    r"\b(?:(?:(?:major|minor) )?pentatonic|(?:harmonic|melodic|hungarian) minor|dorian|phrygian"
    r"|lydian|mixolydian|locrian|aeolian|hirajoshi|whole tone|blues"
    r"|(?:major|minor)(?= (?:key|scale|mode|chords?)\b)|(?<=\bin )(?:major|minor))\b"
)
_TEMPO = re.compile(
    r"(\d{1,3}(?:\.\d+)?)[ -]*(?:bpm|beats (?:a|per) minute)\b|\b(?:bpm|tempo)(?: of| to|[:=])? *(\d{1,3})\b"
)
SLOWEST, FASTEST = 20, 400


def key_in(text: str) -> tuple[str, str]:
    """The tonic and the scale's name. Either is empty where the brief does not say."""
    for found in _KEY.finditer(text):
        sign = (found["sign"] or "").strip(" -").replace("sharp", "#").replace("flat", "b")
        named, capital = found["mode"] or found["short"], found["letter"].isupper()
        if not named or found["short"]:
            # "in D" and "F#m", but not "in a storm" or "I am"
            is_key = capital and (found["led"] or (found["short"] and found["end"] is not None))
        elif found["letter"] in "Aa" and not sign:
            # "in A minor", but not "A major storm"
            is_key = found["end"] is not None or (capital and found.start("letter") > 0)
        else:
            is_key = True
        if is_key:
            key = music.scale(found["letter"] + sign, named or "major")
            return key.tonic.name, key.mode
    lone = _LONE_MODE.search(text.lower())
    return "", lone[0] if lone else ""


def tempo_in(text: str) -> float:
    """0 where the brief does not say."""
    found = _TEMPO.search(text.lower())
    tempo = float(found[1] or found[2]) if found else 0
    return tempo if SLOWEST <= tempo <= FASTEST else 0


def without_music(text: str) -> str:
    """Lower-case text without its key and its tempo."""
    return _LONE_MODE.sub(" ", re.sub(rf"\b[a-g][#b♯♭]? (?:{_MODE})\b", " ", _TEMPO.sub(" ", text)))
