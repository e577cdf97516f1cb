"""Where settings come from, and which source wins."""

from ._places import (
    config_folder,
    embedding_folder,
    notebook_path,
    notebook_variables,
    prompts_folder,
    start_folder,
    store_folder,
)
from ._values import Setting, choose, get, save, saved

__all__ = [
    "Setting",
    "choose",
    "config_folder",
    "embedding_folder",
    "get",
    "notebook_path",
    "notebook_variables",
    "prompts_folder",
    "save",
    "saved",
    "start_folder",
    "store_folder",
]
