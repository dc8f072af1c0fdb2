"""Editing a table's rows."""

from PySide6.QtWidgets import QWidget

from wildshift.rules.fantasy.outcomes import OUTCOMES
from wildshift.rules.tables import Row, Table
from wildshift.ui.desk import OpenEntry
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import captioned, hint, row, scrolling, tabs

ENDS = (-9_999, 9_999)


def table_editor(form: Form, opened: OpenEntry[Table]) -> QWidget:
    ref = opened.ref

    def fields(inner: Form, item: Ref, _: int) -> list[QWidget]:
        return [
            inner.number("From", item["low"], *ENDS),
            inner.number("To", item["high"], *ENDS),
            inner.text("Row text", item["text"]),
        ]

    def next_row() -> Row:
        total = max((each.high for each in opened.document.rows), default=0) + 1
        return Row(low=total, high=total)

    words = "\n".join(f"{word}: {meaning}" for word, meaning in OUTCOMES.items())
    return tabs(
        {
            "Rows": scrolling(
                row(captioned(form.text("Dice", ref["dice"], "None", width=110)), None),
                Rows(
                    form,
                    ref["rows"],
                    "row",
                    fields,
                    header=("From", "To", "Result"),
                    new=next_row,
                    stretch=2,
                ),
            ),
            "Notes": scrolling(form.paragraph("Notes", ref["notes"], lines=8)),
            "Words for mishaps and injuries": scrolling(
                hint('A row reads like "Head: stunned 2, bleeding". After the colon, use these:'),
                hint(words),
            ),
        }
    )
