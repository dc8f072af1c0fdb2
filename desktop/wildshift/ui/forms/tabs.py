"""An editor's tabs. Only the one in front is built and kept up to date, so entries open quickly."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtWidgets import QTabWidget, QWidget

from wildshift.ui.forms.form import Form
from wildshift.ui.widgets.basics import column, order_tabs, panel, tabs

T = TypeVar("T")


def form_tabs(
    form: Form, subject: T, pages: Mapping[str, Callable[[Form, T], QWidget]]
) -> QTabWidget:
    holders = [column() for _ in pages]
    made = tabs({title: panel(holder) for title, holder in zip(pages, holders, strict=True)})
    builders, forms = list(pages.values()), dict[int, Form]()

    def refresh() -> None:
        index = made.currentIndex()
        if fresh := index not in forms:
            forms[index] = Form(form.context)
            holders[index].addWidget(builders[index](forms[index], subject))
        forms[index].refresh()
        if fresh:
            order_tabs(made)

    def turn() -> None:
        if forms:
            form.context.changed.emit()

    form.watch(refresh)
    made.currentChanged.connect(turn)
    return made
