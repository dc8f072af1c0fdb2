"""The items that a combatant may be told to use."""

from collections.abc import Iterator
from functools import partial

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.items import use_item
from wildshift.tracker.action import Action


def item_actions(user: Combatant) -> Iterator[Action]:
    """One for each power of whatever it has a use of left."""
    for place, supply in enumerate(user.profile.supplies):
        left = user.supplies_left[place]
        for power in supply.powers if left else ():
            name = power.name if len(supply.powers) > 1 else supply.name
            about = f"{left} left" if power.is_played else f"{left} left, you rule on its effect"
            yield Action(f"Use {name}", partial(use_item, user, place, power), about, "item")
