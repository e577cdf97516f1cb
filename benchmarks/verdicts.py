"""Measures the checks: on pieces that were broken, and on pieces that were made worse.

Usage: python benchmarks/verdicts.py broken CORPUS [SEED] | degraded CORPUS [SEED]
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import scratch
from breaking import WAYS
from corpus import collections

import liminal_nb as lm
from liminal_nb import brain, critics, domains, guardrails
from liminal_nb.core import Brief, Source

PER_WAY = 2


def pool(corpus: str, random: Random) -> dict[str, list[Source]]:
    """For each domain, the corpus's sketches and the composer's techniques, shuffled."""
    sources: dict[str, list[Source]] = {}
    for collection in collections(Path(corpus)):
        paths = random.sample(collection.paths, min(len(collection.paths), 10))
        sources.setdefault(collection.domain, []).extend(
            lm.load(each, collection.domain).version.source for each in paths
        )
    for name, found in sources.items():
        for technique in brain.techniques(name):
            brief = Brief("a piece", name, random.randrange(9999), domains.registry[name].canvas)
            found.append(brief.source(brain.compose(brief, random, using=technique).code))
        random.shuffle(found)
    return sources


def broken(corpus: str, seed: str = "0") -> None:
    random = Random(seed)
    sources, works, tally = pool(corpus, random), {}, Counter[str]()
    for way in WAYS:
        for domain in way.domains:
            done = 0
            for source in random.sample(sources[domain], len(sources[domain])):
                code = way.change(source.code, domain)
                if source not in works:
                    works[source] = guardrails.review(source).critique.works
                if code == source.code or not works[source]:
                    continue
                critique = guardrails.review(replace(source, code=code)).critique
                right = (
                    not critique.works
                    and critique.findings[0].rule in way.rules
                    and way.words in repr(critique)
                )
                tally.update({"broken": 1, "caught": not critique.works, "right": right})
                if not right:
                    print(f"{domain}, {way.name}: {critique!r:.260}")
                if (done := done + 1) == PER_WAY:
                    break
    print(
        f"{tally['broken']} pieces in {len({each for way in WAYS for each in way.domains})} domains, broken in "
        f"{len({way.name for way in WAYS})} ways: {tally['caught']} caught, {tally['right']} with the right cause."
    )


def _shifted(frames: np.ndarray, random: Random) -> np.ndarray:
    axis, sign = random.choice([1, 2]), random.choice([-1, 1])
    reach = round(frames.shape[axis] * random.uniform(0.4, 0.55))
    moved = np.roll(frames, sign * reach, axis)
    ground = np.median(frames[-1].reshape(-1, 3), axis=0)
    np.moveaxis(moved, axis, 0)[slice(0, reach) if sign > 0 else slice(-reach, None)] = ground
    return moved


def _copies(evidence: critics.Evidence, random: Random) -> Iterator[tuple[str, lm.Capture]]:
    """The damage is done to the capture, so that it is the same in every domain."""
    capture, dice = evidence.capture, np.random.default_rng(random.randrange(9999))
    frames, audio = capture.frames, capture.audio
    if evidence.shows:
        kept = random.uniform(0.25, 0.5)
        yield (
            "washed out",
            replace(
                capture,
                frames=(frames * kept + random.choice([128, 235]) * (1 - kept)).astype(np.uint8),
            ),
        )
        noise = dice.normal(0, random.uniform(20, 45), frames.shape[1:])
        yield "noisy", replace(capture, frames=(frames + noise).clip(0, 255).astype(np.uint8))
        yield "pushed off the canvas", replace(capture, frames=_shifted(frames, random))
    if evidence.audible:
        yield (
            "clipped",
            replace(
                capture, audio=(audio / np.abs(audio).max() * random.uniform(3, 8)).clip(-1, 1)
            ),
        )
    if capture.score and len({each.midi for each in capture.score.notes if not each.drum}) > 3:
        notes = tuple(
            replace(each, midi=each.midi + random.choice([-1, 0, 0, 1]))
            for each in capture.score.notes
        )
        yield "out of key", replace(capture, score=replace(capture.score, notes=notes))


def degraded(corpus: str, seed: str = "0") -> None:
    random, pairs, wins = Random(seed), Counter[str](), Counter[str]()
    for source in (each for found in pool(corpus, random).values() for each in found):
        review = guardrails.review(source)
        if not review.critique.works:
            continue
        for kind, capture in _copies(review.evidence, random):
            worse = critics.judge(critics.Evidence(source, capture), critics.Wishes()).score
            pairs[kind] += 1
            wins[kind] += review.critique.score > worse
    for kind, count in pairs.items():
        print(f"| {kind} | {wins[kind]} of {count} |")
    print(f"| all | {wins.total()} of {pairs.total()}, {wins.total() / pairs.total():.1%} |")


if __name__ == "__main__":
    parts: dict[str, Callable[..., None]] = {"broken": broken, "degraded": degraded}
    scratch.run(lambda part, *more: parts[part](*more))
