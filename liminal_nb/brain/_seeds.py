"""What the composer takes from a compost seed: only what the brief leaves open."""

from dataclasses import replace
from pathlib import PurePath

from liminal_nb.core import Brief, Seed, emit
from liminal_nb.critics import Wishes
from liminal_nb.domains import Domain


def announce(seed: Seed) -> None:
    names = [PurePath(each).name for each in dict.fromkeys(seed.sources)]
    emit("seed", id=seed.id, text=seed.text, sources=names)


def sown(brief: Brief, wishes: Wishes, domain: Domain) -> tuple[Brief, Wishes]:
    for seed in brief.seeds[:1]:
        recipe, before = seed.recipe, (brief, wishes)
        has_colours = (
            brief.canvas.palette or wishes.colours or wishes.monochrome or wishes.refused_colours
        )
        if recipe.palette and domain.takes_colour and not (domain.musical or has_colours):
            brief = replace(brief, canvas=replace(brief.canvas, palette=recipe.palette))
        if domain.musical and recipe.tempo and not (wishes.tempo or wishes.pace):
            wishes = replace(wishes, tempo=round(recipe.tempo))
        if domain.musical and recipe.key and not wishes.mode:
            wishes = replace(wishes, tonic=recipe.key.split()[0], mode=recipe.key.split()[1])
        if (brief, wishes) != before:
            announce(seed)
    return brief, wishes
