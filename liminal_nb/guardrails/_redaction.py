"""What a piece with data prints, shows or throws could be its rows. Only its own words are kept."""

import re
from dataclasses import replace

from liminal_nb.core import Capture

_WORD = re.compile(r"[^\W_]+")
# What browsers, and the stage itself, say in their errors
_COMMON = frozenset(
    """a access after an and argument array assignment at be been before call can cannot const
    constant constructor declared defined end endless error exceeded execute expected failed
    finished finite for found frame function has held identifier in index infinity initialization
    input instantiate invalid is iterable length list loop matching maximum missing nan never no non not null number
    object of on or out overloaded page parameter piece properties property provided range rangeerror read reading
    referenceerror running set setting size stack still string syntax syntaxerror the this to token
    type typeerror undeclared undefined unexpected value variable was without wrong""".split()  # noqa: SIM905
)


def redacted(capture: Capture, code: str) -> Capture:
    own = set(_WORD.findall(code.lower()))

    def message(text: str) -> str:
        return _WORD.sub(
            lambda word: word[0] if word[0].lower() in own or word[0].lower() in _COMMON else "…",
            text,
        )

    def lettering(text: str) -> str:
        return text if text in code else "…"

    # Code that did not compile never saw its data.
    errors = [
        each
        if each.kind in ("syntax", "hang")
        else replace(each, message=re.sub(r"…[\W_]*…(?:[\W_]*…)*", "…", message(each.message)))
        for each in capture.errors
    ]
    shown = [replace(each, text=lettering(each.text)) for each in capture.inspection.lettering]
    inspection = replace(capture.inspection, lettering=shown)
    return replace(capture, errors=errors, logs=[], inspection=inspection)
