"""Which rule functions a rule set plays, stage by stage. A rule that is off isn't listed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from wildshift.combat.battle import Battle
from wildshift.combat.blow import Blow
from wildshift.combat.lineup import Lineup
from wildshift.combat.profiles import FOES
from wildshift.combat.rules import at_zero, attack_roll, die_shift, initiative, morale, weapons
from wildshift.combat.selection import Selection
from wildshift.rules.fantasy.creature import NEVER_FLEES
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.switches import SWITCHES


@dataclass(frozen=True)
class Playbook:
    turns: Callable[[Battle], Iterator[Iterable[Selection]]]
    """A round's turns, each the combatants who act in it, in order."""
    actions: tuple[Callable[[Selection], Selection], ...]
    """What a combatant might do, best first. Each returns those who haven't acted."""
    attack: Callable[[Blow], Iterator[Blow]]
    """Rolls an attack, and yields the hits with their damage."""
    at_zero: Callable[[Selection], None]
    after_turn: tuple[Callable[[Battle], None], ...]


ATTACKS = {
    "d20": attack_roll.hit_then_damage,
    "one-roll": attack_roll.one_roll,
    "die-shift": die_shift.shifted_damage,
}
PLAYED_SWITCHES = ("attack", "ladder", "ladder_stops", "shield_shifts", "wild_spells")


def playbook_for(lineup: Lineup) -> Playbook:
    may_flee = any(profile.morale < NEVER_FLEES for profile, _ in lineup.lines(FOES))
    return Playbook(
        turns=initiative.by_side,
        actions=(weapons.attack,),
        attack=ATTACKS[lineup.rules.attack],
        at_zero=at_zero.die,
        after_turn=(morale.check,) if may_flee else (),
    )


def not_simulated(lineup: Lineup) -> list[str]:
    """Everything in the encounter that the odds leave out."""
    rules, classic = lineup.rules, RuleSet(name="Classic")
    switches = [
        f"{switch.name}: {switch.setting(rules).lower()}".removesuffix(": on")
        for switch in SWITCHES
        if switch.key not in PLAYED_SWITCHES
        and not switch.obstacle(rules)
        and switch.setting(rules) != switch.setting(classic)
    ]
    abilities = [
        f"{profile.name}: {', '.join(profile.unplayed)}"
        for profile in lineup.profiles
        if profile.unplayed
    ]
    return list(dict.fromkeys(switches + abilities))
