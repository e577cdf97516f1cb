"""The sandboxed page that every piece runs in, and the headless browser that captures it."""

import lazy_loader

# Lazy, so that the browser can be starting while numpy is still being imported.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
