"""Typed references to a field of a frozen document, for widgets to read and write."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from msgspec.structs import replace

T = TypeVar("T")
V = TypeVar("V")


@dataclass(frozen=True)
class Ref(Generic[T]):
    """A value that can be read and written: a document, or any part of one.

    Documents are frozen, so writing a part saves a changed copy of the whole document.
    """

    get: Callable[[], T]
    set: Callable[[T], object]

    @staticmethod
    def read_only(get: Callable[[], V]) -> Ref[V]:
        return Ref(get, lambda value: None)

    def at(self, pick: Callable[[T], V]) -> Ref[V]:
        """The part that `pick` selects, as in `ref.at(lambda it: it.foes[0].count)`.

        `pick` may only name fields and index tuples, because it also says where to write.
        """
        recorder = _PathRecorder()
        pick(cast(T, recorder))
        path = recorder.recorded_path
        return Ref(
            lambda: pick(self.get()), lambda value: self.set(_replaced(self.get(), path, value))
        )

    def narrowed(self, kind: type[V]) -> Ref[V]:
        """This value as one member of its union, for fields that exist only while it is one."""

        def get() -> V:
            value = self.get()
            assert isinstance(value, kind)
            return value

        return Ref(get, lambda value: self.set(cast(T, value)))

    def flag(self, *, off: T, on: T) -> Ref[bool]:
        """Whether this value is `on`, for a tick box."""
        return Ref(lambda: self.get() == on, lambda ticked: self.set(on if ticked else off))

    def holds(self: Ref[tuple[V, ...]], item: V) -> Ref[bool]:
        """Whether this tuple holds an item, for a tick box."""

        def put(ticked: bool) -> None:
            others = tuple(each for each in self.get() if each != item)
            self.set((*others, item) if ticked else others)

        return Ref(lambda: item in self.get(), put)

    def append(self: Ref[tuple[V, ...]], item: V) -> None:
        self.set((*self.get(), item))

    def remove(self: Ref[tuple[V, ...]], index: int) -> None:
        items = self.get()
        self.set(items[:index] + items[index + 1 :])

    def move_up(self: Ref[tuple[V, ...]], index: int) -> None:
        items = list(self.get())
        items.insert(max(0, index - 1), items.pop(index))
        self.set(tuple(items))


class _PathRecorder:
    """Stands in for a document, and records the fields and indexes that are asked of it."""

    def __init__(self) -> None:
        self.recorded_path: list[str | int] = []

    def __getattr__(self, name: str) -> _PathRecorder:
        self.recorded_path.append(name)
        return self

    def __getitem__(self, index: int) -> _PathRecorder:
        self.recorded_path.append(index)
        return self


def _replaced(whole: Any, path: list[str | int], value: object) -> Any:
    """A copy of a struct or tuple, with `value` at the end of `path`."""
    if not path:
        return value
    step, *rest = path
    if isinstance(step, str):
        return replace(whole, **{step: _replaced(getattr(whole, step), rest, value)})
    items = list(whole)
    items[step] = _replaced(items[step], rest, value)
    return tuple(items)
