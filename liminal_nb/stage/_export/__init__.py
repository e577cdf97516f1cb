from ._formats import ExportOptions, export, formats_for
from ._html import page_of

__all__ = ["ExportOptions", "export", "formats_for", "page_of"]
