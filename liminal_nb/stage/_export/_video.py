"""MP4, WebM and GIF, through the FFmpeg inside PyAV."""

from __future__ import annotations

from contextlib import closing
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from liminal_nb.core import InputError

from .._rig import SAMPLE_RATE
from ._order import Order
from ._reel import frames, sound

_BT709 = 1
_GIF_FPS, _FASTEST_GIF = 20, 50


@dataclass(frozen=True)
class _Format:
    video: str
    audio: str | None
    pixels: str = "yuv420p"
    video_options: dict[str, str] = field(default_factory=dict)
    options: dict[str, str] = field(default_factory=dict)


_FORMATS = {
    ".mp4": _Format(
        "libx264",
        "aac",
        video_options={"crf": "17", "preset": "veryfast"},
        options={"movflags": "+faststart"},
    ),
    ".webm": _Format(
        "libvpx-vp9",
        "libopus",
        video_options={"crf": "24", "b": "0", "cpu-used": "5", "row-mt": "1"},
    ),
    ".gif": _Format("gif", None, "pal8"),
}


def write_video(order: Order, path: Path) -> None:
    import av  # slow to import

    kind, scratch = _FORMATS[path.suffix.lower()], path.parent.parent
    fps = order.fps or (
        order.source.canvas.fps if kind.audio else min(_GIF_FPS, order.source.canvas.fps)
    )
    if not kind.audio and fps > _FASTEST_GIF:
        raise InputError(
            f"Browsers slow down a GIF of over {_FASTEST_GIF} fps. Use a lower fps, or MP4."
        )
    samples = sound(order, scratch, fps) if kind.audio and order.sounds else None
    with (
        closing(frames(order, fps, scratch, lossy=kind.pixels != "pal8")) as images,
        av.open(str(path), "w", options=kind.options) as file,
    ):
        first = next(images)
        video: Any = file.add_stream(kind.video, fps, options=kind.video_options)
        codec = video.codec_context
        codec.pix_fmt = kind.pixels
        codec.width, codec.height = first.size
        if kind.audio:
            # Its colour is kept for squares of four pixels, so the sides must be even.
            codec.width, codec.height = (side + side % 2 for side in first.size)
            codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        audio: Any = None
        if samples is not None and kind.audio:
            audio = file.add_stream(kind.audio, SAMPLE_RATE, layout="stereo", bit_rate=192_000)

        for index, image in enumerate(chain([first], images)):
            frame = _frame(image, codec)
            frame.pts, frame.time_base = index, Fraction(1, fps)
            file.mux(video.encode(frame))
            start, end = (each * SAMPLE_RATE // fps for each in (index, index + 1))
            if samples is not None and len(stretch := np.ascontiguousarray(samples[start:end])):
                block = av.AudioFrame.from_ndarray(stretch.reshape(1, -1), "flt", "stereo")
                block.sample_rate, block.pts, block.time_base = (
                    SAMPLE_RATE,
                    start,
                    Fraction(1, SAMPLE_RATE),
                )
                file.mux(audio.encode(block))
        for stream in filter(None, (video, audio)):
            file.mux(stream.encode())


def _frame(image: Image.Image, codec: Any) -> Any:
    import av

    if codec.pix_fmt != "pal8":
        padding = (0, codec.height - image.height), (0, codec.width - image.width), (0, 0)
        frame = av.VideoFrame.from_ndarray(np.pad(np.asarray(image), padding, "edge"), "rgb24")
        return frame.reformat(format=codec.pix_fmt, dst_colorspace="ITU709")
    # Pillow dithers only against a palette that it is given.
    indexed = image.quantize(palette=image.quantize(255, Image.Quantize.FASTOCTREE))
    palette = np.full((256, 4), 255, np.uint8)
    colours = np.array(indexed.getpalette(), np.uint8).reshape(-1, 3)
    palette[: len(colours), 1:] = colours
    return av.VideoFrame.from_ndarray((np.asarray(indexed), palette), "pal8")
