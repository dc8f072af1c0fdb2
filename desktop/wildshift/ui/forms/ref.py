"""A place in a frozen document that can be read and written."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace


@dataclass(frozen=True)
class Ref:
    get: Callable[[], Any]
    set: Callable[[Any], object]

    @classmethod
    def read_only(cls, get: Callable[[], Any]) -> "Ref":
        return cls(get, lambda value: None)

    def __getitem__(self, key: str | int) -> "Ref":
        """A field or item of this place. Writing it writes a changed copy of the whole."""

        def get() -> Any:
            whole = self.get()
            return getattr(whole, str(key)) if isinstance(whole, Struct) else whole[key]

        def put(value: Any) -> None:
            whole = self.get()
            if isinstance(key, str):
                self.set(replace(whole, **{key: value}))
            else:
                self.set((*whole[:key], value, *whole[key + 1 :]))

        return Ref(get, put)

    def append(self, item: object) -> None:
        self.set((*self.get(), item))

    def remove(self, index: int) -> None:
        items = self.get()
        self.set(items[:index] + items[index + 1 :])

    def move_up(self, index: int) -> None:
        items = list(self.get())
        items.insert(max(0, index - 1), items.pop(index))
        self.set(tuple(items))

    def flag(self, off: object, on: object) -> "Ref":
        """This place as true or false."""
        return Ref(lambda: self.get() == on, lambda ticked: self.set(on if ticked else off))

    def holds(self, item: object) -> "Ref":
        """Whether this tuple holds an item."""

        def put(ticked: bool) -> None:
            self.set(tuple(each for each in self.get() if each != item) + (item,) * ticked)

        return Ref(lambda: item in (self.get() or ()), put)
