"""Wires the parts together: `Piece`, and the verbs that make one."""

from ._asking import ask
from ._composing import compose
from ._explaining import Explanation
from ._judging import IllustratedCritique, board, calibrate, critique
from ._making import create, domain_for
from ._names import named, refine_once, remember
from ._own_code import load, read_source, sketch
from ._piece import Piece
from ._saved_outputs import MIME, output_record
from ._summary import Summary

__all__ = [
    "MIME",
    "Explanation",
    "IllustratedCritique",
    "Piece",
    "Summary",
    "ask",
    "board",
    "calibrate",
    "compose",
    "create",
    "critique",
    "domain_for",
    "load",
    "named",
    "output_record",
    "read_source",
    "refine_once",
    "remember",
    "sketch",
]
