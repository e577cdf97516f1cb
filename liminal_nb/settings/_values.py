"""A setting comes from this kernel, else the user's saved choices, else the environment.

No file in the project folder is ever read for one: such a file may have come from anybody.
"""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

from liminal_nb.core import InputError

from ._places import config_folder

_chosen: dict[str, str] = {}


@dataclass(frozen=True)
class Setting:
    value: str | None
    origin: str


def get(name: str) -> Setting:
    variable = f"LIMINAL_{name.upper()}"
    if name in _chosen:
        return Setting(_chosen[name], "chosen in this kernel")
    if name in (kept := _saved()):
        return Setting(kept[name], f"saved in {_file()}")
    if value := os.environ.get(variable, "").strip():
        return Setting(value, f"from {variable}")
    return Setting(None, "the default")


def saved(name: str) -> str | None:
    """What the user's own configuration holds, whatever this kernel has chosen."""
    return _saved().get(name)


def choose(name: str, value: str | None) -> None:
    """Sets a value until this process ends. None takes the choice back."""
    _chosen.pop(name, None)
    if value is not None:
        _chosen[name] = value


def save(name: str, value: str | None) -> None:
    """Sets a value for all of this user's projects. None takes the choice back."""
    values = {key: each for key, each in {**_saved(), name: value}.items() if each is not None}
    path = _file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=path.parent, delete=False, encoding="utf-8") as draft:
            json.dump(values, draft, indent=2)
        Path(draft.name).replace(path)
    except OSError as error:
        raise InputError(f"Cannot save to {path}: {error.strerror}. Make it writable.") from None
    choose(name, None)


def _file() -> Path:
    return config_folder() / "settings.json"


def _saved() -> dict[str, str]:
    path = _file()
    try:
        values = json.loads(path.read_bytes())
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {path}: {error}. Mend or delete it.") from None
    if not isinstance(values, dict) or not all(isinstance(v, str) for v in values.values()):
        raise InputError(f'{path} must look like {{"model": "provider:name"}}. Mend or delete it.')
    return values
