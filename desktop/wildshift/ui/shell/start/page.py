"""The start page: what Wildshift does for each game, ways to begin, and the GM's recent work."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QSizePolicy, QWidget

from wildshift.rules.games import Game
from wildshift.ui.context import AppContext
from wildshift.ui.editors.registry import KIND_VIEWS
from wildshift.ui.icons import icon
from wildshift.ui.shell.start.banner import Banner
from wildshift.ui.shell.start.offers import CARDS
from wildshift.ui.shell.start.recent import RecentEntries
from wildshift.ui.shell.start.tile import Tile
from wildshift.ui.widgets.basics import button, column, heading, hint, label, panel, row
from wildshift.workspace import Entry
from wildshift.workspace.storage.content import SAMPLE_TAG, sample_looks

MOST_RECENT = 4
LEAST_FOR_FOUR_TILES = 1000
SAMPLE_SHELVES = ("encounter", "adventure", "party")
KIND_NAMES = {"fight": "Fight under way", "journal": "Journal entry", "ruleset": "Rule set"}
SUPERS_KIND_NAMES = {"party": "Team", "encounter": "Scene"}


class StartPage(QScrollArea):
    """A card for each game that is shown, under the entries that were last open."""

    def __init__(self, context: AppContext, recent: RecentEntries) -> None:
        super().__init__()
        self._context, self._recent = context, recent
        self._built_for: object = None
        self.setAccessibleName("Start")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def refresh(self) -> None:
        state = self._context.game, self._context.library.changes, self._tiles_across()
        if state == self._built_for:
            return
        self._built_for = state
        cards = row(*(self._card(game) for game in CARDS if self._context.shows(game)), spacing=16)
        page = column(self._top(), cards, None, spacing=14, margin=18)
        page.setStretch(1, 100)
        if old := self.takeWidget():
            old.deleteLater()  # One of its buttons may be the cause, and still be running.
        self.setWidget(panel(page))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._built_for:
            self.refresh()

    def _tiles_across(self) -> int:
        if self._context.game:
            return 3
        return 1 if self._context.window.width() < LEAST_FOR_FOUR_TILES else 2

    def _top(self) -> QLayout:
        recent = self._recent.entries(self._context.game)[:MOST_RECENT]
        if not recent:
            words = "Roll up characters, build encounters, and see the odds under your own rules."
            return column(label("Welcome to Wildshift", "title"), hint(words), spacing=0)
        tiles = [self._recent_tile(entry) for entry in recent]
        return column(heading("Recent work"), _grid(tiles, MOST_RECENT), spacing=6)

    def _recent_tile(self, entry: Entry) -> Tile:
        kind, names = entry.summary.kind, KIND_NAMES
        if self._context.library.game_of(entry.id) == "supers":
            names = names | SUPERS_KIND_NAMES
        return Tile(
            entry.document.name,
            names.get(kind, kind.capitalize()),
            icon(KIND_VIEWS[type(entry.document)].icon),
            partial(self._context.opening.emit, entry.id),
        )

    def _card(self, game: Game) -> QWidget:
        card = CARDS[game]
        tiles = [
            Tile(
                each.title,
                each.about,
                icon(each.icon, card.colour),
                partial(each.run, self._context),
            )
            for each in card.starts
        ]
        across = self._tiles_across()
        body = column(label(card.about, wrap=True), _grid(tiles, across), spacing=10, margin=14)
        body.addLayout(self._samples(game))
        layout = column(
            Banner(game, card.title, sample_looks() if game == "supers" else ()),
            body,
            None,
            spacing=0,
        )
        layout.setStretch(0, 100)
        made = panel(layout, "card")
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return made

    def _samples(self, game: Game) -> QLayout:
        """Links to one sample of each sort, for as long as the GM keeps them."""
        library = self._context.library
        links = []
        for page in library.pages(SAMPLE_TAG, dict.fromkeys(SAMPLE_SHELVES, 1), game).values():
            entry = library.find_entry(page.entries[0].id)
            if entry and SAMPLE_TAG in entry.tags:
                link = button(entry.document.name, partial(self._context.opening.emit, entry.id))
                link.setProperty("role", "link")
                link.setCursor(Qt.CursorShape.PointingHandCursor)
                links.append(link)
        if not links:
            return row()
        return column(
            label("Or open a sample", "caption"), row(*links, None, spacing=14), spacing=0
        )


def _grid(tiles: Sequence[Tile], across: int) -> QLayout:
    grid = QGridLayout()
    grid.setSpacing(8)
    for index, tile in enumerate(tiles):
        grid.addWidget(tile, *divmod(index, across))
    for place in range(across):
        grid.setColumnStretch(place, 1)
    return grid
