"""Immutable values, events, errors and the registry. Importing it costs next to nothing."""

from . import limits
from .brief import Brief
from .bundles import Library, bundle, libraries_in, notices
from .canvas import Canvas, CanvasOptions, Size
from .capture import Capture, Fault, Marks, Played, Score, Still
from .critique import Critique, Finding
from .data import Binding, Packet, Packets
from .errors import (
    BrowserError,
    BudgetError,
    CreationError,
    ExportError,
    GuardrailError,
    InputError,
    Interrupted,
    LiminalError,
    ModelError,
    StoreError,
    unknown,
)
from .events import Event, Listener, emit, listen
from .files import write_wav, write_whole
from .hooks import Ballot, Call, GuardrailWarning, Moment, ToolUse, guard
from .host import (
    Confirm,
    Displayable,
    Live,
    ask_the_user,
    in_background,
    in_kernel,
    printable,
    progress,
)
from .images import read_image
from .inspection import Glimpses, Inspection, Lettering
from .registry import PluginWarning, Registry, skip_plugin
from .run import MILESTONES, Attempt, Outcome, Recovery, Run
from .seed import Recipe, Seed
from .soundtrack import FEATURES, Follow, Soundtrack, follows
from .source import Source
from .spreading import spread
from .verdict import Change, Stance, Verdict

__all__ = [
    "FEATURES",
    "MILESTONES",
    "Attempt",
    "Ballot",
    "Binding",
    "Brief",
    "BrowserError",
    "BudgetError",
    "Call",
    "Canvas",
    "CanvasOptions",
    "Capture",
    "Change",
    "Confirm",
    "CreationError",
    "Critique",
    "Displayable",
    "Event",
    "ExportError",
    "Fault",
    "Finding",
    "Follow",
    "Glimpses",
    "GuardrailError",
    "GuardrailWarning",
    "InputError",
    "Inspection",
    "Interrupted",
    "Lettering",
    "Library",
    "LiminalError",
    "Listener",
    "Live",
    "Marks",
    "ModelError",
    "Moment",
    "Outcome",
    "Packet",
    "Packets",
    "Played",
    "PluginWarning",
    "Recipe",
    "Recovery",
    "Registry",
    "Run",
    "Score",
    "Seed",
    "Size",
    "Soundtrack",
    "Source",
    "Stance",
    "Still",
    "StoreError",
    "ToolUse",
    "Verdict",
    "ask_the_user",
    "bundle",
    "emit",
    "follows",
    "guard",
    "in_background",
    "in_kernel",
    "libraries_in",
    "limits",
    "listen",
    "notices",
    "printable",
    "progress",
    "read_image",
    "skip_plugin",
    "spread",
    "unknown",
    "write_wav",
    "write_whole",
]
