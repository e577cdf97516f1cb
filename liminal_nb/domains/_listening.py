"""Makes a piece follow sound."""

import re
from dataclasses import asdict, replace
from typing import Any

from liminal_nb import audio
from liminal_nb.core import FEATURES, Follow, InputError, Source, unknown

from ._domain import Domain
from ._parameters import Parameter

_PICTURE = {"zoom": (1, 1.3), "hue": (-180, 180), "brightness": (1, 1.5), "saturation": (0.5, 1.5)}
"""What the stage can do to any picture, and the range that a rule gets unless it has its own."""
_LOWEST = {"zoom": 1, "brightness": 0, "saturation": 0}
_READS_SOUND = re.compile(
    rf"\baudio\.(?:{'|'.join(FEATURES)})\b|(?:\.\.\.|}}\s*=\s*)audio\b"
    r"|\ba\.(?:fft|vol)\b|\ba[0-3]\(|\bu_audio_\w|--audio-\w"
)


def listens(code: str) -> bool:
    return bool(_READS_SOUND.search(code))


def mapping_of(source: Source) -> dict[str, Follow]:
    """The user's mapping. Without one, code that does not listen for itself gets the usual one."""
    if not (soundtrack := source.canvas.audio):
        return {}
    if soundtrack.rules is not None:
        return dict(soundtrack.rules)
    return {} if listens(source.code) else dict(audio.PICTURE_MAPPING)


def following(source: Source, domain: Domain) -> tuple[list[Parameter], list[dict[str, Any]]]:
    """The parameters that sound moves, and a `Rule` of `widgets/src/protocol.ts` for each name that it can read."""
    code, mapping = source.code, mapping_of(source)
    if not source.canvas.audio and not listens(code):
        return [], []
    chosen = source.canvas.audio and source.canvas.audio.rules
    numbers = {
        each.name: each for each in domain.parameters(code) if chosen and each.low is not None
    }
    rules = {name: _rule(name, Follow(name), (0, 1), "code") for name in FEATURES}
    for name, follow in mapping.items():
        if parameter := numbers.get(name):
            ends = parameter.low or 0, parameter.high or 0
            rules[name] = _rule(name, follow, ends, "whole" if parameter.whole else "code")
        elif name in _PICTURE:
            rules[name] = _rule(name, follow, _PICTURE[name], "picture")
        elif name in FEATURES or re.search(rf"audio[._-]{re.escape(name)}\b", code):
            rules[name] = _rule(name, follow, (0, 1), "code")
        else:
            raise unknown("parameter or picture effect", name, [*numbers, *_PICTURE])
    driven = [numbers[name] for name in mapping if name in numbers]
    if fixed := next((each.name for each in driven if not each.language), None):
        raise InputError(
            f"Sound cannot move {fixed} in this domain. Map it to zoom, hue or brightness."
        )
    return driven, list(rules.values())


def _rule(name: str, follow: Follow, ends: tuple[float, float], target: str) -> dict[str, Any]:
    low = ends[0] if follow.low is None else follow.low
    high = ends[1] if follow.high is None else follow.high
    if target == "picture" and min(low, high) < _LOWEST.get(name, -1e9):
        raise InputError(f"The picture's {name} cannot go below {_LOWEST[name]}. Raise its range.")
    return {"name": name, **asdict(replace(follow, low=low, high=high)), "target": target}
