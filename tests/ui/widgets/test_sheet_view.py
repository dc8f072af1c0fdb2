from msgspec.structs import replace

from wildshift.dice import RandomRoller
from wildshift.exchange.sheets import SheetContext
from wildshift.ui.widgets.sheet_view import SheetView
from wildshift.workspace.play.rolling import roll_up


def name_size(view, name):
    return view.document().find(name).charFormat().font().pixelSize()


def test_a_supers_name_follows_the_width_and_a_scroll_bar_never_rewrites_it(qtbot, catalog):
    """Rewriting the text from inside a change to it corrupts Qt's memory."""
    view = SheetView()
    qtbot.addWidget(view)
    view.resize(420, 300)
    view.show()
    written, write = [], view.setHtml
    view.setHtml = lambda html: (written.append(html), write(html))
    context = SheetContext(catalog.find_document("ruleset/classic"), catalog)
    hero = roll_up("hero", catalog, RandomRoller(1))
    for name in ("Al", "Thunderclapper"):
        view.show_document(replace(hero, name=name), context, None)
        qtbot.waitUntil(view.verticalScrollBar().isVisible)
    assert len(written) == 2
    narrow = name_size(view, "Thunder")
    view.resize(600, 300)
    assert narrow < name_size(view, "Thunder") == 36
