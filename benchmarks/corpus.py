"""Reads a folder of sketches. docs/benchmarks.md describes its layout."""

from pathlib import Path

_NEEDS_MORE = {"network", "assets", "samples", "device", "library", "fragment", "es100"}


def self_contained(source: Path) -> list[Path]:
    rows = (source / "index.tsv").read_text(encoding="utf-8").splitlines()[1:]
    tagged = (row.split("\t") for row in rows)
    return [source / name for name, tags in tagged if not _NEEDS_MORE & set(tags.split(","))]
