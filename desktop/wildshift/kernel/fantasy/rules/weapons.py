"""Attacking with weapons: routines, sweeps, follow-through and ambushes."""

from mypy_extensions import i64

from wildshift.kernel.fantasy.affecting import matches
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Routine, Strike
from wildshift.kernel.fantasy.reach import in_reach, swept_by
from wildshift.kernel.fantasy.rules.hits import sweep_through, swing_at
from wildshift.kernel.fantasy.rules.slow_weapons import must_reload
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.rules.timers import reveal
from wildshift.kernel.fantasy.tactics.targets import weapon_targets


def attack_with(attacker: Combatant, routine: Routine) -> None:
    """The whole routine goes to one foe, for as long as that foe stands."""
    first = routine[0]
    if first.reloads and must_reload(attacker):
        return
    for strike in begin_routine(attacker, routine):
        if can_swing(attacker, strike):
            make_attack(attacker, strike)
    if first.volleys:
        attacker.volleys_fired += 1


def attack_one_foe(attacker: Combatant, target: Combatant, pool_bonus: i64) -> None:
    """The whole melee routine at one target, for as long as it stands."""
    for strike in begin_routine(attacker, attacker.profile.melee):
        if can_swing(attacker, strike) and target.standing:
            swing_at(Swing(attacker, strike, pool_bonus), target)


def begin_routine(attacker: Combatant, routine: Routine) -> Routine:
    """Returns the attacks to make. Haste repeats the whole routine."""
    attacker.fumbled = False
    attacker.routine_target = attacker.last_hit = -1
    if attacker.states:
        reveal(attacker)
    if attacker.extra_attacks:
        return routine * (1 + attacker.extra_attacks)
    return routine


def can_swing(attacker: Combatant, strike: Strike) -> bool:
    if attacker.fumbled or attacker.arm_useless or not attacker.standing:
        return False
    if strike.missile and not attacker.has_ammunition(strike):
        return False
    return attacker.limbs >= strike.limbs_needed


def make_attack(attacker: Combatant, strike: Strike) -> None:
    if _drops_a_foe(attacker, strike) and not strike.missile:
        _follow_through(attacker, strike)


def ambush_open_to(attacker: Combatant) -> Strike | None:
    """A backstab or the like, from either rank, on foes who are still unaware."""
    if attacker.allies.has_surprise and not attacker.arm_useless and not attacker.allies.gap():
        return attacker.profile.ambush
    return None


def pick_foe(attacker: Combatant, strike: Strike, foes: list[Combatant]) -> Combatant:
    preferred = foes if attacker.aims_at_random else weapon_targets(attacker, strike, foes)
    return attacker.referee.pick(attacker, attacker.foes, foes, preferred, strike.name)


def _follow_through(attacker: Combatant, strike: Strike) -> None:
    """A fighter who drops a foe in melee attacks again at once, up to level times."""
    for _extra in range(attacker.profile.follow_through):
        if not attacker.foes.standing:
            return
        attacker.log.follows_through(attacker)
        if not _drops_a_foe(attacker, strike):
            return


def _drops_a_foe(attacker: Combatant, strike: Strike) -> bool:
    """Swing at one foe in reach or, for a hero's sweep, at all of them."""
    foes = in_reach(attacker, strike)
    if not foes:
        return False
    if attacker.sweeps and not strike.missile:
        foes = swept_by(attacker, foes)
        if strike.bane is not None and all(matches(foe, strike.bane_words) for foe in foes):
            strike = strike.bane
        return sweep_through(Swing(attacker, strike, pool_bonus=0), foes)
    target = _next_target(attacker, strike, foes)
    if strike.ammunition >= 0:
        attacker.spend(strike.ammunition)
    if strike.bane is not None and matches(target, strike.bane_words):
        strike = strike.bane
    swing_at(Swing(attacker, strike, pool_bonus=0), target)
    return not target.standing


def _next_target(attacker: Combatant, strike: Strike, foes: list[Combatant]) -> Combatant:
    """At the table, each attack may be aimed afresh."""
    if attacker.routine_target >= 0:
        target = attacker.allies.everyone[attacker.routine_target]
        if target.standing and not target.is_swallowed() and not attacker.referee.aims_by_hand():
            return target
    target = pick_foe(attacker, strike, foes)
    attacker.routine_target = target.place
    return target
