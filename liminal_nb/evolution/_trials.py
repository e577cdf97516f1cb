"""Runs candidates, here or on an executor, and never the same one twice."""

import io
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from PIL import Image
from pydantic import TypeAdapter

from liminal_nb import critics, domains, guardrails
from liminal_nb.core import Capture, InputError, Source, Still, spread
from liminal_nb.store import Experience, fingerprint

from ._measures import Measure, measured, number_from, traits_of

Result = TypeVar("Result")

_THUMBNAIL = 144


@dataclass(frozen=True)
class Trial:
    score: float
    fitness: float
    behaviour: list[float]
    traits: list[float]
    picture: str
    """A data URL."""


@dataclass(frozen=True)
class Test:
    """It travels to the workers."""

    measures: tuple[Measure, Measure]
    objective: Callable[[Capture], float] | None

    def __call__(self, candidate: tuple[Source, tuple[str, ...]]) -> Trial | None:
        """None for one that is broken, flashes or breaks a commitment."""
        source, briefs = candidate
        try:
            review = guardrails.review(source, briefs)
        except InputError:
            return None
        critique, evidence = review.critique, review.evidence
        if not critique.works or critique.flashes:
            return None
        if any(
            each.breach(evidence)
            for each in critics.commitments(briefs, domains.registry[source.domain])
        ):
            return None
        image = (
            Image.fromarray(evidence.frame)
            if evidence.shows or not review.still
            else Image.open(io.BytesIO(review.still.data))
        )
        image.thumbnail((_THUMBNAIL, _THUMBNAIL))
        image.convert("RGB").save(file := io.BytesIO(), "JPEG", quality=80)
        return Trial(
            critique.score,
            number_from(self.objective, evidence.capture) if self.objective else critique.score,
            [min(max(measured(each, evidence), 0), 1) for each in self.measures],
            traits_of(evidence),
            Still("image/jpeg", file.getvalue()).address,
        )


class Remembered(Generic[Result]):
    """A function whose results are stored. A search is deterministic, so with this it resumes and replays."""

    def __init__(
        self, function: Callable[[Any], Result], kind: Any, name: object, experience: Experience
    ) -> None:
        self._function, self._name, self._experience = function, name, experience
        self._adapter: TypeAdapter[Result] = TypeAdapter(kind)

    def map(self, items: Sequence[Any], executor: object) -> Iterator[Result]:
        keys = [fingerprint(function=self._name, item=_storable(each)) for each in items]
        known = [self._experience.trial(key) for key in keys]
        new = spread(
            guardrails.Portable(self._function),
            [each for each, record in zip(items, known, strict=True) if not record],
            executor,
        )
        for key, record in zip(keys, known, strict=True):
            if not record:
                self._experience.set_trial(key, record := self._adapter.dump_json(next(new)))
            yield self._adapter.validate_json(record)


def _storable(item: Any) -> Any:
    if isinstance(item, Source):
        return item.bound({}), [each.digest for each in item.packets.values()]
    return [_storable(each) for each in item] if isinstance(item, tuple) else item
