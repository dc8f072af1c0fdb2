"""What an import has found, each with a tick for whether it comes in."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate

from wildshift.exchange.sheets.rulebook import kind_name
from wildshift.ui.icons import icon
from wildshift.ui.theme import colours
from wildshift.workspace.importing.pending import Candidate

FATES = {"skip": "already here", "replace": "replaces yours", "keep-both": "kept beside yours"}


class FoundList(QListWidget):
    """Lists an import's candidates. Unticking one skips it."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._candidates: list[Candidate] = []
        self._warning = icon("alert-outline", colours().warning)
        self._plain = icon("alert-outline", "transparent")
        self.setAccessibleName("Found")
        self.setUniformItemSizes(True)
        self.setItemDelegate(QStyledItemDelegate(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemChanged.connect(self._tick)

    @property
    def current(self) -> Candidate | None:
        return self._candidates[self.currentRow()] if self.currentRow() >= 0 else None

    def fill(self, candidates: list[Candidate], row: int) -> None:
        with QSignalBlocker(self):
            self._candidates = candidates
            self.clear()
            for candidate in candidates:
                item = QListWidgetItem(
                    self._warning if candidate.imported.guesses else self._plain, ""
                )
                _describe(item, candidate)
                self.addItem(item)
            self.setCurrentRow(min(max(row, 0), len(candidates) - 1))

    def refresh(self) -> None:
        with QSignalBlocker(self):
            for row, candidate in enumerate(self._candidates):
                skipped = self.item(row).checkState() == Qt.CheckState.Unchecked
                if (
                    candidate.twin
                    or candidate.imported.key
                    or skipped != (candidate.choice == "skip")
                ):
                    _describe(self.item(row), candidate)

    def _tick(self, item: QListWidgetItem) -> None:
        candidate = self._candidates[self.row(item)]
        wanted = item.checkState() == Qt.CheckState.Checked
        candidate.choice = "skip" if not wanted else "keep-both" if candidate.twin else "add"
        with QSignalBlocker(self):
            _describe(item, candidate)
        self.ticked.emit()


def _describe(item: QListWidgetItem, candidate: Candidate) -> None:
    document, guesses = candidate.document, len(candidate.imported.guesses)
    about = [kind_name(document)]
    if candidate.twin:
        about.append(FATES[candidate.choice])
    elif guesses:
        about.append(f"{guesses} to check")
    item.setText(f"{' '.join(document.name.split())}\n{' · '.join(about)}")
    skipped = candidate.choice == "skip"
    item.setCheckState(Qt.CheckState.Unchecked if skipped else Qt.CheckState.Checked)
