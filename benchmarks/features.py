"""Times each feature through Python, the magic and the command, on a usual input and on ten times that.

Usage: python benchmarks/features.py [WORD IN A FEATURE'S NAME]
"""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random
from statistics import median

import scratch
from baseline import running_browser, watch

import liminal_nb as lm
from liminal_nb import brain

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from support.kernel import Kernel

REPEATS = 3
WORDS = " ".join(each.description for each in brain.techniques("glsl")).replace("'", "").split()
_fresh = count(1)


@dataclass(frozen=True)
class Feature:
    """In its texts, {} is what `given` makes anew for each run, from a scale of 1 or 10."""

    name: str
    given: Callable[[int], object]
    python: str
    command: str = ""


def words(number: int) -> str:
    return " ".join(Random(next(_fresh)).choices(WORDS, k=number))


def sketch(lines: int, call: str = "circle") -> str:
    """A new folder's sketch, with about that many lines."""
    dice, path = Random(number := next(_fresh)), Path(f"art{number}/sketch.js")
    marks = "".join(
        f"  rect({dice.randrange(400)}, {dice.randrange(400)}, 9, 9);\n" for _ in range(lines)
    )
    path.parent.mkdir()
    path.write_text(
        f"function setup() {{ createCanvas(400, 400); background(240);\n{marks}}}\n"
        f"function draw() {{ {call}(frameCount * 3, 200, 40); }}\n"
    )
    return path.as_posix()


def notes(files: int) -> str:
    (folder := Path(f"notes{next(_fresh)}")).mkdir()
    for number in range(files):
        (folder / f"{number}.md").write_text(f"{words(14)}.")
    return folder.name


def made(pieces: int) -> str:
    for _ in range(pieces - len(lm.gallery())):
        lm.sketch(f"// {words(5)}\nfunction draw() {{ circle(9, 9, {next(_fresh)}); }}")
    return words(1)


def named(lines: int) -> str:
    piece = lm.load(sketch(lines))
    piece.edit(
        f"const speed = 1; // 0.1..3\n{piece.code.replace('frameCount', 'speed * frameCount')}"
    )
    return piece.id


def times(usual: int) -> Callable[[int], int]:
    return lambda scale: usual * scale


