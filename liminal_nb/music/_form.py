from dataclasses import replace

from liminal_nb.core import limits, unknown

from ._phrase import Phrase, Playable, as_phrase, in_turn

FORMS = {
    "binary": "A A B B",
    "ternary": "A B A",
    "rondo": "A B A C A",
    "arch": "A B C B A",
    "ballad": "A A B A",
    "strophic": "verse verse verse",
    "pop": "verse chorus verse chorus bridge chorus",
    "dance": "intro build drop intro build drop",
}
"""The sections of each named form."""


def song(form: str, /, **sections: Playable) -> Phrase:
    """Sections in the order of a form: one of `FORMS`, letters such as "AABA", or their names.

    >>> from liminal_nb.music import phrase
    >>> song("AABA", A=phrase("C E"), B=phrase("G")).beats
    7.0
    """
    order = FORMS.get(limits.text("The form", form, 10_000), form).split()
    if len(order) == 1 and order[0] not in sections:
        if not order[0].isupper():
            raise unknown("form", form, FORMS)
        order = list(order[0])
    if missing := [name for name in order if name not in sections]:
        raise unknown("section", missing[0], sections)
    return in_turn([replace(as_phrase(sections[name]), sections=((0, name),)) for name in order])
