"""The menu items that take entries out of the library. What they need is loaded on first use."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from wildshift.ui.context import AppContext
from wildshift.ui.forms.form import Form
from wildshift.ui.widgets.actions import action

_COPIES = {"text": "Ctrl+Shift+C", "one line": "", "Markdown": ""}


def export_actions(form: Form, selected: Callable[[], list[str]]) -> list[QAction]:
    """`selected` gives the ids of the entries to act on."""
    context, window = form.context, form.context.window

    def on_selected(run: Callable[[AppContext, list[str]], None]) -> Callable[[], None]:
        def triggered() -> None:
            context.flushing.emit()
            run(context, selected())

        return triggered

    printing = action(window, "Print…", on_selected(_print), "Ctrl+P", "printer-outline")
    # On Linux, text fields take Ctrl+E.
    exporting = action(window, "Export…", on_selected(_export), "Ctrl+Shift+E", "export-variant")
    copies = [
        action(window, f"Copy as {how}", on_selected(partial(_copy, how)), keys)
        for how, keys in _COPIES.items()
    ]

    def refresh() -> None:
        for each in copies:
            each.setEnabled(bool(selected()))

    form.watch(refresh)
    return [printing, exporting, *copies]


def _print(context: AppContext, entry_ids: list[str]) -> None:
    from wildshift.ui.print.print_dialog import PrintDialog

    PrintDialog(context, entry_ids).open()


def _export(context: AppContext, entry_ids: list[str]) -> None:
    from wildshift.ui.exporting.export_dialog import ExportDialog

    ExportDialog(context, entry_ids).open()


def _copy(how: str, context: AppContext, entry_ids: list[str]) -> None:
    from wildshift.workspace.exporting.export import markdown_of, one_liners, text_of
    from wildshift.workspace.exporting.printing import prepare_printout, title_of

    def copy() -> None:
        workspace = context.workspace
        if how == "one line":
            text = one_liners(workspace, entry_ids)
        else:
            write = text_of if how == "text" else markdown_of
            text = write(prepare_printout(workspace, entry_ids, "sheets").printout)
        QApplication.clipboard().setText(text)

    if context.attempt(copy):
        context.succeeded.emit(f"Copied {title_of(context.workspace, entry_ids)} as {how}.")
