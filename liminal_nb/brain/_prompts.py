"""Turns a brief, and what went wrong last time, into what a model is told."""

from random import Random

from jinja2 import Environment, PackageLoader, StrictUndefined

from liminal_nb import domains
from liminal_nb.core import Attempt, Brief
from liminal_nb.critics import Wishes

from ._palette import asks_for_colours, palette
from ._techniques import example

_templates = Environment(
    loader=PackageLoader(__package__, "prompts"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def system_prompt(brief: Brief) -> str:
    template = _templates.get_template("system.md.jinja")
    return template.render(domain=domains.registry[brief.domain], canvas=brief.canvas)


def task_prompt(brief: Brief, previous: Attempt | None) -> str:
    """Asks for the piece or, given an attempt at it, for a better one."""
    wishes = Wishes.read(brief.text)
    colours = palette(wishes, Random(brief.seed)) if asks_for_colours(wishes) else {}
    return _templates.get_template("task.md.jinja").render(
        brief=brief,
        domain=domains.registry[brief.domain],
        colours=list(dict.fromkeys(colours.values())),
        example=example(brief.domain),
        previous=previous,
        lines=previous.code.split("\n") if previous else [],
    )
