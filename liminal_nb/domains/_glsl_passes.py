"""Splits a shader into its passes, and works out what each sampler reads."""

import re
from dataclasses import dataclass, field

from ._glsl_dialects import without_comments

_HEADING = re.compile(
    r"^[ \t]*(?://|/\*)[\W_]*?(common|image|buffer[ _]?[a-d])(?:[ \t]+(?:tab|pass))?[^\w\n]*$",
    re.IGNORECASE | re.MULTILINE,
)
_CHANNEL = re.compile(
    r"^[ \t]*(?://[ \t]*#?|#)(iChannel[0-3])\b[ \t]*[:=]?[ \t]*(.*)", re.MULTILINE
)
_DECLARED = re.compile(r"\buniform\s+(?:\w+p\s+)?sampler2D\s+(\w+)\s*;[ \t]*(?://(.*))?")
_IMAGE = re.compile(r"(?:file://)?([^\"']*?\.(?:png|jpe?g|webp|gif|avif|bmp))\b", re.IGNORECASE)
_OWN_PAST = ("backbuffer", "u_backbuffer", "prevFrame")
_SHOW = "void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p / iResolution.xy); }"


@dataclass(frozen=True)
class Pass:
    buffer: str | None
    """What it draws into. None is the canvas."""
    code: str
    """On the piece's own lines, with the other passes left blank."""
    samplers: dict[str, str] = field(default_factory=dict)
    defines: tuple[str, ...] = ()


def passes(code: str) -> list[Pass]:
    sections = _sections(code)
    buffers = [name for name in sections if name != "image"]
    made = [Pass(name, text, _samplers(text, name, buffers)) for name, text in sections.items()]
    # glslCanvas has one text, compiled once more for each BUFFER_n that it tests for.
    numbers = sorted(set(re.findall(r"\bBUFFER_(\d)\b", without_comments(code))))
    *earlier, image = made
    earlier += [Pass(f"u_buffer{n}", image.code, image.samplers, (f"BUFFER_{n}",)) for n in numbers]
    if any("image" in each.samplers.values() for each in made):
        return [*earlier, image, Pass(None, _SHOW, {"iChannel0": "image"})]
    return [*earlier, Pass(None, image.code, image.samplers)]


def _sections(code: str) -> dict[str, str]:
    """Each pass's text by name, buffers in order and the image last."""
    headings = list(_HEADING.finditer(code))
    names = [re.sub(r"[ _]", "", heading[1].lower()) for heading in headings]
    if not any(name.startswith("buffer") for name in names) or code.count("mainImage") < 2:
        return {"image": code}
    starts = [0, *(heading.start() for heading in headings)]
    parts = [code[start:end] for start, end in zip(starts, [*starts[1:], len(code)], strict=True)]
    names.insert(0, "image" if "mainImage" in without_comments(parts[0]) else "common")

    def text(wanted: str) -> str:
        # Common code goes first, wherever it was written. `#line` keeps its lines true.
        chosen = [i for kind in ("common", wanted) for i, name in enumerate(names) if name == kind]
        return "".join(
            f"\n#line {code.count(chr(10), 0, starts[i]) + 1} 0\n{parts[i]}" for i in chosen
        )

    return {name: text(name) for name in sorted({*names, "image"} - {"common"})}


def _samplers(code: str, own: str, buffers: list[str]) -> dict[str, str]:
    live = without_comments(_CHANNEL.sub("", code))
    stated = dict(_DECLARED.findall(code)) | dict(_CHANNEL.findall(code))
    names = {*re.findall(r"\biChannel[0-3]\b", live), *(name for name in stated if name in live)}
    return {name: _source(name, stated.get(name, ""), own, buffers) for name in sorted(names)}


def _source(sampler: str, stated: str, own: str, buffers: list[str]) -> str:
    stated = stated.strip(" \t\"'")
    if image := _IMAGE.match(stated):
        return image[1]
    if named := re.search(r"\bbuffer[ _]?([a-d])\b", stated, re.IGNORECASE):
        return f"buffer{named[1].lower()}" if f"buffer{named[1].lower()}" in buffers else own
    if stated.lower() == "self" or sampler in _OWN_PAST:
        return own
    if re.fullmatch(r"u_buffer\d", sampler):
        return sampler
    usual = f"buffer{'abcd'[int(sampler[-1])]}" if re.fullmatch(r"iChannel\d", sampler) else ""
    return usual if usual in buffers and "noise" not in stated.lower() else "noise"
