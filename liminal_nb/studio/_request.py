from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from liminal_nb import brain, critics, domains, loop, models, settings
from liminal_nb.brain import Persona
from liminal_nb.core import Canvas, CanvasOptions, InputError, limits, unknown
from liminal_nb.store import Version, fingerprint

from ._data import Data
from ._options import with_options

Models = str | Sequence[str] | None

_MODES = ("single", "swarm", "collab", "live")
_MOST_PERSONAS = 16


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
    mode: str | None = None
    strategy: str | None = None
    personas: tuple[Persona, ...] | None = None
    own_wish: str | None = None
    """Its `wish` before the user's preferences changed it, if they did."""

    @property
    def models(self) -> list[str]:
        return self.model.split(",") if self.model else []

    @property
    def key(self) -> str:
        return fingerprint(
            wish=self.wish,
            model=self.model,
            parent=self.parent and self.parent.id,
            prompts=self.prompts,
            preferred=self.own_wish and (self.text, self.domain, self.canvas, self.gate),
        )

    @property
    def wish(self) -> str:
        """The part of the key that holds on another machine, with its other model, preferences and history."""
        return self.own_wish or fingerprint(
            text=self.text,
            domain=self.domain,
            canvas=self.canvas,
            seed=self.seed,
            max_iterations=self.max_iterations,
            gate=self.gate,
            mode=self.mode,
            strategy=self.strategy,
            personas=self.personas,
            root=self.parent and self.parent.root,
        )


def domain_for(mode: str | None, domain: str | None) -> str | None:
    if mode not in (None, *_MODES):
        raise unknown("mode", mode, _MODES)
    if mode != "live":
        return domain
    if domain and domain.lower() not in ("live", *domains.registry["live"].made_of):
        raise InputError(f"A live set is Strudel and Hydra. Leave out {domain}, or the mode.")
    return "live"


def request_for(
    text: str,
    domain: str | None,
    parent: Version | None,
    options: CanvasOptions,
    data: Data,
    *,
    seed: int | None,
    model: Models,
    mode: str | None,
    strategy: str | None,
    personas: Sequence[Persona] | None,
    palette: Any,
    gate: str | None,
    max_iterations: int | None,
) -> Request:
    text = domains.unwrap(limits.text("The brief", text, limits.BRIEF_CHARACTERS)).strip()
    if seed is not None:
        seed = limits.whole_number("seed", seed, 0, limits.SEED)
    if max_iterations is not None:
        max_iterations = limits.whole_number("max_iterations", max_iterations, 1, limits.ITERATIONS)
    critics.gate_named(gate)
    domain_for(mode, domain)
    mode = _mode(mode, strategy, personas)
    chosen = domains.registry[domain] if domain else domains.domain_of_brief(text)
    authors = _authors(model, mode)
    if authors and chosen.guidance is None:
        raise InputError(
            f"A model cannot write a {chosen.title.lower()}. Change its parts instead."
        )
    canvas = data.on(with_options(parent.source.canvas if parent else chosen.canvas, **options))
    if canvas.duration and (chosen.musical or canvas.audio):
        limits.number("With sound, duration", canvas.duration, 0, limits.SOUND_SECONDS)
    if palette is not None:
        canvas = replace(canvas, palette=brain.palette_of(palette))
    prompts = (brain.overrides() or None) if authors else None
    return Request(
        text, chosen.name, canvas, seed, ",".join(authors) or None, max_iterations, parent, prompts,
        gate, mode, strategy, tuple(personas) if personas else None,
    )  # fmt: skip


def _mode(mode: str | None, strategy: str | None, personas: Sequence[Persona] | None) -> str | None:
    """None for one author."""
    if strategy is None and personas is None:
        return mode if mode in ("swarm", "collab") else None
    if mode not in (None, "swarm"):
        raise InputError(
            f"Only a swarm has a strategy and personas. Leave them out, or mode {mode}."
        )
    if strategy not in (None, *loop.STRATEGIES):
        raise unknown("strategy", strategy, loop.STRATEGIES)
    if personas is not None:
        if not (
            isinstance(personas, Sequence) and all(isinstance(each, Persona) for each in personas)
        ):
            raise InputError(
                'personas must be a list such as [lm.Persona("Ola", "You weave."), ...].'
            )
        limits.whole_number("The number of personas", len(personas), 2, _MOST_PERSONAS)
        if len({each.name for each in personas}) < len(personas):
            raise InputError("Two personas have the same name. Give each its own.")
    return "swarm"


def _authors(model: Models, mode: str | None) -> list[str]:
    authors = [str(each) for each in models.listed(model)]
    if (
        mode == "collab"
        and len(authors) == 1
        and (evaluator := settings.get("evaluator_model").value)
    ):
        authors = [str(each) for each in models.listed([*authors, evaluator])]
    if mode == "collab" and len(authors) != 2:
        raise InputError(
            "A collaboration needs two models, the fast one first: --model ollama:small,openai:strong"
        )
    return authors
