"""What a creature keeps from its import: the text, and the fields that it has no place for."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from wildshift.rules.fantasy.creature import Creature
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import heading, hint, label, scrolling


def original_page(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    printed = opened.ref.at(lambda it: it.printed)
    pairs = Ref(lambda: tuple(printed.get().items()), lambda new: printed.set(dict(new)))

    def field(inner: Form, item: Ref[tuple[str, str]], _: int) -> list[QWidget]:
        name = item.get()[0]
        return [
            label(name[:30], "hint"),
            inner.text(f"{name}, as printed", item.at(lambda pair: pair[1])),
        ]

    text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
    text.setAccessibleName("Original text")
    text.setTextInteractionFlags(
        text.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    text.setFixedHeight(220)
    text.setPlainText(opened.document.original)
    return scrolling(
        *([heading("The text it came from"), text] if opened.document.original else []),
        form.shown_when(printed.get, heading("As first printed")),
        form.shown_when(printed.get, hint("These show on its sheet, and change nothing in play.")),
        Rows(form, pairs, "field", field, shape=lambda pair: pair[0], stretch=1),
    )
