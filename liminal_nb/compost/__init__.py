"""The compost mill: past work is broken down, and its fragments collide into seeds for new work."""

from ._collision import source_of
from ._heap import Fragment, Heap, Scrap
from ._mill import Mill, Report

__all__ = ["Fragment", "Heap", "Mill", "Report", "Scrap", "source_of"]
