"""Runs every sketch, prints how many ran with no error, and draws contact sheets.

Usage: python benchmarks/compatibility.py CORPUS OUT [DOMAIN/SOURCE ...]
OUT gets the sheets, and each source's errors. A sketch that fails, or is blank or silent, is run
again in a plain page, and does not count against Liminal if it does the same there.
"""

import io
from collections import Counter
from pathlib import Path

import numpy as np
import scratch
from baseline import fails_alone, perceived_alone, running_browser
from corpus import Collection, collections
from PIL import Image
from playwright.sync_api import Browser
from sheets import save_sheet

import liminal_nb as lm

PER_SHEET = 126
# Many sketches in a reference only print, or only make an object.
NOT_AN_ERROR = ("blank", "silent")


def contact_sheets(pictures: list[tuple[str, bytes]], stem: Path) -> None:
    columns, side = (4, 360) if len(pictures) <= 12 else (14, 120)
    for first in range(0, len(pictures), PER_SHEET):
        page = pictures[first : first + PER_SHEET]
        tiles = [(name, np.asarray(Image.open(io.BytesIO(file)))) for name, file in page]
        save_sheet(tiles, Path(f"{stem}-{first // PER_SHEET}.png"), columns=columns, side=side)


def run(collection: Collection, out: Path, browser: Browser) -> None:
    remarks, pictures, empty, tally = [], [], {}, Counter[str]()
    for path in collection.paths:
        piece = lm.load(path, collection.domain)
        check = piece.check()
        if faults := [each for each in check.critique.errors if each.rule not in NOT_AN_ERROR]:
            kind = "fails alone" if fails_alone(browser, collection, piece.code) else "OURS"
            tally[kind] += 1
            remarks.append(f"{path.name}\t{kind}\t{faults[0]}\n")
        elif not check.critique.works:
            empty[path.name] = piece.code
        tally["works"] += check.critique.works
        if check.still:
            pictures.append((path.stem, check.still.data))
    perceived = perceived_alone(browser, collection, list(empty.values()))
    missed = [name for name, alone in zip(empty, perceived, strict=True) if alone]
    remarks += [f"{name}\tMISSED\n" for name in missed]
    stem = out / f"{collection.domain}-{collection.name}"
    Path(f"{stem}.tsv").write_text("".join(remarks), encoding="utf-8")
    contact_sheets(pictures, stem)
    counts = (
        tally["works"],
        tally["fails alone"],
        len(empty) - len(missed),
        tally["OURS"],
        len(missed),
    )
    cells = collection.domain, collection.name, len(collection.paths), *counts
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main(corpus: str, out: str, *only: str) -> None:
    Path(out).mkdir(parents=True, exist_ok=True)
    print(
        "| Domain | Source | Sketches | Work | Fail alone too | Empty alone too | Fail only here | Empty only here |"
    )
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    with running_browser() as browser:
        for collection in collections(Path(corpus)):
            if not only or f"{collection.domain}/{collection.name}" in only:
                run(collection, Path(out), browser)


if __name__ == "__main__":
    scratch.run(main)
