"""A crowd: enraging it, calming it, and feeding on it."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules import recovery, rolls

WAYS_TO_FEED: Final[tuple[str, ...]] = ("Regain ranks", "Grow stronger", "Gain points")
REGAIN: Final = 0
GROW: Final = 1
GAIN_POINTS: Final = 2


def incite(agitator: SuperCombatant) -> None:
    crowd = agitator.crowd
    crowd.enraged = min(crowd.enraged + _people_swayed(agitator), crowd.size)
    agitator.log.incites(agitator, crowd.enraged)


def calm(speaker: SuperCombatant) -> None:
    crowd = speaker.crowd
    crowd.enraged = max(crowd.enraged - _people_swayed(speaker), 0)
    speaker.log.calms(speaker, crowd.enraged)


def feed(feeder: SuperCombatant) -> None:
    """The mob's bonus feeds it, up to its Power's MOD, or else 1 for an enraged foe."""
    rage = feeder.crowd.mob_bonus()
    if not rage and any(foe.enraged for foe in feeder.foes.standing):
        rage = 1
    meal = min(rage, feeder.feeding.mod)
    if meal <= 0:
        return
    ranks = recovery.in_ranks(feeder, meal)
    can_grow = feeder.points > 0 and recovery.has_room_to_grow(feeder)
    way = feeder.choose("Feeding", WAYS_TO_FEED, stock=_stock_way(feeder, ranks, can_grow))
    if way == REGAIN:
        feeder.log.uses_power(feeder, feeder.feeding.name)
        recovery.regain_ranks(feeder, ranks)
    elif way == GROW and can_grow:
        recovery.grow(feeder, ranks)
    elif feeder.points < feeder.profile.max_points:
        feeder.points = min(feeder.points + meal, feeder.profile.max_points)
        feeder.log.gains_points(feeder, feeder.points)


def _stock_way(feeder: SuperCombatant, ranks: i64, can_grow: bool) -> i64:
    """It regains ranks if it has lost enough, or else grows, or else takes points."""
    lost = feeder.ranks_to_regain(second_wind=False)
    if lost >= ranks or (lost and not can_grow):
        return REGAIN
    return GROW if can_grow else GAIN_POINTS


def _people_swayed(speaker: SuperCombatant) -> i64:
    """So many for each point of a social roll above its target, and more in a large crowd."""
    rules = speaker.rules
    each = max(rules.people_a_point, speaker.crowd.size // rules.points_for_a_whole_crowd)
    quality = rolls.chosen(speaker, speaker.mental.attack_quality, power=False)
    mods = rolls.using(speaker, quality) + rolls.using(speaker, speaker.rage)
    return each * max(0, rolls.roll(speaker, mods, "Swaying the crowd") - rules.crowd_target)
