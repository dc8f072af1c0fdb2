"""The Help menu."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from wildshift import __version__
from wildshift.ui.widgets.notice import Notice

ABOUT = f"""Wildshift {__version__}, under the MIT licence.

Die shifts, random powers, Mind Devils, Sand Stars and the three villains come from the blog \
The Wheel of Samsara. Wild spells, feats, mishaps and injuries come from Roles, Rules, and Rolls. \
The lone hero comes from a January 2013 post of that name. Truth & Justice is published by \
Atomic Sock Monkey Press.

Built with Qt for Python (LGPL), the fonts Inter, Vollkorn and Bangers (OFL), and Material \
Design Icons (Apache 2.0)."""


def fill_help_menu(menu: QMenu, window: QWidget) -> None:
    def show(address: str) -> None:
        from wildshift.ui.widgets.manual import show_manual

        show_manual(window, address)

    menu.addAction("Manual", partial(show, "docs/getting-started.md")).setShortcut("F1")
    menu.addAction("Keys", partial(show, "docs/getting-started.md#keys"))
    menu.addAction("Rules and rulings", partial(show, "docs/rules.md"))
    menu.addSeparator()
    menu.addAction("About Wildshift", lambda: Notice(window, "About Wildshift", ABOUT, {}).open())
