"""The measurable things that a brief asks for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from ._musical_wishes import key_in, tempo_in

COLOURS: dict[str, tuple[float, float]] = {
    "red": (0.21, 27), "crimson": (0.21, 18), "scarlet": (0.22, 30), "coral": (0.16, 36),
    "rust": (0.14, 42), "terracotta": (0.12, 42), "orange": (0.18, 52), "peach": (0.09, 55),
    "brown": (0.07, 58), "sepia": (0.05, 70), "amber": (0.16, 72), "ochre": (0.13, 78),
    "gold": (0.15, 86), "golden": (0.15, 86), "yellow": (0.18, 98), "olive": (0.1, 112),
    "lime": (0.2, 130), "green": (0.15, 147), "emerald": (0.15, 160), "mint": (0.1, 168),
    "turquoise": (0.12, 186), "teal": (0.1, 195), "cyan": (0.13, 208), "azure": (0.14, 238),
    "blue": (0.15, 252), "navy": (0.11, 262), "indigo": (0.16, 278), "lavender": (0.09, 298),
    "violet": (0.18, 300), "purple": (0.18, 308), "magenta": (0.23, 335), "pink": (0.15, 355),
}  # fmt: skip
"""The OKLCH chroma and hue that people mean by a word."""

_REFUSED = re.compile(
    r"\b(?:no|not|without|never|less|instead of)\s+(?:(?:any|too|so|the|more)\s+)*[\w-]+"
    r"(?:\s+n?or\s+[\w-]+)*"
)
_WORDS = {
    "monochrome": r"monochrom\w*|gr[ae]y(?:scale)?|black[ -](?:and|&)[ -]white|charcoal",
    "dark": r"dark(?:er)?|night|midnight|black|nocturn\w+|neon",
    "light": r"pale|paper|pastel|white|lighter|brighter|daylight",
    "slow": r"slow\w*|calm\w*|gentl\w+|quiet\w*|peaceful|serene|meditative|lazy|languid",
    "fast": r"fast\w*|quick\w*|rapid\w*|frantic|energetic|storm\w*|wild\w*|rushing",
    "sparse": r"spars\w+|minimal\w*|few\w*|empt\w+|simpl\w+",
    "dense": r"dens\w+|bus(?:y|ier)|crowded|many|thousands|intricate",
    "small": r"small\w*|tiny|fine|finer|delicate",
    "large": r"large\w*|big\w*|huge|bold\w*|giant",
    "moving": r"mov\w+|animat\w+|particles?|flow\w*(?<!flower)(?<!flowers)|drift\w*|spinning"
    r"|rotat\w+|puls\w+|falling|rising|swirling|bouncing|orbiting",
}


@dataclass(frozen=True)
class Wishes:
    """Of each pair of opposites, -1 is the first, 1 the second and 0 neither."""

    subject: str = ""
    """The brief in lower case, without what it turns down."""
    colours: tuple[str, ...] = ()
    refused_colours: tuple[str, ...] = ()
    monochrome: bool = False
    tone: int = 0
    """Dark or light."""
    pace: int = 0
    """Slow or fast."""
    density: int = 0
    """Sparse or dense."""
    scale: int = 0
    """Small or large."""
    moving: bool = False
    tonic: str = ""
    mode: str = ""
    """The name of a scale."""
    tempo: float = 0

    @classmethod
    def read(cls, text: str) -> Wishes:
        subject = _REFUSED.sub(" ", text.lower())
        tonic, mode = key_in(text)

        def says(what: str) -> bool:
            return bool(re.search(rf"\b(?:{_WORDS[what]})\b", subject))

        return cls(
            subject=subject,
            colours=_colours(subject),
            refused_colours=_colours(" ".join(_REFUSED.findall(text.lower()))),
            monochrome=says("monochrome"),
            tone=says("light") - says("dark"),
            pace=says("fast") - says("slow"),
            density=says("dense") - says("sparse"),
            scale=says("large") - says("small"),
            moving=says("moving"),
            tonic=tonic,
            mode=mode,
            tempo=tempo_in(text),
        )

    @classmethod
    def after(cls, briefs: Iterable[str]) -> Wishes:
        """What stands after a brief and its refinements. A later word beats an earlier one."""
        wishes = cls()
        for latest in map(cls.read, briefs):
            if latest.colours or latest.refused_colours or latest.monochrome:
                wishes = replace(wishes, colours=(), refused_colours=(), monochrome=False)
            if latest.pace:
                wishes = replace(wishes, tempo=0)
            wishes = replace(wishes, **{name: said for name, said in vars(latest).items() if said})
        return wishes


def _colours(text: str) -> tuple[str, ...]:
    words = (word.removesuffix("s") for word in re.findall(r"[a-z]+", text))
    return tuple(dict.fromkeys(word for word in words if word in COLOURS))
