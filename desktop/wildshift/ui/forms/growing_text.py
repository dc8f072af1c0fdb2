"""A field for prose that is as tall as its text."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref

PADDING = 22


def growing_text(form: Form, name: str, ref: Ref[str], placeholder: str, lines: range) -> QWidget:
    """It shows a number of lines within `lines`, and scrolls if there are more."""
    field = form.paragraph(name, ref, placeholder, lines.start)
    assert isinstance(field, QPlainTextEdit)
    _Fitter(field, lines)
    return field


class _Fitter(QObject):
    """Sets a field's height just after its text or its width changes, when Qt has done with it."""

    def __init__(self, field: QPlainTextEdit, lines: range) -> None:
        super().__init__(field)
        self._field, self._lines = field, lines
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._fit)
        field.document().documentLayout().documentSizeChanged.connect(lambda: self._soon.start())
        field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            self._soon.start()
        return False

    def _fit(self) -> None:
        """Qt wraps a paragraph only when it is asked for its size, so each is asked in turn."""
        document, most = self._field.document(), self._lines[-1]
        paragraph, needed = document.begin(), 0
        while paragraph.isValid() and needed < most:
            document.documentLayout().blockBoundingRect(paragraph)
            needed += paragraph.lineCount()
            paragraph = paragraph.next()
        shown = min(max(needed, self._lines.start), most)
        self._field.setFixedHeight(PADDING + shown * self._field.fontMetrics().lineSpacing())
