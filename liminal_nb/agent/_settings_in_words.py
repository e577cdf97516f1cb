"""The few plain ways of saying a setting, and which settings need the user's yes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import urlsplit

from liminal_nb import critics, domains, guardrails, models
from liminal_nb.core import Canvas, InputError, limits

_SHAPES = {
    "portrait|vertical|upright": "480x640",
    "landscape|horizontal|widescreen": "768x432",
    "square": "512x512",
}
_NAMES_OF_GUARDRAILS = {
    "privacy": "M12",
    "audit": "M16",
    "injection": "M18",
    "fairness": "M13",
    "accessibility": "M11",
}
_NETWORK = re.compile(
    r"\b(?:(?:network|web) access|internet|(?:the|\w*allow|no|block|\w+able) network)\b"
)
# A switch is worked only by a sentence that has nothing but these words and its own name.
_FOR = "on allow allowing enable permit let use using write writing"
_AGAINST = "off disable disallow revoke block forbid deny stop skip"
_NEGATIONS = "never not no dont"
_NEUTRAL = "turn switch the to do access notes guardrail guardrails pieces reach my network internet web vault any"


@dataclass(frozen=True)
class Directive:
    name: str
    """A setting, "style", or a guardrail's id and option, such as M5.calls."""
    value: str
    risk: str = ""
    """What the user must agree to first."""


def settings_in(plain: str, core: str, *, refused: bool) -> list[Directive]:
    """`core` is `plain` without its opening verbs and any refusal."""
    words = plain.lower()
    if re.search(r"\bguardrails?\b|\bm\d\d?\b|\bbudget\b", words):
        return list(_guardrails_in(words, refused=refused))
    if _NETWORK.search(words):
        on = _switch(words, "allow network access")
        return [
            Directive(
                "network",
                "on" if on else "off",
                "Let every piece that Liminal makes reach the network?" * on,
            )
        ]
    if re.search(r"\bthe vault\b", words):
        return [Directive("vault", "on" if _switch(words, "stop writing to the vault") else "off")]
    choices = list(_choices_in(plain, core.lower()))
    if choices and refused:
        raise InputError(f'"{plain}" does not say what to use instead. Say what you do want.')
    return choices


def _switch(words: str, example: str, *own: str) -> bool:
    said = [
        each
        for each in re.findall(r"[\w-]+", re.sub("['\u2019]", "", words))
        if each not in (*_NEUTRAL.split(), *own)
    ]
    verbs = said[1:] if said and said[0] in _NEGATIONS.split() else said
    if not said or not set(verbs) <= {*_FOR.split(), *_AGAINST.split()}:
        raise InputError(
            f'"{words}" is not plain enough to change a setting. Say it as in "{example}".'
        )
    return (len(said) - len(verbs) + any(each in _AGAINST.split() for each in verbs)) % 2 == 0


def _choices_in(plain: str, core: str) -> Iterator[Directive]:
    words = plain.lower()
    named = (
        each
        for each in re.finditer(r"\b([a-z]+):(?!//)[\w./:@-]*\w", plain, re.IGNORECASE)
        if each[1] in models.providers
    )
    role: models.Role = next((each for each in models.ROLES if each in words), "generator")
    chosen = [
        Directive(models.setting_names(role)[0], str(models.resolve(each[0]))) for each in named
    ]
    yield from chosen
    if re.fullmatch(r"(?:the )?(?:(?:keyless )?composer|keyless)", core):
        yield Directive("model", "none")
    elif not chosen and re.search(r"^model\b|\bthe (?:\w+ )?model\b", core):
        raise InputError("Name the model as provider:model, such as ollama:qwen2.5-coder.")
    if address := re.search(r"https?://\S+", plain):
        yield _endpoint(address[0], words.replace(address[0].lower(), ""))
        return
    if gate := re.fullmatch(rf"(?:the )?({'|'.join(critics.GATES)}) gate", core):
        yield Directive("gate", gate[1])
    if rate := re.search(r"\b(\d{1,9}(\.\d+)?) ?fps\b", words):
        yield Directive(
            "fps",
            str(
                limits.whole_number(
                    "fps", float(rate[1]) if rate[2] else int(rate[1]), 1, limits.FPS
                )
            ),
        )
    shape = r"(?:an? )?(?:{})(?: (?:format|orientation|mode|canvas|size))?"
    shapes = [size for names, size in _SHAPES.items() if re.fullmatch(shape.format(names), core)]
    for size in shapes or re.findall(r"\b\d{3,9} ?[x\u00d7] ?\d{3,9}\b", words):
        canvas = Canvas().changed(size=size)
        yield Directive("size", f"{canvas.width}x{canvas.height}")
    yield from (
        Directive("domain", each.name) for each in domains.registry if each.called.fullmatch(core)
    )


def _endpoint(address: str, words: str) -> Directive:
    provider = next(
        (each.name for each in models.providers if re.search(rf"\b{each.name}\b", words)), None
    )
    if not (provider or re.search(r"\b(?:endpoint|server|base.url|api)\b", words)):
        raise InputError(
            f'Liminal cannot look at {address}. If it is a model\'s, say "use the endpoint {address}".'
        )
    whose = f"{provider}'s" if provider else "your provider's"
    risk = f"Send your prompts, and {whose} key, to {urlsplit(address).netloc}?"
    return Directive(f"{provider}_base_url" if provider else "base_url", address, risk)


def _guardrails_in(words: str, *, refused: bool) -> Iterator[Directive]:
    rows = {row.id: row for row in guardrails.table()}
    names = {**_NAMES_OF_GUARDRAILS, "budget": "M5"}
    names |= {
        name.lower(): row.id for row in rows.values() for name in (row.id, row.guardrail.name)
    }
    if not (
        named := dict.fromkeys(
            names[each] for each in re.findall(r"[\w-]+", words) if each in names
        )
    ):
        raise InputError(
            'Name the guardrail and the change, such as "turn off M6". See: %liminal guardrails'
        )
    for row in map(rows.__getitem__, named):
        if not refused and (amounts := list(_amounts_in(words, row.id, row.options))):
            yield from amounts
        elif _switch(words, 'turn off M6" or "a budget of 200 calls', *names):
            yield Directive(f"{row.id}.enabled", "1")
        elif row.guardrail.essential:
            raise InputError(
                f"{row.id} cannot be turned off, as a broken or harmful piece could then pass."
            )
        else:
            risk = f"Turn off {row.id}? This would no longer hold: {row.guardrail.sentence}"
            yield Directive(f"{row.id}.enabled", "0", risk)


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
