"""Limitations: Powers that cut out, or that cost something to use."""

from wildshift.kernel.dice import D6
from wildshift.kernel.supers.abilities import Ability
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Limit
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.kernel.supers.rules.mods import update_mods
from wildshift.kernel.supers.rules.points import bite


def starts_cut_out(power: Ability) -> bool:
    return power.profile.limit is Limit.SLOW or power.profile.limit is Limit.EXPLOITED


def check_limitations(one: SuperCombatant) -> None:
    """At the start of its turn, settle which of its Powers work until its next."""
    for power in one.limited:
        was_out, power.cut_out = power.cut_out, _cuts_out(one, power)
        if power.cut_out and not (was_out and one.bitten):
            one.log.limitation_bites(one, power.name, power.profile.limitation)
            bite(one, power.profile.limitation)
        elif was_out and not power.cut_out:
            one.log.power_returns(one, power.name)
        if was_out != power.cut_out:
            update_mods(one)


def tire(one: SuperCombatant, power: Ability) -> None:
    """A miss with a tiring Power costs a rank, though never the last."""
    if power.profile.limit is not Limit.TIRING and power.whole is not None:
        power = power.whole
    if power.profile.limit is Limit.TIRING and one.hp > 1:
        one.log.limitation_bites(one, power.name, power.profile.limitation)
        lose_ranks(one, 1, by=None)
        bite(one, power.profile.limitation)


def _cuts_out(one: SuperCombatant, power: Ability) -> bool:
    limit = power.profile.limit
    if limit is Limit.UNRELIABLE:
        return one.roll(D6, "The Limitation of {}", power.name) == 1
    if limit is Limit.SLOW:
        return one.stage.round <= 1
    if limit is Limit.BRIEF:
        return one.stage.round > one.rules.brief_rounds
    return limit is Limit.EXPLOITED
