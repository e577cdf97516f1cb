from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import TypeVar

from liminal_nb import domains
from liminal_nb.core import InputError, Size, Soundtrack, Source, limits

from ._data import Data
from ._own_code import stored
from ._piece import Piece

Setting = TypeVar("Setting", str, float)


def compose(
    *pieces: Piece | Sequence[Piece],
    opacity: float | Sequence[float] = 1.0,
    blend: str | Sequence[str] = "normal",
    volume: float | Sequence[float] = 1.0,
    size: Size | None = None,
    fps: int | None = None,
    duration: float | None = None,
) -> Piece:
    """Layers pieces, the first at the bottom, and mixes their sound.

    `opacity`, `blend` and `volume` take one value for each piece. A single opacity or blend is for
    the pictures above the lowest, and a single volume is for all.

    >>> compose(sky, rain, music, opacity=0.7, blend="screen").domain
    'composition'
    """
    flat = [one for each in pieces for one in (each if isinstance(each, list | tuple) else [each])]
    parts = [each for each in flat if isinstance(each, Piece)]
    if not parts or len(parts) < len(flat):
        raise InputError("compose takes one or more pieces. Make them with lm.create or lm.sketch.")
    if len(folders := {each.canvas.assets for each in parts} - {None}) > 1:
        raise InputError("The pieces name different assets folders. Put their files in one.")
    if len(heard := {each.canvas.audio.recording for each in parts if each.canvas.audio}) > 1:
        raise InputError("The pieces follow different sounds. Give them the same audio.")
    shown = [each for each in parts if domains.program_of(each.version.source).shows]
    lowest = parts.index(shown[0]) if shown else 0

    def each_of(
        name: str, given: Setting | Sequence[Setting], plain: Setting | None
    ) -> list[Setting]:
        if isinstance(given, str) or not isinstance(given, Sequence):
            return [
                plain if plain is not None and i == lowest else given for i in range(len(parts))
            ]
        if len(given) != len(parts):
            raise InputError(
                f"{name} has {len(given)} values for {len(parts)} pieces. Give one each."
            )
        return list(given)

    settings = (
        each_of("opacity", opacity, 1.0),
        each_of("blend", blend, "normal"),
        each_of("volume", volume, None),
    )
    layers = [
        domains.Layer(
            piece.domain,
            limits.number("opacity", its_opacity, 0, 1),
            its_blend,
            limits.number("volume", its_volume, 0, 1),
            piece.seed,
            (piece.canvas.width, piece.canvas.height),
            piece.canvas.network,
            piece.code,
            {name: asdict(rule) for name, rule in piece.mapping.items()}
            if piece.canvas.audio
            else None,
        )
        for piece, its_opacity, its_blend, its_volume in zip(parts, *settings, strict=True)
    ]
    lengths = [each.canvas.duration for each in parts if each.canvas.duration]
    canvas = parts[lowest].canvas.changed(duration=max(lengths, default=None))
    canvas = canvas.changed(size=size, fps=fps, duration=duration)
    canvas = replace(
        canvas,
        palette=None,
        data=tuple(each for part in parts for each in part.canvas.data or ()) or None,
        assets=next(iter(folders), None),
        network=any(layer.network for layer in layers),
        audio=Soundtrack(heard.pop(), ()) if heard else None,  # Each layer has its own mapping.
    )
    source = Source(domains.composition_code(layers), "composition", 0, canvas)
    domains.program_of(source)
    data = Data()
    for part in parts:
        if clash := next(
            (name for name in part.data if name in data and data[name] is not part.data[name]), None
        ):
            raise InputError(f"Two of the pieces have different data called {clash}. Rename one.")
        data.update(part.data)
    return stored(source, data)
