"""A few questions that build a brief. None is asked that has been answered already."""

import re
from dataclasses import dataclass, field
from typing import Any

from liminal_nb import critics, domains
from liminal_nb.critics import Wishes

from ._soundtracks import is_recording

_NOTHING = re.compile(
    r"(?:skip|no(?:ne|pe|thing)?|any(?:thing)?|whatever|not really|silent|silence|no sound|-)\W*",
    re.IGNORECASE,
)
_FEELINGS = re.compile(
    r"\b(?:hopeful|angry|cos[yz]y?|melanchol\w+|sad|lonely|tender|romantic|dream\w*|nostalgic|joy\w*|happy|playful"
    r"|haunt\w+|eerie|ominous|tense|moody|mood|gloomy|cheerful|mysterious|solemn|elegant)\b"
)
# Each topic's question, and some answers to offer
_QUESTIONS = {
    "subject": ("What should it be about?", ()),
    "mood": ("What mood should it have?", ("calm", "joyful", "melancholy", "Skip")),
    "references": (
        "Is there an artist or a style to lean on?",
        ("Bauhaus", "woodblock", "synthwave", "Skip"),
    ),
    "constraints": ("Is there anything that it must keep to?", ("monochrome", "no text", "Skip")),
    "sound": ("Should it have sound?", ("Silent", "Music too", "Move to the microphone")),
}


@dataclass
class Interview:
    answers: dict[str, str] = field(default_factory=dict)

    @property
    def question(self) -> tuple[str, tuple[str, ...]] | None:
        return _QUESTIONS[topic] if (topic := self._topic()) else None

    def hear(self, answer: str) -> None:
        if topic := self._topic():
            self.answers[topic] = (
                "" if topic != "subject" and _NOTHING.fullmatch(answer) else answer
            )

    @property
    def brief(self) -> str:
        said = dict(self.answers)
        if said.get("references") and not _refers(said["references"]):
            said["references"] = f"in the style of {said['references']}"
        if "mode" not in self.options or re.match(r"yes|music too", said["sound"], re.IGNORECASE):
            said["sound"] = ""
        return ", ".join(filter(None, said.values()))

    @property
    def options(self) -> dict[str, Any]:
        sound = self.answers.get("sound", "")
        if re.search(r"\bmic(?:rophone)?\b", sound, re.IGNORECASE):
            return {"audio": "microphone"}
        return {} if not sound else {"audio": sound} if is_recording(sound) else {"mode": "live"}

    def _topic(self) -> str | None:
        if "subject" not in self.answers:
            return "subject"
        said = ", ".join(self.answers.values())
        wishes, domain = Wishes.read(said), domains.domain_of_brief(self.answers["subject"])
        known = {
            "mood": wishes.pace or wishes.soft or _FEELINGS.search(said.lower()),
            "references": _refers(said),
            "constraints": wishes.refused or critics.commitments([said], domain),
            "sound": domain.musical
            or re.search(r"\b(?:sound|music|audio|silent|microphone)\b", said.lower()),
        }
        return next(
            (topic for topic, told in known.items() if not (told or topic in self.answers)), None
        )


def _refers(text: str) -> bool:
    return bool(
        re.search(
            r"(?i:\b(?:style|inspired|homage|reminiscent|à la)\b|\w(?:esque|-like)\b)|\b(?:like|after) [A-Z]",
            text,
        )
    )
