from ._display import mimebundle as mimebundle
from ._magics import load_ipython_extension as load_ipython_extension
from ._progress import progress as progress
