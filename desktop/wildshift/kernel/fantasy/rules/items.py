"""Using something that gets used up: a potion, a flask, a charge or a scroll."""

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.casting import take_effect
from wildshift.kernel.fantasy.rules.effects import Casting
from wildshift.kernel.fantasy.rules.timers import reveal
from wildshift.kernel.fantasy.spell import Aim, Spell


def use_item(user: Combatant, place: i64, power: Spell) -> None:
    """`place` is among its profile's supplies. A spell from an item never goes wild."""
    supply = user.profile.supplies[place]
    user.spend(place)
    user.log.uses_item(user, supply, power, user.supplies_left[place])
    if power.aim is Aim.FOES:
        reveal(user)
    if power.is_played:
        casting = Casting(user, power)
        casting.level = supply.level
        take_effect(casting)
