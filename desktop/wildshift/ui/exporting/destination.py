"""Where an export goes: a path to type, or to browse for."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Signal
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from wildshift.errors import WildshiftError
from wildshift.exchange.exporters.files import is_folder
from wildshift.ui.widgets.basics import button, column, label, row


class Destination(QWidget):
    """The field for an export's path, with a Browse button."""

    changed = Signal()

    def __init__(self, folder: str | None) -> None:
        super().__init__()
        self._folder = _usable(folder)
        self._suffix, self._chosen = "", False
        self._caption, self._path = label("", "caption"), QLineEdit()
        self._path.setAccessibleName("Save as")
        self._path.textEdited.connect(self._choose)
        fields = row(self._path, button("Browse…", self._browse), spacing=6)
        self.setLayout(column(self._caption, fields, spacing=2))
        self.setFocusProxy(self._path)

    def suggest(self, stem: str, suffix: str) -> None:
        """Propose a file name, or a folder if `suffix` is empty.

        A name that the user gave is kept.
        """
        typed = self._path.text().strip().removesuffix(self._suffix)
        self._path.setText((typed if self._chosen and typed else str(self._folder / stem)) + suffix)
        self._path.selectAll()
        self._suffix = suffix
        self._caption.setText("Save as" if suffix else "Save in the folder")

    def path(self) -> Path:
        typed = self._path.text().strip()
        if not typed or not typed.isprintable():
            raise WildshiftError("Type a name for the file, or browse for a place.")
        path = self._folder / os.path.expanduser(typed)  # noqa: PTH111 (never raises)
        complete = typed.lower().endswith(self._suffix) or is_folder(path)
        return path if complete else Path(f"{path}{self._suffix}")

    def _choose(self, text: str) -> None:
        self._chosen = True
        if text != self._path.text():
            self._path.setText(text)
        self.changed.emit()

    def _browse(self) -> None:
        chooser = QFileDialog(self, self._caption.text(), str(self._folder))
        if self._suffix:
            chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
            chooser.setNameFilter(f"*{self._suffix}")
            with suppress(WildshiftError):
                chooser.selectFile(str(self.path()))
        else:
            chooser.setFileMode(QFileDialog.FileMode.Directory)
        chooser.fileSelected.connect(self._choose)
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()


def _usable(folder: str | None) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    known = (Path(each) for each in (folder, documents) if each)
    return next(filter(is_folder, known), Path.home())
