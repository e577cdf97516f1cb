"""Reads lasting wishes out of what the user typed. No model has a say in what they are, or in what is risky."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from liminal_nb import critics, domains, guardrails, models
from liminal_nb.core import Canvas, InputError, limits

STYLE = "style"
_LONGEST = 500
_SHAPES = {
    "portrait|vertical|upright": "480x640",
    "landscape|horizontal|widescreen": "768x432",
    "square": "512x512",
}
_LASTING = re.compile(
    r"""\b(?:from\ (?:now|here|today)\ on(?:wards?|\ out)?|going\ forward|henceforth
      |(?:in|for)\ (?:the\ )?future|always
      |by\ default|default\ to|as\ a\ rule|in\ general|generally|permanently
      |for\ good|ever(?:\ again)?|please|remember(?:\ that)?
      |keep\ in\ mind(?:\ that)?|unless\ i\ say\ (?:so|otherwise)
      |(?:for|in|on)\ (?:all|every|any)\ (?:my\ |new\ |future\ )*(?:pieces?|work|sketch\w*)
      |(?:on|in|for)\ my\ (?:pieces|work))\b""",
    re.VERBOSE | re.IGNORECASE,
)
_NOT = re.compile(
    r"\b(?:never|not|no(?: more)?|don.?t|do not|stop|avoid|without|(?:i )?(?:can.?t stand|hate|dislike))\b",
    re.IGNORECASE,
)
_OFF = re.compile(r"\b(?:off|disabl\w+|skip|ignore|drop|remove|relax|block|forbid|deny)\b")
_ON = re.compile(r"\b(?:on|enabl\w+|allow\w*|let|permit|use|using|keep|writ\w+)\b")
_LEAD = re.compile(
    r"^(?:(?:and|but|i|want|like|prefer|to|us(?:e|ing)|put|add|make|keep|give me|everything|things|them|it|all|any)\b\s*)+",
    re.IGNORECASE,
)
_NEW_CLAUSE = re.compile(
    r"[;\n]|\.(?:\s|$)|(?:,|\band\b|\bbut\b)(?=\s*(?:and )?(?:always|never|no|don.?t|use|turn|allow|raise|disable)\b)",
    re.IGNORECASE,
)
_NAMES_OF_GUARDRAILS = {
    "privacy": "M12",
    "audit": "M16",
    "injection": "M18",
    "fairness": "M13",
    "budget": "M5",
    "accessibility": "M11",
}


@dataclass(frozen=True)
class Directive:
    name: str
    """A setting, `STYLE`, or a guardrail's id and option, such as M5.calls."""
    value: str
    risk: str = ""
    """What the user must agree to first."""

    def __str__(self) -> str:
        return self.value if self.name == STYLE else f"{self.name} = {self.value}"


def directives_in(typed: str) -> list[Directive]:
    text = limits.text("The preference", typed, _LONGEST)
    if guardrails.without_keys(text) != text:
        raise InputError(
            "That holds a key or a password, which Liminal never saves. Put it in the environment."
        )
    clauses = [each.strip(" ,.!:") for each in _NEW_CLAUSE.split(text)]
    found = [
        each for clause in clauses for each in list(_settings_in(clause)) or _styles_in(clause)
    ]
    if not found:
        raise InputError('No preference was found in that. Try "always portrait, never neon".')
    return list(dict.fromkeys(found))


def _settings_in(clause: str) -> Iterator[Directive]:
    plain = " ".join(_LASTING.sub(" ", clause).split())
    words, negated = plain.lower(), bool(_NOT.search(plain))
    on = (
        bool(_OFF.search(words)) == negated
        if _OFF.search(words) or _ON.search(words) or negated
        else None
    )
    if re.search(r"\bguardrails?\b|\bm\d\d?\b|\bbudget\b", words):
        yield from _guardrails_in(words, on)
    elif (
        re.search(
            r"\b(?:network|internet|web) access\b|\b(?:the|allow|no|block) (?:network|internet)\b",
            words,
        )
        and on is not None
    ):
        yield Directive(
            "network",
            "on" if on else "off",
            "Let every piece that Liminal makes reach the network?" * on,
        )
    elif "vault" in words and on is not None:
        yield Directive("vault", "on" if on else "off")
    elif choices := list(_choices_in(plain)):
        if negated and all(each.name != "domain" for each in choices):
            raise InputError(f'"{clause}" does not say what to use instead. Say what you do want.')
        yield from () if negated else choices


