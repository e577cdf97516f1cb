"""What the JavaScript domains share: the syntax tree, and parameters read from it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal

import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from ._page import read_page
from ._parameters import HEX_COLOUR, NUMBER, Parameter, css_parameters, declared, first_of_each

Dialect = Literal["js", "tsx"]

# A line that only a program would have: a declaration, or a call and nothing else.
STATEMENT = re.compile(
    r"""^[ \t]*(?:
        (?:const|let|var)[ \t]+[\w$]+[ \t]*[=;]
      | (?:async[ \t]+)?function[ \t*]+[\w$]+[ \t]*\(
      | (?:for|while|if)[ \t]*\(.*\)[ \t]*\{
      | [\w$.]+\((?:.*\);|[^a-zA-Z\n]*\))[ \t]*(?://.*)?$
    )""",
    re.MULTILINE | re.VERBOSE,
)
OPENING = re.compile(
    r"^[ \t]*(?:(?:const|let|var|class|function|async|import|new)\s|//|/\*|[\w$.]+\(|<[!a-z])",
    re.MULTILINE,
)
_VALUE = re.compile(
    rf"""(?:(?P<number>{NUMBER})|["'](?P<colour>{HEX_COLOUR})["'])[ \t]*[;,]?[ \t]*"""
    r"(?:(?://|/\*)(?P<comment>.*))?$",
    re.MULTILINE,
)


@cache
def _language(dialect: Dialect) -> Language:
    grammar = (
        tree_sitter_typescript.language_tsx if dialect == "tsx" else tree_sitter_javascript.language
    )
    return Language(grammar())


@lru_cache(maxsize=8)
def parse(code: str, dialect: Dialect = "js") -> Node:
    return Parser(_language(dialect)).parse(code.encode(errors="replace")).root_node


@cache
def _query(pattern: str, dialect: Dialect) -> Query:
    return Query(_language(dialect), pattern)


def find(code: str, pattern: str, dialect: Dialect = "js") -> list[Node]:
    """The nodes that a tree-sitter query captures as `@it`, in the order of the code."""
    nodes = QueryCursor(_query(pattern, dialect)).captures(parse(code, dialect)).get("it", [])
    return sorted(nodes, key=lambda node: node.start_byte)


def spliced(code: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """The code with each (start, end) of bytes replaced. The edits come in order."""
    encoded, pieces, copied = code.encode(errors="replace"), [], 0
    for start, end, new in edits:
        pieces += [encoded[copied:start], new.encode()]
        copied = end
    return b"".join([*pieces, encoded[copied:]]).decode()


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def functions_in(code: str) -> list[tuple[str, str]]:
    """The name and the text of each named function in a script, or in a page's scripts."""
    named = """[(function_declaration) (generator_function_declaration) (method_definition)
        (variable_declarator value: [(arrow_function) (function_expression)])] @it"""
    nodes = (node for script in read_page(code).scripts for node in find(script.code, named, "tsx"))
    return [(text(each.child_by_field_name("name")), text(each)) for each in nodes]


def script_parameters(code: str) -> list[Parameter]:
    encoded = code.encode(errors="replace")
    top_level = "(program (_ (variable_declarator name: (identifier) value: (_) @it)))"
    parameters = []
    position = counted = 0
    for value in find(code, top_level, "tsx" if parse(code).has_error else "js"):
        position += len(encoded[counted : value.start_byte].decode())
        counted = value.start_byte
        if value.parent and (found := _VALUE.match(code, position)):
            parameters.append(declared(text(value.parent.child_by_field_name("name")), found, "js"))
    return first_of_each(parameters)


def page_parameters(code: str) -> list[Parameter]:
    """The parameters of a script, or of a page's scripts and styles."""
    page = read_page(code)
    in_scripts = [
        replace(each, span=(each.span[0] + script.start, each.span[1] + script.start))
        for script in page.scripts
        for each in script_parameters(script.code)
    ]
    return first_of_each([*in_scripts, *css_parameters(page.markup)])
