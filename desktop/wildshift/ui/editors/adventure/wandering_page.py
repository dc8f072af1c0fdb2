"""An adventure's wandering monsters: how often they come, and who."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wildshift.exchange.sheets.adventure import wanderer_words
from wildshift.rules.adventure import Wanderer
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
from wildshift.ui.widgets.basics import button, label, row, scrolling, small_button, tip
from wildshift.workspace.play.rooms import check_for_wanderers, encounter_to_run
from wildshift.workspace.play.wandering import Bestiary

ROWS_A_PAGE = 20
NOBODY = "Nothing wanders here yet. Take a table, or add monsters one at a time."


def wandering_page(form: Form, adventure: OpenAdventure) -> QWidget:
    library = adventure.library
    wandering = adventure.opened.ref.at(lambda it: it.wandering)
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
        form.enabled_when(rows.get, _Check(adventure)),
        pager.field,
        Rows(form, rows, "row", fields, under=foes, empty=NOBODY, stretch=1, pager=pager),
        margin=12,
    )


class _Check(QWidget):
    """Makes a check at the table, says what comes, and offers to run it."""

    def __init__(self, adventure: OpenAdventure) -> None:
        super().__init__()
        self._adventure, self._met = adventure, Wanderer()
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
        met = check_for_wanderers(adventure.document.wandering, adventure.context.roller())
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