def _choices_in(plain: str) -> Iterator[Directive]:
    words, named = plain.lower(), re.search(r"\b([a-z]+):(?!//)[\w./:@-]*\w", plain, re.IGNORECASE)
    if model := named if named and named[1].lower() in models.providers else None:
        role: models.Role = next((each for each in models.ROLES if each in words), "generator")
        yield Directive(models.setting_names(role)[0], str(models.resolve(model[0])))
    elif re.search(r"\bcomposer\b|\bkeyless\b", words):
        yield Directive("model", "none")
    elif re.search(r"(?<!3d )\bmodel\b", words):
        raise InputError("Name the model as provider:model, such as ollama:qwen2.5-coder.")
    if address := re.search(r"https?://[^\s,]+", plain):
        provider = next(
            (
                each.name
                for each in models.providers
                if re.search(rf"(?<![\w./]){each.name}\b", words)
            ),
            None,
        )
        whose = f"{provider}'s" if provider else "your provider's"
        risk = f"Send your prompts, and {whose} key, to {urlsplit(address[0]).netloc}?"
        yield Directive(f"{provider}_base_url" if provider else "base_url", address[0], risk)
        return
    if gate := re.search(rf"\b({'|'.join(critics.GATES)}) gate\b", words):
        yield Directive("gate", gate[1])
    if rate := re.search(r"\b(\d{1,9}) ?fps\b", words):
        yield Directive("fps", str(Canvas().changed(fps=int(rate[1])).fps))
    shapes = (
        size
        for names, size in _SHAPES.items()
        if re.search(rf"\b(?:{names})\b(?! (?:lines|stripes|waves?|shapes|bars))", words)
    )
    written = re.search(r"\b\d{2,9} ?[x\u00d7] ?\d{2,9}\b", words)
    if size := written[0] if written else next(shapes, None):
        canvas = Canvas().changed(size=size)
        yield Directive("size", f"{canvas.width}x{canvas.height}")
    # "Whenever you do an SVG" is a condition, and no choice of domain.
    for each in () if model or len(_LEAD.sub("", words).split()) > 3 else domains.registry:
        if each.called.search(words):
            yield Directive("domain", each.name)


def _guardrails_in(words: str, on: bool | None) -> Iterator[Directive]:
    rows = {row.id: row for row in guardrails.table()}
    named = [
        *(each for word, each in _NAMES_OF_GUARDRAILS.items() if word in words),
        *(
            each
            for each, row in rows.items()
            if re.search(
                rf"\b(?:{re.escape(each.lower())}|{re.escape(row.guardrail.name)})\b", words
            )
        ),
    ]
    if not named or (on is None and not re.search(r"\d", words)):
        raise InputError(
            'Name the guardrail and the change, such as "turn off M6". See: %liminal guardrails'
        )
    for row in (rows[each] for each in dict.fromkeys(named)):
        if amounts := list(_amounts_in(words, row.id, row.options)):
            yield from amounts
        elif on is None or re.search(r"\b\d", words):
            raise InputError(
                f'Say which of {row.id}\'s options to set, such as "a budget of 200 calls".'
            )
        elif not on and row.guardrail.essential:
            raise InputError(
                f"{row.id} cannot be turned off, as a broken or harmful piece could then pass."
            )
        else:
            yield Directive(
                f"{row.id}.enabled",
                str(int(on)),
                f"Turn off {row.id}? This would no longer hold: {row.guardrail.sentence}"
                * (not on),
            )


def _amounts_in(words: str, guardrail: str, options: guardrails.Options) -> Iterator[Directive]:
    for name, now in options.items():
        spoken, number = name.replace("_", "[_ ]"), r"\b(\d[\d,]*(?:\.\d+)?)"
        if found := re.search(
            rf"{number} {spoken}\b|(?<!hourly[_ ])\b{spoken} ?(?:=|to|of) ?{number}", words
        ):
            value = limits.number(name, float((found[1] or found[2]).replace(",", "")), 0, 1e12)
            # Only of a budget is it plain which way is stricter.
            is_stricter = value == now or (guardrail == "M5" and value < now)
            risk = f"Change {guardrail}'s {name} from {now:,.10g} to {value:,.10g}?"
            yield Directive(f"{guardrail}.{name}", f"{value:.15g}", risk * (not is_stricter))


def _styles_in(clause: str) -> list[Directive]:
    words = " ".join(_LASTING.sub(" ", clause).split()).strip(" ,:")
    if refusal := _NOT.search(words):
        before, after = (
            _LEAD.sub("", words[: refusal.start()]).strip(" ,"),
            _LEAD.sub("", words[refusal.end() :].strip()),
        )
        words = f"{before}, no {after}".lstrip(", ") if after else ""
    words = _LEAD.sub("", words).strip(" ,")
    return [Directive(STYLE, words)] if re.search(r"\w\w", words) else []
