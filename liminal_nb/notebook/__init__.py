"""Magics and widgets. The only package that imports IPython or anywidget."""

import lazy_loader

# Lazy, so that loading the extension costs only the magics.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
