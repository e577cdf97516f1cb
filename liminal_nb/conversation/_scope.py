"""Which conversation the present code is having."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, TypeVar, cast, overload

from liminal_nb import settings
from liminal_nb.core import Displayable, limits
from liminal_nb.models import Message, Role, setting_names

Function = TypeVar("Function", bound=Callable[..., Any])


class Transcript(list[Message], Displayable):
    """Messages, oldest first."""

    def __repr__(self) -> str:
        return "\n".join(f"{each.role}: {each.content}" for each in self) or "(no messages)"


@dataclass
class Thread:
    model: str | None = None
    role: Role = "generator"
    temperature: float | None = None
    messages: Transcript = field(default_factory=Transcript)

    def _repr_mimebundle_(self, **_: object) -> Any:
        return self.messages._repr_mimebundle_()


# A context variable that a cell sets can be gone by the next cell, so the root is not one.
_root = Thread()
_open: ContextVar[tuple[Thread, ...]] = ContextVar("threads", default=(_root,))


def current() -> Thread:
    return _open.get()[-1]


@dataclass(frozen=True)
class Scope:
    """A `with` block, or a decorator that gives each call a conversation of its own."""

    inherits: bool
    model: str | None
    role: Role | None
    temperature: float | None

    def __post_init__(self) -> None:
        setting_names(self.role or "generator")
        if self.temperature is not None:
            limits.number("temperature", self.temperature, 0, 2)

    def __enter__(self) -> Thread:
        parent = current()
        opened = replace(parent)
        if self.role and self.role != parent.role:
            # Another role has its own temperature and, if the user gave it one, its own model.
            has_model = settings.get(setting_names(self.role)[0]).value
            opened = Thread(None if has_model else parent.model, self.role)
        opened.model = self.model or opened.model
        opened.temperature = opened.temperature if self.temperature is None else self.temperature
        opened.messages = Transcript(parent.messages if self.inherits else ())
        _open.set((*_open.get(), opened))
        return opened

    def __exit__(self, *_: object) -> None:
        _open.set(_open.get()[:-1])

    async def __aenter__(self) -> Thread:
        return self.__enter__()

    async def __aexit__(self, *_: object) -> None:
        self.__exit__()

    def __call__(self, function: Function) -> Function:
        @wraps(function)
        def blocking(*args: Any, **keywords: Any) -> Any:
            with self:
                return function(*args, **keywords)

        @wraps(function)
        async def awaiting(*args: Any, **keywords: Any) -> Any:
            with self:
                return await function(*args, **keywords)

        return cast("Function", awaiting if inspect.iscoroutinefunction(function) else blocking)


@dataclass(frozen=True)
class _Opener:
    inherits: bool

    @overload
    def __call__(self, function: Function, /) -> Function: ...

    @overload
    def __call__(
        self,
        /,
        *,
        model: str | None = None,
        role: Role | None = None,
        temperature: float | None = None,
    ) -> Scope: ...

    def __call__(
        self,
        function: Callable[..., Any] | None = None,
        /,
        *,
        model: str | None = None,
        role: Role | None = None,
        temperature: float | None = None,
    ) -> Any:
        scope = Scope(self.inherits, model, role, temperature)
        return scope(function) if function else scope


thread = _Opener(inherits=False)
"""A conversation of its own, which starts empty."""
branch = _Opener(inherits=True)
"""A copy of the conversation so far. Nothing is written back."""
