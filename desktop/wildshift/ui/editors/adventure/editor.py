"""An adventure's editor: its odds and its key on the left, and the selected room on the right."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSplitter, QWidget

from wildshift.rules.adventure import Adventure, Stop, new_room
from wildshift.rules.encounter import Party
from wildshift.rules.joining import join_adventure
from wildshift.rules.ruleset import RuleSet
from wildshift.ui.editors.adventure.key_view import KeyView
from wildshift.ui.editors.adventure.open_adventure import OpenAdventure
from wildshift.ui.editors.adventure.room_page import room_page
from wildshift.ui.editors.forecast_pane import ForecastPane
from wildshift.ui.editors.live_forecast import LiveForecast
from wildshift.ui.editors.members import start_tick
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.growing_text import growing_text
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.tabs import form_tabs
from wildshift.ui.widgets.actions import action
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    column,
    panel,
    row,
    scrolling,
    small_button,
    tip,
)
from wildshift.ui.widgets.drop_zone import DropZone

FORECAST_HEIGHTS, FORECAST_SHARE = (104, 146), 0.26
"""The least and the most. On a short page the forecast scrolls, to leave the key some rows."""
ROOM_TAB, WANDERING_TAB, ISSUE_TAB = 0, 1, 4


class AdventureEditor(QSplitter):
    """A key of rooms with the danger of each, and the fields of the one that is selected."""

    def __init__(self, form: Form, opened: OpenEntry[Adventure]) -> None:
        super().__init__()
        self._adventure = adventure = OpenAdventure(opened)
        self._context, self._opened = opened.context, opened
        self._key = KeyView(adventure, self._select)
        # What shows the forecast has a form of its own, to be refreshed as figures come in.
        self._form = Form(opened.context)
        self._form.watch(self._key.refresh)
        pages = {"Room": room_page, "Wandering": _wandering, "Odds": _odds, "Notes": _notes}
        self._tabs = form_tabs(self._form, adventure, pages | {"Reroll": _issue})
        form.watch(self._refresh)
        self._forecast_pane = ForecastPane(form, self._forecast)
        left = column(self._party_row(), self._forecast_pane, self._key, self._tools(), spacing=6)
        left.setContentsMargins(14, 6, 10, 10)
        left.setStretch(2, 1)
        self.addWidget(DropZone("Stops", left, self._take_drop))
        self.addWidget(self._tabs)
        self.setChildrenCollapsible(False)
        self.setHandleWidth(1)
        self.setSizes([5500, 4800])

    def resizeEvent(self, event: QResizeEvent) -> None:
        least, most = FORECAST_HEIGHTS
        height = int(self.height() * FORECAST_SHARE)
        self._forecast_pane.setFixedHeight(min(max(height, least), most))
        super().resizeEvent(event)

    def _refresh(self) -> None:
        self._adventure.note_game()
        self._tabs.setTabText(ROOM_TAB, self._adventure.noun.capitalize())
        self._tabs.setTabVisible(WANDERING_TAB, not self._adventure.is_supers)
        self._tabs.setTabVisible(ISSUE_TAB, self._adventure.document.issue is not None)
        self._form.refresh()

    def _forecast(self) -> LiveForecast:
        from wildshift.ui.editors.adventure.forecast_view import AdventureForecastView

        return AdventureForecastView(self._adventure, self._form.refresh)

    def _party_row(self) -> QWidget:
        form, ref = self._form, self._opened.ref
        party = form.entry("Party", ref.at(lambda it: it.party), Party, "Nobody chosen")
        form.watch(
            lambda: party.setAccessibleName("Team" if self._adventure.is_supers else "Party")
        )
        caption = form.label(party.accessibleName, wrap=False)
        start = start_tick(form, ref.at(lambda it: it.start))
        fields = row(caption, party, form.shown_when(lambda: not self._adventure.is_supers, start))
        fields.setStretch(1, 1)
        return panel(fields)

    def _link_picker(self, name: str) -> QWidget:
        adventure = self._adventure
        return self._form.picker(
            name,
            lambda: adventure.library.names_in("encounter", self._context.game_in_view),
            lambda key: adventure.insert(Stop(encounter=key)),
        )

    def _tools(self) -> QWidget:
        form, adventure = self._form, self._adventure
        add = button("Add a room", self._add_room, "plus")

        def name_the_button() -> None:
            add.setText(f"Add a {adventure.noun}")
            add.setAccessibleName(add.text())

        form.watch(name_the_button)
        link = self._link_picker("Add an encounter")
        form.shown_when(lambda: not adventure.is_supers, link)
        scenes = form.shown_when(lambda: adventure.is_supers, self._link_picker("Link to a scene"))
        stock = button("Stock…", self._stock, "dice-5-outline")
        stock.setToolTip(tip("Roll rooms to a chosen risk, or reroll all that aren't locked."))
        form.shown_when(lambda: not adventure.is_supers, stock)
        tools = row(
            add,
            stock,
            link,
            scenes,
            small_button("Add a rest", self._add_rest, "campfire"),
            spacing=4,
        )
        changes: dict[str, tuple[Callable[[], object], str, str]] = {
            "Move up": (partial(adventure.move, -1), "Alt+Up", "arrow-up"),
            "Move down": (partial(adventure.move, 1), "Alt+Down", "arrow-down"),
            "Remove": (self._remove, "Del", "close"),
        }
        self._key.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for name, (change, keys, symbol) in changes.items():
            attempt = partial(self._context.attempt, change)
            shortcut = action(self._key, name, attempt, keys, symbol)
            shortcut.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            self._key.addAction(shortcut)
            tool = small_button(name, attempt, symbol)
            tools.addWidget(form.enabled_when(adventure.stops.get, tool))
        return panel(tools)

    def _select(self, place: int) -> None:
        self._context.flushing.emit()
        self._adventure.select(place)
        self._tabs.setCurrentIndex(ROOM_TAB)
        self._form.refresh()

    def _add_room(self) -> None:
        adventure = self._adventure
        room = replace(new_room(f"New {adventure.noun}"), locked=bool(adventure.document.stocking))
        if not self._context.attempt(lambda: adventure.insert(room)):
            return
        self._tabs.setCurrentIndex(ROOM_TAB)
        for field in self._tabs.findChildren(QLineEdit):
            if field.property("role") == "title" and field.isVisible():
                field.setFocus()
                field.selectAll()

    def _stock(self) -> None:
        from wildshift.ui.editors.adventure.stock_dialog import StockDialog

        self._context.flushing.emit()
        StockDialog(self._context, self._opened, self._opened.document).open()

    def _add_rest(self) -> None:
        rest = Stop(rest="breather" if self._adventure.is_supers else "night")
        self._context.attempt(lambda: self._adventure.insert(rest))

    def _remove(self) -> None:
        if self._adventure.selected is not None:
            self._adventure.stops.remove(self._adventure.selected)

    def _take_drop(self, ids: list[str]) -> None:
        self._opened.change(lambda it: join_adventure(it, ids, self._context.library))


def _wandering(form: Form, adventure: OpenAdventure) -> QWidget:
    from wildshift.ui.editors.adventure.wandering_page import wandering_page

    return wandering_page(form, adventure)


def _issue(form: Form, adventure: OpenAdventure) -> QWidget:
    from wildshift.ui.editors.adventure.issue_page import issue_page

    return issue_page(form, adventure)


def _odds(form: Form, adventure: OpenAdventure) -> QWidget:
    from wildshift.ui.editors.adventure.odds_page import odds_page

    return odds_page(form, adventure)


def _notes(form: Form, adventure: OpenAdventure) -> QWidget:
    ref = adventure.opened.ref
    rests = form.check(
        "The party rests when it is worn down", ref.at(lambda it: it.rests_when_worn)
    )
    rests.setToolTip(
        tip("When someone is down, or a third of its hit points or its spells are gone.")
    )
    rules = form.entry("Rule set", ref.at(lambda it: it.rules), RuleSet, "Each encounter's own")
    return scrolling(
        growing_text(
            form,
            "Notes",
            ref.at(lambda it: it.notes),
            "The hook, the patron, the twist…",
            range(12, 29),
        ),
        form.shown_when(
            lambda: not adventure.is_supers or ref.get().rules, panel(captioned(rules))
        ),
        form.shown_when(lambda: not adventure.is_supers, rests),
        margin=12,
    )
