"""A field for prose that is as tall as its text."""

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref

PADDING = 22


def growing_text(form: Form, name: str, ref: Ref[str], placeholder: str, lines: range) -> QWidget:
    """It shows a number of lines within `lines`, and scrolls if there are more."""
    field = form.paragraph(name, ref, placeholder, lines.start)
    assert isinstance(field, QPlainTextEdit)

    def fit(size: QSizeF) -> None:
        shown = min(max(int(size.height()), lines.start), lines[-1])
        field.setFixedHeight(PADDING + shown * field.fontMetrics().lineSpacing())

    # A plain text's layout gives its height in lines.
    field.document().documentLayout().documentSizeChanged.connect(fit)
    return field
