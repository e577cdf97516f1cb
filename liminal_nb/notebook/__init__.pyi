from ._display import mimebundle as mimebundle
from ._display import show_apart as show_apart
from ._magics import load_ipython_extension as load_ipython_extension
from ._progress import progress as progress
