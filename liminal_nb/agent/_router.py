"""Tells what a sentence asks for. It learns from `phrasings.txt`, and needs no model."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any, Literal
from zlib import crc32

import numpy as np

from liminal_nb import brain, conversation, domains, models
from liminal_nb.core import ModelError

MEANINGS = {
    "make": "Make a new piece",
    "refine": "Change this piece",
    "rate": "Critique this piece",
    "fix": "Repair it",
    "status": "Show the status",
    "question": "Answer it as a question",
    "prefer": "Keep it as a preference",
}
_LEAST_SCORE, _LEAST_LEAD = 0.35, 0.06
"""What the likeliest intent must score, and by how much it must beat the next."""
_LONGEST_READ = 600
_BUCKETS = 8192
_LASTING = re.compile(
    r"^(?:please )?(?:always|going forward)\b|\b(?:from now on|from here on|henceforth)\b"
)
# Marks that speak for an intent, whatever the sentence is about
_CUES = {
    "make": r"^(?:(?:please|now|ok|can you|could you),? )*(?:create|generate|draw|compose|paint"
    r"|design|build|sketch|visuali[sz]e"
    r"|(?:write|make|do|give|play)(?: me| us)? (?:an?|some|something)\b(?! (?:bit|little|score|mark"
    r"|rating|critique|review|summary)))"
    r"|^an? (?!bit|little|lot|touch|tad)[^?]*$|\b(?:new|fresh|another) (?:piece|sketch|one)\b"
    r"|\b(?:haiku|poem|sonnet) (?:about|on|for)\b",
    "refine": r"^(?:make|give|turn) (?:it|the|them)\b|^(?:too|more|less|fewer|add|remove|swap"
    r"|same)\b|\b(?:fast|slow|bigg|small|dark|bright|light|warm|cool|thinn?|thick|loud|quiet|soft|dens)er\b"
    r"|\ba (?:bit|little|touch|tad)\b|\binstead of\b",
    "rate": r"\b(?:rat(?:e|ing) (?:it|this|the)|criti\w+|feedba\w*|score|grade|verdict|opinion"
    r"|thoughts|review|judge|roast|honest\w*|weak\w*"
    r"|you (?:think|reckon|like)|your take|any good|(?:good|strong) enough|out of (?:\d+|five|ten))\b",
    "fix": r"\b(?:fix|repair|debug|mend|broke\w*|crash\w*|bugs?|\w*errors?|exception|undefined|nan"
    r"|blank|silent|silence|freez\w+|froze\w*|hangs"
    r"|not (?:defined|a function)|(?:won.?t|doesn.?t|not|isn.?t) (?:run|load|compil|work|render"
    r"|open|start|play)\w*|no (?:sound|audio)|black screen)\b",
    "status": r"\b(?:status|stats|tokens?|spen[dt]|cost|usage|so far|runs|provider|(?:which"
    r"|what) (?:\w+ )?model|how many)\b",
    "question": r"^(?:what(?:.?s| is| are| does)|how (?:do|does|can|are)|why (?:do|does|is|are)|who"
    r"|explain|define|when (?:would|should))\b(?!.*\b(?:this|it|you|we)\b)"
    r"|\bdifference\b|\bexplain\b|\btell me about\b|\bmeans?\b",
    "prefer": r"\b(?:always|never(?! (?:really|underst))|defaults?|futur\w*|whenever|(?:ever"
    r"|again)\W*$|permanent\w*|remember|standing|as a rule|for good|next time"
    r"|(?:every|each|all) (?:new |my )?(?:piece|sketch)\w*|(?:everything|anything) (?:you|we|i)|unless i)\b",
}
_CUE_WORTH = 0.25
# Plain words for commands. The group is the command's argument.
_COMMANDS = {
    "undo": r"(?:undo|revert|go back|take (?:that|it) back)(?: that| it| the last \w+)?()",
    "forget": r"(?:forget|clear|reset|remove) (?:all )?(?:my|the|that) (?:last )?preferences?()",
    "run": r"(?:run|open|load|show|play) ([^,]*\.(?:js|html|svg|frag|glsl|tsx|strudel|txt))",
    "help": r"(?:help|\?)()",
    "quit": r"(?:quit|exit|bye|goodbye)()",
    "code": r"(?:show|print)(?: me)? (?:the|its) (?:code|source)()",
    "save": r"(?:save|export)(?: it| this| that)?(?: as| to)?(?: an?)? ?"
    r"(\S+\.\w{2,5}|video|png|jpg|pdf|gif|mp4|wav|mp3|html|)",
    "provider": r"(?:use|switch to|try)(?: the)?(?: model)? ([a-z]+:[^\s/]\S*?)",
}


@dataclass(frozen=True)
class Intent:
    kind: str
    """One of `MEANINGS`, "chatter", "code", "command" or "unsure"."""
    text: str
    command: str = ""
    choices: tuple[str, ...] = ()
    """What an unsure one could be, the likeliest first."""


def intent_of(text: str, *, has_piece: bool = True, model: str | None = "none") -> Intent:
    """`model` is asked only where the words leave it in doubt."""
    text = text.strip()
    if slash := re.fullmatch(r"/(\w+)(?:\s+(.*))?", text, re.DOTALL):
        return Intent("command", slash[2] or "", slash[1].lower())
    for command, words in _COMMANDS.items():
        if found := re.fullmatch(rf"(?:please )?{words}(?: please)?[.!]?", text, re.IGNORECASE):
            return Intent("command", found[1], command)
    if _is_code(code := domains.unwrap(text)):
        return Intent("code", code)
    # What was pasted can hold anybody's words, so only one plain line can be a preference.
    is_typed = not re.search(r"\n|(?<!:)//|/\*|<!--", text)
    if is_typed and _LASTING.search(text.lower()):
        return Intent("prefer", text)
    scores = _scores(text[:_LONGEST_READ])
    if not is_typed:
        del scores["prefer"]
    if not has_piece:  # "More blue" can only be a brief.
        scores["make"] = max(scores["make"], scores.pop("refine"))
    first, second = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    if scores[first] >= max(_LEAST_SCORE, scores[second] + _LEAST_LEAD):
        return Intent(first, text)
    choices = tuple(sorted(MEANINGS.keys() & scores, key=scores.__getitem__, reverse=True)[:3])
    return Intent(_second_opinion(text, choices, model), text, choices=choices)


def _is_code(text: str) -> bool:
    talks_about_it = re.match(r"[\w ']*\b(?:fix|\w*error|why|what|how)\b", text, re.IGNORECASE)
    has_its_shape = "\n" in text or text.endswith((";", "}", ">", ")"))
    return (
        has_its_shape
        and not talks_about_it
        and any(each.is_code(text) for each in domains.registry)
    )


def _second_opinion(text: str, choices: tuple[str, ...], model: str | None) -> str:
    cast = models.cast("harness", model)
    if cast and cast[0].tier != "tiny":
        # What is saved for good is never a model's guess.
        menu = {each: MEANINGS[each] for each in choices if each != "prefer"} | {
            "unsure": "Anything else"
        }
        with conversation.thread(model=model, role="harness"), suppress(ModelError):
            conversation.user(
                f"An artist said this about generative art: {text}\nWhat do they want? {menu}"
            )
            return str(conversation.assistant(Literal.__getitem__(tuple(menu)), tries=1))
    return "unsure"


def _scores(text: str) -> dict[str, float]:
    kinds, examples, weights = _learned(brain.method())
    scores = (_likeness(_features([text]), examples) @ weights)[0]
    cued = {kind for kind, cue in _CUES.items() if re.search(cue, text.lower())}
    return {
        kind: float(score) + _CUE_WORTH * (kind in cued)
        for kind, score in zip(kinds, scores, strict=True)
    }


@cache
def _learned(method: str) -> tuple[list[str], Any, Any]:
    """Kernel ridge regression. `method` says which vectors it was fitted to."""
    _, *parts = re.split(
        r"^\[(\w+)\]$",
        (files(__package__) / "phrasings.txt").read_text("utf-8"),
        flags=re.MULTILINE,
    )
    kinds, groups = parts[::2], [each.strip().splitlines() for each in parts[1::2]]
    examples = _features([line for group in groups for line in group])
    wanted = np.repeat(np.eye(len(kinds)), list(map(len, groups)), axis=0)
    return (
        kinds,
        examples,
        np.linalg.solve(_likeness(examples, examples) + 0.3 * np.eye(len(wanted)), wanted),
    )


def _features(texts: list[str]) -> Any:
    """Meaning says what a sentence is about. Its small words say whether it asks, orders or complains."""
    form = np.zeros((len(texts), _BUCKETS), np.float32)
    for row, text in enumerate(texts):
        words = re.findall(r"\w+|\?", text.lower().replace("'", ""))
        stems = [word[:5] for word in words]
        for part in {*stems, *map(" ".join, pairwise(["^", *stems]))}:
            form[row, crc32(part.encode(errors="replace")) % _BUCKETS] = 1
    form /= np.maximum(np.linalg.norm(form, axis=1, keepdims=True), 1)
    return np.hstack([brain.vectors_of(texts), form])


def _likeness(some: Any, others: Any) -> Any:
    return some @ others.T + 0.2
