"""Immutable values, events, errors and the registry. Importing it costs next to nothing."""

from . import limits
from .brief import Brief
from .bundles import bundle
from .canvas import Canvas, Size
from .capture import Capture, Fault, Marks, Still
from .critique import Critique, Finding
from .errors import (
    BrowserError,
    CreationError,
    InputError,
    Interrupted,
    LiminalError,
    ModelError,
    StoreError,
    unknown,
)
from .events import Event, emit, listen
from .host import Displayable, in_kernel, progress
from .registry import Registry
from .run import Attempt, Outcome, Run
from .source import Source

__all__ = [
    "Attempt",
    "Brief",
    "BrowserError",
    "Canvas",
    "Capture",
    "CreationError",
    "Critique",
    "Displayable",
    "Event",
    "Fault",
    "Finding",
    "InputError",
    "Interrupted",
    "LiminalError",
    "Marks",
    "ModelError",
    "Outcome",
    "Registry",
    "Run",
    "Size",
    "Source",
    "Still",
    "StoreError",
    "bundle",
    "emit",
    "in_kernel",
    "limits",
    "listen",
    "progress",
    "unknown",
]
