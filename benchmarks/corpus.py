"""Finds the sketches that the benchmarks run. docs/benchmarks.md describes a corpus's layout."""

from dataclasses import dataclass
from pathlib import Path

OWN_PIECES = Path(__file__).parent / "pieces"
_NEEDS_MORE = {"network", "assets", "samples", "device", "library", "fragment", "es100"}


@dataclass(frozen=True)
class Collection:
    domain: str
    name: str
    paths: list[Path]


def collections(corpus: Path) -> list[Collection]:
    """The corpus's self-contained sketches by source, and then our own pieces by domain."""
    theirs = [
        Collection(index.parent.parent.name, index.parent.name, _self_contained(index))
        for index in sorted(corpus.glob("*/*/index.tsv"))
    ]
    ours = [
        Collection(folder.name, "own", sorted(folder.iterdir()))
        for folder in sorted(OWN_PIECES.glob("*"))
    ]
    return theirs + ours


def _self_contained(index: Path) -> list[Path]:
    tagged = (row.split("\t") for row in index.read_text(encoding="utf-8").splitlines()[1:])
    return [index.parent / name for name, tags in tagged if not _NEEDS_MORE & set(tags.split(","))]
