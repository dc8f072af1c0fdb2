"""Stock a dungeon: choosing how many rooms, of what, and how risky."""

from msgspec.structs import replace
from PySide6.QtWidgets import QBoxLayout

from wildshift.rules.adventure import MOST_STOPS, RISKS, Adventure, Stocking
from wildshift.rules.encounter import Party
from wildshift.rules.room_edits import usual_level
from wildshift.rules.treasure_tables import DEEPEST_LEVEL
from wildshift.ui.context import AppContext
from wildshift.ui.editors.awards.dialog import ApplyingDialog
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.print.progress_dialog import progress_dialog
from wildshift.ui.widgets.basics import button, captioned, column, hint, label, order_tabs, row
from wildshift.workspace.forecasts.lineups import creatures_by_tag
from wildshift.workspace.play.stocking import Stocker, dungeon_name

USUAL_ROOMS = 12
STOPPED = "Stopped. No room was changed."
ABOUT = (
    "A third of the rooms get monsters, and a sixth get a trap. Each fight is played until its "
    "numbers give a fresh party about this chance of a death."
)


class StockDialog(ApplyingDialog):
    """Stocks a new dungeon, or the adventure that is open."""

    def __init__(
        self, context: AppContext, opened: OpenEntry[Adventure] | None, start: Adventure
    ) -> None:
        super().__init__(context, "Stock a dungeon")
        self._opened, self._form = opened, Form(context)
        rooms = sum(not stop.rest for stop in start.stops)
        if start.stocking is None:
            level = usual_level(start.party_members(context.library), context.library)
            stops = tuple(replace(stop, locked=True) for stop in start.stops)
            start = replace(start, stops=stops, stocking=Stocking(level=level))
            rooms += USUAL_ROOMS
        self._adventure, self._rooms = start, max(rooms, 1)
        kept = sum(stop.is_kept and not stop.rest for stop in start.stops)
        note = hint(f"The rooms that are locked or done stay as they are: {kept} of them.")
        stock = button("Stock it", self._apply, "dice-5-outline", primary=True)
        self.setLayout(
            column(
                label(self.windowTitle(), "title"),
                *self._fields(),
                hint(ABOUT),
                note,
                self.problem,
                row(None, button("Cancel", self.reject), stock),
                margin=18,
            )
        )
        note.setVisible(kept > 0)
        self._form.refresh()
        order_tabs(self)
        stock.setFocus()
        self.resize(480, self.sizeHint().height())

    def _fields(self) -> list[QBoxLayout]:
        form = self._form
        adventure = Ref(lambda: self._adventure, lambda new: setattr(self, "_adventure", new))
        rooms = Ref(lambda: self._rooms, lambda new: setattr(self, "_rooms", new))
        stocking = adventure.at(lambda it: it.stocking).narrowed(Stocking)
        tags = creatures_by_tag(self.context.workspace)
        themes = {"": "Whatever lives at that level"} | {tag: tag.capitalize() for tag in tags}
        risks = {
            risk: f"{risk.capitalize()}: {chance:.0%} a fight" for risk, chance in RISKS.items()
        }
        party = adventure.at(lambda it: it.party)
        return [
            row(
                captioned(form.number("Rooms", rooms, 1, MOST_STOPS)),
                captioned(form.number("Level", stocking.at(lambda it: it.level), 1, DEEPEST_LEVEL)),
                captioned(form.choice("Theme", stocking.at(lambda it: it.theme), themes)),
            ),
            row(
                captioned(form.entry("For", party, Party, "A stock party of that level")),
                captioned(form.choice("Risk", stocking.at(lambda it: it.risk), risks)),
            ),
        ]

    def _apply(self) -> None:
        context, made = self.context, []

        def stock() -> None:
            stocker = Stocker(context.workspace, self._adventure, context.dice)
            with progress_dialog(self, "Stocking the dungeon…", STOPPED) as progress:
                adventure = stocker.stocked(self._rooms, progress)
            if self._opened:
                self._opened.save(adventure)
            else:
                made.extend(context.workspace.add(adventure))

        if self.attempt_to_close(stock) and made:
            context.opening.emit(made[0])


def stock_a_new_dungeon(context: AppContext, party: str | None) -> None:
    blank = Adventure(name=dungeon_name(context.dice), party=party, rests_when_worn=True)
    StockDialog(context, None, blank).open()


def reroll_room(opened: OpenEntry[Adventure], place: int) -> None:
    context = opened.context

    def rerolled(adventure: Adventure) -> Adventure:
        with progress_dialog(context.window, "Stocking the room…", STOPPED) as progress:
            return Stocker(context.workspace, adventure, context.dice).rerolled(place, progress)

    opened.change(rerolled)
