"""Pieces as small pictures: the `Card`s of `widgets/src/viewer/state.ts`, and contact sheets."""

import io
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from liminal_nb import stage
from liminal_nb.core import LiminalError, Still, emit
from liminal_nb.studio import Piece

Card = dict[str, Any]

_SIDE, _GAP, _COLUMNS = 208, 8, 6


def card_of(piece: Piece, title: str, *details: str) -> Card:
    """From what is stored, without running it."""
    check = piece.store.check(piece.version)
    score = (
        ""
        if not check
        else f"{check.critique.score:.2f}"
        if check.critique.works
        else "does not work"
    )
    picture = check and (small(check.still).address if check.still else "")
    return {
        "id": piece.id,
        "title": title,
        "detail": " · ".join(filter(None, [*details, score])),
        "picture": picture,
    }


def develop(pieces: Iterable[Piece], done: Callable[[Piece], None]) -> None:
    """Runs those that have never run. One that may use the network waits until it is opened."""
    for piece in (
        each for each in pieces if not (each.canvas.network or each.store.check(each.version))
    ):
        with suppress(LiminalError):
            piece.check()
            emit("render", passing=True)
            done(piece)


@lru_cache(maxsize=256)
def small(still: Still) -> Still:
    _tile(still, _SIDE).save(file := io.BytesIO(), "JPEG", quality=80)
    return Still("image/jpeg", file.getvalue())


def _tile(still: Still, side: int) -> Image.Image:
    image = Image.open(io.BytesIO(still.data))
    image.draft("RGB", (side, side))
    return ImageOps.fit(image.convert("RGB"), (side, side))


def contact_sheet(pieces: Sequence[Piece]) -> Still | None:
    checks = (each.store.check(each.version) for each in pieces)
    if not (stills := [each.still for each in checks if each and each.still]):
        return None
    side, columns = 140, min(len(stills), _COLUMNS)
    size = (columns * (side + _GAP) + _GAP, -(-len(stills) // columns) * (side + _GAP) + _GAP)
    sheet = Image.new("RGB", size, "#14161f")
    for place, still in enumerate(stills):
        row, column = divmod(place, columns)
        sheet.paste(
            _tile(small(still), side), (_GAP + column * (side + _GAP), _GAP + row * (side + _GAP))
        )
    return stage.still_of(np.asarray(sheet))
