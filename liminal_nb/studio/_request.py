from dataclasses import dataclass

from liminal_nb.core import Canvas
from liminal_nb.store import Version, fingerprint


@dataclass(frozen=True)
class Request:
    """Exactly what the user asked for, which is all that replay depends on."""

    text: str
    domain: str
    canvas: Canvas
    seed: int | None
    model: str | None
    max_iterations: int | None
    parent: Version | None = None
    prompts: dict[str, str] | None = None
    """The user's own templates, where a model is told them."""
    gate: str | None = None

    @property
    def key(self) -> str:
        return fingerprint(
            wish=self.wish,
            model=self.model,
            parent=self.parent and self.parent.id,
            prompts=self.prompts,
        )

    @property
    def wish(self) -> str:
        """The part of the key that holds on another machine, with its other model and history."""
        return fingerprint(
            text=self.text,
            domain=self.domain,
            canvas=self.canvas,
            seed=self.seed,
            max_iterations=self.max_iterations,
            gate=self.gate,
            root=self.parent and self.parent.root,
        )
