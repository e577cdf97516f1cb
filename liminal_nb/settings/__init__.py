"""Where settings come from, and which source wins."""

from ._places import (
    embedding_folder,
    notebook_path,
    notebook_variables,
    prompts_folder,
    start_folder,
    store_folder,
)
from ._values import Setting, choose, get, save

__all__ = [
    "Setting",
    "choose",
    "embedding_folder",
    "get",
    "notebook_path",
    "notebook_variables",
    "prompts_folder",
    "save",
    "start_folder",
    "store_folder",
]
