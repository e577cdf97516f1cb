"""Makes keyless pieces for briefs, and measures whether they do as they were told.

Usage: python benchmarks/briefs.py sheets OUT | readme | colours [SEED] | pace
"""

import time
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import scratch
from PIL import Image
from sheets import save_sheet

import liminal_nb as lm

ROOT = Path(__file__).parent.parent
VARIED = [
    line.split(" ", 1) for line in (ROOT / "benchmarks/briefs.txt").read_text("utf-8").splitlines()
]
README = (
    ("p5", "a calming blue particle system"), ("glsl", "the sea at sunset"), ("p5", "a cherry tree in blossom"),
    ("svg", "a bauhaus mosaic"), ("glsl", "northern lights"), ("p5", "a retro flow field"),
    ("svg", "ferns, like a woodblock"), ("p5", "a neon city"), ("glsl", "raymarched teal blobs"),
    ("p5", "starlings at dawn"),
)  # fmt: skip
SUBJECTS = (
    "particles", "a flow field", "mountains", "a tree", "circles", "waves", "a galaxy", "tiles", "op art",
    "rain", "a city", "a flower", "smoke", "a fractal", "a maze", "fire", "birds", "coral reef",
)  # fmt: skip
# The HSV hues that each word covers, in degrees. They are not the composer's own table.
HUES = {
    "red": (340, 20), "orange": (15, 45), "yellow": (38, 70), "gold": (30, 58), "green": (75, 170),
    "teal": (160, 200), "cyan": (170, 205), "blue": (195, 250), "purple": (255, 300), "magenta": (290, 335),
    "pink": (315, 5), "crimson": (335, 10),
}  # fmt: skip
PICTURES = ("p5", "svg", "glsl", "three", "hydra", "kinetic")


def picture(piece: lm.Piece) -> np.ndarray:
    return piece.render(frames=1, interact=False).frames[0]


def sheets(out: str) -> None:
    tiles = []
    for domain, brief in VARIED:
        start = time.perf_counter()
        piece = lm.create(brief, domain)
        print(f"{time.perf_counter() - start:.2f} s  {domain}: {brief}\n    {piece.run.best.note}")
        tiles.append((f"{domain}: {brief}", picture(piece)))
    for start in range(0, len(tiles), 20):
        save_sheet(
            tiles[start : start + 20], Path(out, f"briefs-{start // 20}.png"), columns=5, side=330
        )
    small = [np.asarray(Image.fromarray(frame).resize((64, 64)), float) for _, frame in tiles]
    print(
        f"The two most alike differ by {min(np.abs(a - b).mean() for a, b in combinations(small, 2)):.1f} levels a pixel."
    )


def readme() -> None:
    tiles = [(brief, picture(lm.create(brief, domain))) for domain, brief in README]
    save_sheet(tiles, ROOT / "docs/keyless.jpg", columns=5, side=300)


def colours(seed: str = "0") -> None:
    """A colour dominates if over half of the picture's chroma is in its range of hues."""
    random, misses, count = Random(seed), 0, 0
    for name, (low, high) in HUES.items():
        for domain in (*PICTURES, *PICTURES[:3], "p5"):
            brief = random.choice(("{} in {}", "{1} {0}", "slow {}, mostly {}")).format(
                random.choice(SUBJECTS), name
            )
            frame = picture(lm.create(brief, domain))
            hue = np.asarray(Image.fromarray(frame).convert("HSV"))[..., 0] * (360 / 255)
            chroma = np.ptp(frame, axis=2)
            share = chroma[(hue - low) % 360 <= (high - low) % 360].sum() / chroma.sum()
            count += 1
            if share <= 0.5:
                misses += 1
                print(f"{domain}: {brief}: {share:.0%}")
    print(f"The named colour dominates in {count - misses} of {count} briefs.")


def pace() -> None:
    """Movement is the mean change from one frame to the next, over the second second."""

    def movement(brief: str, domain: str) -> float:
        frames = (
            lm.create(brief, domain, seed=1)
            .render(frames=120, size=128, interact=False)
            .frames[60:]
        )
        return float(np.abs(np.diff(frames.astype(np.int16), axis=0)).mean())

    random, wins, count = Random(0), 0, 0
    for domain in PICTURES:
        for subject in SUBJECTS if domain == "p5" else random.sample(SUBJECTS, 5):
            slow, fast = (movement(f"{word} {subject}", domain) for word in ("slow", "fast"))
            wins, count = wins + (slow < fast), count + 1
            if slow >= fast:
                print(f"{domain}: {subject}: {slow:.2f} against {fast:.2f}")
    print(f"Slow moves less than fast in {wins} of {count} pairs.")


if __name__ == "__main__":
    scratch.run(
        lambda part, *more: {each.__name__: each for each in (sheets, readme, colours, pace)}[part](
            *more
        )
    )
