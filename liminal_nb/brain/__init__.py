"""What Liminal knows about making things: techniques, palettes, notes and prompts."""

from ._composer import Composition, compose
from ._concepts import brief
from ._knowledge import Note, notes_on
from ._locked_palette import palette_of
from ._meaning import can_search_by_meaning, install_model
from ._prompts import Prompt, copy_prompts, overrides, prompt_for, question_prompt
from ._techniques import example, techniques
from ._tuning import improve, revise

__all__ = [
    "Composition",
    "Note",
    "Prompt",
    "brief",
    "can_search_by_meaning",
    "compose",
    "copy_prompts",
    "example",
    "improve",
    "install_model",
    "notes_on",
    "overrides",
    "palette_of",
    "prompt_for",
    "question_prompt",
    "revise",
    "techniques",
]
