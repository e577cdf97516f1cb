"""Reads lasting wishes out of what the user typed. No model has a say in what they are, or in what is risky.

What is saved for good must not be a guess, so words that could mean two things are refused.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from liminal_nb import guardrails
from liminal_nb.core import InputError, limits

from ._settings_in_words import Directive, settings_in

STYLE = "style"
_LONGEST = 500
_LASTING = re.compile(
    r"""\b(?:from\ (?:now|here|today)\ on(?:wards?|\ out)?|going\ forward|henceforth|(?:in|for)\ (?:the\ )?future|always
      |by\ default|default\ to|as\ (?:a\ rule|the\ default)|in\ general|generally|permanently|for\ good|ever(?:\ again)?
      |please|remember(?:\ that|\ to)?|keep\ in\ mind(?:\ that)?|unless\ i\ say\ (?:so|otherwise)
      |(?:for|in|on)\ (?:all|every|any|my)\ (?:my\ |new\ |future\ )*(?:pieces?|work|sketch\w*))\b""",
    re.VERBOSE | re.IGNORECASE,
)
_NOT = re.compile(
    r"""\b(?:never|no(?:\ more|\ longer)?|(?:do\ |will\ )?not|(?:do|wo)n.?t|stop|avoid|without|can.?t\ stand|hate|dislike
      |(?:sick|tired)\ of|away\ from|(?P<but>anything\ but|except))\b""",
    re.VERBOSE | re.IGNORECASE,
)
_FILLER = re.compile(
    r"""^(?:(?:and|but|so|that|i(?:.m|\ am)?|want|like|love|prefer|to|us(?:e|ing)|put|add|make|keep|stay|stick|with|give\ me
      |everything|things|them|it|all|any)(?:\s+|$))+""",
    re.VERBOSE | re.IGNORECASE,
)
_REJECTED = re.compile(
    r"\b(?:instead of|rather than) (?:the |an? )?\S+|(?P<chosen>\bprefer \S+) (?:to|over) \S+",
    re.IGNORECASE,
)
_BETWEEN = re.compile(r"(,(?!\d)|\band\b|(?<!anything )\bbut\b)", re.IGNORECASE)


@dataclass
class _Part:
    text: str
    settings: list[Directive]


def directives_in(typed: str) -> list[Directive]:
    text = limits.text("The preference", typed, _LONGEST)
    if guardrails.without_keys(text) != text:
        raise InputError(
            "That holds a key or a password, which Liminal never saves. Put it in the environment."
        )
    sentences = re.split(r"[;\n]|[.!](?:\s|$)", _REJECTED.sub(r"\g<chosen>", text))
    parts = [part for sentence in sentences for part in _parts_of(sentence)]
    found = list(
        dict.fromkeys(each for part in parts for each in part.settings or _style_in(part.text))
    )
    if not found:
        raise InputError('No preference was found in that. Try "always portrait, never neon".')
    names = [each.name for each in found if each.name != STYLE]
    if twice := next((each for each in names if names.count(each) > 1), None):
        raise InputError(f"That names more than one {twice}. Say only the one that you want.")
    return found


def _parts_of(sentence: str) -> Iterator[_Part]:
    """Each setting stands alone. Other words stay together, as "black and white" must, until a new wish begins."""
    last, pieces = _Part("", []), ["", *_BETWEEN.split(sentence)]
    for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
        plain = " ".join(_LASTING.sub(" ", piece).split()).strip(" :")
        begins = bool(_NOT.search(plain) or re.search(r"\balways\b", piece, re.IGNORECASE))
        refusal = _NOT.search(plain) or (not begins and _NOT.search(last.text))
        if re.match(r"not\b", plain, re.IGNORECASE) and last.settings:
            continue  # "Portrait, not landscape"
        core = re.sub("^(?:in|at) ", "", _FILLER.sub("", _NOT.sub("", plain).strip()))
        if (settings := settings_in(plain, core, refused=bool(refusal))) or last.settings or begins:
            yield last
            last = _Part(plain, settings)
        else:
            last.text += f"{' ' * (joint != ',')}{joint} {plain}"
    yield last


def _style_in(text: str) -> list[Directive]:
    words = " ".join(text.split()).strip(" ,")
    if refusal := _NOT.search(words):
        before, after = (
            _FILLER.sub("", each.strip(" ,"))
            for each in (words[: refusal.start()], words[refusal.end() :])
        )
        if re.match(r"(?:mind|forget|stop|hate|avoid)\b", after, re.IGNORECASE):
            raise InputError(f'"{words}" could be read in two ways. Say what you do want.')
        if refusal["but"] or not before:
            words = f"no {after}" if after else ""
    words = _FILLER.sub("", words).strip(" ,")
    return [Directive(STYLE, words)] if re.search(r"\w\w", words) else []
