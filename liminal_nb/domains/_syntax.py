"""What the syntax tree tells of a script, or of a page's scripts, without running it."""

from posixpath import normpath

from tree_sitter import QueryError

from liminal_nb.core import InputError

from ._javascript import find, parse, spliced, text
from ._page import is_markup, read_page

Place = tuple[int, str]
"""A line's number, and what is there."""


def nodes_in(code: str, query: str) -> list[Place]:
    """What a tree-sitter query captures as `@it`, or all that it matches."""
    query = query if "@it" in query else f"{query} @it"
    try:
        found = [
            each
            for script in read_page(code).scripts
            for each in find(script.in_place, query, "tsx")
        ]
    except QueryError as error:
        raise InputError(f"{error}. Write a tree-sitter query, such as (for_statement).") from None
    return [(each.start_point.row + 1, text(each) or each.type) for each in found]


def syntax_errors(code: str) -> list[Place]:
    if not any(parse(script.code).has_error for script in read_page(code).scripts):
        return []
    stray = [(line, f"unexpected {words[:40]!r}") for line, words in nodes_in(code, "(ERROR)")]
    return sorted(
        [*stray, *((line, f"missing {kind}") for line, kind in nodes_in(code, "(MISSING)"))]
    )


def closed(code: str) -> str:
    """A script with the brackets that its parser had to imagine."""
    missing = [] if is_markup(code) else find(code, "(MISSING) @it")
    return spliced(
        code,
        (
            (each.start_byte, each.start_byte, each.type)
            for each in missing
            if each.type in (")", "]", "}")
        ),
    )


def scripts_loaded_by(page: str) -> list[str]:
    return [normpath(each.address) for each in read_page(page).scripts if each.address]
