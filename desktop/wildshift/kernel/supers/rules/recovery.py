"""Regaining ranks, in a conflict and between conflicts. The most useful come back first."""

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules.mods import update_mods


def start_with_ranks(one: SuperCombatant) -> None:
    """All but those that it lost in earlier scenes. With none left, it is still out."""
    for ability in one.losing_order:
        ability.ranks = ability.profile.ranks - ability.profile.lost
        one.hp -= ability.profile.lost
    update_mods(one)
    if one.hp <= 0:
        one.become(Status.DOWN)


def in_ranks(one: SuperCombatant, mod: i64) -> i64:
    """The ranks that so much MOD comes to on the ladder in play, rounded up."""
    return (mod + one.rules.mod_per_rank - 1) // one.rules.mod_per_rank


def take_second_wind(one: SuperCombatant) -> None:
    """A point and an action restore d6 ranks, except to a suit that needs repair."""
    one.spend_point()
    one.log.second_wind(one)
    regain_ranks(one, one.roll(one.rules.second_wind, "Second Wind"), second_wind=True)


def regain_ranks(one: SuperCombatant, ranks: i64, *, second_wind: bool = False) -> None:
    ranks = min(ranks, one.full_hp - one.hp)
    gained = _raise(one, ranks, growing=False, second_wind=second_wind)
    one.log.regains_ranks(one, gained)


def has_room_to_grow(one: SuperCombatant) -> bool:
    return any(each.can_grow() and each.ranks < each.profile.most_ranks for each in one.abilities)


def grow(one: SuperCombatant, ranks: i64) -> None:
    """A point buys new ranks of the powers that a Stunt names. They raise Fight."""
    one.spend_point()
    gained = _raise(one, ranks, growing=True, second_wind=False)
    one.full_hp = max(one.full_hp, one.hp)
    one.log.grows(one, one.profile.growth_stunt, gained)


def revive(one: SuperCombatant, ranks: i64) -> None:
    """Someone who was taken out regains ranks from nothing, free of whatever held it."""
    one.become(Status.STANDING)
    one.hp = one.held_at = one.lost_actions = 0
    one.controlled = False
    for ability in one.losing_order:
        ability.ranks = 0
    one.log.gets_up(one)
    regain_ranks(one, ranks)


def rest(one: SuperCombatant) -> None:
    """Any rest restores every rank, and none restores points."""
    if one.status is not Status.DEAD:
        one.become(Status.STANDING)
        one.hp = one.full_hp
        for ability in one.losing_order:
            ability.ranks = ability.profile.ranks
        update_mods(one)


def _raise(one: SuperCombatant, ranks: i64, *, growing: bool, second_wind: bool) -> i64:
    """Returns how many of the ranks found a place."""
    gained: i64 = 0
    for ability in reversed(one.losing_order):
        if ability.can_grow() == growing and (ability.profile.mends or not second_wind):
            gain = min(ranks - gained, ability.profile.most_ranks - ability.ranks)
            ability.ranks += gain
            gained += gain
    one.hp += gained
    update_mods(one)
    return gained
