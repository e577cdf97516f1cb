"""Wires the parts together: `Piece`, and the verbs that make one."""

from ._asking import ask
from ._composing import compose
from ._making import create, domain_for
from ._names import named, refine_once, remember
from ._own_code import load, read_source, sketch
from ._piece import Piece, critique
from ._saved_outputs import MIME, output_record
from ._summary import Summary

__all__ = [
    "MIME",
    "Piece",
    "Summary",
    "ask",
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
