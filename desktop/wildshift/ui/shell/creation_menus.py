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
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.games import GAME_OF_KIND, Game
from wildshift.rules.rivals import Seniority, roll_rivals
from wildshift.rules.stock_scenes import StockScene
from wildshift.rules.supers.concepts import period_titles
from wildshift.rules.supers.generate import NEW_HERO, NEW_VILLAIN
from wildshift.rules.supers.hero import CHARTS, PowerType, Tier
from wildshift.rules.tables import Row, Table
from wildshift.ui.context import AppContext
from wildshift.ui.editors.rolling import roll_an_issue, roll_and_open, roll_team
from wildshift.ui.widgets.actions import live_menu
from wildshift.ui.widgets.basics import no_mnemonic
from wildshift.workspace.play.rolling import (
    RIVAL_TAGS,
    blank_creature,
    for_this_table,
    period_of,
    set_period,
)

NEW_TABLE = Table(name="New table", dice="d6", rows=tuple(Row(low=n, high=n) for n in range(1, 7)))


def new_menu(context: AppContext) -> QMenu:
    return live_menu("&New", context.window, partial(_fill_new, context=context))


def roll_menu(context: AppContext) -> QMenu:
    return live_menu("&Roll up", context.window, partial(_fill_roll, context=context))


def new_encounter(context: AppContext, game: Game | None = None) -> None:
    game = game or context.game
    name = "New scene" if game == "supers" else "New encounter"
    context.add_blank(lambda: Encounter(name=name, party=context.workspace.last_party_in(game)))


def _new_party(context: AppContext) -> None:
    context.add_blank(lambda: Party(name="New team" if context.game == "supers" else "New party"))


def _fill_new(menu: QMenu, context: AppContext) -> None:
    library = context.library

    def offer(text: str, make: Callable[[], Document]) -> None:
        menu.addAction(no_mnemonic(text), partial(context.add_blank, make))

    def from_template(entry_id: str) -> None:
        context.create(lambda: context.workspace.new_from_template(entry_id, context.roller()))

    fantasy, supers = context.shows("fantasy"), context.shows("supers")
    menu.addAction("Encounter" if fantasy else "Scene", partial(new_encounter, context))
    offer("Adventure" if fantasy else "Issue", partial(_blank_adventure, context))
    menu.addAction("Party" if fantasy else "Team", partial(_new_party, context))
    offer("Journal entry", lambda: _journal_entry(context))
    menu.addSeparator()
    for class_id, name in library.names_in("class", context.game).items():
        offer(name, partial(blank_character, class_id, library))
    menu.addSeparator()
    if supers:
        offer("Hero, step by step", lambda: for_this_table(NEW_HERO, context.workspace))
        offer("Villain", lambda: for_this_table(NEW_VILLAIN, context.workspace))
    if fantasy:
        offer("Creature", partial(blank_creature, library))
    rulebook = menu.addMenu("For the rulebook")
    for text, make in (
        ("Rule set", lambda: replace(context.workspace.rules, name="Our house rules", notes="")),
        (
            "Class",
            lambda: replace(
                library.get_document("class/fighter", CharacterClass), name="New class", notes=""
            ),
        ),
        ("Table", lambda: NEW_TABLE),
        ("Weapon", lambda: Weapon(name="New weapon")),
        ("Item", lambda: Item(name="New item")),
        ("Power", lambda: PowerType(name="New power")),
        ("Scene", lambda: StockScene(name="New stock scene")),
        ("Spell", lambda: Spell(name="New spell")),
    ):
        if text.lower() not in GAME_OF_KIND or context.shows(GAME_OF_KIND[text.lower()]):
            rulebook.addAction(text, partial(context.add_blank, make))
    templates = menu.addMenu("From template")
    for summary in library.templates(context.game):
        templates.addAction(no_mnemonic(summary.name), partial(from_template, summary.id))


def _last_party(context: AppContext) -> str | None:
    return context.workspace.last_party_in(context.game)


def _blank_adventure(context: AppContext) -> Adventure:
    name = "New issue" if context.game == "supers" else "New adventure"
    return Adventure(name=name, party=_last_party(context), rests_when_worn=True)


def _journal_entry(context: AppContext) -> Document:
    from wildshift.workspace.play.journal import written_now

    return written_now(context.library, "Notes", _last_party(context))


def _roll_rivals(context: AppContext, seniority: Seniority) -> None:
    def roll() -> str:
        rivals = roll_rivals(seniority, context.library, context.roller())
        return context.workspace.add_with_members(rivals, RIVAL_TAGS)

    context.create(roll)


def roll_ten(context: AppContext, kind: str = "hero") -> None:
    from wildshift.ui.editors.supers.roll_ten import RollTenDialog

    RollTenDialog(context, kind).open()


def _fill_roll(menu: QMenu, context: AppContext) -> None:
    """Both games in one list would fill a small screen, so then each has a submenu."""
    if context.game == "fantasy":
        _offer_fantasy_rolls(menu, context)
    elif context.game == "supers":
        _offer_supers_rolls(menu, context)
    else:
        _offer_fantasy_rolls(menu.addMenu("Fantasy"), context)
        _offer_supers_rolls(menu.addMenu("Supers"), context)


def _offer_supers_rolls(menu: QMenu, context: AppContext) -> None:
    for name, chart in CHARTS.items():
        menu.addAction(f"Hero, {name} chart", partial(roll_and_open, context, "hero", chart=chart))
    menu.addAction("Ten heroes to choose from…", partial(roll_ten, context))
    menu.addAction("Ten villains to choose from…", partial(roll_ten, context, "villain"))
    menu.addAction("Team of four heroes", partial(roll_team, context))
    menu.addAction("Team of four villains", partial(roll_team, context, "villain"))
    menu.addAction("Issue", partial(roll_an_issue, context))
    menu.addSeparator()
    archetypes = {None: "Any archetype"} | context.library.names("archetype")
    for tier in get_args(Tier):
        submenu = menu.addMenu(TIERS[tier])
        for key, name in archetypes.items():
            submenu.addAction(
                no_mnemonic(name),
                partial(roll_and_open, context, "villain", tier=tier, archetype=key),
            )
    menu.addSeparator()
    _offer_periods(menu.addMenu("Period of new supers"), context)


def _offer_periods(menu: QMenu, context: AppContext) -> None:
    for period, title in period_titles().items():
        choose = partial(context.attempt, partial(set_period, context.workspace, period))
        action = menu.addAction(title, choose)
        action.setCheckable(True)
        action.setChecked(period == period_of(context.workspace))


def stock_a_dungeon(context: AppContext) -> None:
    from wildshift.ui.editors.adventure.stock_dialog import stock_a_new_dungeon

    stock_a_new_dungeon(context, context.workspace.last_party_in("fantasy"))


def _offer_fantasy_rolls(menu: QMenu, context: AppContext) -> None:
    menu.addAction("Stock a dungeon…", partial(stock_a_dungeon, context))
    menu.addSeparator()
    for class_id, name in context.library.names("class").items():
        menu.addAction(no_mnemonic(name), partial(roll_and_open, context, class_id))
    menu.addSeparator()
    menu.addAction("NPC, level 1 to 3", partial(roll_and_open, context, "npc"))
    menu.addAction("NPC, expert", partial(roll_and_open, context, "expert-npc"))
    menu.addAction("Rival party, levels 1 to 3", partial(_roll_rivals, context, "basic"))
    menu.addAction("Rival party, expert", partial(_roll_rivals, context, "expert"))
    menu.addSeparator()
    for name in ("Mind Devil", "Sand Star"):
        menu.addAction(name, partial(roll_and_open, context, name))
