"""The agent's tools for looking things up. A docstring here is what the model is told."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from liminal_nb import brain, settings
from liminal_nb.core import unknown
from liminal_nb.store import Pattern

from ._vault import Vault
from ._web import Search, anchored

_LONGEST = 8000


def skills() -> dict[str, str]:
    """Liminal's, and the user's own. None comes from a project folder, since a skill is obeyed."""
    found = [
        *(files(__package__) / "skills").iterdir(),
        *(settings.config_folder() / "skills").glob("*.md"),
    ]
    return dict(
        sorted(
            {each.name.removesuffix(".md"): each.read_text("utf-8-sig") for each in found}.items()
        )
    )


@dataclass(frozen=True)
class KnowledgeTools:
    typed: str
    """The user's own words."""
    topics: Sequence[str]
    patterns: Sequence[Pattern]
    vault: Vault | None
    search: Search | None

    def search_docs(self, query: str) -> str:
        """Searches Liminal's notes on the library versions that sketches run on."""
        notes = brain.notes_on(query, self.topics) or brain.notes_on(query)
        return "\n".join(map(str, notes[:3])) or "Nothing was found."

    def recall(self, query: str) -> str:
        """Recalls how such a fault was mended before: from lessons, else saved notes, else the web if it is on."""
        advice = [
            f"{each.message} {brain.advice_of(each)}" for each in self.patterns if each.lesson
        ][:200]
        scored = sorted(zip(brain.relevance(query, advice), advice, strict=True), reverse=True)
        if lessons := [text for score, text in scored[:3] if score >= brain.CLOSE]:
            return "\n".join(["From memory:", *lessons])
        if notes := self.vault.search(query) if self.vault else []:
            return "\n".join(["From the vault:", *notes])
        return f"From the web:\n{self.search_web(query)}" if self.search else "Nothing was found."

    def search_web(self, query: str) -> str:
        """Searches the web."""
        assert self.search
        return str(self.search(anchored(query, self.typed)))[:_LONGEST]

    def run_skill(self, name: str) -> str:
        """Gives the steps of a saved skill, for you to follow."""
        if name not in (known := skills()):
            raise unknown("skill", name, known)
        return known[name][:_LONGEST]
