"""Immutable values, events, errors and the registry. Importing it costs next to nothing."""

from . import limits
from .brief import Brief
from .bundles import bundle, notices
from .canvas import Canvas, CanvasOptions, Size
from .capture import Capture, Fault, Marks, Played, Score, Still
from .critique import Critique, Finding
from .errors import (
    BrowserError,
    CreationError,
    ExportError,
    InputError,
    Interrupted,
    LiminalError,
    ModelError,
    StoreError,
    unknown,
)
from .events import Event, emit, listen
from .files import write_wav, write_whole
from .host import Displayable, in_kernel, progress
from .images import read_image
from .registry import PluginWarning, Registry, skip_plugin
from .run import Attempt, Outcome, Run
from .soundtrack import FEATURES, Follow, Soundtrack, follows
from .source import Source

__all__ = [
    "FEATURES",
    "Attempt",
    "Brief",
    "BrowserError",
    "Canvas",
    "CanvasOptions",
    "Capture",
    "CreationError",
    "Critique",
    "Displayable",
    "Event",
    "ExportError",
    "Fault",
    "Finding",
    "Follow",
    "InputError",
    "Interrupted",
    "LiminalError",
    "Marks",
    "ModelError",
    "Outcome",
    "Played",
    "PluginWarning",
    "Registry",
    "Run",
    "Score",
    "Size",
    "Soundtrack",
    "Source",
    "Still",
    "StoreError",
    "bundle",
    "emit",
    "follows",
    "in_kernel",
    "limits",
    "listen",
    "notices",
    "progress",
    "read_image",
    "skip_plugin",
    "unknown",
    "write_wav",
    "write_whole",
]
