"""Counts the phrasings that the chat's router gets right with no model.

Usage: python benchmarks/routing.py phrasings-unseen.tsv
"""

import sys
from collections import Counter
from pathlib import Path

from liminal_nb import agent, brain


def main(path: str) -> None:
    counts: Counter[str] = Counter()
    for line in Path(path).read_text("utf-8").splitlines():
        label, text = line.split("\t")
        intent = agent.intent_of(text)
        outcome = (
            "right" if intent.kind == label else "asked" if intent.kind == "unsure" else "wrong"
        )
        counts[outcome] += 1
        if outcome != "right":
            print(f"{outcome}: {label} as {intent.choices or intent.kind}: {text}")
    print(f"By {brain.method()}: {dict(counts)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
