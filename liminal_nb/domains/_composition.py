"""Layers of other pieces. Its code is JSON, so that it is stored and edited like any other."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from liminal_nb.core import Canvas, Follow, InputError, Soundtrack, Source, follows, limits, unknown

from ._domain import Domain, Files, Program
from ._job import job_without_files
from ._parameters import NUMBER, Parameter, number_parameter

BLENDS = (
    "normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
    "hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color",
    "luminosity", "add",
)  # fmt: skip
_MOST_LAYERS = 12
_LEVEL = re.compile(rf'^ {{6}}"(opacity|volume)": ({NUMBER})', re.MULTILINE)


@dataclass(frozen=True)
class Layer:
    domain: str
    opacity: float
    blend: str
    volume: float
    seed: int
    size: tuple[int, int]
    network: bool
    code: str
    mapping: dict[str, dict[str, Any]] | None = None
    """How it follows the composition's sound."""


def composition_code(layers: Sequence[Layer]) -> str:
    written = [
        {key: value for key, value in vars(each).items() if value is not None} for each in layers
    ]
    return json.dumps({"layers": written}, indent=2, ensure_ascii=False) + "\n"


class Composition(Domain):
    name = "composition"
    title = "Composition"
    extensions = (".json",)
    languages = ("json",)
    marks = re.compile(r'\A\s*\{\s*"layers"\s*:')
    rank = 9

    def parameters(self, code: str) -> list[Parameter]:
        found = [
            number_parameter(
                f"{each[1]}_{index // 2 + 1}", each[2], each.start(2), "0..1", kind=float
            )
            for index, each in enumerate(_LEVEL.finditer(code))
        ]
        programs = [layer["job"]["program"] for layer in _layers(code, {})]
        wanted = [program[sense] for program in programs for sense in ("shows", "sounds")]
        return [each for each, matters in zip(found, wanted, strict=False) if each and matters]

    def program(self, code: str, files: Files) -> Program:
        layers = _layers(code, files)
        programs = [layer["job"]["program"] for layer in layers]
        carried = [
            name for each in programs for name in ("stage", *each["bundles"], *each["carries"])
        ]
        return Program(
            ("driver-composition",),
            settings={"layers": layers},
            carries=tuple(dict.fromkeys(carried)),
            pixel_bound=any(each["pixel_bound"] for each in programs),
            shows=any(each["shows"] for each in programs),
            sounds=any(each["sounds"] for each in programs),
        )


def _layers(code: str, files: Files) -> list[dict[str, Any]]:
    try:
        layers = [Layer(**layer) for layer in json.loads(code)["layers"]]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"This is not a composition ({error}). Make one with lm.compose."
        ) from None
    limits.whole_number("The number of layers", len(layers), 1, _MOST_LAYERS)
    return [_ready(layer, files) for layer in layers]


def _rules(mapping: dict[str, dict[str, Any]]) -> dict[str, Follow]:
    try:
        return {name: Follow(**rule) for name, rule in mapping.items()}
    except (TypeError, AttributeError) as error:
        raise InputError(f"A layer's mapping cannot be read ({error}). Compose it again.") from None


def _ready(layer: Layer, files: Files) -> dict[str, Any]:
    if layer.blend not in BLENDS:
        raise unknown("blend mode", layer.blend, BLENDS)
    # A layer's frame is inside the composition's, so it never gets more network than that has.
    canvas = Canvas().changed(size=layer.size, network=layer.network)
    if layer.mapping is not None:
        canvas = replace(canvas, audio=Soundtrack(None, follows(_rules(layer.mapping))))
    code = limits.text("A layer's code", layer.code, limits.CODE_CHARACTERS)
    return {
        "job": job_without_files(Source(code, layer.domain, layer.seed, canvas), files),
        "opacity": limits.number("opacity", layer.opacity, 0, 1),
        "volume": limits.number("volume", layer.volume, 0, 1),
        "blend": "plus-lighter" if layer.blend == "add" else layer.blend,
    }