FEATURES = (
    Feature(
        "Create, from 6 words",
        lambda n: words(6 * n),
        "lm.create('{}', 'p5').check()",
        "create p5 '{}' --prompt",
    ),
    Feature(
        "Create, at 512 px by area",
        lambda n: round(512 * n**0.5) + next(_fresh) % 50,
        "lm.create('a tree', size={}).check()",
        "create 'a tree' --size {}",
    ),
    Feature(
        "Replay, 6 words", lambda n: "blue rain " * 3 * n, "lm.create('{}').check()", "create '{}'"
    ),
    Feature(
        "Refine, 100 lines",
        lambda n: named(100 * n),
        "lm.gallery()['{}'].refine('slower')",
        "create --refine {} slower",
    ),
    Feature(
        "Check, 100 lines", lambda n: sketch(100 * n), "lm.critique(lm.load('{}'))", "check {}"
    ),
    Feature(
        "Fix, 100 lines",
        lambda n: sketch(100 * n, "cirlce"),
        "assert lm.fix('{}').passed",
        "fix {}",
    ),
    Feature(
        "Export a PNG, 1,000 px by area",
        lambda n: round(1000 * n**0.5),
        "lm.create('hills', 'svg', size={}).save('a.png')",
        "create svg hills --size {} -o a.png",
    ),
    Feature(
        "Export an MP4, 1 s",
        times(1),
        "lm.create('a tree', duration={}).save('a.mp4')",
        "create 'a tree' --duration {} -o a.mp4",
    ),
    Feature(
        "Export a WAV, 8 s",
        times(8),
        "lm.create('techno', 'strudel', duration={}).save('a.wav')",
        "create strudel techno --duration {} -o a.wav",
    ),
    Feature("Ask, 6 words", lambda n: words(6 * n), "lm.ask('{}')", "ask '{}'"),
    Feature(
        "Prefer, 3 words",
        lambda n: "tranquil " * (3 * n - 1),
        "lm.prefer('never {}').undo()",
        "prefer 'never {}'",
    ),
    Feature(
        "Run a ledger task, 1",
        lambda n: "glsl-foreign-name " * n,
        "[lm.ledger().run(each) for each in '{}'.split()]",
        "ledger run {}",
    ),
    Feature("Stats and lessons", times(1), "repr((lm.stats(), lm.lessons()))", "stats"),
    Feature(
        "Search a gallery of 200", lambda n: made(200 * n), "repr(lm.gallery('{}'))", "gallery '{}'"
    ),
    Feature(
        "Compost 20 files",
        lambda n: notes(20 * n),
        "lm.mill().add('{}'); lm.mill().digest()",
        "compost add {}",
    ),
    Feature("Chat, 6 words", lambda n: words(6 * n), "lm.chat().say('what is {}?')"),
    Feature("Seeds, 3", times(3), "lm.create('a tree', fresh=True).seeds({})"),
    Feature(
        "Evolve, 10 renders",
        times(10),
        "lm.evolve(lm.create('a rosette', 'svg', fresh=True), renders={})",
    ),
    Feature(
        "Compose and check, 1 s",
        times(1),
        "lm.compose(*(lm.create(each, duration={}, fresh=True) for each in ('a tree', 'rain'))).render()",
    ),
    Feature(
        "Data, 1,000 rows",
        times(1000),
        "lm.create('a ring', data=dict(rows=np.random.rand({}, 3))).check()",
    ),
    Feature(
        "A melody of 100 notes, as MIDI",
        times(100),
        "lm.music.markov(lm.music.phrase('C4 E4 G4 E4 D4 C4'), {}).save('a.mid')",
    ),
    Feature(
        "Analyse 30 s",
        times(30),
        "lm.audio.analyze((np.random.rand(22050 * {}).astype('f4') - 0.5, 22050)).tempo",
    ),
)
TOO_MUCH = {
    "code": "lm.sketch('x' * 10_000_001, 'p5')",
    "a brief": "lm.create('rain ' * 5000)",
    "a canvas": "lm.create('rain', size=9000)",
    "a duration": "lm.create('rain', duration=4000)",
    "a duration with sound": "lm.create('techno', 'strudel', duration=2000)",
    "data": "lm.create('rain', data=dict(rows=np.zeros(14_000_000)))",
    "frames": "lm.sketch('function draw() {}').render(frames=9000, duration=600, size=2000)",
}


def timed(work: Callable[[str], object], text: str, feature: Feature, scale: int) -> float:
    """The median of some runs, after one that is not counted."""
    seconds = []
    for _ in range(1 + REPEATS):
        line, start = text.format(feature.given(scale)), time.perf_counter()
        work(line)
        seconds.append(time.perf_counter() - start)
        if len(seconds) > 1 and seconds[-1] > 3:
            break
    return median(seconds[1:])


def in_a_shell(line: str) -> None:
    subprocess.run(
        [sys.executable, "-m", "liminal_nb", *shlex.split(line)], check=True, capture_output=True
    )


def main(only: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        with running_browser() as browser:
            baseline = median(watch(browser, lm.load(sketch(10))) for _ in range(REPEATS))
        kernel = Kernel(folder, dict(os.environ))
        kernel.run("import numpy as np")
        print(
            f"B is {baseline:.2f} s.\n\n| Feature, and its usual input "
            f"| Python | x10 | Magic | x10 | Command | x10 |\n|---{'|--:' * 6}|"
        )
        for feature in (each for each in FEATURES if only in each.name):
            ways = [(kernel.run, f"{feature.python};")]
            ways += [
                (kernel.run, f"%liminal {feature.command}"),
                (in_a_shell, feature.command),
            ] * bool(feature.command)
            cells = [
                [f"{timed(work, text, feature, scale) / baseline:.2f}" for work, text in ways]
                for scale in (1, 10)
            ]
            row = [each for pair in zip(*cells, strict=True) for each in pair]
            print(f"| {feature.name} | {' | '.join([*row, *[''] * (6 - len(row))])} |", flush=True)
            while lm.preferences():
                lm.preferences().undo()
        for name, line in TOO_MUCH.items():
            start = time.perf_counter()
            kernel.run(f"try: {line}\nexcept lm.InputError: pass\nelse: assert False")
            print(
                f"Refusing {name} past its limit: {(time.perf_counter() - start) / baseline:.3f} B"
            )
        kernel.close()


if __name__ == "__main__":
    scratch.run(main)
