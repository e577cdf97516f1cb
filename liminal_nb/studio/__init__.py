"""Wires the parts together: `Piece`, and the verbs that make one."""

from ._asking import ask
from ._background import Background
from ._chat import Chat, chat
from ._composing import compose
from ._evolving import Evolution, evolve
from ._explaining import Explanation
from ._gallery import Gallery, gallery
from ._history import History, diff
from ._judging import IllustratedCritique, board, calibrate, critique
from ._learned import Lessons, Stats, lessons, stats
from ._making import create
from ._milling import Mill, Seeds, mill
from ._names import named, refine_once, remember
from ._own_code import load, read_source, sketch
from ._piece import Piece
from ._request import domain_for
from ._saved_outputs import MIME, output_record, with_saved_edit
from ._summary import Summary
from ._turn import Turn
from ._variations import Variations, has_a_seed

__all__ = [
    "MIME",
    "Background",
    "Chat",
    "Evolution",
    "Explanation",
    "Gallery",
    "History",
    "IllustratedCritique",
    "Lessons",
    "Mill",
    "Piece",
    "Seeds",
    "Stats",
    "Summary",
    "Turn",
    "Variations",
    "ask",
    "board",
    "calibrate",
    "chat",
    "compose",
    "create",
    "critique",
    "diff",
    "domain_for",
    "evolve",
    "gallery",
    "has_a_seed",
    "lessons",
    "load",
    "mill",
    "named",
    "output_record",
    "read_source",
    "refine_once",
    "remember",
    "sketch",
    "stats",
    "with_saved_edit",
]
