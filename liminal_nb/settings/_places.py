import os
import sys
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path, user_config_path


def _namespace() -> dict[str, Any]:
    return vars(sys.modules["__main__"])


def notebook_variables() -> dict[str, Any]:
    """The user's variables, without IPython's record of what was typed and shown."""
    names = dict(_namespace())
    return {
        name: value for name, value in names.items() if name[0] != "_" and name not in ("In", "Out")
    }


def start_folder() -> Path:
    """The folder that the kernel started in, or the working folder where there is no kernel."""
    visited = _namespace().get("_dh")  # IPython's folder history
    return Path(visited[0]) if visited else Path.cwd()


def store_folder() -> Path:
    return start_folder() / Path(os.environ.get("LIMINAL_HOME") or ".liminal").expanduser()


def config_folder() -> Path:
    return user_config_path("liminal", appauthor=False)


def prompts_folder() -> Path:
    return config_folder() / "prompts"


def embedding_folder() -> Path:
    chosen = os.environ.get("LIMINAL_EMBEDDINGS")
    return (
        Path(chosen).expanduser()
        if chosen
        else user_cache_path("liminal", appauthor=False) / "minilm"
    )


def notebook_path() -> Path | None:
    """The notebook that this kernel serves, where its front end says so."""
    names = _namespace()
    path = names.get("__vsc_ipynb_file__") or names.get("__session__")
    return start_folder() / Path(path).name if path else None
