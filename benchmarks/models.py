"""Has a real model make pieces, and times a swarm against a slow scripted one.

Usage: python benchmarks/models.py real MODEL OUT [tuning] | swarm
"""

import os
import re
import sys
import time
from collections import Counter
from itertools import count
from pathlib import Path
from statistics import median

import scratch
from sheets import save_sheet

import liminal_nb as lm
from liminal_nb.core import Event

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from support import GOOD, fenced
from support.fake_model import FakeModel

TUNING = (
    ("p5", "falling snow at night"), ("p5", "a grid of rotating green squares"), ("p5", "a spiral of purple dots"),
    ("svg", "a red house on a hill"), ("svg", "three overlapping blue circles"), ("svg", "a sailing boat"),
    ("glsl", "green plasma"), ("glsl", "a glowing red sun"), ("glsl", "a black and white checkerboard"),
    ("p5", "orange bubbles rising slowly"), ("p5", "a blue ocean of moving lines"),
    ("p5", "a pink flower that opens and closes"), ("p5", "yellow stars orbiting a centre"),
    ("svg", "a green forest under a full moon"), ("svg", "a purple city skyline"),
    ("svg", "a poster of orange stripes and one circle"), ("svg", "a lighthouse by a blue sea"),
    ("glsl", "rippling teal water"), ("glsl", "pulsing magenta rings"),
    ("glsl", "drifting grey clouds"), ("glsl", "diagonal gold stripes that slide"),
)  # fmt: skip
UNSEEN = (
    ("p5", "red leaves blowing sideways"), ("p5", "a clock face with a sweeping hand"),
    ("p5", "green raindrops making rings"), ("p5", "a bouncing yellow ball"),
    ("svg", "a blue whale"), ("svg", "an orange desert with a cactus"),
    ("svg", "a pattern of pink triangles"), ("svg", "a hot air balloon over green fields"),
    ("glsl", "a swirling violet vortex"), ("glsl", "blue waves rolling upward"),
    ("glsl", "a grid of blinking amber dots"), ("glsl", "a slow red and yellow gradient"),
)  # fmt: skip
NEAR_COPY = 0.8
CALL_SECONDS = 2


def _likeness(code: str, example: str) -> float:
    """The share of their words that two programs have in common, comments and numbers aside."""
    one, other = (
        Counter(re.findall(r"(?<![#\w])[A-Za-z_]\w*", re.sub(r"(?<!:)//.*|<!--.*?-->", "", each)))
        for each in (code, example)
    )
    return (one & other).total() / (one | other).total()


def real(model: str, out: str, briefs: str = "") -> None:
    tally, tiles, shown = Counter[str](), [], []

    def note_examples(event: Event) -> None:
        if event.kind == "message" and event.data["role"] == "user":
            shown.extend(re.findall(r"Adapt it.*?```\w*\n(.*?)```", event.message, re.DOTALL))

    for domain, brief in TUNING if briefs else UNSEEN:
        shown.clear()
        try:
            with lm.listen(note_examples):
                piece = lm.create(brief, domain, model=model)
            run = piece.run
        except lm.LiminalError as error:
            piece, run = None, error.run
        likeness = max((_likeness(piece.code, each) for each in shown), default=0) if piece else 0
        tally.update({
            "briefs": 1, "calls": run.calls, "work at the first try": run.attempts[0].usable,
            "work": bool(piece) and run.calls <= 4, "on brief": "on brief" in run.milestones,
            "near-copies": likeness > NEAR_COPY,
        })  # fmt: skip
        fates = [
            f"{each.score:.2f}" if each.usable else each.critique.errors[0].rule
            for each in run.attempts
        ]
        changes = [each.change for each in run.recoveries]
        print(
            f"{domain}: {brief}: {fates} {changes}, {run.cost}, likeness {likeness:.2f}", flush=True
        )
        Path(out, f"{domain} {brief}.txt").write_text(
            "\n\n".join(f"{each.code}\n{each.critique!r}" for each in run.attempts),
            encoding="utf-8",
        )
        if piece:
            tiles.append((f"{domain}: {brief}", piece.render(frames=1).frames[0]))
    save_sheet(tiles, Path(out, "pieces.png"), columns=4, side=300)
    print(dict(tally))


def swarm() -> None:
    numbers = count()

    def slowly(_: object) -> str:
        time.sleep(CALL_SECONDS)
        return fenced(GOOD.replace("1.2", f"1.{next(numbers) + 21}"))

    def seconds(mode: str) -> float:
        start = time.perf_counter()
        lm.create(
            "lines of ink", "p5", model="custom:slow", mode=mode, max_iterations=1, fresh=True
        )
        return time.perf_counter() - start

    with FakeModel() as server:
        os.environ["LIMINAL_BASE_URL"] = server.url
        server.says(slowly)
        seconds("single")
        for mode in ("single", "swarm"):
            taken = median(seconds(mode) for _ in range(5))
            print(
                f"A {mode} round: {taken:.2f} s, {taken / CALL_SECONDS:.2f} times the call alone."
            )


if __name__ == "__main__":
    scratch.run(lambda part, *more: {"real": real, "swarm": swarm}[part](*more))
