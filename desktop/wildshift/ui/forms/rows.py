"""Parts of a form that come and go with the document: lists of rows, and optional sections."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from wildshift.ui.forms.form import Form
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import (
    button,
    column,
    discard,
    hint,
    order_tabs,
    small_button,
)

T = TypeVar("T")


class _Row(NamedTuple):
    """The widgets for one item, and the form that refreshes them."""

    key: Hashable
    """The index and shape of the item that it was built for."""
    form: Form
    widgets: list[QWidget]


class Rows(QWidget, Generic[T]):
    """A row of fields for each item of a tuple. Rows are kept across edits, and so is the focus.

    A row is bound to its position. It is built again only when its item's `shape` changes.
    `under` builds a second line, as wide as the row. A list that can be long needs a `pager`.
    """

    def __init__(
        self,
        form: Form,
        ref: Ref[tuple[T, ...]],
        noun: str,
        build: Callable[[Form, Ref[T], int], Sequence[QWidget]],
        *,
        header: Sequence[str] | Callable[[], Sequence[str]] = (),
        under: Callable[[Form, Ref[T], int], QWidget] | None = None,
        empty: str = "",
        new: Callable[[], T] | None = None,
        shape: Callable[[T], Hashable] = lambda item: None,
        stretch: int = 0,
        ordered: bool = False,
        removable: bool = True,
        pager: Pager | None = None,
    ) -> None:
        super().__init__()
        self._context, self._ref, self._noun = form.context, ref, noun
        self._build, self._shape, self._pager = build, shape, pager
        self._ordered, self._removable, self._under = ordered, removable, under
        self._rows: list[_Row] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self._grid.setColumnStretch(stretch, 1)
        titles = header if callable(header) else lambda: header

        def title_at(place: int) -> str:
            return titles()[place]

        for place in range(len(titles())):
            title = form.label(partial(title_at, place), "caption", wrap=False)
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
        for widget in self._rows[-1].widgets if self._rows else ():
            for field in (widget, *widget.findChildren(QWidget)):
                if field.focusPolicy() & Qt.FocusPolicy.TabFocus and field.isEnabled():
                    field.setFocus(Qt.FocusReason.TabFocusReason)
                    return

    def _add(self, new: Callable[[], T]) -> None:
        if self._context.attempt(lambda: self._ref.append(new())):
            self.focus_last()

    def _move_up(self, index: int) -> None:
        self._ref.move_up(index)
        if self._pager:
            self._pager.turn_to_item(index - 1)

    def _refresh(self) -> None:
        items = self._ref.get()
        indexes = self._pager.shown() if self._pager else range(len(items))
        keys = [(index, self._shape(items[index])) for index in indexes]
        kept = 0
        while kept < min(len(keys), len(self._rows)) and keys[kept] == self._rows[kept].key:
            kept += 1
        stale, self._rows = self._rows[kept:], self._rows[:kept]
        for widget in (widget for row in stale for widget in row.widgets):
            self._grid.removeWidget(widget)
            discard(widget)
        for index, shape in keys[kept:]:
            self._add_row(index, shape)
        for row in self._rows:
            row.form.refresh()
        if kept < len(keys):
            order_tabs(self)

    def _add_row(self, index: int, shape: Hashable) -> None:
        form, attempt = Form(self._context, in_row=True), self._context.attempt
        item = self._ref.at(lambda items: items[index])
        widgets = list(self._build(form, item, index))
        if self._ordered:
            move_up = partial(attempt, partial(self._move_up, index))
            widgets.append(small_button(f"Move {self._noun} up", move_up, "arrow-up"))
            widgets[-1].setEnabled(index > 0)
        if self._removable:
            remove = partial(attempt, partial(self._ref.remove, index))
            widgets.append(small_button(f"Remove {self._noun}", remove, "close"))
        self._rows.append(_Row((index, shape), form, widgets))
        line = 2 * len(self._rows)
        tall = widgets[0].sizeHint().height() > 60
        for place, widget in enumerate(widgets):
            self._grid.addWidget(widget, line, place)
            if tall and place:
                self._grid.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
            widget.show()
        if self._under:
            widgets.append(self._under(form, item, index))
            self._grid.addWidget(widgets[-1], line + 1, 0, 1, len(widgets) - 1)
            widgets[-1].show()


def section(
    form: Form, condition: Callable[[], object], build: Callable[[Form], QWidget]
) -> QWidget:
    """Fields that are built when a condition becomes true, and removed when it becomes false."""
    once: Ref[tuple[None, ...]] = Ref.read_only(lambda: (None,) if condition() else ())
    rows = Rows(form, once, "", lambda inner, *_: [build(inner)], removable=False)
    return form.shown_when(condition, rows)
