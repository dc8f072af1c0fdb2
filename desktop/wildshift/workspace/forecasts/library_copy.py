"""A copy of as much of the library as a forecast uses, for a background thread to read."""

from typing import Any

from wildshift.forecast.lineups.build import check_both_sides, line_up
from wildshift.kernel.games import Lineup
from wildshift.rules.catalog import Catalog, D
from wildshift.rules.document import Document, kind_of
from wildshift.rules.encounter import Encounter, supposed_sides
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.links import links
from wildshift.rules.supers.hero import PowerType
from wildshift.rules.tables import Table
from wildshift.workspace.forecasts.lineups import rules_for
from wildshift.workspace.storage.content import CatalogWithBuiltInNumbers, shipped_content
from wildshift.workspace.workspace import Workspace


class LibraryCopy(CatalogWithBuiltInNumbers):
    """Keeps whatever is read through it. Once detached, it has only that and built-in content."""

    def __init__(self, workspace: Workspace, encounter: Encounter | None = None) -> None:
        self._source: Catalog = workspace.library
        self._rules = rules_for(workspace, encounter) if encounter else workspace.rules
        self._documents: dict[str, Document | None] = {}
        self._names: dict[str, dict[str, str]] = {}
        self._kinds: dict[type[Document], dict[str, Any]] = {}

    def take_all_for(self, *documents: Document) -> dict[str, Document | None]:
        """Read all that a lineup of these documents could need, and return it by id."""
        waiting = {key for document in documents for key in links(document)}
        while waiting:
            document = self.get_document(waiting.pop(), Document)
            waiting |= links(document) - self._documents.keys()
        # These are found without a link: by wild magic, by standing in for a table, or by name.
        for kind in (Spell, Table, PowerType):
            self.every(kind)
            self.names(kind_of(kind))
        return dict(self._documents)

    def detach(self) -> None:
        """From now on it never touches the library, so any one thread may use it."""
        self._source = shipped_content()

    def lineup_for(self, variant: Encounter) -> Lineup:
        """For the encounter or any variant of it, under the encounter's rules."""
        lineup = line_up(supposed_sides(variant, self), self._rules, self)
        check_both_sides(lineup)
        return lineup

    def find_document(self, entry_id: str) -> Document | None:
        if entry_id not in self._documents:
            self._documents[entry_id] = self._source.find_document(entry_id)
        return self._documents[entry_id]

    def get_document(self, entry_id: str, kind: type[D]) -> D:
        """The source is asked about a missing entry, since it knows whether that is damaged."""
        if self.find_document(entry_id) is None:
            return self._source.get_document(entry_id, kind)
        return super().get_document(entry_id, kind)

    def names(self, kind: str) -> dict[str, str]:
        if kind not in self._names:
            self._names[kind] = self._source.names(kind)
        return dict(self._names[kind])

    def every(self, kind: type[D]) -> dict[str, D]:
        if kind not in self._kinds:
            self._kinds[kind] = self._source.every(kind)
            self._documents |= self._kinds[kind]
        return dict(self._kinds[kind])
