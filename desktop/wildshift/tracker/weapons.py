"""The attacks that a combatant can choose among, and the weapon and target that it last used."""

from wildshift.forecast.lineups.dice import from_kernel
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import AttackRule
from wildshift.kernel.fantasy.profile import Routine, Strike
from wildshift.kernel.fantasy.reach import in_reach
from wildshift.kernel.fantasy.rules.weapons import attack_with
from wildshift.rules.figures import signed
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.moving import close_in, distance_off


def routines_of(fight: LiveFight, actor: Combatant) -> dict[str, Routine]:
    """A character's weapons, or a creature's melee and missile routines, by name.

    The one in hand comes first. Until it has used one, that is the first that suits its rank.
    """
    profile = actor.profile
    routines: list[Routine] = [(each,) for each in profile.weapons if _is_to_hand(actor, each)]
    usual = (each for each in (profile.melee, profile.missiles) if each)
    routines = routines or [each for each in usual if actor.has_ammunition(each[0])]
    named: dict[str, Routine] = {}
    for routine in sorted(routines, key=lambda each: each[0].missile):
        name = _name(routine)
        if name in named and routine[0].missile != named[name][0].missile:
            name += ", at range"
        named.setdefault(name, routine)
    in_hand = fight.state_of(actor.label).weapon

    def place(name: str) -> tuple[bool, bool, bool]:
        first = named[name][0]
        return name != in_hand, _is_a_throw(actor, first), first.missile == actor.in_melee

    return {name: named[name] for name in sorted(named, key=place)}


def _is_to_hand(actor: Combatant, strike: Strike) -> bool:
    """Throwing a weapon is offered only outside melee."""
    return actor.has_ammunition(strike) and not (_is_a_throw(actor, strike) and actor.in_melee)


def _is_a_throw(actor: Combatant, strike: Strike) -> bool:
    """Of a character's weapons, only one that leaves its hand has a limit on volleys."""
    return actor.profile.is_character and strike.volleys > 0


def target_to_repeat(fight: LiveFight, actor: Combatant) -> str:
    """Its last target, if that is still one of several whom the weapon in hand can reach."""
    state = fight.state_of(actor.label)
    routine = routines_of(fight, actor).get(state.weapon)
    if routine is None or (actor.sweeps and not routine[0].missile):
        return ""
    labels = [foe.label for foe in in_reach(actor, routine[0])]
    return state.target if state.target in labels and len(labels) > 1 else ""


def attack(fight: LiveFight, actor: Combatant, weapon: str, target: str = "") -> None:
    """Without a `target`, the table is asked for one."""
    referee, routine = fight.referee, routines_of(fight, actor)[weapon]
    referee.intended_target = target
    referee.last_target = fight.state_of(actor.label).target
    if _gets_in_reach(actor, routine[0]):
        attack_with(actor, routine)
    fight.note(actor.label, weapon=weapon, target=referee.last_target)
    referee.intended_target = ""


def _gets_in_reach(actor: Combatant, strike: Strike) -> bool:
    """It moves first if it must. Returns False if that is all it can do, or if it charged."""
    if not distance_off(actor) or (strike.missile and in_reach(actor, strike)):
        return True
    charged = close_in(actor)
    return not charged and (strike.missile or not distance_off(actor))


def spare_weapons(fight: LiveFight, label: str) -> list[str]:
    one = fight.one(label)
    return list(routines_of(fight, one))[1:] if isinstance(one, Combatant) else []


def change_weapon(fight: LiveFight, label: str, weapon: str) -> None:
    """It takes no turn."""
    fight.note(label, weapon=weapon)
    fight.narrator.changes_weapon(fight.one(label), weapon)


def damage_summary(actor: Combatant, routine: Routine) -> str:
    strikes = _last_of_each_kind(routine)
    if actor.rules.attack is AttackRule.DIE_SHIFT:
        ladder = actor.rules.ladder
        dice = (from_kernel(ladder.at(each.shifts).dice) + each.extra for each in strikes)
        return f"{', '.join(each.pretty() for each in dice)} before armour"
    return ", ".join(
        f"{signed(each.bonus)} for {(from_kernel(each.dice) + each.extra).pretty()}"
        for each in strikes
    )


def _name(routine: Routine) -> str:
    return ", ".join(
        f"{each.name} ×{each.number}" if each.number > 1 else each.name
        for each in _last_of_each_kind(routine)
    )


def _last_of_each_kind(routine: Routine) -> list[Strike]:
    """An attack that is made several times is in a routine once for each, numbered from 1."""
    lasts: list[Strike] = []
    for strike in routine:
        if strike.number > 1 and lasts:
            lasts.pop()
        lasts.append(strike)
    return lasts
