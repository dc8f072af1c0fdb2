"""Editing a table: its dice, its rows, and the built-in table that it stands in for."""

from collections.abc import Callable
from functools import cache

from PySide6.QtWidgets import QWidget

from wildshift.rules.fantasy.outcomes import OUTCOMES
from wildshift.rules.fantasy.rule_tables import INJURIES, MISHAPS, table_problem
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.tables import HIGHEST_TOTAL, Row, Table
from wildshift.ui.editors.rulebook.power import chart_editor
from wildshift.ui.editors.rulebook.table_roller import make_encounter
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    hint,
    label,
    panel,
    row,
    scrolling,
    small_button,
    tabs,
    tip,
)
from wildshift.workspace.play.stand_ins import place_of, replaceable, stand_in
from wildshift.workspace.play.wandering import Bestiary

HOW_TO_WRITE = (
    "Dice in a result are rolled, and so is a table named in square brackets: "
    '"2d6 × 10 gp and [Gems]".'
)


def table_editor(form: Form, opened: OpenEntry[Table]) -> QWidget:
    if opened.document.is_power_chart:
        return chart_editor(form, opened)
    pages: dict[str, QWidget] = {
        "Rows": _rows_page(form, opened),
        "Notes": scrolling(form.paragraph("Notes", opened.ref.at(lambda it: it.notes), lines=8)),
    }
    source = opened.document.copy_of or place_of(opened.context.workspace, opened.id) or opened.id
    if source in (MISHAPS, *INJURIES):
        pages["Words to use"] = scrolling(
            hint('A row reads like "Head: stunned 2, bleeding". After the colon, use these:'),
            hint("\n".join(f"{word}: {meaning}" for word, meaning in OUTCOMES.items())),
        )
    return tabs(pages)


def _rows_page(form: Form, opened: OpenEntry[Table]) -> QWidget:
    context, all_rows = opened.context, opened.ref.at(lambda it: it.rows)

    def totals_on(page: range) -> str:
        return f"{all_rows.get()[page[0]].low} to {all_rows.get()[page[-1]].high}"

    pager = Pager(form, "Rows shown", all_rows.get, title=totals_on)
    bestiary = cache(lambda: Bestiary(context.library))
    form.watch(bestiary.cache_clear)

    def fields(inner: Form, item: Ref[Row], _: int) -> list[QWidget]:
        fight = small_button(
            "Make an encounter of this row",
            lambda: make_encounter(opened, item.get().text),
            "sword-cross",
        )
        inner.shown_when(lambda: bestiary().has_foes(item.get().text), fight)
        ends = [
            inner.number("From", item.at(lambda it: it.low), -HIGHEST_TOTAL, HIGHEST_TOTAL),
            inner.number("To", item.at(lambda it: it.high), -HIGHEST_TOTAL, HIGHEST_TOTAL),
        ]
        for box in ends:
            box.setFixedWidth(60)
        return [
            *ends,
            panel(row(inner.text("Row text", item.at(lambda it: it.text)), fight, spacing=2)),
        ]

    def add_row() -> None:
        """The new row copies the last one's text, so that a table in play stays valid."""
        last = max(opened.document.rows, key=lambda each: each.high, default=Row(low=0, high=0))
        new = Row(low=last.high + 1, high=last.high + 1, text=last.text)
        if context.attempt(lambda: all_rows.append(new)):
            rows.focus_last()

    rows = Rows(
        form, all_rows, "row", fields, header=("From", "To", "Result"), stretch=2, pager=pager
    )
    dice = form.text("Dice", opened.ref.at(lambda it: it.dice), "None", width=90)
    return scrolling(
        _warning(form, lambda: _problem(opened)),
        row(captioned(dice), _stand_in_choice(form, opened), pager.field, None),
        form.shown_when(lambda: opened.document.dice, label(HOW_TO_WRITE, "caption", wrap=True)),
        rows,
        button("Add row", add_row, "plus"),
    )


def _stand_in_choice(form: Form, opened: OpenEntry[Table]) -> QWidget:
    workspace = opened.context.workspace
    place = Ref(
        lambda: place_of(workspace, opened.id), lambda to: stand_in(workspace, opened.id, to)
    )
    choice = form.choice("Stands in for", place, lambda: {"": "Nothing"} | replaceable(workspace))
    choice.setMinimumWidth(200)
    choice.setToolTip(tip("The built-in table that this one is rolled in place of."))
    return form.shown_when(lambda: not opened.entry.shipped, panel(captioned(choice)))


def _problem(opened: OpenEntry[Table]) -> str:
    """Why a rule set can't use this table, or else the table's gaps and overlaps."""
    library = opened.context.library
    users = (user.document for user in library.users_of(opened.id, "ruleset"))
    problems = (table_problem(each, library) for each in users if isinstance(each, RuleSet))
    return next(filter(None, problems), "\n".join(opened.document.faults()))


def _warning(form: Form, words: Callable[[], str]) -> QWidget:
    warning = form.label(words, "warning")
    warning.setAccessibleName("Table problem")
    return form.shown_when(warning.text, warning)
