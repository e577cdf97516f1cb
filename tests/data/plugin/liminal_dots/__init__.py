"""A plugin of each kind, and three broken ones."""

import os
import re

from liminal_nb import Finding
from liminal_nb.plugins import Critic, Domain, Guardrail, Mark, Program, Provider, Tool


class Dots(Domain):
    name = "dots"
    title = "Dots"
    extensions = (".dots",)
    marks = re.compile(r"\Adots \d+")
    guidance = "Write `dots N`."

    def program(self, code, files):
        return Program(("liminal_dots:driver",), settings={"count": int(code.split()[1])})


class Impostor(Dots):
    name = "p5"


def _unlucky(evidence):
    if evidence.source.code.strip() == "dots 13":
        yield Finding("thirteen", "error", "Use another number.")


def spacing(count: int) -> float:
    """The gap between dots, in pixels."""
    return 512 / count


dots, impostor = Dots(), Impostor()
crowding = Critic("crowding", lambda evidence, wishes: Mark(0.1, "Add dots."))
clumsy = Critic("clumsy", lambda evidence, wishes: 1 / 0)
thirteen = Guardrail("thirteen", _unlucky)
attic = Provider("attic", os.environ["ATTIC_URL"])
spacing_tool = Tool(spacing)
