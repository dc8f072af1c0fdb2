"""How the window shows each kind of document, with one record for each.

To add a kind, put it in `AnyDocument` in `rules/kinds.py` and add its record here.
`tests/ui/test_every_kind.py` says what is still missing.

Editors are imported inside functions, so that start-up loads only the one that it opens.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from PySide6.QtWidgets import QWidget

from wildshift.rules.adventure import Adventure
from wildshift.rules.document import Document
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.equipment import Weapon
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fight import Fight
from wildshift.rules.journal import JournalEntry
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.stock_scenes import StockScene
from wildshift.rules.supers.hero import Archetype, Hero, PowerType, Super, Villain
from wildshift.rules.tables import Table
from wildshift.ui.editors.forecast_pane import ForecastPane
from wildshift.ui.editors.live_forecast import LiveForecast
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry

D = TypeVar("D", bound=Document)
Editor = Callable[[Form, OpenEntry[D]], QWidget]


def _fight_editor() -> Editor[Fight]:
    from wildshift.ui.editors.fight.editor import FightEditor

    return FightEditor


def _adventure_editor() -> Editor[Adventure]:
    from wildshift.ui.editors.adventure.editor import AdventureEditor

    return AdventureEditor


def _encounter_editor() -> Editor[Encounter]:
    from wildshift.ui.editors.encounter.editor import encounter_editor

    return encounter_editor


def _party_editor() -> Editor[Party]:
    from wildshift.ui.editors.party.editor import party_editor

    return party_editor


def _journal_editor() -> Editor[JournalEntry]:
    from wildshift.ui.editors.journal import journal_editor

    return journal_editor


def _character_editor() -> Editor[Character]:
    from wildshift.ui.editors.character.editor import character_editor

    return character_editor


def _super_editor() -> Editor[Super]:
    from wildshift.ui.editors.supers.editor import super_editor

    return super_editor


def _creature_editor() -> Editor[Creature]:
    from wildshift.ui.editors.creature import creature_editor

    return creature_editor


def _ruleset_editor() -> Editor[RuleSet]:
    from wildshift.ui.editors.rulebook.ruleset import ruleset_editor

    return ruleset_editor


def _class_editor() -> Editor[CharacterClass]:
    from wildshift.ui.editors.rulebook.character_class import class_editor

    return class_editor


def _weapon_editor() -> Editor[Weapon]:
    from wildshift.ui.editors.rulebook.weapon import weapon_editor

    return weapon_editor


def _item_editor() -> Editor[Item]:
    from wildshift.ui.editors.rulebook.item import item_editor

    return item_editor


def _spell_editor() -> Editor[Spell]:
    from wildshift.ui.editors.rulebook.spell import spell_editor

    return spell_editor


def _power_editor() -> Editor[PowerType]:
    from wildshift.ui.editors.rulebook.power import power_editor

    return power_editor


def _archetype_editor() -> Editor[Archetype]:
    from wildshift.ui.editors.supers.archetype import archetype_editor

    return archetype_editor


def _stock_scene_editor() -> Editor[StockScene]:
    from wildshift.ui.editors.supers.scene_page import stock_scene_editor

    return stock_scene_editor


def _table_editor() -> Editor[Table]:
    from wildshift.ui.editors.rulebook.table import table_editor

    return table_editor


def _sheet(form: Form, opened: OpenEntry[D]) -> QWidget:
    from wildshift.ui.editors.sheet_pane import SheetPane

    sheet = SheetPane(cast(OpenEntry[Document], opened))
    form.watch(sheet.refresh)
    return sheet


def _encounter_forecast(form: Form, opened: OpenEntry[Encounter]) -> QWidget:
    def build() -> LiveForecast:
        from wildshift.ui.editors.encounter.forecast_view import ForecastView

        return ForecastView(opened)

    return ForecastPane(form, build)


@dataclass(frozen=True)
class KindView(Generic[D]):
    """How one kind of document is listed in the library and shown on its page."""

    kind: type[D]
    heading: str
    icon: str
    """The name of a Material Design icon."""
    load_editor: Callable[[], Editor[D]]
    preview: Callable[[Form, OpenEntry[D]], QWidget] | None
    """Builds the sheet or forecast beside the editor. With None, the editor fills the page."""


# The library lists kinds in this order, and opens the campaign's headings at first.
CAMPAIGN_KINDS = (
    KindView(Fight, "Fights under way", "play-circle-outline", _fight_editor, None),
    KindView(Adventure, "Adventures", "map-outline", _adventure_editor, None),
    KindView(Encounter, "Encounters", "sword-cross", _encounter_editor, _encounter_forecast),
    KindView(Party, "Parties", "account-group-outline", _party_editor, None),
    KindView(Character, "Characters", "shield-account-outline", _character_editor, _sheet),
    KindView[Super](Hero, "Heroes", "lightning-bolt-outline", _super_editor, _sheet),
    KindView[Super](Villain, "Villains", "domino-mask", _super_editor, _sheet),
    KindView(Creature, "Creatures", "paw-outline", _creature_editor, _sheet),
    KindView(JournalEntry, "Journal", "notebook-outline", _journal_editor, _sheet),
)
RULEBOOK_KINDS = (
    KindView(RuleSet, "Rule sets", "tune-variant", _ruleset_editor, _sheet),
    KindView(CharacterClass, "Classes", "school-outline", _class_editor, _sheet),
    KindView(Weapon, "Weapons", "axe-battle", _weapon_editor, _sheet),
    KindView(Item, "Items", "bag-personal-outline", _item_editor, _sheet),
    KindView(Spell, "Spells", "auto-fix", _spell_editor, _sheet),
    KindView(PowerType, "Powers", "star-four-points-outline", _power_editor, _sheet),
    KindView(Archetype, "Archetypes", "drama-masks", _archetype_editor, _sheet),
    KindView(StockScene, "Stock scenes", "city-variant-outline", _stock_scene_editor, _sheet),
    KindView(Table, "Tables", "table", _table_editor, _sheet),
)
KIND_VIEWS: dict[type[Document], KindView[Any]] = {
    view.kind: view for view in (*CAMPAIGN_KINDS, *RULEBOOK_KINDS)
}


def preview_for(form: Form, opened: OpenEntry[Document]) -> QWidget | None:
    """The sheet or forecast to show beside an entry's editor, if its kind has one."""
    build = KIND_VIEWS[type(opened.document)].preview
    return build(form, opened) if build else None
