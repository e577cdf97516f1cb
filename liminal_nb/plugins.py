"""What another package needs in order to add to Liminal. See docs/plugins.md."""

from .conversation import Tool
from .core import PluginWarning
from .critics import Critic, Evidence, Mark, Wishes
from .domains import Domain, Files, Program
from .guardrails import Guardrail
from .models import Provider

__all__ = [
    "Critic",
    "Domain",
    "Evidence",
    "Files",
    "Guardrail",
    "Mark",
    "PluginWarning",
    "Program",
    "Provider",
    "Tool",
    "Wishes",
]
