"""Sound from files and arrays, a block at a time, and MP3 for browsers. FFmpeg is inside PyAV."""

import io
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, groupby
from os import PathLike
from pathlib import Path
from typing import Any

import av
import numpy as np
import soxr
from numpy.typing import NDArray

from liminal_nb.core import Capture, InputError, limits
from liminal_nb.music import Playable

Samples = NDArray[np.float32]
Blocks = Iterator[tuple[Samples, int]]
"""Stretches of samples x channels, each with its sample rate."""

_BLOCK = 2**16
_MOST_CHANNELS = 64
_PHRASE_RATE = 48000
# A playlist would have FFmpeg open other files, or addresses.
_CONTAINERS = "wav,w64,flac,mp3,ogg,mov,mp4,m4a,aac,aiff,caf,matroska,webm"
_MOST_UNREADABLE = 0.02


def blocks_of(sound: Any, rate: int | None = None) -> Blocks:
    """The sound of a path, a phrase, a capture, an array, or an (array, sample rate) pair."""
    if isinstance(sound, str | PathLike):
        return _blocks_of_file(sound)
    if isinstance(sound, Playable):
        sound, rate = sound.to_audio(_PHRASE_RATE), _PHRASE_RATE
    elif isinstance(sound, Capture):
        if not sound.audio.size:
            raise InputError("This capture has no sound. Render a piece that plays some.")
        sound, rate = sound.audio, sound.sample_rate
    elif isinstance(sound, tuple) and len(sound) == 2 and np.ndim(sound[0]):
        sound, rate = sound
    return _blocks_of_array(sound, rate)


def _blocks_of_file(path: str | PathLike[str]) -> Blocks:
    path = Path(path).expanduser()
    try:
        with (
            path.open("rb") as file,
            av.open(file, "r", options={"format_whitelist": _CONTAINERS}) as box,
        ):
            if not box.streams.audio:
                raise InputError(f"{path} has no sound in it. Choose an audio file.")
            _within_limit((box.duration or 0) / av.time_base)
            yield from _decoded(box, path)
    except av.FFmpegError as error:
        raise _damaged(path, error.strerror) from None
    except OSError as error:
        if path.is_file() and not path.stat().st_size:
            raise _damaged(path, "it is empty") from None
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from None


def _decoded(box: Any, path: Path) -> Blocks:
    heard = 0.0
    moments: list[float] = []

    def frames() -> Iterator[Any]:
        nonlocal heard
        for packet in box.demux(box.streams.audio[0]):
            # A tag after the music reads as a bad frame. Bad frames within it leave a gap.
            with suppress(av.InvalidDataError):
                for frame in packet.decode():
                    heard += frame.samples / frame.rate
                    moments[1:] = [frame.time or 0]
                    yield frame

    for (rate, *_), run in groupby(frames(), lambda f: (f.rate, f.layout.name, f.format.name)):
        to_floats = av.AudioResampler("flt", frame_size=_BLOCK)
        for frame in chain(run, [None]):
            for block in to_floats.resample(frame):
                yield _finite(block.to_ndarray().reshape(block.samples, -1), str(path)), rate
    if not heard:
        raise _damaged(path, "it is empty")
    if (missing := moments[-1] - moments[0] - heard) > 0.1 + _MOST_UNREADABLE * heard:
        raise _damaged(path, f"{missing:.1f} s of it cannot be read")


def _damaged(path: Path, cause: object) -> InputError:
    return InputError(
        f"{path} is damaged, or is not audio ({cause}). Export it again as WAV, FLAC, MP3, OGG or M4A."
    )


def _blocks_of_array(array: Any, rate: int | None) -> Blocks:
    """The array is mono, or has its channels on its shorter axis. Integers are at full scale."""
    samples = np.asarray(array)
    if samples.dtype.kind not in "fiu" or samples.ndim not in (1, 2) or not samples.size:
        raise InputError(
            "Sound must be a file's path, or a numeric array of samples in one or two dimensions."
        )
    if rate is None:
        raise InputError("An array does not say how fast it plays. Give its sample_rate too.")
    rate = limits.whole_number("sample_rate", rate, 1000, 768_000)
    samples = samples.reshape(len(samples), -1)
    samples = samples.T if samples.shape[0] < samples.shape[1] else samples
    limits.whole_number("The number of channels", samples.shape[1], 1, _MOST_CHANNELS)
    _within_limit(len(samples) / rate)
    if samples.dtype.kind != "f" and samples.dtype.itemsize > 4:
        raise InputError(f"{samples.dtype} samples have no usual full scale. Use floats, or int16.")
    full_scale = 1 if samples.dtype.kind == "f" else 2 ** (8 * samples.dtype.itemsize - 1)
    for start in range(0, len(samples), _BLOCK):
        block = samples[start : start + _BLOCK].astype(np.float32) / full_scale
        yield _finite(block - (samples.dtype.kind == "u"), "The array"), rate


def _finite(block: Any, what: str) -> Samples:
    if not np.isfinite(block).all():
        raise InputError(f"{what} has samples that are NaN or infinite. Replace them with 0.")
    return np.asarray(block, np.float32)


def _within_limit(seconds: float) -> None:
    if seconds > limits.RECORDING_SECONDS:
        raise InputError(
            f"A recording can last {limits.RECORDING_SECONDS // 3600} hours. Split it."
        )


def converted(blocks: Blocks, rate: int, channels: int) -> Iterator[Samples]:
    """The sound at another rate, as samples x channels. More channels than fit are mixed."""
    total = 0
    for own_rate, run in groupby(blocks, lambda each: each[1]):
        resampler = soxr.ResampleStream(own_rate, rate, channels)
        for block, _ in run:
            if block.shape[1] != channels:
                block = block.mean(axis=1, keepdims=True).repeat(channels, axis=1)
            total += len(block)
            _within_limit(total / own_rate)
            yield resampler.resample_chunk(np.ascontiguousarray(block))
        yield resampler.resample_chunk(np.zeros((0, channels), np.float32), last=True)


def mp3(stretches: Iterable[Samples], rate: int, channels: int) -> bytes:
    file, layout = io.BytesIO(), "mono" if channels == 1 else "stereo"
    with av.open(file, "w", "mp3") as box:
        # Level 7 is LAME's quick setting. A full reservoir, or over 128 kbit/s,
        # overflows FFmpeg's buffer at the end.
        options = {"compression_level": "7", "reservoir": "0"}
        stream: Any = box.add_stream(
            "mp3", rate, options, layout=layout, bit_rate=64_000 * channels
        )
        for stretch in filter(len, stretches):
            frame = av.AudioFrame.from_ndarray(stretch.reshape(1, -1), "flt", layout)
            frame.sample_rate = rate
            box.mux(stream.encode(frame))
        box.mux(stream.encode())
    return file.getvalue()
