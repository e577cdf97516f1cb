"""Runs every technique at 20 seeds and at the ends of its parameters' ranges, and draws sheets.

Usage: python benchmarks/techniques.py OUT [DOMAIN ...]
"""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import scratch
from sheets import Tile, save_sheet

from liminal_nb import brain, domains, guardrails
from liminal_nb.core import Brief

SEEDS, SHOWN = 20, 3
MANNERS = ("", "", "", "sparse, small", "dense, large, fast", "on white paper", "dark, slow")
VISIBLY = 0.02
"""The share of pixels that must differ by 16 levels, or the difference of loudness over time."""


def at_the_ends(code: str, domain: domains.Domain) -> Iterator[tuple[str, str]]:
    numbers = [each for each in domain.parameters(code) if each.low is not None]
    for end in ("low", "high"):
        values = {each.name: getattr(each, end) for each in numbers}
        for names in [*([name] for name in values), list(values)] if values else []:
            chosen = {name: values[name] for name in names}
            yield str(chosen), domains.with_values(code, numbers, chosen)


def differ(one: guardrails.Review, other: guardrails.Review) -> bool:
    first, second = one.evidence, other.evidence
    if not first.shows:
        return first.capture.score != second.capture.score
    if first.frame.shape != second.frame.shape:
        return True
    return bool(np.mean(np.abs(first.frame.astype(int) - second.frame).max(axis=2) > 16) > VISIBLY)


def main(out: str, *only: str) -> None:
    print(
        "| Domain | Techniques | Runs | Failed | Pairs of seeds that look alike |\n|---|--:|--:|--:|--:|"
    )
    for domain in (each for each in domains.registry if each.name in only or not only):
        tiles: list[Tile] = []
        runs = failed = alike = pairs = 0
        for technique in brain.techniques(domain.name):
            reviews = {}
            for seed in range(SEEDS):
                brief = Brief(
                    MANNERS[seed % len(MANNERS)] or "a piece", domain.name, seed, domain.canvas
                )
                code = brain.compose(
                    brief, Random(f"{technique.name} {seed}"), using=technique
                ).code
                reviews[f"seed {seed}"] = guardrails.review(brief.source(code))
            seeded = list(reviews.values())
            reviews |= {
                what: guardrails.review(brief.source(each))
                for what, each in at_the_ends(code, domain)
            }
            for what, review in reviews.items():
                if not review.critique.works:
                    failed += 1
                    print(f"{domain.name}/{technique.name}, {what}: {review.critique.errors[0]}")
            runs += len(reviews)
            same_words = [
                each for seed, each in enumerate(seeded) if not MANNERS[seed % len(MANNERS)]
            ]
            verdicts = [differ(*pair) for pair in combinations(same_words, 2)]
            pairs, alike = pairs + len(verdicts), alike + verdicts.count(False)
            tiles += [
                (technique.name, each.evidence.frame)
                for each in seeded[:SHOWN]
                if each.evidence.shows
            ]
        if runs:
            count = len(brain.techniques(domain.name))
            print(
                f"| {domain.name} | {count} | {runs} | {failed} | {alike} of {pairs} |", flush=True
            )
        for start in range(0, len(tiles), 30):
            save_sheet(tiles[start : start + 30], Path(out, f"{domain.name}-{start // 30}.png"))


if __name__ == "__main__":
    scratch.run(main)
