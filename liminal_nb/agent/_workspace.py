"""A working copy of one folder. Every file that the agent touches goes through here."""

import re
from collections.abc import Collection
from difflib import unified_diff
from itertools import islice
from pathlib import Path, PurePosixPath

from liminal_nb import domains, guardrails, settings
from liminal_nb.core import InputError, limits
from liminal_nb.core.folders import files_in, is_key_file

MOST_FILES = 2000
_BOM = b"\xef\xbb\xbf"
_SETTINGS = re.compile(
    r"(?:^|\.)(?:package(?:-lock)?|settings|[jt]sconfig|config|babelrc)\.\w+$", re.IGNORECASE
)


def is_text(name: str) -> bool:
    """Whether it is of a kind that sketches are written in."""
    suffix = PurePosixPath(name).suffix.lower()
    return suffix in (".css", ".md", ".vert", ".csv") or any(
        suffix in each.extensions for each in domains.registry
    )


class Workspace:
    """A file is copied when it is first needed, so a large folder costs nothing."""

    def __init__(self, root: Path, copy: Path, allowed: Collection[str] | None = None) -> None:
        self.root, self.copy, self.allowed = root.resolve(), copy.resolve(), allowed
        self.originals: dict[str, bytes | None] = {}
        """Each text file as it was when it was copied. None for one that was not there."""

    def name_of(self, path: str) -> str:
        """Its place in the folder, if the agent may go there."""
        try:
            real = (self.root / path.replace("\\", "/")).resolve()
        except (OSError, ValueError, RuntimeError):
            raise InputError(f"{path!r} is not a file's path.") from None
        if not real.is_relative_to(self.root):
            raise InputError(f"{path} is outside the sketch's folder. Give a path from inside it.")
        name = real.relative_to(self.root)
        own = (each.resolve() for each in (settings.config_folder(), settings.store_folder()))
        if any(part[0] == "." or ":" in part for part in name.parts) or any(
            real.is_relative_to(each) and each != self.root for each in own
        ):
            raise InputError(f"{path} is hidden, or holds settings, and may not be used.")
        if any(is_key_file(Path(part)) for part in name.parts):
            raise InputError(f"{path} is named like a file of keys, and may not be used.")
        if (self.copy / name).resolve() != self.copy / name:
            raise InputError(f"{path} has become a link, and may not be used.")
        return name.as_posix()

    def listing(self) -> list[str]:
        return sorted({
            path.relative_to(folder).as_posix()
            for folder in (self.root, self.copy)
            for path in islice(files_in(folder, lambda *_: None), MOST_FILES)
        })  # fmt: skip

    def bring(self, path: str) -> Path:
        """Its place in the copy, where it now is if it exists."""
        name = self.name_of(path)
        real, copied = self.root / name, self.copy / name
        if name in self.originals or copied.exists():
            return copied
        content = None
        if real.is_file():
            if real.stat().st_size > limits.ASSET_BYTES:
                raise InputError(
                    f"{name} is over {limits.ASSET_BYTES >> 20} MB, too large to be used."
                )
            try:
                content = real.read_bytes()
            except OSError as error:
                raise InputError(
                    f"Cannot read {name}: {error.strerror}. Make it readable."
                ) from None
            copied.parent.mkdir(parents=True, exist_ok=True)
            copied.write_bytes(content)
        if is_text(name):
            self.originals[name] = content
        return copied

    def read(self, path: str) -> str:
        if not (copied := self.bring(path)).is_file():
            raise InputError(f"There is no file {path}.")
        try:
            return copied.read_text("utf-8-sig")
        except UnicodeDecodeError:
            raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None

    def write(self, path: str, text: str) -> str:
        """In the line endings that the file had. It gives the file's name."""
        name = self.writable(path)
        copied = self.bring(name)
        if (self.root / name).is_dir():
            raise InputError(f"{name} is a folder.")
        text = limits.text("The content", text, limits.CODE_CHARACTERS).replace("\r\n", "\n")
        before = copied.read_bytes() if copied.is_file() else b""
        text = guardrails.with_secrets_back(text, self.read(name) if before else "")
        copied.parent.mkdir(parents=True, exist_ok=True)
        copied.write_text(
            text,
            "utf-8-sig" if before.startswith(_BOM) else "utf-8",
            newline="\r\n" if b"\r\n" in before else "\n",
        )
        return name

    def writable(self, path: str) -> str:
        name = self.name_of(path)
        if not is_text(name) or _SETTINGS.search(PurePosixPath(name).name):
            raise InputError(f"{name} may not be written. Only a sketch's own files may.")
        if self.allowed is not None and name not in self.allowed:
            raise InputError(
                f"{name} may not be written. This task allows: {', '.join(self.allowed)}."
            )
        return name

    def changes(self) -> dict[str, bytes]:
        """What differs in the copy and may be written back. Nothing is ever deleted."""
        changed = {}
        for name, original in sorted(self.originals.items()):
            try:
                copied = self.copy / self.writable(name)
            except InputError:
                continue
            if copied.is_file() and (content := copied.read_bytes()) != original:
                changed[name] = content
        return changed

    def restore(self, changes: dict[str, bytes]) -> None:
        """Takes the copy back to when those were its changes."""
        for name in {*self.changes(), *changes}:
            if (content := changes.get(name, self.originals[name])) is None:
                (self.copy / name).unlink()
            else:
                (self.copy / name).write_bytes(content)

    def diff(self) -> str:
        def lines(content: bytes | None) -> list[str]:
            return (content or b"").decode("utf-8-sig", "replace").splitlines()

        return "\n".join(
            line
            for name, content in self.changes().items()
            for line in unified_diff(
                lines(self.originals[name]), lines(content), f"a/{name}", f"b/{name}", lineterm=""
            )
        )
