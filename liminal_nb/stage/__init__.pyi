from ._browser import warm as warm
from ._export import ExportOptions as ExportOptions
from ._export import export as export
from ._locate import find_browser as find_browser
from ._render import render as render
from ._rig import prepare as prepare
from ._still import still_of as still_of
from ._still import waveform_of as waveform_of
