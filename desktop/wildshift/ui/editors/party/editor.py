"""A party's page: how it stands today, typing it in, what it owns, and its journal."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from wildshift.rules.encounter import Party
from wildshift.rules.joining import join_party
from wildshift.ui.editors.goods import goods_editor
from wildshift.ui.editors.party.dashboard import dashboard_page
from wildshift.ui.editors.party.journal_page import JournalPage
from wildshift.ui.editors.party.typing_in import TypingInPage
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.tabs import form_tabs
from wildshift.ui.widgets.basics import column, hint, scrolling
from wildshift.ui.widgets.drop_zone import DropZone

TYPING_IN, STASH = "Type in", "Stash"


def party_editor(form: Form, opened: OpenEntry[Party]) -> QWidget:
    library = form.context.library

    def type_in() -> None:
        tabs.setCurrentIndex(list(pages).index(TYPING_IN))
        for page in tabs.findChildren(TypingInPage):
            page.add_character()

    def hide_fantasy_tabs_from_a_team() -> None:
        for title in (TYPING_IN, STASH):
            tabs.setTabVisible(list(pages).index(title), form.context.game_in_view != "supers")

    pages: dict[str, Callable[[Form, OpenEntry[Party]], QWidget]] = {
        "Today": lambda inner, _: dashboard_page(inner, opened, type_in),
        TYPING_IN: TypingInPage,
        STASH: _stash_page,
        "Journal": JournalPage,
    }
    tabs = form_tabs(form, opened, pages)
    form.watch(hide_fantasy_tabs_from_a_team)
    return DropZone(
        "Members",
        column(tabs),
        lambda ids: opened.change(lambda party: join_party(party, ids, library)),
    )


def _stash_page(form: Form, opened: OpenEntry[Party]) -> QWidget:
    goods = goods_editor(form, opened.ref.at(lambda it: it.stash))
    goods.setMaximumWidth(640)
    return scrolling(
        hint(
            "What the party owns in common. An award puts here whatever you give to nobody, and "
            "can hand it out later. It gives no more XP."
        ),
        goods,
    )
