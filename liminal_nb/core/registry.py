from collections.abc import Iterator
from typing import Generic, Protocol, TypeVar

from .errors import unknown


class Named(Protocol):
    @property
    def name(self) -> str: ...


Entry = TypeVar("Entry", bound=Named)


class Registry(Generic[Entry]):
    """The domains, the critics or the providers, by name."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._entries: dict[str, Entry] = {}

    def add(self, *entries: Entry) -> None:
        self._entries.update((entry.name, entry) for entry in entries)

    def __getitem__(self, name: str) -> Entry:
        try:
            return self._entries[str(name).lower()]
        except KeyError:
            raise unknown(self._kind, name, self._entries) from None

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._entries

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries.values())
