"""Measures evolution against random sampling, and its matching of a hidden setting.

Usage: python benchmarks/evolving.py quality [DOMAIN/TECHNIQUE ...] | toward OUT
"""

from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
import scratch
from sheets import save_sheet

import liminal_nb as lm
from liminal_nb import brain
from liminal_nb.evolution._genes import expressed, genes_of
from liminal_nb.studio import Evolution

TECHNIQUES = ("p5/tiles", "p5/skyline", "p5/ridges", "svg/rosette", "svg/lines")
"""These render quickly, as the comparison takes 15,000 renders."""
RENDERS, SEEDS = 500, 3


def founder(name: str) -> lm.Piece:
    domain, technique = name.split("/")
    found = next(each for each in brain.techniques(domain) if each.name == technique)
    return lm.sketch(found.code(Random(0)), domain)


def sampled(piece: lm.Piece, seed: int) -> Evolution:
    """The same archive and tests, filled with every number, colour and seed drawn uniformly."""
    result, dice, source = (
        lm.evolve(piece, renders=1, seed=seed),
        np.random.default_rng(seed),
        piece.source,
    )
    for _ in range(RENDERS - 1):
        genes = {name: dice.random(len(gene)) for name, gene in genes_of(source).items()}
        result.search.admit(
            [(replace(source, code=expressed(source, genes), seed=int(dice.integers(10_000))), 0)],
            None,
        )
    return result


def quality(*only: str) -> None:
    for name in only or TECHNIQUES:
        piece, pairs = founder(name), []
        for seed in range(SEEDS):
            pairs.append((lm.evolve(piece, renders=RENDERS, seed=seed), sampled(piece, seed)))
            print(f"{name}, seed {seed}: {pairs[-1][0]}; random: {pairs[-1][1]}", flush=True)
        ours, theirs = (fmean(each.qd_score for each in side) for side in zip(*pairs, strict=True))
        print(f"| {name} | {ours:.1f} | {theirs:.1f} | {ours / theirs:.2f} |", flush=True)


def toward(out: str) -> None:
    tiles = []
    for name in TECHNIQUES:
        piece, dice = founder(name), np.random.default_rng(1)
        genes = {
            name: dice.random(len(gene))
            for name, gene in genes_of(piece.source).items()
            if name != "seed"
        }
        hidden = lm.sketch(expressed(piece.source, genes), piece.domain)
        target = hidden.render().frames[-1]
        before, after = (
            each.render().frames[-1] for each in (piece, lm.evolve(piece, toward=target).best)
        )
        errors = [np.abs(each.astype(int) - target).mean() for each in (before, after)]
        print(f"{name}: from {errors[0]:.1f} levels a pixel to {errors[1]:.1f}", flush=True)
        tiles += [(name, before), ("hidden", target), ("found", after)]
    save_sheet(tiles, Path(out, "toward.png"), columns=6, side=240)


if __name__ == "__main__":
    scratch.run(lambda part, *more: {"quality": quality, "toward": toward}[part](*more))
