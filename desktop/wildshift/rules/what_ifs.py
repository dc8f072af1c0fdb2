"""What-ifs: changes to the party's characters that only one encounter's forecast sees.

They never reach the table, since a fight's results are written back to the characters' sheets.
"""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Line, Part
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.equipment import Plus
from wildshift.rules.fantasy.goods import Carried, Goods, combined, describe_carried, item_of
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.figures import signed


class Without(Part, frozen=True, kw_only=True, tag="without"):
    """Nobody has the spell or item of this name."""

    name: Line

    def words(self, catalog: Catalog) -> str:
        return f"Without {self.name}"

    def applied_to(self, who: Character, catalog: Catalog) -> Character:
        spent = {
            slot: None
            for slot, spell_id in enumerate(who.memory)
            if spell_id and catalog.get_document(spell_id, Spell).name == self.name
        }
        kept = tuple(each for each in who.goods.items if item_of(each, catalog).name != self.name)
        present = replace(who.present, memory=who.present.memory | spent)
        return replace(who, present=present, goods=replace(who.goods, items=kept))


class EachCarries(Part, frozen=True, kw_only=True, tag="each-carries"):
    """Everyone has this in their pack."""

    carried: Carried

    def words(self, catalog: Catalog) -> str:
        return f"With {describe_carried(self.carried, catalog)} for everyone"

    def applied_to(self, who: Character, catalog: Catalog) -> Character:
        return replace(who, goods=combined(who.goods, Goods(items=(self.carried,)), catalog))


class WeaponsAt(Part, frozen=True, kw_only=True, tag="weapons-at"):
    """Everyone's own weapons have at least this plus. With 0, they have none."""

    plus: Plus

    def words(self, catalog: Catalog) -> str:
        if self.plus:
            return f"With magic weapons ({signed(self.plus)}) for everyone"
        return "Without their weapons' pluses"

    def applied_to(self, who: Character, catalog: Catalog) -> Character:
        weapons = tuple(
            replace(each, plus=max(each.plus, self.plus) if self.plus else 0)
            for each in who.weapons
        )
        return replace(who, weapons=weapons)


WhatIf = Without | EachCarries | WeaponsAt
MOST_WHAT_IFS = 100
WhatIfs = Annotated[tuple[WhatIf, ...], Meta(max_length=MOST_WHAT_IFS)]
