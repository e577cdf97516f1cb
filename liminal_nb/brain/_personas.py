from dataclasses import dataclass

from liminal_nb.core import limits


@dataclass(frozen=True)
class Persona:
    """One member of a swarm.

    >>> Persona("Ola", "You work like a weaver.", bias="dense, fine, tiles", cares=("detail",))
    """

    name: str
    voice: str
    """What a model is told that it is."""
    bias: str = ""
    """Words that the keyless composer leans toward, wherever the brief leaves it free."""
    cares: tuple[str, ...] = ()
    """The critics whose marks count most in its vote."""

    def __post_init__(self) -> None:
        limits.text("A persona's name", self.name, 40)
        limits.text("A persona's voice", self.voice, limits.BRIEF_CHARACTERS)
        # A list would not hash, and one name would be read letter by letter.
        cares = (self.cares,) if isinstance(self.cares, str) else tuple(self.cares)
        object.__setattr__(self, "cares", cares)


PERSONAS = (
    Persona(
        "Kai", "You think in structure: grids, proportion, repetition and a clear hierarchy.",
        "geometric grid, fine", ("balance", "framing", "pulse", "legibility"),
    ),
    Persona(
        "Nova", "You join two ideas that do not usually meet, and make one thing of them.",
        "organic growth, dense", ("detail", "harmony", "consonance"),
    ),
    Persona(
        "Rex", "You find what everyone would assume here, and do the opposite within the brief.",
        "on white paper, bold", ("contrast", "focus", "loudness"),
    ),
    Persona(
        "Sam", "You work from the senses: light, warmth, texture, and how it feels to be there.",
        "flowing light, vivid, warmer", ("colour", "motion", "space", "gaps"),
    ),
    Persona(
        "Max", "You compress: the fewest elements and the shortest code that say all of it.",
        "sparse, slow", ("noise", "jitter", "focus", "clipping"),
    ),
)  # fmt: skip
