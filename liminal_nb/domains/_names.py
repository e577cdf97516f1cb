"""The names that a script takes from its libraries."""

from collections import Counter

from ._javascript import find, text
from ._page import read_page

_CALLED = (
    "[(call_expression function: (identifier) @it) (new_expression constructor: (identifier) @it)]"
)
_NAMED = "[(identifier) (shorthand_property_identifier_pattern)] @it"
_MEMBER = """((member_expression object: (identifier) @library property: (property_identifier)) @it
    (#any-of? @library "THREE" "Tone" "Math" "gsap"))"""
_MOST = 500


def borrowed_names(code: str) -> dict[str, int]:
    """Each function that is only ever called, and each member of a library, with its first line."""
    lines: dict[str, int] = {}
    only_called: Counter[str] = Counter()
    for script in (each.in_place for each in read_page(code).scripts):
        calls, members = find(script, _CALLED), find(script, _MEMBER)
        only_called.update(map(text, calls))
        # A name that appears in any other way may be declared, or tested for before it is used.
        only_called.subtract(map(text, find(script, _NAMED)))
        used = (
            each
            for each in members
            if each.parent and each.parent.type in ("call_expression", "new_expression")
        )
        for node in (*calls, *used):
            lines.setdefault("".join(text(node).split()), node.start_point.row + 1)
    return dict([each for each in lines.items() if only_called[each[0]] == 0][:_MOST])
