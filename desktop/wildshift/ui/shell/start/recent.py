"""The entries that the GM last had open, which the start page offers."""

from wildshift.rules.catalog import is_shipped
from wildshift.rules.games import Game
from wildshift.workspace import Entry
from wildshift.workspace.storage.library import Library

MOST_REMEMBERED = 24
SETTING = "recent"


class RecentEntries:
    """The GM's own entries in the order that they were opened, the latest first."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._ids = (library.setting(SETTING) or "").split()

    def note(self, entry_id: str) -> None:
        if not is_shipped(entry_id):
            self._ids = list(dict.fromkeys([entry_id, *self._ids]))[:MOST_REMEMBERED]

    def entries(self, game: Game | None) -> list[Entry]:
        """Those that are still in the library, leaving out the other game's."""
        library = self._library
        return [
            entry
            for entry in map(library.find_entry, self._ids)
            if entry and not entry.trashed
            if game is None or library.game_of(entry.id) in (game, None)
        ]

    def save(self) -> None:
        if self._ids != (self._library.setting(SETTING) or "").split():
            self._library.set_setting(SETTING, " ".join(self._ids))
