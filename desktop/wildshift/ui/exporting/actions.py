"""The menu items that take entries out of the library. What they need is loaded on first use."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication

from wildshift.ui.desk import Desk
from wildshift.ui.forms.form import Form
from wildshift.ui.icons import icon

_COPIES = {"text": "Ctrl+Shift+C", "one line": "", "Markdown": ""}


def export_actions(form: Form, selected: Callable[[], list[str]]) -> list[QAction]:
    """`selected` gives the ids of the entries to act on."""
    desk = form.desk

    def action(text: str, run: Callable[[Desk, list[str]], None], keys: str) -> QAction:
        def triggered() -> None:
            desk.flushing.emit()
            run(desk, selected())

        made = QAction(text, desk.window)
        made.setShortcut(QKeySequence(keys))
        made.triggered.connect(triggered)
        return made

    printing = action("Print…", _print, "Ctrl+P")
    exporting = action("Export…", _export, "Ctrl+Shift+E")  # on Linux, text fields take Ctrl+E
    printing.setIcon(icon("printer-outline"))
    exporting.setIcon(icon("export-variant"))
    copies = [action(f"Copy as {how}", partial(_copy, how), keys) for how, keys in _COPIES.items()]

    def refresh() -> None:
        for each in copies:
            each.setEnabled(bool(selected()))

    form.watch(refresh)
    return [printing, exporting, *copies]


def _print(desk: Desk, entry_ids: list[str]) -> None:
    from wildshift.ui.exporting.print_dialog import PrintDialog

    PrintDialog(desk, entry_ids).open()


def _export(desk: Desk, entry_ids: list[str]) -> None:
    from wildshift.ui.exporting.export_dialog import ExportDialog

    ExportDialog(desk, entry_ids).open()


def _copy(how: str, desk: Desk, entry_ids: list[str]) -> None:
    from wildshift.workspace.exporting.export import markdown_of, one_liners, text_of
    from wildshift.workspace.exporting.printing import draft_of, title_of

    def copy() -> None:
        workspace = desk.workspace
        if how == "one line":
            text = one_liners(workspace, entry_ids)
        else:
            write = text_of if how == "text" else markdown_of
            text = write(draft_of(workspace, entry_ids, "sheets").printout)
        QApplication.clipboard().setText(text)
        workspace.history.news = f"Copied {title_of(workspace, entry_ids)} as {how}."

    desk.attempt(copy)
