"""Fields that stay folded away until the GM asks for them, or they are set."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import column, label, panel, row

NAME_WIDTH = 150

Widget = Callable[[Form, str, Ref[Any]], QWidget]
"""Makes the widget for an option, given its name and its field."""


@dataclass(frozen=True)
class Option:
    """One field of a part of a document."""

    name: str
    part: Ref[Any]
    field: str
    widget: Widget

    @property
    def ref(self) -> Ref[Any]:
        return Ref(
            lambda: getattr(self.part.get(), self.field),
            lambda value: self.part.set(replace(self.part.get(), **{self.field: value})),
        )

    @property
    def default(self) -> object:
        return getattr(type(self.part.get())(), self.field)


class OptionList:
    """`rows` has the options that are set or were asked for, and `picker` offers the others."""

    def __init__(self, form: Form, options: Sequence[Option]) -> None:
        self._form = form
        self._options = {option.name: option for option in options}
        self._shown: list[str] = []
        """One that is back at its default stays here, so that it doesn't vanish while in use."""
        names = Ref(self._names, self._keep_only)
        self.rows = Rows(form, names, "option", self._row, shape=lambda name: name)
        form.shown_when(self._names, self.rows)
        self.picker = form.picker("Add an option", self._folded, self._unfold)

    def _names(self) -> tuple[str, ...]:
        for name, option in self._options.items():
            if name not in self._shown and option.ref.get() != option.default:
                self._shown.append(name)
        return tuple(self._shown)

    def _folded(self) -> dict[str, str]:
        return {name: name for name in self._options if name not in self._shown}

    def _unfold(self, name: str) -> None:
        option = self._options[name]
        if option.default is False:
            option.ref.set(True)
        self._shown = list(dict.fromkeys([*self._shown, name]))
        self._form.refresh()
        self.rows.focus_last()

    def _keep_only(self, names: tuple[str, ...]) -> None:
        for name, option in self._options.items():
            if name not in names and option.ref.get() != option.default:
                option.ref.set(option.default)
        self._shown = list(names)
        self._form.refresh()

    def _row(self, form: Form, item: Ref[str], _: int) -> list[QWidget]:
        option = self._options[item.get()]
        name = label(option.name, wrap=True)
        name.setFixedWidth(NAME_WIDTH)
        line = row(name)
        line.addWidget(option.widget(form, option.name, option.ref), stretch=1)
        line.addStretch()
        return [panel(line)]


def text(placeholder: str) -> Widget:
    return lambda form, name, ref: form.text(name, ref, placeholder)


def number(low: int, high: int, blank: str = "") -> Widget:
    if blank:
        return lambda form, name, ref: form.number(name, ref, low, high, blank)
    return lambda form, name, ref: form.number(name, ref, low, high)


def tick(form: Form, name: str, ref: Ref[bool]) -> QWidget:
    return form.check(name, ref, labelled=False)


def several(noun: str, labels: Mapping[Any, str]) -> Widget:
    """For a tuple of values, each of which is one of the `labels`."""

    def chosen(form: Form, value: Ref[str], _: int) -> list[QWidget]:
        return [form.choice(noun.capitalize(), value, labels)]

    def widget(form: Form, name: str, ref: Ref[tuple[str, ...]]) -> QWidget:
        def others() -> dict[str, str]:
            return {value: words for value, words in labels.items() if value not in ref.get()}

        rows = form.shown_when(ref.get, Rows(form, ref, noun, chosen))
        return panel(column(rows, form.picker(name, others, ref.append), spacing=4))

    return widget
