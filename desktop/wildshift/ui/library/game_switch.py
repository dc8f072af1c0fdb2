"""The buttons that choose whether the window shows one game or both."""

from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from wildshift.rules.games import Game
from wildshift.ui.context import AppContext
from wildshift.ui.widgets.basics import button, row, tip

CHOICES: dict[Game | None, tuple[str, str]] = {
    None: ("Both", "Show both games"),
    "fantasy": ("Fantasy", "Show only fantasy"),
    "supers": ("Supers", "Show only supers"),
}
"""Each button's text and its longer name."""


class GameSwitch(QFrame):
    """A row of buttons, of which one is down."""

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context = context
        self.buttons = {}
        for game, (text, name) in CHOICES.items():
            made = self.buttons[game] = button(text, partial(self._choose, game))
            made.setAccessibleName(name)
            made.setToolTip(tip(name))
            made.setCheckable(True)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setProperty("role", "switch")
        self.setLayout(row(*self.buttons.values(), spacing=2, margin=2))

    def refresh(self) -> None:
        for game, each in self.buttons.items():
            each.setChecked(game == self._context.game)

    def _choose(self, game: Game | None) -> None:
        self._context.attempt(partial(self._context.preferences.change, game=game))
