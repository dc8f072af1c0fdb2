"""Attacking with weapons: routines, sweeps, follow-through and ambushes."""

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Routine, Strike
from wildshift.kernel.fantasy.reach import in_reach
from wildshift.kernel.fantasy.rules.hits import sweep_through, swing_at
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.tactics.targets import weapon_targets


def attack_with(attacker: Combatant, routine: Routine) -> None:
    """Each attack of the routine picks its own target."""
    for strike in begin_routine(attacker, routine):
        if can_swing(attacker, strike):
            make_attack(attacker, strike)


def attack_one_foe(attacker: Combatant, target: Combatant, pool_bonus: i64) -> None:
    """The whole melee routine at one target, for as long as it stands."""
    for strike in begin_routine(attacker, attacker.profile.melee):
        if can_swing(attacker, strike) and target.standing:
            swing_at(Swing(attacker, strike, pool_bonus), target)


def begin_routine(attacker: Combatant, routine: Routine) -> Routine:
    """Returns the attacks to make. Haste repeats the whole routine."""
    attacker.fumbled = False
    if attacker.extra_attacks:
        return routine * (1 + attacker.extra_attacks)
    return routine


def can_swing(attacker: Combatant, strike: Strike) -> bool:
    hindered = attacker.fumbled or attacker.arm_useless
    return not hindered and attacker.limbs >= strike.limbs_needed


def make_attack(attacker: Combatant, strike: Strike) -> None:
    """One attack. With follow-through, a foe dropped in melee earns another at once."""
    follow_throughs = 0 if strike.missile else attacker.profile.follow_through
    while _drops_a_foe(attacker, strike) and follow_throughs and attacker.foes.standing:
        follow_throughs -= 1
        attacker.log.follows_through(attacker)


def ambush_open_to(attacker: Combatant) -> Strike | None:
    """A backstab or the like, from either rank, on foes who are still unaware."""
    if attacker.allies.has_surprise and not attacker.arm_useless:
        return attacker.profile.ambush
    return None


def pick_foe(attacker: Combatant, strike: Strike, foes: list[Combatant]) -> Combatant:
    preferred = weapon_targets(attacker, strike, foes)
    return attacker.referee.pick(attacker, attacker.foes, foes, preferred, strike.name)


def _drops_a_foe(attacker: Combatant, strike: Strike) -> bool:
    """Swing at one foe in reach or, for a hero's sweep, at all of them."""
    foes = in_reach(attacker, strike)
    if not foes:
        return False
    if attacker.rules.sweep and attacker.hero and not strike.missile:
        swept = foes.copy()
        sweep_through(Swing(attacker, strike), swept)
        return not all(foe.standing for foe in swept)
    target = pick_foe(attacker, strike, foes)
    swing_at(Swing(attacker, strike), target)
    return not target.standing
