"""Where settings come from, and which source wins."""

from ._places import notebook_path, start_folder, store_folder
from ._values import Setting, choose, get, save

__all__ = ["Setting", "choose", "get", "notebook_path", "save", "start_folder", "store_folder"]
