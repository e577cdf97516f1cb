"""What Liminal knows about making things: techniques, palettes, notes and prompts."""

from ._bandit import thompson
from ._composer import compose, with_more_parts
from ._concepts import brief
from ._grounding import today
from ._knowledge import notes_on
from ._lessons import (
    advice_of,
    lesson_from_fix,
    lesson_from_thought,
    pattern_of,
    recall,
    second_thought,
)
from ._locked_palette import palette_of
from ._meaning import can_search_by_meaning, embed, install_model
from ._palette import asks_for_colours
from ._personas import PERSONAS, Persona
from ._prompts import (
    Angle,
    likely_code,
    prompt_for,
    question_prompt,
)
from ._retrieval import CLOSE, DIMENSIONS, keywords, method, packed, relevance, unpacked, vectors_of
from ._seeds import announce
from ._techniques import example, techniques
from ._templates import copy_prompts, overrides
from ._tuning import improve, mutate, revise, rework, within

__all__ = [
    "CLOSE",
    "DIMENSIONS",
    "PERSONAS",
    "Angle",
    "Persona",
    "advice_of",
    "announce",
    "asks_for_colours",
    "brief",
    "can_search_by_meaning",
    "compose",
    "copy_prompts",
    "embed",
    "example",
    "improve",
    "install_model",
    "keywords",
    "lesson_from_fix",
    "lesson_from_thought",
    "likely_code",
    "method",
    "mutate",
    "notes_on",
    "overrides",
    "packed",
    "palette_of",
    "pattern_of",
    "prompt_for",
    "question_prompt",
    "recall",
    "relevance",
    "revise",
    "rework",
    "second_thought",
    "techniques",
    "thompson",
    "today",
    "unpacked",
    "vectors_of",
    "with_more_parts",
    "within",
]
