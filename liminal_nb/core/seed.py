from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    """An idea in terms that the composer can play."""

    domain: str
    technique: str
    words: str = ""
    palette: tuple[str, ...] = ()
    rhythm: tuple[int, ...] = ()
    motif: tuple[int, ...] = ()
    """MIDI numbers."""
    tempo: float | None = None
    key: str | None = None


@dataclass(frozen=True)
class Seed:
    """A collision of fragments. Once it is promoted, later briefs can draw on it."""

    id: int
    text: str
    sources: tuple[str, ...]
    fragments: tuple[str, ...]
    """What was taken from each source."""
    recipe: Recipe
    novelty: float | None = None
    substance: float | None = None
    trial: float | None = None
    """The score of its trial render, and 0 if that did not work."""
    uses: int = 0
    merit: float = 0
    """What the pieces that it led to have earned it."""

    @property
    def score(self) -> float:
        return (
            0.4 * (self.novelty or 0) + 0.25 * (self.substance or 0) + 0.35 * self.trial
            if self.trial
            else 0
        )

    @property
    def standing(self) -> float:
        """Its score at first, and more and more what its pieces earned."""
        return (2 * self.score + self.merit) / (2 + self.uses)
