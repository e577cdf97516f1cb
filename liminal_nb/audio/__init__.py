"""Listens to recordings, and maps what it hears onto pictures.

>>> heard = analyze("song.flac")
>>> heard.tempo, heard.key
(84.0, 'D minor')
"""

import lazy_loader

# Lazy, so that a piece with no recording never imports SciPy.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
