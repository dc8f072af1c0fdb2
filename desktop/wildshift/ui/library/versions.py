"""An entry's earlier versions, and the page that stands in for a damaged entry."""

from functools import partial
from itertools import zip_longest

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from wildshift.ui.context import AppContext
from wildshift.ui.library.backup_dialogs import RestoreDialog
from wildshift.ui.widgets.basics import button, column, hint, label, panel, row
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.sheet_view import SheetView
from wildshift.workspace import Entry
from wildshift.workspace.maintenance import when
from wildshift.workspace.storage.errors import DamagedEntryError

_WORDS = {
    "stops": "rooms or scenes",
    "class_id": "class",
    "present": "health or spells",
    "xp": "XP",
    "hp": "hit points",
    "ac": "AC",
}


class VersionsDialog(Dialog):
    """Shows each saved version of an entry, and brings back the chosen one."""

    def __init__(self, context: AppContext, entry_id: str) -> None:
        super().__init__(context.window)
        context.flushing.emit()
        self._context, self._list, self._sheet = context, QListWidget(), SheetView()
        self._present, self._versions = context.library.find_entry(entry_id), []
        saved = context.library.versions(entry_id)
        for version, earlier in zip_longest(saved, saved[1:]):
            if (
                change := _difference(version.entry, earlier.entry)
                if earlier
                else "The first version"
            ):
                self._versions.append(version.entry)
                self._list.addItem(f"{when(version.saved)}\n{change}")
        self._list.setAccessibleName("Versions")
        self._list.setFixedWidth(250)
        self._list.setSpacing(4)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._back = button("Bring back this version", self._bring_back, "history", primary=True)
        self._back.setDefault(True)
        self._back.setEnabled(False)
        footer = row(
            label("Bringing one back can be undone.", "hint"),
            None,
            self._back,
            button("Close", self.reject),
        )
        self.setLayout(column(row(self._list, self._sheet), footer, margin=12))
        self._list.currentRowChanged.connect(self._show)
        self._list.setCurrentRow(0)
        self.setWindowTitle("Earlier versions")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(860, 580)

    def _show(self, place: int) -> None:
        entry = self._versions[place]
        image = self._context.library.portrait_of(entry)
        self._sheet.show_document(entry.document, self._context.sheet_context, image)
        self._back.setEnabled(entry != self._present)

    def _bring_back(self) -> None:
        self.accept()
        entry = self._versions[self._list.currentRow()]
        self._context.attempt(partial(self._context.workspace.bring_back, entry))


def _difference(entry: Entry, earlier: Entry) -> str:
    """What differs, in words. Empty if nothing does."""
    now, then = (
        structs.asdict(each.document) | {"tags": each.tags, "portrait": each.portrait}
        for each in (entry, earlier)
    )
    changed = [_WORDS.get(key, key) for key in now if now[key] != then.get(key)]
    return f"Changed {', '.join(changed).replace('_', ' ')}" if changed else ""


def damage_page(context: AppContext, damage: DamagedEntryError) -> QWidget:
    workspace, versions = context.workspace, context.library.versions(damage.entry_id)
    problem = label(str(damage), wrap=True)
    problem.setAccessibleName("Damage")
    choices = [button("Restore a backup…", lambda: RestoreDialog(context).open())]
    advice = "No version of it can be read, but a backup of the library may have one."
    if versions:
        latest = versions[0]
        mend = partial(context.attempt, partial(workspace.bring_back, latest.entry))
        choices = [button("Bring it back", mend, "history", primary=True)]
        advice = f"Its last sound version was saved on {when(latest.saved)}."
    remove = partial(context.attempt, partial(workspace.purge, [damage.entry_id]))
    card = panel(
        column(
            label("An entry can't be read", "title"),
            problem,
            hint(advice),
            row(*choices, button("Remove for good", remove), None),
            spacing=12,
        )
    )
    card.setFixedWidth(520)
    return panel(row(None, column(None, card, None), None))
