"""What the parts of the window share: the workspace, the dice, and one way to run an operation."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.exchange.sheets import SheetContext
from wildshift.rules.document import Document
from wildshift.rules.games import Game, game_of
from wildshift.ui.library_requests import LibraryRequest, OfferRescue
from wildshift.ui.refused_text import RefusedText
from wildshift.ui.widgets.busy_dialog import is_waiting
from wildshift.ui.widgets.real_dice import AskingRoller, RollCancelled
from wildshift.ui.worker import Worker
from wildshift.user_files.preferences import Preferences
from wildshift.workspace import Workspace
from wildshift.workspace.history import HistoryChange
from wildshift.workspace.storage.errors import UnusableLibraryError


class AppContext(QObject):
    """The context that every part of a window is given, through which it runs operations."""

    changed = Signal()
    """The library may have changed, so anything shown from it should be read again."""
    flushing = Signal()
    """Text that is still being typed should be saved now."""
    opening = Signal(str)
    """The entry with this id should be shown. An empty id means the start page."""
    naming = Signal()
    """The entry just opened is new, so its name field should take the focus."""
    succeeded = Signal(str)
    """An operation has worked. Carries a message for the status bar, which may be empty."""
    failed = Signal(str)
    """An operation has been refused. Carries the reason."""

    def __init__(
        self,
        workspace: Workspace,
        dice: Roller,
        window: QWidget,
        preferences: Preferences,
        request: Callable[[LibraryRequest], object],
    ) -> None:
        super().__init__(window)
        self.workspace, self.preferences = workspace, preferences
        self.library = workspace.library
        self.window = window
        self.dice = dice
        self.real_dice = False
        self.open_id: Callable[[], str | None] = lambda: None
        """Gives the id of the entry whose page is open."""
        self.worker = Worker(self)
        self.refused_text = RefusedText(window)
        self.request = request
        """Asks for something that opens or closes a library. It happens a moment later."""
        self._attempts = 0

    @property
    def is_busy(self) -> bool:
        """Whether an operation is under way, and waiting for the GM or for the disk."""
        return self._attempts > 0 or is_waiting()

    @property
    def sheet_context(self) -> SheetContext:
        return SheetContext(self.workspace.rules, self.library)

    @property
    def game(self) -> Game | None:
        """The one game that the GM has chosen to see, if any."""
        return self.preferences.chosen.game

    def shows(self, game: Game) -> bool:
        return self.game in (game, None)

    @property
    def game_in_view(self) -> Game | None:
        """The open entry's game, or else the one that is chosen."""
        entry_id = self.open_id()
        return (self.library.game_of(entry_id) if entry_id else None) or self.game

    def game_of(self, document: Document) -> Game | None:
        """The game whose words suit a document. An empty one takes the game that is chosen."""
        return game_of(document, self.library) or self.game

    def roller(self) -> Roller:
        """The dice for one operation: the player's own, if Real dice is on."""
        return AskingRoller(self.window, self.dice) if self.real_dice else self.dice

    def attempt(self, operation: Callable[[], object], *, quietly: bool = False) -> bool:
        """Run an operation and refresh the window. A refusal is shown, unless `quietly`."""
        if is_waiting():
            return False
        self.flushing.emit()
        history = self.workspace.history
        earlier = history.latest
        self._attempts += 1
        try:
            self.library.catch_up()
            operation()
        except RollCancelled:
            return False
        except WildshiftError as error:
            self.library.catch_up()  # An outside change may be the reason, so show it.
            if not quietly:
                self.report(error)
            return False
        else:
            outcome = None if history.latest is earlier else history.latest
            self.succeeded.emit(self._status(outcome) if outcome else "")
            return True
        finally:
            self._attempts -= 1
            self.changed.emit()

    def report(self, error: WildshiftError) -> None:
        self.failed.emit(str(error))
        if isinstance(error, UnusableLibraryError):
            self.request(OfferRescue(error))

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

    def _status(self, outcome: HistoryChange) -> str:
        saved = "Not saved yet" if self.library.save_problem else "Saved"
        verb = {"do": saved, "undo": "Undid", "redo": "Redid"}[outcome.action]
        return f"{verb}: {outcome.label}"
