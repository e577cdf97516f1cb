import warnings
from collections.abc import Iterator
from typing import Generic, Protocol, TypeVar

from .errors import unknown


class Named(Protocol):
    @property
    def name(self) -> str: ...


Entry = TypeVar("Entry", bound=Named)


class PluginWarning(UserWarning):
    """A plugin is broken, and has been skipped."""


def skip_plugin(what: str, error: BaseException) -> None:
    message = (
        f"Skipped the {what}: {type(error).__name__}: {error}. Update or uninstall its package."
    )
    warnings.warn(message, PluginWarning, stacklevel=2)


class Registry(Generic[Entry]):
    """Everything of one kind, by name. Other packages add to it through entry points."""

    def __init__(self, kind: str, entry_type: type, *built_in: Entry) -> None:
        self._kind = kind
        self._type = entry_type
        self._known: dict[str, Entry] = {}
        self._plugins_loaded = False
        for entry in built_in:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        if not isinstance(entry, self._type):
            raise TypeError(f"it is a {type(entry).__name__}, not a {self._type.__name__}")
        if entry.name.lower() in self._known:
            raise ValueError(f"the name {entry.name!r} is taken")
        self._known[entry.name.lower()] = entry

    @property
    def _entries(self) -> dict[str, Entry]:
        if not self._plugins_loaded:
            from importlib.metadata import entry_points

            self._plugins_loaded = True
            for point in entry_points(group=f"liminal_nb.{self._kind}s"):
                try:
                    self.add(point.load())
                except Exception as error:
                    skip_plugin(f"{self._kind} plugin {point.name!r} ({point.value})", error)
        return self._known

    def __getitem__(self, name: str) -> Entry:
        try:
            return self._entries[str(name).lower()]
        except KeyError:
            raise unknown(self._kind, name, self._entries) from None

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._entries

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries.values())
