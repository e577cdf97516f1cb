from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from typing import Literal

from liminal_nb.core import Source

Origin = Literal["written", "made", "edited", "varied"]
"""By the user from nothing, by a run, by the user from another version, or as one of its variations."""


def fingerprint(**parts: object) -> str:
    """A stable name for some values. Stored ids and keys depend on it, so it never changes."""
    # Leaving out what is unset lets a new option be added without changing older keys.
    given = {name: part for name, part in parts.items() if part is not None}
    text = json.dumps(given, sort_keys=True, default=_set_fields)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _set_fields(value: object) -> dict[str, object]:
    return {name: part for name, part in vars(value).items() if part is not None}


@dataclass(frozen=True)
class Version:
    """One immutable state of a piece."""

    id: str
    source: Source
    origin: Origin
    root: str
    """The id of its oldest ancestor."""
    parent: str | None = None
    briefs: tuple[str, ...] = ()
    """All that was asked for on the way here, oldest first."""
    run: str | None = None
    """The run that made it, or that made the version that it is an edit of."""

    @classmethod
    def new(
        cls,
        source: Source,
        origin: Origin,
        *,
        parent: Version | None = None,
        briefs: tuple[str, ...] = (),
        run: str | None = None,
    ) -> Version:
        source = source.bound({})
        parent_id = parent.id if parent else None
        name = fingerprint(source=source, parent=parent_id, run=run)
        return cls(name, source, origin, parent.root if parent else name, parent_id, briefs, run)
