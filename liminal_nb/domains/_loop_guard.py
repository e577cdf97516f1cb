"""Puts a check into every loop, so that an endless one becomes an error with a line.

Nothing moves to another line. `widgets/src/stage/guard.ts` is the other half.
"""

import re

from tree_sitter import Node

from ._javascript import Dialect, find, parse, spliced, text

_LOOPS = "[(for_statement) (for_in_statement) (while_statement) (do_statement)] @it"
_TRANSLATORS = r"(?:\.modify|\bbuild\w+Shader)"
_UPDATE = re.compile(r"(?:([\w$]+)\s*(\+\+|--|[-+]=)\s*(.*)|(\+\+|--)\s*([\w$]+))", re.DOTALL)


def guard_loops(code: str, dialect: Dialect = "js") -> str:
    if parse(code, dialect).has_error:
        return code  # The browser will say what is wrong with it.
    insertions: list[tuple[int, int, str]] = []
    for loop in find(code, _LOOPS, dialect):
        if _becomes_a_shader(loop, code):
            continue
        body = loop.child_by_field_name("body") or loop
        statement = loop
        while statement.parent and statement.parent.type == "labeled_statement":
            statement = statement.parent
        counted = _is_counted(loop, text(body))
        # Reading the time costs far more than a turn of a tight loop, so most turns skip it.
        check = (
            f"if((++__turns&{255 if counted else 15})===0)__since=globalThis.__liminalLoop"
            f"?.(__since,{loop.start_point[0] + 1},{str(counted).lower()});"
        )
        insertions += [
            (statement.start_byte, 2, "{let __turns=0,__since=0;"),
            (body.start_byte, 1, "{" + check),
            (body.end_byte, 0, "}"),
            (statement.end_byte, 0, "}"),
        ]
    return spliced(code, ((at, at, inserted) for at, _, inserted in sorted(insertions)))


def _becomes_a_shader(loop: Node, code: str) -> bool:
    """Whether p5 will translate the loop's function to GLSL, where a guard has no meaning."""
    node = loop.parent if re.search(_TRANSLATORS, code) else None
    while node:
        name = re.escape(text(node.child_by_field_name("name")))
        passed = node.type == "function_declaration" and re.search(
            rf"{_TRANSLATORS}\(\s*{name}\b", code
        )
        callee = text(node.child_by_field_name("function"))
        if passed or re.search(rf"{_TRANSLATORS}$", callee):
            return True
        node = node.parent
    return False


def _is_counted(loop: Node, body: str) -> bool:
    """Whether the loop visibly heads for its end. Such a loop is given much longer."""
    if loop.type == "for_in_statement":
        return not _grows(text(loop.child_by_field_name("right")), body)
    update = _UPDATE.match(text(loop.child_by_field_name("increment")))
    if not update:
        return False
    counter, sign = re.escape(update[1] or update[5]), (update[2] or update[4])[0]
    towards = "<" if sign == "+" else ">"
    condition = text(loop.child_by_field_name("condition"))
    bound = re.match(rf"{counter}\s*{towards}=?\s*([\w$.]*)", condition)
    stands_still = re.fullmatch(r"0\.?0*", update[3] or "")
    rewritten = re.search(rf"(?<![\w$.])(?<!let ){counter}\s*(?:[-+*/%]?=(?![=>])|--)", body)
    if not bound or stands_still or rewritten:
        return False
    return not _grows(bound[1].removesuffix(".length"), body)


def _grows(collection: str, body: str) -> bool:
    return bool(collection) and f"{collection}.push(" in body
