"""The parts of composed music, each a paragraph under a comment such as `// Drums: ...`."""

import re
from collections.abc import Iterable

_WORDS = {
    "Drums": r"drums?|percussion|beats?|kicks?|hats?|snares?",
    "Bass": r"bass(?:line)?",
    "Chords": r"chords?|pads?|harmony",
    "Melody": r"melod(?:y|ies)|lead|tune",
    "Arpeggio": r"arpeggios?|arps?",
}
_PART = re.compile(rf"^// ({'|'.join(_WORDS)}):.*\n(?:.+\n)+\n?", re.MULTILINE)


def named_in(text: str) -> list[str]:
    return [part for part, words in _WORDS.items() if re.search(rf"\b(?:{words})\b", text)]


def parts_of(code: str) -> dict[str, str]:
    return {found[1]: found[0] for found in _PART.finditer(code)}


def without(code: str, refused: Iterable[str]) -> str:
    """The code without the parts that the words name, unless that would leave none."""
    unwanted = named_in(" ".join(refused))
    if set(parts_of(code)) <= set(unwanted):
        return code
    return _PART.sub(lambda found: "" if found[1] in unwanted else found[0], code)


def with_part(code: str, part: str) -> str:
    last = list(_PART.finditer(code))[-1]
    return code[: last.start()] + part.rstrip("\n") + "\n\n" + code[last.start() :]
