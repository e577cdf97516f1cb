"""A program's parameters as numbers from 0 to 1, by name, so that any two programs can be crossed."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from liminal_nb import brain, domains
from liminal_nb.core import Source

Genes = dict[str, NDArray[np.float64]]
"""One number for a slider, and red, green and blue for a colour."""

_LUMA = np.array([0.3, 0.59, 0.11])


def genes_of(source: Source) -> Genes:
    genes = {}
    for each in domains.registry[source.domain].parameters(source.code):
        if each.low is not None and each.high is not None:
            genes[each.name] = np.array([(float(each.value) - each.low) / (each.high - each.low)])
        elif not source.canvas.palette:
            genes[each.name] = np.array(list(bytes.fromhex(str(each.value)[1:]))) / 255
    genes.pop("volume", None)
    return genes


def expressed(source: Source, genes: Mapping[str, NDArray[np.float64]]) -> str:
    """The code, with those of the genes that it has."""
    parameters, own = domains.registry[source.domain].parameters(source.code), genes_of(source)
    values: dict[str, object] = {}
    for each in (
        each
        for each in parameters
        if each.name in own and len(genes.get(each.name, ())) == len(own[each.name])
    ):
        gene = genes[each.name].clip(0, 1)
        if each.low is None or each.high is None:
            values[each.name] = "#" + (gene * 255).round().astype(np.uint8).tobytes().hex()
        elif gene[0] != own[each.name][0]:
            values[each.name] = brain.within(each, each.low + gene[0] * (each.high - each.low))
    return domains.with_values(source.code, parameters, values)


def offspring(genes: Genes, other: Genes, dice: np.random.Generator) -> Genes:
    """A step in any direction and one along the line to the other parent (Vassiliades and Mouret's operator)."""
    step, along = dice.choice([0.04, 0.12, 0.3]), dice.normal(0, 0.35)
    child = {}
    for name, gene in genes.items():
        toward = other[name] - gene if len(other.get(name, ())) == len(gene) else 0
        child[name] = (
            gene + along * toward + dice.normal(0, step if len(gene) == 1 else step / 3, len(gene))
        )
    # A palette also changes as a whole, which moves it far and keeps it a palette.
    vividness, contrast, light = (
        np.exp(dice.normal(0, 3 * step)),
        np.exp(dice.normal(0, 1.5 * step)),
        dice.normal(0, step / 2),
    )
    turn = dice.normal(0, 4 * step)
    colours = {name: gene.clip(0, 1) for name, gene in child.items() if len(gene) == 3}
    middle = np.mean([gene @ _LUMA for gene in colours.values()]) if colours else 0
    for name, gene in colours.items():
        tint = gene - gene.mean()
        turned = tint * np.cos(turn) + np.cross(np.ones(3) / np.sqrt(3), tint) * np.sin(turn)
        child[name] = (
            middle
            + light
            + (gene @ _LUMA - middle) * contrast
            + vividness * (turned - turned @ _LUMA)
        )
    return child
