"""Lets a module, or a script with a top-level `await`, run as a plain script on the same lines."""

import json

from tree_sitter import Node

from ._javascript import parse, spliced, text

_FUNCTIONS = ("function", "method", "class")


def as_script(code: str, *, own_scope: bool = False) -> str:
    root = parse(code)
    if root.has_error:
        return code
    edits = []
    for node in root.children:
        if node.type == "import_statement":
            lines = "\n" * text(node).count("\n")
            edits.append((node.start_byte, node.end_byte, _import(node) + lines))
        elif node.type == "export_statement":
            kept = node.child_by_field_name("declaration") or node.child_by_field_name("value")
            edits.append((node.start_byte, kept.start_byte if kept else node.end_byte, ""))
    if not (edits or own_scope or _needs_a_function(root, code)):
        return code
    return f"(async()=>{{{spliced(code, edits)}\n}})()"


def _needs_a_function(root: Node, code: str) -> bool:
    waiting = [root] if "await" in code or "return" in code else []
    for node in waiting:
        if node.type in ("await", "return_statement"):
            return True
        if not any(word in node.type for word in _FUNCTIONS):
            waiting += node.children
    return False


def _import(statement: Node) -> str:
    """The import as a call, which `widgets/src/stage/modules.ts` answers."""
    clause = next((node for node in statement.children if node.type == "import_clause"), None)
    names, bindings, whole = [], [], None
    for part in clause.named_children if clause else []:
        if part.type == "identifier":
            names.append(f"default:{text(part)}")
            bindings.append(f"default:{text(part)}")
        elif part.type == "namespace_import":
            whole = text(part.named_children[-1])
        else:
            for each in (node for node in part.named_children if node.type == "import_specifier"):
                name = text(each.child_by_field_name("name"))
                names.append(name)
                bindings.append(f"{name}:{text(each.child_by_field_name('alias')) or name}")
    call = f"await __liminalImport({text(statement.child_by_field_name('source'))},{json.dumps(names)})"
    if whole:
        return f"const {whole}={call},{{{','.join(bindings)}}}={whole};"
    return f"const {{{','.join(bindings)}}}={call};"
