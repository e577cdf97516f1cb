"""Measures what compost does to pieces, and how the mill grows.

Usage: python benchmarks/milling.py variety FOLDER OUT | digesting | finding
"""

import os
import tempfile
import time
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean, median

import numpy as np
import scratch
from PIL import Image
from sheets import save_sheet

import liminal_nb as lm
from liminal_nb import brain, critics, settings
from liminal_nb.compost._heap import SEED, Heap
from liminal_nb.core import Recipe, Seed

BRIEFS = ("waves", "a galaxy", "a flower", "rain", "a city", "circles")
EACH = 5


def variety(folder: str, out: str) -> None:
    """Variety is the mean distance in Oklab, at 32 px, between pieces for the same brief."""
    mill = lm.mill()
    print(mill.add(folder), mill.digest(collisions=96), sep="\n")
    seeds = mill.seeds()[:10]
    save_sheet(
        [(each.text, mill.play(each).render(frames=1).frames[0]) for each in seeds],
        Path(out, "seeds.png"),
        columns=5,
        side=280,
    )
    for compost in ("off", "on"):
        settings.choose("compost", compost)
        tiles, distances, seeded = [], [], 0
        for brief in BRIEFS:
            pieces = [
                lm.create(brief, "p5", seed=seed + EACH * (compost == "on")) for seed in range(EACH)
            ]
            seeded += sum(any(event.kind == "seed" for event in each.run.events) for each in pieces)
            frames = [each.render(frames=1, size=160).frames[0] for each in pieces]
            small = [
                critics.oklab(np.asarray(Image.fromarray(each).resize((32, 32)))) for each in frames
            ]
            distances.append(
                fmean(
                    np.linalg.norm(one - other, axis=2).mean()
                    for one, other in combinations(small, 2)
                )
            )
            tiles += [(brief, each) for each in frames]
        print(
            f"Compost {compost}: {fmean(distances):.3f} {np.round(distances, 3)}; {seeded} of {len(tiles)} drew on a seed."
        )
        save_sheet(tiles, Path(out, f"compost-{compost}.png"), columns=2 * EACH, side=140)


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def digesting() -> None:
    """All five stages, on files of which a tenth are images, three tenths code and the rest prose."""
    words = " ".join(each.description for each in brain.techniques("p5")).split()
    random, times = Random(0), []
    for count in (10, 1000, 10_000):
        os.environ["LIMINAL_HOME"] += f"/{count}"
        with tempfile.TemporaryDirectory() as folder:
            for number in range(count):
                said, path = (
                    " ".join(random.choices(words, k=14)),
                    Path(folder, f"{number // 100}", f"{number}"),
                )
                path.parent.mkdir(exist_ok=True)
                if number % 10 == 0:
                    Image.frombytes("RGB", (4, 4), random.randbytes(48)).resize((96, 96)).save(
                        path.with_suffix(".png")
                    )
                elif number % 10 < 4:
                    path.with_suffix(".js").write_text(
                        f"function shape{number}() {{\n  // {said}\n}}\n"
                    )
                else:
                    path.with_suffix(".md").write_text(f"{said}.\n")
            times.append(_seconds(lambda: (lm.mill().add(folder), lm.mill().digest(collisions=4))))
    print(
        f"1,000 files: {times[1]:.1f} s. 10,000 files: {times[2]:.1f} s, {times[2] / times[1]:.1f} times as long."
    )


def finding() -> None:
    """The seeds have random unit vectors. Each query is new, so ours includes embedding it."""
    heap, dice = Heap(settings.store_folder()), np.random.default_rng(0)
    heap.vectors()
    vectors = dice.standard_normal((100_000, brain.DIMENSIONS), np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    with heap.open() as database:
        for number, vector in enumerate(vectors, 1):
            seed = Seed(
                number,
                f"Seed {number}, of waves.",
                ("a.md",),
                ("waves",),
                Recipe("p5", "swell"),
                1,
                1,
                1,
            )
            row = number, SEED.dump_json(seed).decode(), brain.packed(vector)
            database.execute(
                "INSERT INTO seeds (id, stage, record, vector) VALUES (?, 'promoted', ?, ?)", row
            )
        database.execute("UPDATE facts SET value = 0 WHERE name = 'edition'")
    mill = lm.mill()
    first = _seconds(lambda: mill.seeds("waves"))
    ours = median(_seconds(lambda n=n: mill.seeds(f"waves {n}")) for n in range(40))
    bare = median(
        _seconds(lambda n=n: np.argpartition(-(vectors @ vectors[n]), 40)[:40]) for n in range(40)
    )
    print(
        f"{ours * 1000:.1f} ms against {bare * 1000:.1f} ms: {ours / bare:.2f} times as long. The first takes {first:.1f} s."
    )


if __name__ == "__main__":
    scratch.run(
        lambda part, *more: {each.__name__: each for each in (variety, digesting, finding)}[part](
            *more
        )
    )
