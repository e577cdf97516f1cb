"""A piece's attempts and versions, as one line of pictures."""

from dataclasses import replace
from difflib import unified_diff

from liminal_nb import domains
from liminal_nb.core import Live
from liminal_nb.store import Store, Version

from ._piece import Piece


class History(list[Piece], Live):
    """Each is a piece of its own, so changing one branches from it."""

    def __init__(self) -> None:
        self.labels: list[str] = []
        """What made each."""

    def diff(self, one: int = -2, other: int = -1) -> str:
        return diff(self[one].version, self[other].version)

    def __repr__(self) -> str:
        return "\n".join(
            f"{number:3}  {each.id}  {label}"
            for number, (each, label) in enumerate(zip(self, self.labels, strict=False))
        )


def history_of(piece: Piece) -> History:
    family = {each.id: each for each in [*piece.store.family(piece.version), piece.version]}
    wanted = {piece.id, *(each.parent for each in family.values())}
    entries: dict[str, tuple[Version, str]] = {}
    for version in (
        each for each in family.values() if each.origin != "varied" or each.id in wanted
    ):
        entries |= _attempts(version, piece.store)
        entries.setdefault(version.id, (version, _label(version, family.get(version.parent or ""))))
    history = History()
    for version, label in entries.values():
        history.append(piece.at(version))
        history.labels.append(label)
    return history


def _attempts(version: Version, store: Store) -> dict[str, tuple[Version, str]]:
    """The others of the run that made it. One enters the store only when it is gone back to."""
    run = store.run(version.run) if version.run and version.origin == "made" else None
    found = {}
    for number, attempt in enumerate(run.attempts if run else (), 1):
        if attempt.code and attempt.code != version.source.code:
            source = replace(version.source, code=attempt.code)
            other = Version.new(
                source, "edited", parent=version, briefs=version.briefs, run=version.run
            )
            found[other.id] = (
                other,
                f"{attempt.persona}, round {attempt.round}"
                if attempt.persona
                else f"attempt {number}",
            )
    return found


def _label(version: Version, parent: Version | None) -> str:
    if version.origin == "made":
        return version.briefs[-1]
    if version.origin == "varied" or not parent:
        return "a variation" if parent else "your code"
    if version.source.seed != parent.source.seed:
        return f"seed {version.source.seed}"
    parameters = domains.registry[version.source.domain].parameters
    old, new = (
        {each.name: each.value for each in parameters(one.source.code)} for one in (parent, version)
    )
    return (
        ", ".join(f"{name} {value}" for name, value in new.items() if old.get(name, value) != value)
        or "an edit"
    )


def diff(one: Version, other: Version) -> str:
    old, new = (each.source.code.splitlines() for each in (one, other))
    changes = list(unified_diff(old, new, lineterm="", n=1))[2:]
    seeds = [f"-seed {one.source.seed}", f"+seed {other.source.seed}"] * (
        one.source.seed != other.source.seed
    )
    return "\n".join([*seeds, *changes])
