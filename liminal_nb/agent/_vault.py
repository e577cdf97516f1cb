"""Markdown notes of what chats and repairs learned, in the project's store."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from liminal_nb import brain, guardrails, settings
from liminal_nb.core import LiminalError, emit, write_whole
from liminal_nb.store import Store, fingerprint

_NEWEST = 500
_LONGEST = 4000
_RELEVANT = 0.55


@dataclass(frozen=True)
class Vault:
    folder: Path

    @classmethod
    def here(cls) -> "Vault":
        return cls(settings.store_folder() / "vault")

    def write(self, title: str, text: str, author: str) -> None:
        """Unless the user has turned that off. The same note is never written twice."""
        if (settings.get("vault").value or "on").lower() != "on":
            return
        title, text = (
            guardrails.without_keys(each) for each in (" ".join(title.split())[:200], text)
        )
        path = (
            self.folder
            / f"{'-'.join(brain.keywords(title)[:6])[:50]}-{fingerprint(title=title, text=text)[:6]}.md"
        )
        note = f"# {title}\n\n{text.strip()}\n\nWritten by {author} on {date.today()}.\n"
        with suppress(LiminalError):  # The work that it tells of is safe, and matters more.
            Store(self.folder.parent).try_writing()
            if not path.exists():
                write_whole(path, lambda draft: draft.write_text(note, "utf-8", "replace"))
                emit("note", path=path.name)

    def paths(self) -> list[Path]:
        """The newest first."""
        notes = (
            each for each in self.folder.glob("*.md") if each.is_file() and not each.is_symlink()
        )
        return sorted(notes, key=lambda each: -each.stat().st_mtime_ns)

    def search(self, query: str, count: int = 2) -> list[str]:
        notes = []
        for path in self.paths()[:_NEWEST]:
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                notes.append(file.read(_LONGEST).strip())
        scores = brain.relevance(query, [each.partition("\n")[0] for each in notes])
        ranked = sorted(zip(scores, notes, strict=True), key=lambda each: -each[0])
        return [note for score, note in ranked[:count] if score >= _RELEVANT]
