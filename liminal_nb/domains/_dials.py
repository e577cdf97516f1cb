"""Turns a piece's constants into variables that the stage sets. Every line stays where it is."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from tree_sitter import Node

from ._glsl_dialects import without_comments
from ._javascript import find, spliced, text
from ._page import read_page
from ._parameters import Parameter

# Where a name is declared, set or called, and not read
_NOT_READ = {
    "variable_declarator": "name", "assignment_expression": "left", "augmented_assignment_expression": "left",
    "assignment_pattern": "left", "for_in_statement": "left", "arrow_function": "parameter",
    "call_expression": "function", "new_expression": "constructor", "catch_clause": "parameter",
}  # fmt: skip
_NEVER_READS = re.compile(
    r"formal_parameters|update_expression|(?:array|rest|pair)_pattern|.*_specifier|import_clause"
    r"|namespace_import|(?:generator_)?function_.*|class(?:_declaration)?"
)


def dials_of(parameters: Iterable[Parameter]) -> dict[str, Any]:
    """The `dials` of a `Job` in `widgets/src/protocol.ts`."""
    return {each.name: {"language": each.language, "value": each.value} for each in parameters}


def can_be_freed(code: str, parameter: Parameter) -> bool:
    if parameter.language != "glsl":
        return parameter.language is not None
    # GLSL wants a constant in a loop's bounds, an array's size, a macro and any global or constant.
    rest = without_comments(
        code[: code.rfind("\n", 0, parameter.span[0]) + 1] + code[parameter.span[1] :]
    )
    needs_one = r"(?:\bfor\s*\([^)]*|\[[^]\n]*|^[ \t]*#.*|\bconst\b[^;]*|^\w+ +\w+ *=[^;]*)"
    return not re.search(rf"{needs_one}\b{parameter.name}\b", rest, re.MULTILINE)


def freed(code: str, parameters: Iterable[Parameter]) -> str:
    for parameter in sorted(parameters, key=lambda each: each.span, reverse=True):
        code = _freed(code, parameter)
    return code


def _freed(code: str, parameter: Parameter) -> str:
    (start, end), name, is_colour = parameter.span, parameter.name, parameter.low is None
    if parameter.language == "js" and is_colour:
        start, end = start - 1, end + 1
    before, value, after = code[:start], code[start:end], code[end:]
    if parameter.language == "js":
        keyword = list(re.finditer(r"\b(?:const|let|var)\b", before))[-1]
        before = (
            before[: keyword.start()]
            + keyword[0].replace("const", "let  ")
            + before[keyword.end() :]
        )
        return f"{before}__liminalDial('{name}', (__now) => {{ {name} = __now }}){after}"
    if parameter.language == "css":
        variable, unit = (
            f"var(--liminal-{name}, {value})",
            re.split(r"[^a-z%]", after, maxsplit=1)[0],
        )
        return before + (f"calc({variable} * 1{unit})" if unit else variable) + after[len(unit) :]
    kind = "vec3" if is_colour else "int" if parameter.whole else "float"
    lines = "\n" * value.count("\n")
    return f"{before[: before.rfind(chr(10)) + 1]}uniform {kind} {name};{lines} {after[after.index('//') :]}"


def with_reads_noted(code: str, names: Sequence[str]) -> str:
    """Has each place that reads one of these say so, which tells whether a new value took hold."""
    count = 0
    for script in sorted(read_page(code).scripts, key=lambda each: each.start, reverse=True):
        edits = []
        for node in find(script.code, "[(identifier) (shorthand_property_identifier)] @it"):
            if (name := text(node)) in names and _is_read(node):
                key = f"{name}: " * (node.type != "identifier")
                edits.append(
                    (
                        node.start_byte,
                        node.end_byte,
                        f"{key}__liminalRead({count}, '{name}', {name})",
                    )
                )
                count += 1
        code = (
            code[: script.start]
            + spliced(script.code, edits)
            + code[script.start + len(script.code) :]
        )
    return code


def _is_read(node: Node) -> bool:
    if not (parent := node.parent) or _NEVER_READS.fullmatch(parent.type):
        return False
    return (
        parent.type not in _NOT_READ or parent.child_by_field_name(_NOT_READ[parent.type]) != node
    )
