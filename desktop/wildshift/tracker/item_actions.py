"""The items that a combatant may be told to use."""

from collections.abc import Iterator
from dataclasses import dataclass

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.items import use_item
from wildshift.kernel.fantasy.spell import Spell


@dataclass(frozen=True)
class ItemUse:
    """One power of something that a combatant has a use of left."""

    user: Combatant
    place: int
    power: Spell

    @property
    def name(self) -> str:
        supply = self.user.profile.supplies[self.place]
        return f"Use {self.power.name if len(supply.powers) > 1 else supply.name}"

    @property
    def about(self) -> str:
        left = f"{self.user.supplies_left[self.place]} left"
        return left if self.power.is_played else f"{left}, you rule on its effect"

    def run(self) -> None:
        use_item(self.user, self.place, self.power)


def item_uses(user: Combatant) -> Iterator[ItemUse]:
    for place, supply in enumerate(user.profile.supplies):
        if user.supplies_left[place]:
            yield from (ItemUse(user, place, power) for power in supply.powers)
