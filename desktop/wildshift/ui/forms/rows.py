"""Parts of a form that come and go with the document: lists of rows, and optional sections."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import (
    button,
    column,
    discard,
    hint,
    order_tabs,
    small_button,
)


class Rows(QWidget):
    """A row of fields for each item of a tuple. Rows are kept across edits, and so is the focus.

    A row is bound to its position. It is built again only when its item's `shape` changes.
    """

    def __init__(
        self,
        form: Form,
        ref: Ref,
        noun: str,
        build: Callable[[Form, Ref, int], Sequence[QWidget]],
        *,
        header: Sequence[str] | Callable[[], Sequence[str]] = (),
        empty: str = "",
        new: Callable[[], object] | None = None,
        shape: Callable[[Any], Hashable] = lambda item: None,
        stretch: int = 0,
        ordered: bool = False,
        removable: bool = True,
    ) -> None:
        super().__init__()
        self._desk, self._ref, self._noun = form.desk, ref, noun
        self._build, self._shape = build, shape
        self._ordered, self._removable = ordered, removable
        self._rows: list[tuple[Hashable, Form, list[QWidget]]] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._grid.setColumnStretch(stretch, 1)
        titles = header if callable(header) else lambda: header
        for place in range(len(titles())):
            title = form.label(Ref.read_only(titles)[place].get, "caption", wrap=False)
            self._grid.addWidget(form.shown_when(ref.get, title), 0, place)
        layout = column(self._grid, spacing=6)
        if empty:
            layout.addWidget(form.shown_when(lambda: not ref.get(), hint(empty)))
        if new:
            add = button(f"Add {noun}", partial(self._add, new), "plus")
            layout.addWidget(add, alignment=Qt.AlignmentFlag.AlignLeft)
        self.setLayout(layout)
        form.watch(self._refresh)

    def focus_last(self) -> None:
        for widget in self._rows[-1][2] if self._rows else ():
            for field in (widget, *widget.findChildren(QWidget)):
                if field.focusPolicy() & Qt.FocusPolicy.TabFocus and field.isEnabled():
                    field.setFocus(Qt.FocusReason.TabFocusReason)
                    return

    def _add(self, new: Callable[[], object]) -> None:
        if self._desk.attempt(lambda: self._ref.append(new())):
            self.focus_last()

    def _refresh(self) -> None:
        shapes = [self._shape(item) for item in self._ref.get()]
        kept = 0
        while kept < min(len(shapes), len(self._rows)) and shapes[kept] == self._rows[kept][0]:
            kept += 1
        stale, self._rows = self._rows[kept:], self._rows[:kept]
        for widget in (widget for _, _, widgets in stale for widget in widgets):
            self._grid.removeWidget(widget)
            discard(widget)
        for index in range(kept, len(shapes)):
            self._rows.append((shapes[index], *self._row(index)))
        for _, form, _ in self._rows:
            form.refresh()
        if kept < len(shapes):
            order_tabs(self)

    def _row(self, index: int) -> tuple[Form, list[QWidget]]:
        form, attempt = Form(self._desk), self._desk.attempt
        widgets = list(self._build(form, self._ref[index], index))
        if self._ordered:
            raise_it = partial(attempt, partial(self._ref.move_up, index))
            widgets.append(small_button(f"Move {self._noun} up", raise_it, "arrow-up"))
            widgets[-1].setEnabled(index > 0)
        if self._removable:
            remove = partial(attempt, partial(self._ref.remove, index))
            widgets.append(small_button(f"Remove {self._noun}", remove, "close"))
        tall = widgets[0].sizeHint().height() > 60
        for place, widget in enumerate(widgets):
            self._grid.addWidget(widget, index + 1, place)
            if tall and place:
                self._grid.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
            widget.show()
        return form, widgets


def section(form: Form, condition: Callable[[], object], build: Callable[[Form], QWidget]) -> Rows:
    """Fields that exist only while a condition holds, and so may read what only then exists."""
    once = Ref.read_only(lambda: (None,) if condition() else ())
    rows = Rows(form, once, "", lambda inner, *_: [build(inner)], removable=False)
    return form.shown_when(condition, rows)
