"""What the parts of the window share: the workspace, the dice, and one way to run an operation."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.exchange.sheets import Setting
from wildshift.home.preferences import Preferences
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.real_dice import AskingRoller, RollCancelled
from wildshift.ui.worker import Worker
from wildshift.workspace import Entry, Workspace
from wildshift.workspace.storage.troubles import UnusableLibraryError

D = TypeVar("D", bound=Document)
WATCH_MILLISECONDS = 1_000


class Desk(QObject):
    changed = Signal()
    """The library may have changed, so anything shown from it should be read again."""
    flushing = Signal()
    """Text that is still being typed should be saved now."""
    opening = Signal(str)
    naming = Signal()
    """The entry just opened is new, and wants a name."""
    succeeded = Signal(str)
    """Carries the news for the status bar, if there is any."""
    failed = Signal(str)
    unusable = Signal(object)
    """The file has turned out to be damaged. Carries the error."""
    closing = Signal()
    switching = Signal(object)
    """Asks for the library at a path to be opened instead."""
    moving = Signal(object)
    """Asks to carry on in a copy of this library, at a path."""
    reopening = Signal()
    """Asks for the app to start again, on this library."""
    restoring = Signal(object)
    """Asks for the backup at a path to be restored."""

    def __init__(
        self, workspace: Workspace, dice: Roller, window: QWidget, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self.workspace, self.preferences = workspace, preferences
        self.library = workspace.library
        self.window = window
        self.dice = dice
        self.real_dice = False
        self.worker = Worker(self)
        self._watch = QTimer(self, interval=WATCH_MILLISECONDS)
        self._watch.timeout.connect(self._notice_outside_changes)
        self._rescue_offered = False
        self._attempts = 0

    def watch(self) -> None:
        """Start looking out for changes by other programs."""
        self._watch.start()

    @property
    def setting(self) -> Setting:
        return Setting(self.workspace.rules, self.library)

    def roller(self) -> Roller:
        """The dice for one operation: the player's own, if Real dice is on."""
        return AskingRoller(self.window, self.dice) if self.real_dice else self.dice

    def attempt(self, operation: Callable[[], object], *, quietly: bool = False) -> bool:
        """Run an operation and refresh the window. A refusal is shown, unless `quietly`."""
        self.flushing.emit()
        history = self.workspace.history
        history.news = ""
        self._attempts += 1
        try:
            self.library.changed_outside()
            operation()
        except RollCancelled:
            return False
        except WildshiftError as error:
            if not quietly:
                self.report(error)
            return False
        else:
            held = self.library.ledger.unsaved
            self.succeeded.emit(history.news.replace("Saved:", "Not saved yet:", bool(held)))
            return True
        finally:
            self._attempts -= 1
            self.changed.emit()

    def report(self, error: WildshiftError) -> None:
        self.failed.emit(str(error))
        if isinstance(error, UnusableLibraryError) and not self._rescue_offered:
            self._rescue_offered = True
            self.unusable.emit(error)

    def create(self, operation: Callable[[], str]) -> None:
        """Run an operation that makes an entry, and open it."""
        made: list[str] = []
        if self.attempt(lambda: made.append(operation())):
            self.opening.emit(made[0])

    def add(self, make: Callable[[], Document]) -> None:
        self.create(lambda: self.workspace.add(make())[0])

    def add_blank(self, make: Callable[[], Document]) -> None:
        self.add(make)
        self.naming.emit()

    def close(self) -> None:
        self.flushing.emit()
        self._watch.stop()
        self.worker.stop()
        self.closing.emit()

    def _notice_outside_changes(self) -> None:
        # An operation that is waiting on real dice must be checked against what it first read.
        try:
            if not self._attempts and self.library.changed_outside():
                self.changed.emit()
        except WildshiftError as error:
            self.report(error)


class OpenEntry(Generic[D]):
    """An entry being edited. Editing a built-in one moves this on to the user's copy."""

    def __init__(self, desk: Desk, entry_id: str, kind: type[D]) -> None:
        self.desk = desk
        self.id = entry_id
        self._kind = kind
        self.ref = Ref(lambda: self.document, self.save)

    @property
    def entry(self) -> Entry:
        return self.desk.library.entry(self.id)

    @property
    def document(self) -> D:
        return self.desk.library.get(self.id, self._kind)

    def save(self, document: D) -> None:
        self.id = self.desk.workspace.save(self.id, document)

    def set_tags(self, text: str) -> None:
        self.id = self.desk.workspace.set_tags(self.id, text.split(","))

    def set_portrait(self, image: bytes | None) -> None:
        self.id = self.desk.workspace.set_portrait(self.id, image)

    def change(self, step: Callable[[D], D]) -> bool:
        return self.desk.attempt(lambda: self.save(step(self.document)))

    def roll(self, step: Callable[[D, Catalog, Roller], D]) -> bool:
        return self.change(lambda document: step(document, self.desk.library, self.desk.roller()))
