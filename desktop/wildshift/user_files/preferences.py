"""The user's preferences, which apply to every library."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import structs

MOST_RECENT = 8


class Choices(msgspec.Struct, frozen=True, kw_only=True):
    """The user's preferences. To add one, add a field with a default."""

    theme: str | None = None
    library: str | None = None
    """The library last chosen in the window, which the next start opens."""
    recent: tuple[str, ...] = ()
    text_size: Annotated[int, msgspec.Meta(ge=50, le=300)] = 100
    """A percentage, on top of the desktop's own scaling."""
    geometry: bytes = b""
    """The window's place and size, as Qt saves them."""
    library_width: Annotated[int, msgspec.Meta(ge=0, le=10_000)] = 230
    game: Literal["fantasy", "supers"] | None = None
    """The game that the library, the menus and the start page show. None shows both."""


class Preferences:
    """Reads and saves `Choices` in a JSON file, if given a path. A bad file is ignored."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self.chosen = self._read() or Choices()

    def change(self, **choices: Any) -> None:
        # Reading again keeps what another window has chosen meanwhile.
        self.chosen = structs.replace(self._read() or self.chosen, **choices)
        if self._path:
            with suppress(OSError, UnicodeError):
                self._path.parent.mkdir(parents=True, exist_ok=True)
                scratch = self._path.with_suffix(".partial")
                scratch.write_bytes(msgspec.json.format(msgspec.json.encode(self.chosen)))
                scratch.replace(self._path)

    def note_recent(self, library: Path) -> None:
        earlier = (self._read() or self.chosen).recent
        self.change(recent=tuple(dict.fromkeys((str(library.absolute()), *earlier)))[:MOST_RECENT])

    def _read(self) -> Choices | None:
        with suppress(OSError, ValueError):
            if self._path:
                return msgspec.json.decode(self._path.read_bytes(), type=Choices)
        return None
