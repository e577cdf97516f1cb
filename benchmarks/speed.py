"""Prints Liminal's speed as ratios to B. Usage: python benchmarks/speed.py CORPUS"""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from baseline import running_browser, watch
from corpus import self_contained

import liminal_nb as lm

CASES = Path(__file__).parent.parent / "tests" / "data" / "cases" / "works"
CHECKED, WATCHED, REPEATS = 150, 9, 5
BRIEFS = ("a calming blue particle system", "green waves", "a pink flower", "a bauhaus poster")


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def check(path: Path) -> float:
    return timed(lambda: lm.critique(lm.load(path, "p5")))


def in_new_shell(statement: str) -> float:
    script = (
        "import time; from ipykernel.inprocess.ipkernel import InProcessKernel as Kernel;"
        "shell = Kernel.instance().shell; start = time.perf_counter();"
        f"shell.run_cell({statement!r}).raise_error(); print(time.perf_counter() - start)"
    )
    return float(subprocess.check_output([sys.executable, "-Xfrozen_modules=off", "-c", script]))


def row(what: str, seconds: float, against: float, ratio: str) -> None:
    print(f"| {what} | {seconds * 1000:.0f} | {against * 1000:.0f} | {ratio} |", flush=True)


def main(corpus: Path) -> None:
    sketches = {
        f"p5 reference {source.name[4:]}": random.Random(0).sample(self_contained(source), CHECKED)
        for source in sorted(corpus.glob("p5/ref-*"))
    }
    sketches |= {name: [CASES / f"{name}.js"] * REPEATS for name in ("p5_flow", "p5_phyllotaxis")}
    with running_browser() as browser:
        baselines = {
            name: median(watch(browser, path.read_text("utf-8")) for path in paths[:WATCHED])
            for name, paths in sketches.items()
        }
    usual = next(iter(baselines.values()))

    print("| What | ms | Against (ms) | Ratio |\n|---|--:|--:|--:|")
    check(CASES / "p5_ink_minimal.js")
    for name, paths in sketches.items():
        seconds = median(map(check, paths))
        row(f"Check: {name}", seconds, baselines[name], f"{baselines[name] / seconds:.1f}x faster")
    for brief in BRIEFS:
        seconds = median(timed(partial(lm.create, brief, "p5", fresh=True)) for _ in range(REPEATS))
        row(f"Warm keyless piece: {brief}", seconds, usual, f"{seconds / usual:.2f} B")

    command = [sys.executable, "-m", "liminal_nb", "create", "p5", BRIEFS[0], "--fresh"]
    cold = partial(subprocess.run, command, check=True, capture_output=True)
    seconds = median(timed(cold) for _ in range(REPEATS))
    row("Cold `liminal create`", seconds, usual, f"{seconds / usual:.2f} B")

    ours, theirs = (
        median(in_new_shell(statement) for _ in range(REPEATS))
        for statement in ("%load_ext liminal_nb", "import anywidget")
    )
    row("`%load_ext`, against `import anywidget`", ours, theirs, f"{ours / theirs:.2f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LIMINAL_HOME=home, XDG_CONFIG_HOME=home, LIMINAL_MODEL="none")
        main(Path(sys.argv[1]))
