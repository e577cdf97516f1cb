"""Judges a piece by what it showed and played when it ran, and never by its source."""

from ._board import convene, second_opinion
from ._commitments import Commitment, commitments
from ._critic import Critic, Mark
from ._description import describe, names_of_colours, report_on
from ._evidence import Evidence, linear, oklab
from ._judge import GATES, current_weights, gate_named, judge, marks_of_the_brief, registry
from ._pictures import main_colours, spectrogram
from ._typography import faintest_text
from ._vision import can_see, evaluator, show, with_a_look
from ._weights import Calibration, calibrate, score_of
from ._wishes import COLOURS, Wishes

__all__ = [
    "COLOURS",
    "GATES",
    "Calibration",
    "Commitment",
    "Critic",
    "Evidence",
    "Mark",
    "Wishes",
    "calibrate",
    "can_see",
    "commitments",
    "convene",
    "current_weights",
    "describe",
    "evaluator",
    "faintest_text",
    "gate_named",
    "judge",
    "linear",
    "main_colours",
    "marks_of_the_brief",
    "names_of_colours",
    "oklab",
    "registry",
    "report_on",
    "score_of",
    "second_opinion",
    "show",
    "spectrogram",
    "with_a_look",
]
