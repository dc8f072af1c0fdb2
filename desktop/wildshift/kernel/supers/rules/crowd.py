"""A crowd: enraging it, calming it, feeding on it, and being attacked by it."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.side import Side
from wildshift.kernel.supers.combatant import Ability, SuperCombatant
from wildshift.kernel.supers.lineup import Knack
from wildshift.kernel.supers.rules import recovery
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.kernel.supers.rules.mods import best_with_knack

WAYS_TO_FEED: Final[tuple[str, ...]] = ("Regain ranks", "Grow stronger", "Gain points")
REGAIN: Final = 0
GROW: Final = 1
GAIN_POINTS: Final = 2


def incite(agitator: SuperCombatant) -> None:
    crowd, power = agitator.crowd, agitator.rage_power
    assert power is not None
    crowd.enraged = min(crowd.enraged + _people_swayed(agitator, power.mod()), crowd.size)
    agitator.log.incites(agitator, crowd.enraged)


def calm(speaker: SuperCombatant) -> None:
    crowd, power_mod = speaker.crowd, best_with_knack(speaker, Knack.ENRAGES)
    crowd.enraged = max(crowd.enraged - _people_swayed(speaker, power_mod), 0)
    speaker.log.calms(speaker, crowd.enraged)


def feed(feeder: SuperCombatant, power: Ability) -> None:
    """It takes no action. The mob's bonus feeds it, up to its MOD, or else 1 for an enraged foe."""
    rage = feeder.crowd.mob_bonus()
    if not rage and any(foe.enraged for foe in feeder.foes.standing):
        rage = 1
    meal = min(rage, power.mod())
    if meal <= 0:
        return
    per_rank = feeder.rules.mod_per_rank
    ranks = (meal + per_rank - 1) // per_rank
    can_grow = feeder.points > 0 and recovery.has_room_to_grow(feeder)
    way = feeder.choose("Feeding", WAYS_TO_FEED, stock=_stock_way(feeder, ranks, can_grow))
    if way == REGAIN:
        recovery.regain_ranks(feeder, ranks)
    elif way == GROW and can_grow:
        recovery.grow(feeder, ranks)
    else:
        feeder.points = min(feeder.points + meal, feeder.profile.max_points)
        feeder.log.gains_points(feeder, feeder.points)


def riot(heroes: Side[SuperCombatant]) -> None:
    """The enraged attack a random hero as one mob. The team's first member rolls its dice."""
    roller = heroes.members[0]
    bonus = roller.crowd.mob_bonus()
    if not bonus:
        return
    target = roller.referee.pick(roller, heroes, heroes.standing, heroes.standing, "The mob")
    attack = roller.roll(TWO_D6, "The mob's attack") + bonus
    defence = target.roll(TWO_D6, "Defence") + target.physical.defence
    target.log.mob_attacks(target, attack, defence, bounces=target.invulnerable)
    if attack > defence and not target.invulnerable:
        lose_ranks(target, attack - defence, by=None)


def _stock_way(feeder: SuperCombatant, ranks: i64, can_grow: bool) -> i64:
    """It regains ranks if it has lost enough, or else grows, or else takes points."""
    if recovery.ranks_to_regain(feeder, second_wind=False) >= ranks:
        return REGAIN
    return GROW if can_grow else GAIN_POINTS


def _people_swayed(speaker: SuperCombatant, power_mod: i64) -> i64:
    """So many for each point of a social roll above its target."""
    mods = speaker.mental.attack_quality + power_mod - speaker.profile.penalty
    total = speaker.roll(TWO_D6, "Swaying the crowd") + mods
    return max(0, total - speaker.rules.crowd_target) * speaker.rules.people_a_point
