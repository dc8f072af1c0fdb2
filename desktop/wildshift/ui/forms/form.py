"""The input fields of an editor."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Protocol, TypeVar, overload

from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPlainTextEdit, QWidget

from wildshift.errors import check_range
from wildshift.rules.document import Document, kind_of
from wildshift.rules.encounter import Party
from wildshift.ui.context import AppContext
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.typing_saver import LibraryUndo, TypingSaver
from wildshift.ui.widgets.basics import label, no_mnemonic
from wildshift.ui.widgets.inputs import DropDown, NumberBox, Picker
from wildshift.ui.widgets.title_field import TitleField

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
N = TypeVar("N", bound=int)
"""Tying a number box's field to its limits stops a bool from passing for an int."""
S = TypeVar("S", bound=str)
W = TypeVar("W", bound=QWidget)


class Options(Protocol[T_co]):
    """A dict of labels by value. Unlike `Mapping`, it may offer only some of a type's values."""

    def items(self) -> Iterable[tuple[T_co, str]]: ...


class Form:
    """Makes widgets that are each bound to a `Ref`, and refreshes them all from the library."""

    def __init__(self, context: AppContext, *, in_row: bool = False) -> None:
        """`in_row` is for one row of a list, which shows whichever item is at its position."""
        self.context = context
        self._in_row = in_row
        self._refreshers: list[Callable[[], object]] = []

    def watch(self, refresher: Callable[[], object]) -> None:
        """Call `refresher` whenever the form is refreshed."""
        self._refreshers.append(refresher)

    def unsaved(self, value: T) -> Ref[T]:
        """A choice that isn't in the library, and lasts only as long as the form."""

        def put(new: T) -> None:
            nonlocal value
            value = new
            self.refresh()

        return Ref(lambda: value, put)

    def refresh(self) -> None:
        for refresher in self._refreshers:
            refresher()

    def text(self, name: str, ref: Ref[str], placeholder: str = "", width: int = 0) -> QLineEdit:
        field = QLineEdit()
        field.setMinimumWidth(60)
        if width:
            field.setFixedWidth(width)
        self._save_typing(field, name, ref, placeholder)
        return field

    def title(self, name: str, ref: Ref[str]) -> QLineEdit:
        field = TitleField()
        self._save_typing(field, name, ref, "")
        return field

    def paragraph(self, name: str, ref: Ref[str], placeholder: str = "", lines: int = 3) -> QWidget:
        field = QPlainTextEdit()
        field.setTabChangesFocus(True)
        field.setFixedHeight(20 + 16 * lines)
        self._save_typing(field, name, ref, placeholder)
        return field

    @overload
    def number(self, name: str, ref: Ref[N], low: N, high: N) -> NumberBox: ...

    @overload
    def number(self, name: str, ref: Ref[N | None], low: N, high: N, blank: str) -> NumberBox: ...

    def number(
        self, name: str, ref: Ref[Any], low: int, high: int, blank: str | None = None
    ) -> NumberBox:
        """With `blank`, the box may be left empty for None, and shows that word when it is."""
        box = NumberBox(name, low, high, blank)

        def save(number: int | None) -> None:
            if number is not None:
                check_range(name, number, low, high)
            ref.set(number)

        box.valueChanged.connect(lambda: self.context.attempt(partial(save, box.number())))
        box.installEventFilter(LibraryUndo(box))
        self.context.flushing.connect(box.flush)
        self.watch(lambda: box.show_number(ref.get()))
        return box

    def choice(
        self, name: str, ref: Ref[T], options: Options[T] | Callable[[], Options[T]]
    ) -> DropDown:
        box = DropDown(name)

        def refresh() -> None:
            labels = options() if callable(options) else options
            box.offer(dict(labels.items()))
            box.choose(ref.get())

        box.activated.connect(lambda: self._write(ref, box.chosen()))
        self.watch(refresh)
        return box

    @overload
    def entry(self, name: str, ref: Ref[str], kind: type[Document]) -> DropDown: ...

    @overload
    def entry(
        self, name: str, ref: Ref[str | None], kind: type[Document], none: str
    ) -> DropDown: ...

    def entry(self, name: str, ref: Ref[Any], kind: type[Document], none: str = "") -> DropDown:
        """A drop-down of the library's entries of one kind. `none` labels the choice of None."""
        library = self.context.library

        def options(listed: Callable[[str], Mapping[str, str]]) -> dict[str | None, str]:
            names: dict[str | None, str] = {None: none} if none else {}
            names.update(listed(kind_of(kind)).items())
            if (chosen := ref.get()) not in names and (entry := library.find_entry(chosen)):
                title = entry.document.name
                names[chosen] = f"{title} (in the trash)" if entry.trashed else title
            return names

        def fill() -> None:
            # Choosing a party is how an encounter changes game, so those of both are offered.
            game = self.context.game if kind is Party else self.context.game_in_view
            box.offer(options(partial(library.names_in, game=game)))
            box.choose(ref.get())

        # The GM may have thousands of entries, so those are listed only when the box is used.
        box = self.choice(name, ref, partial(options, library.built_in_names))
        box.wanted.connect(fill)
        return box

    def check(self, name: str, ref: Ref[bool], *, labelled: bool = True) -> QCheckBox:
        box = QCheckBox(no_mnemonic(name) if labelled else "")
        box.setAccessibleName(name)
        box.clicked.connect(lambda: self._write(ref, box.isChecked()))
        self.watch(lambda: box.setChecked(ref.get()))
        return box

    def picker(
        self, name: str, options: Callable[[], Mapping[str, str]], picked: Callable[[str], object]
    ) -> Picker:
        field = Picker(name, options, lambda key: self.context.attempt(lambda: picked(key)))
        field.installEventFilter(LibraryUndo(field))
        return field

    def label(self, text: Callable[[], str], role: str = "hint", *, wrap: bool = True) -> QLabel:
        made = label("", role, wrap=wrap)
        self.watch(lambda: made.setText(text()))
        return made

    def shown_when(self, condition: Callable[[], object], widget: W) -> W:
        self.watch(lambda: widget.setHidden(not condition()))
        return widget

    def enabled_when(self, condition: Callable[[], object], widget: W) -> W:
        self.watch(lambda: widget.setEnabled(bool(condition())))
        return widget

    def _write(self, ref: Ref[T], value: T) -> None:
        self.context.attempt(lambda: ref.set(value))

    def _save_typing(
        self, field: QLineEdit | QPlainTextEdit, name: str, ref: Ref[str], placeholder: str
    ) -> None:
        field.setAccessibleName(name)
        field.setPlaceholderText(placeholder)
        self.watch(TypingSaver(field, ref, self.context, in_row=self._in_row).refresh)


def titled(*values: S) -> dict[S, str]:
    """Options whose labels are their values, capitalised."""
    return {value: value.replace("-", " ").capitalize() for value in values}
