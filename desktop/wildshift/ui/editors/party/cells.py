"""The figures in a character's row of the party's dashboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from wildshift.exchange.sheets import standing
from wildshift.exchange.sheets.fighting import armour_class_cell
from wildshift.exchange.sheets.model import Cell
from wildshift.rules.encounter import Member
from wildshift.rules.fantasy.character import MOST_HIT_POINTS, Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.experience import can_level_up, level_progress
from wildshift.rules.fantasy.recovery import with_hit_points
from wildshift.ui.editors.character.level_up import LevelUpCard
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import button, column, label, panel, row, tip
from wildshift.ui.widgets.notice import Notice

CHARACTER_TITLES = ("Hit points", "AC", "Move", "Spells left and injuries", "XP", "Purse")
BAR_STEPS = 1000

Numbers = Callable[[], CharacterNumbers]


def character_cells(form: Form, member: Ref[Member]) -> list[QWidget]:
    """One for each of `CHARACTER_TITLES`. A party's own copy of a character is only shown."""
    context, entry_id = form.context, member.get().entry
    opened = OpenEntry(context, entry_id, Character) if entry_id else None

    def numbers() -> CharacterNumbers:
        who = member.get().resolve(context.library)
        assert isinstance(who, Character)
        return CharacterNumbers(who, context.workspace.rules, context.library)

    def line(name: str, cell: Callable[[CharacterNumbers], Cell], role: str = "") -> QWidget:
        made = cell_label(form, name, lambda: cell(numbers()), role, wrap=True)
        return form.shown_when(made.text, made)

    state = column(
        line("Spells left", standing.spells_left),
        line("Injuries", standing.injuries, "warning"),
        spacing=0,
    )
    return [
        _hit_points(form, numbers, opened),
        cell_label(form, "AC", lambda: armour_class_cell(numbers().armour_class)),
        cell_label(form, "Move", lambda: standing.movement(numbers())),
        panel(state),
        _xp(form, numbers, opened),
        cell_label(form, "Purse", lambda: standing.purse(numbers())),
    ]


def cell_label(
    form: Form, name: str, cell: Callable[[], Cell], role: str = "", *, wrap: bool = False
) -> QLabel:
    """A figure, with its reasons on hover."""
    made = label("", role, wrap=wrap)
    made.setAccessibleName(name)
    made.setContentsMargins(0, 0, 12, 0)

    def refresh() -> None:
        shown = cell()
        made.setText(shown.text)
        made.setToolTip(tip(shown.why))
        made.setAccessibleDescription(shown.text)

    form.watch(refresh)
    return made


def _hit_points(form: Form, numbers: Numbers, opened: OpenEntry[Character] | None) -> QWidget:
    words = cell_label(form, "Health", lambda: standing.hit_points(numbers()))
    if opened is None:
        return words

    def dead() -> bool:
        return opened.document.present.dead

    def set_left(left: int) -> None:
        opened.save(with_hit_points(numbers(), left))

    def full() -> Cell:
        return Cell.of(numbers().hit_points, f"of {numbers().hit_points.value}")

    now = Ref(lambda: numbers().hit_points_now, set_left)
    box = form.number("Hit points today", now, -999, MOST_HIT_POINTS)
    box.setFixedWidth(58)
    words.setProperty("role", "warning")
    alive = panel(row(box, cell_label(form, "Full hit points", full), spacing=4))
    return panel(row(form.shown_when(lambda: not dead(), alive), form.shown_when(dead, words)))


def _level_up(opened: OpenEntry[Character]) -> None:
    """Go up a level, and show what came of it."""
    context, before, form = opened.context, opened.document, Form(opened.context)
    card = LevelUpCard(form, opened)
    card.level_up()
    if opened.document.level > before.level:
        choices = {"Open the character": partial(context.opening.emit, opened.id)}
        notice = Notice(context.window, "Level up", before.name, choices, card)
        form.refresh()
        notice.open()


def _xp(form: Form, numbers: Numbers, opened: OpenEntry[Character] | None) -> QWidget:
    library = form.context.library
    bar = QProgressBar(maximum=BAR_STEPS, textVisible=False)
    bar.setAccessibleName("Progress to the next level")
    bar.setFixedWidth(108)
    form.watch(lambda: bar.setValue(int(level_progress(numbers().character, library) * BAR_STEPS)))
    xp = cell_label(form, "XP", lambda: standing.xp(numbers()))
    progress = panel(column(None, xp, bar, None, spacing=2))
    if opened is None:
        return progress

    def ready() -> bool:
        return can_level_up(opened.document, library)

    level_up = button("Level up", lambda: _level_up(opened), "arrow-up-bold-outline")
    form.watch(lambda: level_up.setToolTip(tip(f"{xp.text} XP")))
    return panel(
        row(
            form.shown_when(lambda: not ready(), progress),
            form.shown_when(ready, level_up),
            None,
            spacing=0,
        )
    )
