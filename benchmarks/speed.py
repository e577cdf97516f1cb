"""Prints Liminal's speed as ratios to B.

Usage: python benchmarks/speed.py CORPUS [DOMAIN/SOURCE ...]
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import scratch
from baseline import running_browser, watch
from briefs import VARIED
from corpus import Collection, collections

import liminal_nb as lm

CASES = Path(__file__).parent.parent / "tests" / "data" / "cases" / "works"
CHECKED, WATCHED, REPEATS = 40, 5, 5
FIRST_BRIEF = "a calming blue particle system"


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def check(path: Path, domain: str) -> float:
    return timed(lambda: lm.critique(lm.load(path, domain)))


def in_new_shell(statement: str) -> float:
    script = (
        "import time; from ipykernel.inprocess.ipkernel import InProcessKernel as Kernel;"
        "shell = Kernel.instance().shell; start = time.perf_counter();"
        f"shell.run_cell({statement!r}).raise_error(); print(time.perf_counter() - start)"
    )
    return float(subprocess.check_output([sys.executable, "-Xfrozen_modules=off", "-c", script]))


def row(what: str, seconds: float, against: float, ratio: str) -> None:
    print(f"| {what} | {seconds * 1000:.0f} | {against * 1000:.0f} | {ratio} |", flush=True)


def time_checks(collection: Collection) -> float:
    """Prints how a collection's checks compare with its B, and gives that B."""
    domain = collection.domain
    paths = random.Random(0).sample(collection.paths, min(CHECKED, len(collection.paths)))
    with running_browser() as browser:
        baseline = median(watch(browser, lm.load(path, domain)) for path in paths[:WATCHED])
    check(paths[0], domain)
    seconds = median(check(path, domain) for path in paths)
    row(
        f"Check: {domain}, {collection.name}",
        seconds,
        baseline,
        f"{baseline / seconds:.1f}x faster",
    )
    return baseline


def time_making(baseline: float) -> None:
    for domain in ("p5", "svg"):
        lm.create(FIRST_BRIEF, domain)
        times = {
            brief: timed(partial(lm.create, brief, domain))
            for each, brief in VARIED
            if each == domain
        }
        slowest = max(times, key=times.__getitem__)
        for what, seconds in (
            ("median", median(times.values())),
            (f"slowest ({slowest})", times[slowest]),
        ):
            row(f"Warm keyless {domain}, {what}", seconds, baseline, f"{seconds / baseline:.2f} B")

    command = [sys.executable, "-m", "liminal_nb", "create", "p5", FIRST_BRIEF, "--fresh"]
    cold = partial(subprocess.run, command, check=True, capture_output=True)
    seconds = median(timed(cold) for _ in range(REPEATS))
    row("Cold `liminal create`", seconds, baseline, f"{seconds / baseline:.2f} B")

    ours, theirs = (
        median(in_new_shell(statement) for _ in range(REPEATS))
        for statement in ("%load_ext liminal_nb", "import anywidget")
    )
    row("`%load_ext`, against `import anywidget`", ours, theirs, f"{ours / theirs:.2f} of it")


def main(corpus: str, *only: str) -> None:
    particles = [
        Collection("p5", name, [CASES / f"p5_{name}.js"] * 2 * REPEATS)
        for name in ("flow", "phyllotaxis")
    ]
    print("| What | ms | Against (ms) | Ratio |\n|---|--:|--:|--:|")
    baselines = {
        name: time_checks(each)
        for each in sorted([*collections(Path(corpus)), *particles], key=lambda each: each.domain)
        if (name := f"{each.domain}/{each.name}") in only or not only
    }
    if "p5/ref-1.x" in baselines:
        time_making(baselines["p5/ref-1.x"])


if __name__ == "__main__":
    scratch.run(main)
