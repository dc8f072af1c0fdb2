"""Nothing is missing from a kind of document. Each failure says what to add."""

import pkgutil
from importlib import import_module

from msgspec.structs import replace

import wildshift.rules
from wildshift.exchange.sheets import sheet_of
from wildshift.rules.document import Document, kind_of
from wildshift.rules.kinds import KINDS
from wildshift.rules.supers.hero import Super
from wildshift.ui.editors.registry import KIND_VIEWS
from wildshift.ui.library.headings import TITLES
from wildshift.workspace.play.running import start_fight

BASE_CLASSES = {Super}


def subclasses(base):
    return {found for each in base.__subclasses__() for found in (each, *subclasses(each))}


def test_every_document_class_can_be_stored():
    for module in pkgutil.walk_packages(wildshift.rules.__path__, "wildshift.rules."):
        import_module(module.name)
    ours = {each for each in subclasses(Document) if each.__module__.startswith("wildshift.")}
    assert ours - BASE_CLASSES == set(KINDS.values()), "Add it to AnyDocument in rules/kinds.py"


def test_every_kind_has_a_view():
    assert set(KIND_VIEWS) == set(KINDS.values()), "Add a KindView in ui/editors/registry.py"


def new_menu_items(menu):
    menu.aboutToShow.emit()
    for action in menu.actions():
        if action.menu() and action.text() != "From template":
            yield from ((action.text(), *path) for path in new_menu_items(action.menu()))
        elif action.text() and not action.menu():
            yield (action.text(),)


def test_every_kind_can_be_made_and_is_listed_with_an_editor_and_a_sheet(gm):
    context, library, made = gm.window.context, gm.workspace.library, set()

    def check_the_open_page():
        made.add(type(gm.document))
        kind = type(gm.document)
        heading = TITLES[None].get(kind_of(kind), KIND_VIEWS[kind].heading)
        assert (heading, gm.document.name) in gm.listed()
        assert gm.find("Name").text() == gm.document.name

    # These two aren't in the New menu.
    context.create(
        lambda: start_fight(gm.workspace, gm.document, context.dice, gm.window.page.opened.id)
    )
    check_the_open_page()
    context.create(lambda: gm.workspace.duplicate(min(library.names("archetype"))))
    check_the_open_page()
    for path in list(new_menu_items(gm.find("New").menu())):
        gm.menu("New", *path)
        check_the_open_page()
    assert made == set(KINDS.values()), "Offer it in the New menu, in ui/creation_menus.py"

    for kind in (kind for kind, view in KIND_VIEWS.items() if view.preview):
        without_notes = (replace(each, notes="") for each in library.every(kind).values())
        assert any(sheet_of(each, context.sheet_context).blocks for each in without_notes), (
            f"No {kind.__name__} has a sheet. Add a case to sheet_of, in exchange/sheets"
        )
