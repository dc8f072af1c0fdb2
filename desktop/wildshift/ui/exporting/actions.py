"""The menu items that take entries out of the library."""

from collections.abc import Callable

from PySide6.QtGui import QAction

from wildshift.ui.forms.form import Form


def export_actions(form: Form, selected: Callable[[], list[str]]) -> list[QAction]:
    """`selected` gives the ids of the entries to act on."""
    return []
