"""Editing a chart power, and the weights of a power chart."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from wildshift.rules.supers.chart import ROLLS, reweighted, weights_of
from wildshift.rules.supers.hero import PowerType, Theme
from wildshift.rules.supers.tags import STUNT_EFFECTS
from wildshift.rules.tables import Table, Weight
from wildshift.ui.editors.rolling import roll_and_open
from wildshift.ui.editors.supers.conflict_page import tag_fields
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import button, captioned, heading, hint, row, scrolling


def power_editor(form: Form, opened: OpenEntry[PowerType]) -> QWidget:
    ref = opened.ref
    return scrolling(
        captioned(form.paragraph("Description", ref.at(lambda it: it.notes))),
        row(
            captioned(
                form.choice(
                    "Origins and schemes", ref.at(lambda it: it.theme), titled(*get_args(Theme))
                )
            ),
            None,
        ),
        form.check("Gives a Quality, at two ranks for one", ref.at(lambda it: it.heightened)),
        heading("In a conflict"),
        tag_fields(form, ref.at(lambda it: it.conflict)),
        hint("Everyone with this power uses these tags, unless they have set their own."),
        captioned(form.text("Its Stunt", ref.at(lambda it: it.stunt), "Name: What it looks like.")),
        captioned(form.choice("The Stunt is", ref.at(lambda it: it.stunt_does), STUNT_EFFECTS)),
    )


def chart_editor(form: Form, opened: OpenEntry[Table]) -> QWidget:
    context, first = opened.context, opened.document
    counted = weights_of(first)

    def read() -> tuple[Weight, ...]:
        """Counting a chart's cells is slow and every row asks, so the first count is reused."""
        return counted if opened.document is first else weights_of(opened.document)

    weights = Ref(read, lambda new: opened.save(reweighted(opened.document, new)))

    def fields(inner: Form, item: Ref[Weight], _: int) -> list[QWidget]:
        return [
            inner.text("Power", item.at(lambda it: it.text)),
            inner.number("Weight", item.at(lambda it: it.weight), 1, 999),
        ]

    def roll() -> None:
        roll_and_open(context, "hero", chart=opened.id)

    return scrolling(
        row(
            hint(f"The {ROLLS} rolls are dealt out by weight, and each power gets at least one."),
            button("Roll a hero on it", roll, "dice-multiple"),
        ),
        Rows(
            form,
            weights,
            "power",
            fields,
            header=("Power", "Weight"),
            new=lambda: Weight(text="New power", weight=3),
        ),
    )
