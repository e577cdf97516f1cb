"""The repairs that need no model: a misspelt name, and a bracket left open."""

import re

from liminal_nb import domains
from liminal_nb.core import Critique

from ._sketches import Sketches, is_script

_SUGGESTION = re.compile(r"has no (?:\S*\.)?([\w$]+)\. Did you mean ([\w$]+)\?")
_WORDS_OF_THE_ARTISTS = r"""([\"'`]).*?\1|//.*|/\*(?s:.*?)\*/"""


def mend_a_slip(sketches: Sketches, critique: Critique) -> str | None:
    """Says what it changed, if it could change anything."""
    workspace = sketches.workspace
    suggested = (
        _SUGGESTION.search(each.message)
        for each in critique.findings
        if each.rule == "invented-name"
    )
    slip = next(filter(None, suggested), None)
    said = None
    for name in sketches.parts_of(sketches.main):
        if workspace.allowed is not None and name not in workspace.allowed:
            continue
        code = workspace.read(name)
        if slip:
            misspelt = rf"{_WORDS_OF_THE_ARTISTS}|(?P<name>(?<![\w$]){re.escape(slip[1])}(?![\w$]))"
            mended = re.sub(misspelt, lambda found: slip[2] if found["name"] else found[0], code)
        else:
            mended = domains.closed(code) if is_script(name) else code
        if mended != code:
            workspace.write(name, mended)
            said = f"{slip[1]} became {slip[2]}." if slip else f"A bracket was closed in {name}."
    return said
