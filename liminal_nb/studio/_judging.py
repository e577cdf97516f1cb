"""The verbs that judge a piece."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter

from liminal_nb import critics, guardrails, settings
from liminal_nb.core import Critique, InputError, StoreError, Verdict, limits
from liminal_nb.critics import Calibration, Evidence
from liminal_nb.store import Check, fingerprint

from ._piece import Piece

Opinion = TypeVar("Opinion", Critique, Verdict)

_MOST_RATINGS = 500


@dataclass(frozen=True, repr=False, eq=False)
class IllustratedCritique(Critique):
    """A critique with its evidence, which its card is drawn from."""

    evidence: Evidence | None = None

    def passes(self, gate: str | None = None) -> bool:
        """Whether it clears the lenient, moderate or strict gate."""
        return self.works and self.score >= critics.gate_named(gate)


def critique(piece: Piece, *, model: str | None = None) -> IllustratedCritique:
    """Runs a piece and judges what it shows and plays.

    An evaluator that can see also looks at it, once for each version. `model="none"` keeps it out.
    """
    review = _reviewed(piece, "critique")
    judged = review.critique
    if judged.works and model != "none" and critics.can_see(model):
        judged = _asked_once(
            piece,
            Critique,
            model,
            lambda: critics.with_a_look(
                review.critique, review.evidence, piece.version.briefs, model
            ),
        )
    return IllustratedCritique(**vars(judged), evidence=review.evidence)


def board(piece: Piece, *, model: str | None = None, gate: str | None = None) -> Verdict:
    """Has the Minimalist, the Expressionist and the Technician discuss a piece."""
    least, review = critics.gate_named(gate), _reviewed(piece, "board")

    def convene() -> Verdict:
        return critics.convene(review.critique, review.evidence, piece.version.briefs, least, model)

    speaks = review.critique.works and model != "none" and critics.evaluator(model)
    return _asked_once(piece, Verdict, model, convene) if speaks else convene()


def calibrate(
    ratings: Mapping[Piece, float] | Iterable[tuple[Piece, float]] | None, *, save: bool = False
) -> Calibration | None:
    """Fits the critics' weights to your ratings, on any scale. None goes back to the usual ones.

    It holds until the kernel stops or, with `save`, for all your notebooks.
    """
    keep = settings.save if save else settings.choose
    if ratings is None:
        keep("critic_weights", None)
        return None
    pairs = list(ratings.items() if isinstance(ratings, Mapping) else ratings)
    limits.whole_number("The number of ratings", len(pairs), 3, _MOST_RATINGS)
    judged = [
        (
            a_piece(piece, "calibrate").check().critique,
            limits.number("A rating", rating, -1e9, 1e9),
        )
        for piece, rating in pairs
    ]
    usual = {each.name: each.weight for each in critics.registry}
    found = critics.calibrate(
        [(each.marks, rating) for each, rating in judged if each.works], usual
    )
    keep("critic_weights", json.dumps(found.weights))
    return found


def a_piece(given: object, verb: str) -> Piece:
    if not isinstance(given, Piece):
        raise InputError(
            f"{verb} takes a Piece, not {type(given).__name__}. Make one with lm.sketch or lm.load."
        )
    return given


def _reviewed(piece: Piece, verb: str) -> guardrails.Review:
    version = a_piece(piece, verb).version
    review = guardrails.review(piece.source, version.briefs)
    with suppress(StoreError):  # It can be made again.
        piece.store.set_check(version, Check(review.critique, review.still))
    return review


def _asked_once(
    piece: Piece, kind: type[Opinion], model: str | None, ask: Callable[[], Opinion]
) -> Opinion:
    """A model's opinion is stored, so that Run All is free."""
    rules, adapter = guardrails.rules_in_force(), TypeAdapter(kind)
    key = fingerprint(
        kind=kind.__name__, version=piece.id, model=str(critics.evaluator(model)), rules=rules
    )
    path: Path = piece.store.asset(f"{key}.json")
    if rules and path.is_file():
        return adapter.validate_json(path.read_bytes())
    opinion = ask()
    answered = (
        "subject" in opinion.marks if isinstance(opinion, Critique) else "spoke" in opinion.basis
    )
    if rules and answered:
        piece.store.keep(path.name, lambda draft: draft.write_bytes(adapter.dump_json(opinion)))
    return opinion
