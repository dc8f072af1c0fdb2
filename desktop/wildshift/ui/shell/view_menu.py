"""The View menu: theme and text size."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu

from wildshift.ui.context import AppContext
from wildshift.ui.library_requests import Restart
from wildshift.ui.theme import THEMES, apply_theme
from wildshift.ui.widgets.actions import add_one_of
from wildshift.ui.widgets.notice import Notice

TEXT_SIZES = {90: "Smaller", 100: "Normal", 110: "Larger", 125: "Larger still", 150: "Largest"}
LEAST_ROOM = QSize(1160, 640)
"""The smallest screen, after scaling, on which every page and dialog fits."""


def fill_view_menu(menu: QMenu, context: AppContext) -> None:
    preferences, present = context.preferences, context.preferences.chosen.text_size

    def use_theme(theme: str) -> None:
        apply_theme(theme)
        context.attempt(partial(preferences.change, theme=theme))

    def use_size(size: int) -> None:
        if size != preferences.chosen.text_size:
            preferences.change(text_size=size)
            words = "It takes effect when Wildshift next opens. Everything is saved."
            choices = {"Reopen now": partial(context.request, Restart())}
            Notice(context.window, "Text size", words, choices, leave="Later").open()

    themes = {key: f"{name} theme" for key, name in THEMES.items()}
    add_one_of(menu, themes, preferences.chosen.theme or "system", use_theme)
    menu.addSeparator()
    sizes = {size: f"{name} ({size}%)" for size, name in TEXT_SIZES.items()}
    choices = add_one_of(menu.addMenu("Text size"), sizes, present, use_size)
    for (size, name), choice in zip(sizes.items(), choices, strict=True):
        room = context.window.screen().availableSize() * (present / size)
        if size > max(present, 100) and room.expandedTo(LEAST_ROOM) != room:
            choice.setText(f"{name}: needs a larger screen")
            choice.setEnabled(False)
