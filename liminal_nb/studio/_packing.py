"""Turns Python values into what the stage can read."""

import json
import re
from functools import partial
from numbers import Number
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from liminal_nb import audio
from liminal_nb.core import Capture, InputError, Packet, limits, read_image
from liminal_nb.music import Playable

_SOUND_RATE = 48_000
_MOST_DESCRIBED = 40
_AS_THEY_ARE = {"int8", "uint8", "int16", "uint16", "int32", "uint32", "float32", "float64"}


def pack(name: object, value: Any) -> Packet:
    if not (isinstance(name, str) and re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII)):
        raise InputError(
            f"{name!r} cannot be a name for data. Use letters, digits and _, as in rain_2024."
        )
    _within_limit(name, getattr(value, "nbytes", 0))
    try:
        packet = _packed(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(
            f"{name} cannot be bound: {str(error).rstrip('.')}. Give an array, a table, an image, a sound or plain values."
        ) from None
    _within_limit(name, sum(map(len, packet.buffers)))
    return packet


def _within_limit(name: str, size: int) -> None:
    if size > limits.DATA_BYTES:
        raise InputError(
            f"{name} takes {size >> 20} MB, and the limit is {limits.DATA_BYTES >> 20}. Bind a sample of it."
        )


def _packed(value: Any) -> Packet:
    is_path = isinstance(value, PathLike)
    if isinstance(value, Image.Image) or (
        is_path and Path(value).suffix.lower() in Image.registered_extensions()
    ):
        pixels = np.asarray(read_image(value))
        height, width, _ = pixels.shape
        return Packet(
            {"kind": "image", "width": width, "height": height},
            [pixels.tobytes()],
            f"an image of {width} by {height} pixels",
        )
    is_pair = (
        isinstance(value, tuple)
        and len(value) == 2
        and isinstance(value[0], np.ndarray)
        and np.isscalar(value[1])
    )
    if is_path or is_pair or isinstance(value, Playable | Capture):
        return _sound(value)
    if hasattr(value, "columns"):
        return _table(value)
    if hasattr(value, "__array__") and np.ndim(value):
        return _array(_plain_numbers(value))
    if isinstance(value, list | tuple) and value and all(isinstance(each, dict) for each in value):
        names = dict.fromkeys(key for row in value for key in row)
        columns = {key: np.fromiter((row.get(key) for row in value), object) for key in names}
        return _columns(
            list(columns), [_plain_numbers(each) for each in columns.values()], len(value)
        )
    if (
        isinstance(value, list | tuple | range)
        and value
        and all(isinstance(each, int | float) and not isinstance(each, bool) for each in value)
    ):
        return _array(np.array(value, float))
    return _value(value, _shape_of_plain(value))


def _shape_of_plain(value: Any) -> str:
    if isinstance(value, list | tuple | dict):
        # A dictionary's keys are as likely to be rows as they are to be names.
        return f"{'an object' if isinstance(value, dict) else 'a list'} of {len(value)} items"
    return (
        "text"
        if isinstance(value, str)
        else "true or false"
        if isinstance(value, bool | np.bool_)
        else "a number"
    )


def _value(value: Any, shape: str) -> Packet:
    def plainer(odd: Any) -> Any:
        if hasattr(odd, "tolist") or hasattr(odd, "isoformat"):
            return odd.tolist() if hasattr(odd, "tolist") else odd.isoformat()
        raise TypeError(f"JavaScript has nothing like a {type(odd).__name__}")

    return Packet({"kind": "value"}, [json.dumps(value, default=plainer).encode()], shape)


def _plain_numbers(values: Any) -> Any:
    """As a type that JavaScript has an array for, with times in milliseconds, or else as objects."""
    if getattr(getattr(values, "dtype", None), "tz", None):
        values = np.asarray(values, "datetime64[ms]")
    array = (
        np.ma.filled(values.astype(float), np.nan)
        if np.ma.isMaskedArray(values)
        else np.asarray(values)
    )
    if array.dtype.kind in "mM":
        unit = "datetime64[ms]" if array.dtype.kind == "M" else "timedelta64[ms]"
        return np.where(np.isnat(array), np.nan, array.astype(unit).astype(float))
    if array.dtype.kind == "c":
        raise TypeError("it has complex numbers, of which only abs(), .real or .imag can be drawn")
    if array.dtype.kind in "biuf":
        return (
            array
            if array.dtype.name in _AS_THEY_ARE
            else array.astype("uint8" if array.dtype.kind == "b" else float)
        )
    items = [None if _is_missing(each) else each for each in array.ravel().tolist()]
    if all(
        each is None or (isinstance(each, Number) and not isinstance(each, complex))
        for each in items
    ):
        return np.array([np.nan if each is None else float(each) for each in items]).reshape(
            array.shape
        )
    plain = (
        each if each is None or isinstance(each, str | list | dict) else str(each) for each in items
    )
    return np.fromiter(plain, object).reshape(array.shape)


def _is_missing(item: Any) -> bool:
    return (
        item is None
        or type(item).__name__ in ("NAType", "NaTType")
        or (isinstance(item, float) and item != item)
    )


def _array(array: Any) -> Packet:
    sides = " by ".join(map(str, array.shape))
    if array.dtype == object:
        return _value(array.tolist(), f"an array of {sides} texts")
    header = {"kind": "array", "dtype": array.dtype.name, "shape": array.shape}
    buffer = array.astype(array.dtype.newbyteorder("<"), copy=False).tobytes()
    return Packet(
        header,
        [buffer],
        f"an array of {sides} numbers",
        partial(_range, "Its numbers run", buffer, array.dtype.name),
    )


def _range(subject: str, buffer: bytes, dtype: str) -> str:
    numbers = np.frombuffer(buffer, dtype)
    numbers = numbers[np.isfinite(numbers)]
    # With so few, the range would be the rows.
    return f"{subject} from {numbers.min():.3g} to {numbers.max():.3g}." if len(numbers) > 2 else ""


def _table(table: Any) -> Packet:
    index = getattr(table, "index", None)
    if index is not None and (any(index.names) or index.dtype.kind not in "iu"):
        table = table.reset_index(
            allow_duplicates=True
        )  # Dates or names, which are part of the data.
    names = [str(each) for each in getattr(table, "column_names", table.columns)]
    if len(set(names)) < len(names):
        raise ValueError("two of its columns have the same name")
    keys = getattr(table, "column_names", table.columns)
    return _columns(names, [_plain_numbers(table[key]) for key in keys], len(table))


def _columns(names: list[Any], arrays: list[Any], length: int) -> Packet:
    columns = {str(name): _array(each) for name, each in zip(names, arrays, strict=True)}
    header = {
        "kind": "table",
        "length": length,
        "columns": [[name, each.header] for name, each in columns.items()],
    }
    described = list(columns.items())[:_MOST_DESCRIBED]
    kinds = ", ".join(
        f"{json.dumps(name)} ({'number' if each.header['kind'] == 'array' else 'text'})"
        for name, each in described
    )

    def ranges() -> str:
        numbers = ((name, each) for name, each in described if each.header["kind"] == "array")
        return " ".join(
            _range(f"{json.dumps(name)} runs", each.buffers[0], each.header["dtype"])
            for name, each in numbers
        ).strip()

    return Packet(
        header,
        [each.buffers[0] for each in columns.values()],
        f"a table of {length} rows, with the columns {kinds}",
        ranges,
    )


def _sound(sound: Any) -> Packet:
    parts, size = [], 0
    for part in audio.converted(audio.blocks_of(sound), _SOUND_RATE, 1):
        parts.append(part.astype("<f4").tobytes())
        _within_limit("The sound", size := size + len(parts[-1]))
    header = {"kind": "sound", "dtype": "float32", "shape": [size // 4], "sampleRate": _SOUND_RATE}
    return Packet(
        header,
        [b"".join(parts)],
        f"a sound of {size // 4} samples from -1 to 1, at {_SOUND_RATE} Hz",
    )
