"""Editing a table's rows."""

from PySide6.QtWidgets import QWidget

from wildshift.rules.fantasy.outcomes import OUTCOMES
from wildshift.rules.fantasy.rule_tables import INJURIES, MISHAPS, table_problem
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.chart import CHART_DICE
from wildshift.rules.tables import Row, Table
from wildshift.ui.desk import OpenEntry
from wildshift.ui.editors.rulebook.power import chart_editor
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import captioned, hint, row, scrolling, tabs

ENDS = (-9_999, 9_999)


def table_editor(form: Form, opened: OpenEntry[Table]) -> QWidget:
    if opened.document.dice == CHART_DICE:
        return chart_editor(form, opened)
    ref = opened.ref

    def fields(inner: Form, item: Ref, _: int) -> list[QWidget]:
        return [
            inner.number("From", item["low"], *ENDS),
            inner.number("To", item["high"], *ENDS),
            inner.text("Row text", item["text"]),
        ]

    def next_row() -> Row:
        """It starts as a copy of the last, so that a table in play stays playable."""
        last = max(opened.document.rows, key=lambda each: each.high, default=Row(low=0, high=0))
        return Row(low=last.high + 1, high=last.high + 1, text=last.text)

    def problem() -> str:
        library = opened.desk.library
        users = (user.document for user in library.users_of(opened.id))
        problems = (table_problem(each, library) for each in users if isinstance(each, RuleSet))
        return next(filter(None, problems), "")

    warning = form.shown_when(problem, form.label(problem, "warning"))
    warning.setAccessibleName("Table problem")
    header = ("From", "To", "Result")
    pages: dict[str, QWidget] = {
        "Rows": scrolling(
            warning,
            row(captioned(form.text("Dice", ref["dice"], "None", width=110)), None),
            Rows(form, ref["rows"], "row", fields, header=header, new=next_row, stretch=2),
        ),
        "Notes": scrolling(form.paragraph("Notes", ref["notes"], lines=8)),
    }
    if (opened.document.copy_of or opened.id) in (MISHAPS, *INJURIES):
        pages["Words to use"] = scrolling(
            hint('A row reads like "Head: stunned 2, bleeding". After the colon, use these:'),
            hint("\n".join(f"{word}: {meaning}" for word, meaning in OUTCOMES.items())),
        )
    return tabs(pages)
