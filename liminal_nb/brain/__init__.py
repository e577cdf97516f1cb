"""What Liminal knows about making things: techniques, palettes and prompts."""

from ._composer import Composition, compose
from ._prompts import system_prompt, task_prompt
from ._techniques import example
from ._tuning import retune

__all__ = ["Composition", "compose", "example", "retune", "system_prompt", "task_prompt"]
