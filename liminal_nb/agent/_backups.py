"""Puts a repair into the user's folder, all of it or none, and takes it out again."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp

from liminal_nb import settings
from liminal_nb.core import InputError, StoreError, write_whole
from liminal_nb.store import Store

from ._workspace import Workspace

Contents = Mapping[str, bytes | None]


@dataclass(frozen=True)
class Backup:
    folder: Path
    """It holds each changed file as it was."""
    root: Path
    before: Contents
    after: Contents

    def restore(self) -> None:
        _swap(self.root, self.after, self.before)


def apply(workspace: Workspace) -> Backup:
    after = workspace.changes()
    before = {name: workspace.originals[name] for name in after}
    _require(workspace.root, before)
    store = Store(settings.store_folder())
    store.try_writing()
    try:
        (store.folder / "backups").mkdir(exist_ok=True)
        folder = Path(
            mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M%S}-", dir=store.folder / "backups")
        )
    except OSError as error:
        raise StoreError(
            f"Cannot make a backup in {store.folder}: {error.strerror}. Make it writable."
        ) from None
    for name, content in before.items():
        _put(folder / name, content)
    _swap(workspace.root, before, after)
    return Backup(folder, workspace.root, before, after)


def _require(root: Path, expected: Contents) -> None:
    for name, content in expected.items():
        path = root / name
        if path.resolve() != path or (path.read_bytes() if path.is_file() else None) != content:
            raise InputError(f"{name} has been changed meanwhile, so no file was touched.")


def _swap(root: Path, old: Contents, new: Contents) -> None:
    _require(root, old)
    done = []
    try:
        for name, content in new.items():
            _put(root / name, content)
            done.append(name)
    except BaseException:
        for name in done:
            _put(root / name, old[name])
        raise


def _put(path: Path, content: bytes | None) -> None:
    def write(draft: Path) -> None:
        draft.write_bytes(content or b"")
        if path.exists():
            shutil.copymode(path, draft)

    if content is None:
        path.unlink(missing_ok=True)
    else:
        write_whole(path, write)
