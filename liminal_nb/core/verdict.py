from dataclasses import dataclass

from .host import Displayable


@dataclass(frozen=True)
class Change:
    text: str
    rule: str = ""
    """The critic whose finding it answers, if it is one's."""


@dataclass(frozen=True)
class Stance:
    member: str
    approves: bool
    evidence: str
    change: Change | None
    reply: str = ""
    """What it says to the other two."""


@dataclass(frozen=True, repr=False)
class Verdict(Displayable):
    """What the board decided."""

    accepted: bool
    changes: tuple[Change, ...]
    """The most important first."""
    stances: tuple[Stance, ...]
    basis: str
    """Whether a model spoke, or the measurements were weighed."""

    @property
    def decision(self) -> str:
        ayes = sum(each.approves for each in self.stances)
        return (
            f"The board {'accepts it' if self.accepted else 'asks for changes'}, "
            f"with {ayes} of {len(self.stances)} in favour."
        )

    def __repr__(self) -> str:
        stances = (f"{each.member}: {each.evidence} {each.reply}".rstrip() for each in self.stances)
        changes = (f"{number}. {each.text}" for number, each in enumerate(self.changes, 1))
        return "\n".join([*stances, self.decision, *changes, self.basis])
