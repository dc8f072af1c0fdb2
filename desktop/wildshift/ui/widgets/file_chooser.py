"""Asking for a file, without blocking."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget


def choose_file(
    parent: QWidget | None,
    title: str,
    start: Path,
    kinds: str,
    chosen: Callable[[Path], object],
    *,
    new_suffix: str = "",
) -> QFileDialog:
    """With `new_suffix`, it asks where to save, and `start` is the name to suggest."""
    chooser = QFileDialog(parent, title, str(start.parent if new_suffix else start), kinds)
    if new_suffix:
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        chooser.setDefaultSuffix(new_suffix)
        chooser.selectFile(start.name)
    else:
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.accepted.connect(lambda: chosen(Path(chooser.selectedFiles()[0])))
    chooser.finished.connect(chooser.deleteLater)
    chooser.open()
    return chooser
