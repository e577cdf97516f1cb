"""Times live sliders and data in real JupyterLab, and the store when it is large.

Usage: python benchmarks/studio.py sliders | data | store
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

import scratch

import liminal_nb as lm
from liminal_nb.core import Source
from liminal_nb.store import Version

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from support import p5
from support.lab import LOAD, jupyterlab, until

UPDATES = 30
NOW = "performance.timeOrigin + Reflect.apply(Performance.prototype.now, performance, [])"
BARE = """
import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = \"""export default { render({ model }) { model.on("change:xs", () => {
        const { buffer, byteOffset, byteLength } = model.get("xs");
        const xs = new Float64Array(buffer.slice(byteOffset, byteOffset + byteLength));
        (window.waits ??= []).push(Date.now() - xs[0]) }) } }\"""
    xs = traitlets.Bytes().tag(sync=True)
bare = Bare()
bare"""
SENDING = f"""
import time
def send(assign):
    spent = []
    for _ in range({UPDATES}):
        xs = np.random.rand(100_000)
        xs[0], start = time.time() * 1000, time.perf_counter()
        assign(xs)
        spent.append(time.perf_counter() - start)
        time.sleep(0.15)
    print(round(1000 * np.median(spent), 2))"""


def sliders() -> None:
    """Counts the frames that are drawn with the old value after a slider has moved. The kernel is asleep."""
    code = p5(
        f"background(level); circle(9, 9, 9); (window.drawn ??= []).push([{NOW}, level]);",
        top="const level = 0; // 0..255",
    )
    with (
        tempfile.TemporaryDirectory() as home,
        jupyterlab(Path(home)) as lab,
        lab.notebook(LOAD, f"%%liminal p5\n{code}", "import time; time.sleep(600)") as notebook,
    ):
        for index in range(3):
            notebook.start(index)
        notebook.press(1, "Parameters")
        frame, slider, moves = notebook.inside(1), notebook.cell(1).get_by_role("slider"), {}
        move = f"(input, value) => {{ const at = {NOW};"
        move += " input.value = value; input.dispatchEvent(new Event('input')); return at }"
        for level in range(1, UPDATES + 1):
            time.sleep(0.1)
            moves[level] = slider.evaluate(move, level)
        time.sleep(0.2)
        drawn = frame.evaluate("drawn")
    late = [
        1 + sum(at > moved and seen < level for at, seen in drawn) for level, moved in moves.items()
    ]
    assert {seen for _, seen in drawn} >= set(moves)
    print(
        f"A slider shows in frame {median(late):g} after it moves, and in frame {max(late)} at worst."
    )


def data() -> None:
    """From the assignment in Python until the browser has read the array."""
    reads = f"if (data.xs[0] !== window.last && (window.last = data.xs[0])) (window.waits ??= []).push({NOW} - last)"
    # The stage reads as soon as it has the message, so that the wait for a frame is left out of both.
    hook = f"""const feed = Object.assign;
    Object.assign = (...all) => (all[1]?.xs?.buffers && queueMicrotask(() => {{ {reads} }}), feed(...all));"""
    code = p5("background(data.xs[1] * 9); circle(9, 9, 9);", top=hook)
    cells = (
        f"{LOAD}\nimport numpy as np\nxs = np.zeros(100_000)\n{SENDING}",
        f"%%liminal p5 --with xs --name piece\n{code}",
        BARE,
    )
    sends = (
        "send(lambda xs: piece.data.update(xs=xs))",
        "send(lambda xs: setattr(bare, 'xs', xs.tobytes()))",
    )
    with (
        tempfile.TemporaryDirectory() as home,
        jupyterlab(Path(home)) as lab,
        lab.notebook(*cells, *sends, height=1800) as notebook,
    ):
        for index in range(3):
            notebook.start(index)
        waits = []
        for index, name, where in (
            (3, "A piece", notebook.inside(1)),
            (4, "A bare trait", notebook.page),
        ):
            time.sleep(2)
            notebook.start(index)
            kernel = until(notebook.cell(index).locator(".jp-OutputArea-output").inner_text)
            waits.append(median(where.evaluate("waits")))
            print(
                f"{name}: {waits[-1]:.1f} ms to the browser, {kernel.strip()} ms of it in the cell."
            )
    print(f"That is {waits[0] / waits[1]:.2f} times as long.")


def _timed(work: Callable[[], object]) -> float:
    times = []
    for _ in range(15):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def store() -> None:
    """The stores are filled with copies of one real piece, each with its own brief, run and replay key."""
    from liminal_nb.notebook._sheet_widget import SheetWidget

    results = []
    for count in (100, 10_000):
        os.environ["LIMINAL_HOME"] += f"/{count}"
        piece = lm.create("green waves", "p5")
        check, run, kept = piece.check(), piece.run, piece.store
        for number in range(count - 1):
            source = Source(f"{piece.code}// {number}\n", "p5")
            version = Version.new(
                source, "made", briefs=(f"waves, study {number}",), run=f"{number}"
            )
            kept.add_run(replace(run, id=f"{number}"))
            kept.add_version(version)
            kept.set_check(version, check)
            kept.point("replay", f"{number}", version)
        opens = _timed(lambda: (lm.gallery()._repr_mimebundle_(), SheetWidget(lm.gallery())))
        replays = _timed(lambda: lm.create("green waves", "p5")._repr_mimebundle_())
        start = time.perf_counter()
        lm.gallery("the sea")
        first, search = time.perf_counter() - start, _timed(lambda: lm.gallery("the sea"))
        results.append((opens, replays))
        print(
            f"{len(lm.gallery()):,} pieces: the gallery opens in {opens * 1000:.0f} ms and a cell replays in "
            f"{replays * 1000:.1f} ms. The first search takes {first:.1f} s, and later ones {search * 1000:.0f} ms."
        )
    print(
        "That is {:.2f} and {:.2f} times as long.".format(
            *(large / small for small, large in zip(*results, strict=True))
        )
    )


if __name__ == "__main__":
    scratch.run(lambda part: {each.__name__: each for each in (sliders, data, store)}[part]())
