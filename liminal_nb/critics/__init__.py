"""Judges a piece by what it showed and played when it ran, and never by its source."""

from ._board import convene
from ._critic import Critic, Mark
from ._description import describe
from ._evidence import Evidence, linear, luminance, oklab
from ._judge import GATES, current_weights, gate_named, judge, registry
from ._pictures import main_colours, spectrogram
from ._typography import faintest_text
from ._vision import can_see, evaluator, with_a_look
from ._weights import Calibration, calibrate
from ._wishes import COLOURS, Wishes

__all__ = [
    "COLOURS",
    "GATES",
    "Calibration",
    "Critic",
    "Evidence",
    "Mark",
    "Wishes",
    "calibrate",
    "can_see",
    "convene",
    "current_weights",
    "describe",
    "evaluator",
    "faintest_text",
    "gate_named",
    "judge",
    "linear",
    "luminance",
    "main_colours",
    "oklab",
    "registry",
    "spectrogram",
    "with_a_look",
]
