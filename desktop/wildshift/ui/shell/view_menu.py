"""The View menu: theme and text size."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from wildshift.ui.context import AppContext
from wildshift.ui.library_requests import Restart
from wildshift.ui.scaling import rescale
from wildshift.ui.theme import THEMES, apply_theme
from wildshift.ui.widgets.actions import action, add_one_of
from wildshift.ui.widgets.notice import Notice

TEXT_SIZES = (90, 100, 110, 125, 150, 175, 200)
LEAST_ROOM = QSize(840, 440)
"""The smallest screen, after scaling, on which the window is still usable."""


def fill_view_menu(menu: QMenu, context: AppContext) -> None:
    preferences = context.preferences

    def use_theme(theme: str) -> None:
        apply_theme(theme)
        context.attempt(partial(preferences.change, theme=theme))

    themes = {key: f"{name} theme" for key, name in THEMES.items()}
    add_one_of(menu, themes, preferences.chosen.theme or "system", use_theme)
    menu.addSeparator()
    menu.addMenu(_TextSizeMenu(context, menu))


class _TextSizeMenu(QMenu):
    def __init__(self, context: AppContext, parent: QMenu) -> None:
        super().__init__("Text size", parent)
        self._context = context
        self._present = context.preferences.chosen.text_size
        larger = action(self, "Larger text", self._larger)
        larger.setShortcuts([QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")])
        smaller = action(self, "Smaller text", self._smaller, "Ctrl+-")
        normal = action(self, "Normal text", partial(self._use, 100), "Ctrl+0")
        self.addActions([larger, smaller, normal])
        self.addSeparator()
        self._choices = add_one_of(self, dict.fromkeys(TEXT_SIZES, ""), None, self._use)
        self._refresh()
        self.aboutToShow.connect(self._refresh)

    def _refresh(self) -> None:
        for size, choice in zip(TEXT_SIZES, self._choices, strict=True):
            choice.setChecked(size == self._present)
            choice.setEnabled(self._fits(size))
            choice.setText(f"{size}%" if self._fits(size) else f"{size}% needs a larger screen")

    def _fits(self, size: int) -> bool:
        room = self._context.window.screen().availableSize() * (self._present / size)
        return size <= max(self._present, 100) or room.expandedTo(LEAST_ROOM) == room

    def _larger(self) -> None:
        sizes = [size for size in TEXT_SIZES if size > self._present and self._fits(size)]
        self._use(min(sizes, default=self._present))

    def _smaller(self) -> None:
        sizes = [size for size in TEXT_SIZES if size < self._present]
        self._use(max(sizes, default=self._present))

    def _use(self, size: int) -> None:
        context = self._context
        context.preferences.change(text_size=size)
        if size == self._present:
            return
        if rescale(size / 100):
            self._present = size
            self._refresh()
            context.succeeded.emit(f"Text size: {size}%")
            context.changed.emit()
        else:
            words = "It takes effect when Wildshift next opens. Everything is saved."
            choices = {"Reopen now": partial(context.request, Restart())}
            Notice(context.window, "Text size", words, choices, leave="Later").open()
