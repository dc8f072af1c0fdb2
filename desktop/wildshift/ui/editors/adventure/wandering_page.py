"""An adventure's wandering monsters: how often they come, and who."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wildshift.exchange.sheets.adventure import rooms_of_table, wanderer_words
from wildshift.rules.adventure import (
    Wanderer,
    Wandering,
    with_table_from,
    with_wandering,
    without_table,
)
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.room_edits import usual_number
from wildshift.rules.tables import Table
from wildshift.ui.editors.adventure.foes import foes_editor
from wildshift.ui.editors.adventure.open_adventure import OpenAdventure
from wildshift.ui.editors.fight import starting
from wildshift.ui.editors.members import combatants
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows, section
from wildshift.ui.widgets.basics import (
    button,
    column,
    label,
    panel,
    row,
    scrolling,
    small_button,
    tip,
)
from wildshift.workspace.play.rooms import check_for_wanderers, encounter_to_run
from wildshift.workspace.play.wandering import Bestiary

ROWS_A_PAGE = 20
NOBODY = "Nothing wanders here yet. Take a table, or add monsters one at a time."


def wandering_page(form: Form, adventure: OpenAdventure) -> QWidget:
    library = adventure.library
    tables = _Tables(adventure)
    wandering = Ref(tables.get, tables.put)
    rows = wandering.at(lambda it: it.rows)
    unfolded: set[int] = set()

    def fields(inner: Form, item: Ref[Wanderer], place: int) -> list[QWidget]:
        def fold() -> None:
            unfolded.symmetric_difference_update({place})
            form.refresh()

        weight = inner.number("Weight", item.at(lambda it: it.weight), 1, 999)
        weight.setToolTip(tip("How often it comes, compared with the other rows."))
        play = small_button("Run this row", lambda: _run(adventure, item.get()), "play")
        return [
            weight,
            inner.label(lambda: wanderer_words(item.get(), library), ""),
            small_button("Edit this row", fold, "pencil-outline"),
            inner.enabled_when(lambda: item.get().foes, play),
        ]

    def foes(inner: Form, item: Ref[Wanderer], place: int) -> QWidget:
        members = item.at(lambda it: it.foes)
        build = partial(foes_editor, adventure=adventure, foes=members, rolls_numbers=lambda: True)
        return section(inner, lambda: place in unfolded, build)

    def add(key: str) -> None:
        rows.append(Wanderer(foes=(usual_number(Member(entry=key), library),)))

    def take(key: str) -> None:
        rows.set(Bestiary(library).wanderers(library.get_document(key, Table)))

    table = form.picker("Take a table", partial(library.names_in, "table", "fantasy"), take)
    table.setToolTip(tip("Its rows take the place of these."))
    pager = Pager(form, "Rows shown", rows.get, per_page=ROWS_A_PAGE)
    return scrolling(
        tables.chooser(form, wandering),
        row(
            label("Something comes on"),
            form.number("Chance", wandering.at(lambda it: it.chance), 0, 100),
            label("in"),
            form.number("Out of", wandering.at(lambda it: it.out_of), 2, 100),
            None,
        ),
        row(
            label("Turns between checks"),
            form.number("Turns between checks", wandering.at(lambda it: it.every), 1, 144),
            label("Turns a room"),
            form.number("Turns a room", wandering.at(lambda it: it.turns_a_room), 1, 12),
            None,
        ),
        row(table, form.picker("Add a monster", partial(combatants, library, "fantasy"), add)),
        form.enabled_when(rows.get, _Check(adventure, wandering)),
        pager.field,
        Rows(form, rows, "row", fields, under=foes, empty=NOBODY, stretch=1, pager=pager),
        row(tables.adder(form), None),
        margin=12,
    )


class _Tables:
    """Which of the adventure's tables is shown: the selected room's, until another is chosen."""

    def __init__(self, adventure: OpenAdventure) -> None:
        self._adventure = adventure
        self._chosen: dict[int | None, int] = {}
        """By the room that was selected then."""

    def get(self) -> Wandering:
        return self._adventure.document.wandering_tables[self._shown()]

    def put(self, table: Wandering) -> None:
        tables = list(self._adventure.document.wandering_tables)
        tables[self._shown()] = table
        self._adventure.opened.change(lambda it: with_wandering(it, tables))

    def chooser(self, form: Form, wandering: Ref[Wandering]) -> QWidget:
        adventure = self._adventure

        def rooms() -> str:
            keys = rooms_of_table(adventure.document, self._shown())
            return f"For rooms {keys}." if keys else "For no room yet. Choose it on the Room tab."

        shown = Ref(self._shown, self._show)
        areas = form.choice("Table", shown, lambda: dict(enumerate(adventure.document.areas)))
        name = form.text("Table's area", wandering.at(lambda it: it.area), "Such as Level 2")
        remove = partial(adventure.context.attempt, self._remove)
        fields = row(areas, name, small_button("Remove this table", remove, "close"))
        chooser = panel(column(fields, form.label(rooms, "caption"), spacing=2))
        return form.shown_when(lambda: adventure.document.more_wandering, chooser)

    def adder(self, form: Form) -> QWidget:
        add = partial(self._adventure.context.attempt, self._add)
        adder = button("Add a table from this room on", add, "plus")
        adder.setToolTip(tip("For another level or area, which starts at the selected room."))
        return form.shown_when(lambda: self._adventure.selected, adder)

    def _shown(self) -> int:
        adventure = self._adventure
        table = self._chosen.get(adventure.selected, adventure.wandering_table)
        return min(table, len(adventure.document.more_wandering))

    def _show(self, table: int) -> None:
        self._chosen = {self._adventure.selected: table}

    def _add(self) -> None:
        self._adventure.opened.change(lambda it: with_table_from(it, self._adventure.selected or 0))
        self._chosen.clear()

    def _remove(self) -> None:
        self._adventure.opened.change(lambda it: without_table(it, self._shown()))
        self._chosen.clear()


class _Check(QWidget):
    """Makes a check at the table, says what comes, and offers to run it."""

    def __init__(self, adventure: OpenAdventure, wandering: Ref[Wandering]) -> None:
        super().__init__()
        self._adventure, self._wandering, self._met = adventure, wandering, Wanderer()
        self._outcome = label("", "strong", wrap=True)
        self._outcome.setAccessibleName("What comes")
        self._fight = button("Run it", lambda: _run(adventure, self._met), "play", primary=True)
        self._fight.hide()
        roll = button(
            "Check now", partial(adventure.context.attempt, self._check), "dice-5-outline"
        )
        self.setLayout(row(roll, self._outcome, self._fight))

    def _check(self) -> None:
        adventure = self._adventure
        met = check_for_wanderers(self._wandering.get(), adventure.context.roller())
        self._met = met or Wanderer()
        self._outcome.setText(wanderer_words(met, adventure.library) if met else "Nothing comes.")
        self._fight.setVisible(bool(self._met.foes))


def _run(adventure: OpenAdventure, wanderer: Wanderer) -> None:
    context = adventure.context

    def met() -> Encounter:
        return encounter_to_run(
            adventure.document, wanderer.stop, context.library, context.roller()
        )

    starting.run(context, met, adventure.opened.id)
