"""The New and Roll up menus: every way of making an entry."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from wildshift.exchange.sheets.supers import TIERS
from wildshift.rules.adventure import Adventure
from wildshift.rules.document import Document
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.fantasy.character_builder import blank_character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.equipment import Weapon
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.supers.generate import NEW_HERO, NEW_VILLAIN
from wildshift.rules.supers.hero import CHARTS, PowerType, Tier
from wildshift.rules.tables import Row, Table
from wildshift.ui.desk import Desk
from wildshift.ui.widgets.basics import no_mnemonic
from wildshift.workspace.play.rolling import blank_creature, roll_up
from wildshift.workspace.storage.shelves import TEMPLATES

MOST_TEMPLATES = 200
NEW_TABLE = Table(name="New table", dice="d6", rows=tuple(Row(low=n, high=n) for n in range(1, 7)))


def new_menu(desk: Desk) -> QMenu:
    return _live_menu("&New", desk, _fill_new)


def roll_menu(desk: Desk) -> QMenu:
    return _live_menu("&Roll up", desk, _fill_roll)


def roll(
    desk: Desk,
    kind: str,
    *,
    chart: str | None = None,
    tier: Tier = "second-class",
    archetype: str | None = None,
) -> None:
    """Roll up a character, hero, villain or creature, and open it."""
    ladder = desk.workspace.rules.ranks
    desk.add(
        lambda: roll_up(
            kind,
            desk.library,
            desk.roller(),
            ladder=ladder,
            chart=chart,
            tier=tier,
            archetype=archetype,
        )
    )


def new_encounter(desk: Desk) -> None:
    desk.add_blank(lambda: Encounter(name="New encounter", party=_only_party(desk)))


def _only_party(desk: Desk) -> str | None:
    """The id of the library's party, if it has exactly one."""
    parties = list(desk.library.names("party"))
    return parties[0] if len(parties) == 1 else None


def _live_menu(title: str, desk: Desk, fill: Callable[[QMenu, Desk], None]) -> QMenu:
    """A menu that is filled each time it opens, since it lists what is in the library."""
    menu = QMenu(title, desk.window)

    def refill() -> None:
        for submenu in menu.findChildren(QMenu):
            submenu.deleteLater()
        menu.clear()
        fill(menu, desk)

    menu.aboutToShow.connect(refill)
    menu.addAction("…")  # macOS leaves out an empty menu
    return menu


def _fill_new(menu: QMenu, desk: Desk) -> None:
    library = desk.library

    def offer(text: str, make: Callable[[], Document]) -> None:
        menu.addAction(no_mnemonic(text), partial(desk.add_blank, make))

    def from_template(entry_id: str) -> None:
        desk.create(lambda: desk.workspace.new_from_template(entry_id, desk.roller()))

    menu.addAction("Encounter", partial(new_encounter, desk))
    offer("Adventure", lambda: Adventure(name="New adventure", party=_only_party(desk)))
    offer("Party", lambda: Party(name="New party"))
    menu.addSeparator()
    for class_id, name in library.names("class").items():
        offer(name, partial(blank_character, class_id, library))
    menu.addSeparator()
    offer("Hero, step by step", lambda: replace(NEW_HERO, ladder=desk.workspace.rules.ranks))
    offer("Villain", lambda: replace(NEW_VILLAIN, ladder=desk.workspace.rules.ranks))
    offer("Creature", partial(blank_creature, library))
    rulebook = menu.addMenu("For the rulebook")
    for text, make in (
        ("Rule set", lambda: replace(desk.workspace.rules, name="Our house rules", notes="")),
        (
            "Class",
            lambda: replace(
                library.get("class/fighter", CharacterClass), name="New class", notes=""
            ),
        ),
        ("Table", lambda: NEW_TABLE),
        ("Weapon", lambda: Weapon(name="New weapon")),
        ("Power", lambda: PowerType(name="New power")),
        ("Spell", lambda: Spell(name="New spell")),
    ):
        rulebook.addAction(text, partial(desk.add_blank, make))
    templates = menu.addMenu("From template")
    for summary in library.shelf(TEMPLATES, MOST_TEMPLATES):
        templates.addAction(no_mnemonic(summary.name), partial(from_template, summary.id))


def _roll_team(desk: Desk) -> str:
    roller, ladder = desk.roller(), desk.workspace.rules.ranks
    heroes = [
        roll_up("hero", desk.library, roller, chart=CHARTS["genre"], ladder=ladder)
        for _ in range(4)
    ]
    return desk.workspace.add_party("New team", heroes)


def _roll_ten(desk: Desk) -> None:
    from wildshift.ui.editors.supers.roll_ten import RollTenDialog

    RollTenDialog(desk).open()


def _fill_roll(menu: QMenu, desk: Desk) -> None:
    for name, chart in CHARTS.items():
        menu.addAction(f"Hero, {name} chart", partial(roll, desk, "hero", chart=chart))
    menu.addAction("Ten heroes to choose from…", partial(_roll_ten, desk))
    menu.addAction("Team of four heroes", partial(desk.create, partial(_roll_team, desk)))
    archetypes = {None: "Any archetype"} | desk.library.names("archetype")
    for tier in get_args(Tier):
        submenu = menu.addMenu(TIERS[tier])
        for key, name in archetypes.items():
            submenu.addAction(
                no_mnemonic(name), partial(roll, desk, "villain", tier=tier, archetype=key)
            )
    menu.addSeparator()
    for class_id, name in desk.library.names("class").items():
        menu.addAction(no_mnemonic(name), partial(roll, desk, class_id))
    menu.addSeparator()
    for name in ("Mind Devil", "Sand Star"):
        menu.addAction(name, partial(roll, desk, name))
