"""What the JavaScript domains share: the syntax tree, and parameters read from it."""

import re
from dataclasses import replace
from functools import cache, lru_cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from ._page import read_page
from ._parameters import HEX_COLOUR, NUMBER, Parameter, css_parameters, declared, first_of_each

_LANGUAGE = Language(tree_sitter_javascript.language())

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
    r"^[ \t]*(?:(?:const|let|var|class|function|async|import|new)\s|//|/\*|[\w$.]+\(|<!|<html|<script)",
    re.MULTILINE,
)
_VALUE = re.compile(
    rf"""(?:(?P<number>{NUMBER})|["'](?P<colour>{HEX_COLOUR})["'])[ \t]*[;,]?[ \t]*"""
    r"(?:(?://|/\*)(?P<comment>.*))?$",
    re.MULTILINE,
)


@lru_cache(maxsize=8)
def parse(code: str) -> Node:
    return Parser(_LANGUAGE).parse(code.encode(errors="replace")).root_node


@cache
def _query(pattern: str) -> Query:
    return Query(_LANGUAGE, pattern)


def find(root: Node, pattern: str) -> list[Node]:
    """The nodes that a tree-sitter query captures as `@it`, in the order of the code."""
    nodes = QueryCursor(_query(pattern)).captures(root).get("it", [])
    return sorted(nodes, key=lambda node: node.start_byte)


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def script_parameters(code: str) -> list[Parameter]:
    encoded = code.encode(errors="replace")
    top_level = "(program (_ (variable_declarator name: (identifier) value: (_) @it)))"
    parameters = []
    position = counted = 0
    for value in find(parse(code), top_level):
        position += len(encoded[counted : value.start_byte].decode())
        counted = value.start_byte
        if value.parent and (found := _VALUE.match(code, position)):
            parameters.append(declared(text(value.parent.child_by_field_name("name")), found))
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
