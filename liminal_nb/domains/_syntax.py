"""What the syntax tree tells of a script, or of a page's scripts, without running it."""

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
    """A script with the first bracket that its parser had to imagine."""
    missing = [] if is_markup(code) else find(code, "(MISSING) @it")
    if not (bracket := next((each for each in missing if each.type in (")", "]", "}")), None)):
        return code
    place, closing = bracket.start_byte, bracket.type
    # The parser closes a block at the very end, which would swallow the functions after it.
    inner = find(code, "(statement_block [(function_declaration) (class_declaration)] @it)")
    for each in reversed(inner) if closing == "}" else ():
        if each.start_point.column == 0 and each.prev_sibling:
            place, closing = each.prev_sibling.end_byte, "\n}"
    return spliced(code, [(place, place, closing)])


def scripts_loaded_by(page: str) -> list[str]:
    return [each.file for each in read_page(page).scripts if each.address]
