"""Liminal: a creative-coding partner inside Jupyter.

%load_ext liminal_nb

%%liminal p5
a calming blue particle system
"""

import lazy_loader

# Everything loads on first use. `__init__.pyi` lists the public names.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
