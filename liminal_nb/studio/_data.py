from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from liminal_nb.core import Binding, Canvas, InputError, Packet

from ._packing import pack


class Data(Mapping[str, Any]):
    """The values that a piece reads as `data.name`. Setting one reaches the piece as it plays."""

    def __init__(self, values: Mapping[str, Any] | None = None) -> None:
        self._values: dict[str, Any] = {}
        self.packets: dict[str, Packet] = {}
        self.observers: list[Callable[[list[str]], None]] = []
        """Called with the names that were set."""
        if isinstance(values, Data):
            self._values, self.packets = dict(values._values), dict(values.packets)
        elif values is not None:
            self.update(values)

    def update(self, values: Mapping[str, Any] | None = None, /, **more: Any) -> None:
        if not isinstance(values, Mapping | None):
            raise InputError(
                f'data gives each value a name, as in data={{"rain": table}}, and is not a {type(values).__name__}.'
            )
        given = {**(values or {}), **more}
        self.packets |= {name: pack(name, value) for name, value in given.items()}
        self._values |= given
        for observer in list(self.observers):
            observer(list(given))

    def on(self, canvas: Canvas) -> Canvas:
        """The canvas, with the names and shapes of these values."""
        bindings = {each.name: each for each in canvas.data or ()}
        bindings |= {
            name: Binding(name, each.header["kind"], each.shape)
            for name, each in self.packets.items()
        }
        return replace(canvas, data=tuple(bindings.values()) or None)

    def __setitem__(self, name: str, value: Any) -> None:
        self.update({name: value})

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return (
            "\n".join(f"{name}: {each.shape}" for name, each in self.packets.items())
            or "No data is bound."
        )
