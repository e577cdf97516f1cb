"""Measures the memory of a real kernel and its browser together, as their proportional set size.

Usage: python benchmarks/footprint.py lessons | pieces
"""

import os
import sys
import tempfile
import threading
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import nbformat
import psutil
import scratch
from briefs import VARIED

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests"))

from support.kernel import Kernel  # noqa: E402


def footprint() -> tuple[float, int]:
    """The megabytes and the number of all that this process has started."""
    total, processes = 0, psutil.Process().children(recursive=True)
    for each in processes:
        with suppress(psutil.Error):
            total += each.memory_full_info().pss
    return total / 1e6, len(processes)


def peak_of(path: Path) -> float:
    samples, done = [0.0], threading.Event()

    def sample() -> None:
        while not done.wait(0.1):
            samples.append(footprint()[0])

    threading.Thread(target=sample).start()
    kernel = Kernel(path.parent, dict(os.environ))
    try:
        for cell in nbformat.read(path, 4).cells:
            if cell.cell_type == "code":
                kernel.run(cell.source)
    finally:
        done.set()
        kernel.close()
    return max(samples)


def lessons() -> None:
    for path in sorted(ROOT.glob("notebooks/*.ipynb")):
        print(f"{path.stem}: {peak_of(path):.0f} MB", flush=True)


def pieces() -> None:
    """One cell is run again and again, each time for a new piece, which is shown."""
    with tempfile.TemporaryDirectory() as folder:
        kernel = Kernel(folder, {})
        for count, (domain, brief) in enumerate(islice(cycle(VARIED), 500), 1):
            kernel.run(f"%%liminal {domain} --seed {count}\n{brief}", cell="one")
            if count % 100 == 0:
                own = psutil.Process(kernel.manager.provisioner.pid).memory_full_info().pss / 1e6
                print(
                    "After {} pieces: {:.0f} MB in {} processes, {:.0f} MB of it the kernel's".format(
                        count, *footprint(), own
                    ),
                    flush=True,
                )
        kernel.close()


if __name__ == "__main__":
    scratch.run(lambda part: {"lessons": lessons, "pieces": pieces}[part]())
