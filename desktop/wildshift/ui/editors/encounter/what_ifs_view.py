"""The what-ifs that an encounter's forecast supposes."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QWidget

from wildshift.rules.encounter import Encounter
from wildshift.rules.what_ifs import WhatIf
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import column, discard, label, panel, row, small_button

NOTE = "For this forecast only. Sheets and the tracker are unchanged."


class WhatIfsView(QFrame):
    """Lists each what-if with a button that removes it. It is hidden while there is none."""

    def __init__(self, opened: OpenEntry[Encounter]) -> None:
        super().__init__()
        self._opened = opened
        self._shown: dict[WhatIf, str] = {}
        self._rows: list[QWidget] = []
        self._list = column(spacing=0)
        layout = column(self._list, label(NOTE, "caption", wrap=True), spacing=0)
        layout.setContentsMargins(10, 2, 4, 6)
        self.setLayout(layout)
        self.setProperty("role", "notice")
        self.setAccessibleName("What-ifs")
        self.hide()

    def refresh(self) -> None:
        library = self._opened.context.library
        what_ifs = {each: each.words(library) for each in self._opened.document.what_ifs}
        if what_ifs == self._shown:
            return
        self._shown = what_ifs
        while self._rows:
            discard(self._rows.pop())
        for what_if, words in what_ifs.items():
            remove = small_button(f"Remove: {words}", partial(self._remove, what_if), "close")
            self._rows.append(panel(row(label(words, "strong", wrap=True), remove)))
            self._list.addWidget(self._rows[-1])
        self.setVisible(bool(what_ifs))

    def _remove(self, what_if: WhatIf) -> None:
        def without_it(encounter: Encounter) -> Encounter:
            kept = tuple(each for each in encounter.what_ifs if each != what_if)
            return replace(encounter, what_ifs=kept)

        self._opened.change(without_it)
