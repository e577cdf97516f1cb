from ._formats import ExportOptions, export

__all__ = ["ExportOptions", "export"]
