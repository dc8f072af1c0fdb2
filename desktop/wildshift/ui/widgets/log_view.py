"""A fight's log, with a heading for each round."""

import re
from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from wildshift.ui.theme import colours


class LogView(QTextBrowser):
    """Shows a fight's log, scrolled to its latest lines."""

    def __init__(self) -> None:
        super().__init__()
        self._html = ""
        self.setAccessibleName("Log")
        self.setPlaceholderText("Every roll will show here.")
        self.document().setDocumentMargin(12)

    def resizeEvent(self, event: QResizeEvent) -> None:
        bar = self.verticalScrollBar()
        at_the_end = self.textCursor().atEnd() and bar.value() == bar.maximum()
        super().resizeEvent(event)
        if at_the_end:
            bar.setValue(bar.maximum())

    def show_log(self, latest: Sequence[str], earlier: Sequence[str] = ()) -> None:
        """Show the earlier lines in grey and then the latest, and scroll to the end."""
        theme = colours()
        lines = [_line(each, theme.muted) for each in earlier]
        html = "".join(lines + [_line(each, theme.text) for each in latest])
        if html != self._html:
            self._html = html
            self.setHtml(html)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.ensureCursorVisible()


def _line(text: str, colour: str) -> str:
    if re.fullmatch(r"Round \d+", text):
        return f'<h3 style="font-family: Vollkorn; margin: 10px 0 2px; color: {colour}">{text}</h3>'
    return f'<p style="margin: 0 0 3px; color: {colour}">{escape(text)}</p>'
