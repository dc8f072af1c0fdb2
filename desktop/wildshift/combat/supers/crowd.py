"""A crowd: enraging it, calming it, feeding on it, and being attacked by it.

The number enraged is kept on the party's first combatant.
"""

import numpy as np

from wildshift.combat.arrays import Ints, anyone, some
from wildshift.combat.battle import Battle
from wildshift.combat.profiles import FOES, PARTY, Profile
from wildshift.combat.rules.targets import with_choices
from wildshift.combat.selection import Group, Selection
from wildshift.combat.supers.attacks import TWO_D6, best_quality, spend
from wildshift.combat.supers.ranks import (
    best_mod,
    grow,
    lose,
    mod_of,
    regain,
    regainable,
    room_to_grow,
    talents_of,
)

USUAL_GAIN = 60
"""About how many an agitator enrages in a turn. It stops when that many would add nothing."""
WORTH_INCITING = WORTH_CALMING = 3
"""The mob bonus that makes a crowd worth an action."""
FEEDS = ("Regain ranks", "Grow stronger", "Gain points")


def gather(who: Selection) -> None:
    if who.who == 0:
        who.mob = who.battle.lineup.crowd.enraged


def mob_bonus(who: Selection, enraged: Ints) -> Ints:
    """+1 for the smallest mob, and +1 for each doubling."""
    numbers = talents_of(who).numbers
    sizes = numbers.smallest_mob << np.arange(numbers.largest_mob_bonus)
    return np.searchsorted(sizes, enraged, side="right").astype(np.int16)


def incite(actor: Selection) -> Selection:
    place, size = talents_of(actor).with_knack("enrages"), actor.battle.lineup.crowd.size
    if place is None or actor.side != FOES:
        return actor
    enraged = actor.each(_keeper(actor).mob)
    hoped_for = mob_bonus(actor, np.minimum(enraged + USUAL_GAIN, size))
    could = (hoped_for > mob_bonus(actor, enraged)) & (hoped_for >= WORTH_INCITING)
    able = actor.unmarked() | (could & (mod_of(actor, place) > 0))
    if agitator := actor.where(able):
        enrage(agitator, place)
    return actor.where(~able)


def enrage(agitator: Selection, power: int) -> None:
    keeper, size = _keeper(agitator), agitator.battle.lineup.crowd.size
    keeper.mob = np.minimum(keeper.mob + _swayed(agitator, mod_of(agitator, power)), size)
    agitator.report("incites", mob=keeper.mob)


def calm(actor: Selection) -> Selection:
    """Stock tactics leave it to the team's best talker, once the mob is dangerous."""
    if actor.side != PARTY or not some(_keeper(actor).mob):
        return actor
    lineup, bonus = actor.battle.lineup, mob_bonus(actor, _keeper(actor).mob)
    talker = max(lineup.sides[PARTY], key=lambda row: _eloquence(lineup.combatants[row]))
    wanted = (bonus >= WORTH_CALMING) & (actor.who == talker) & actor.tactics.calms
    if speaker := actor.where(wanted):
        soothe(speaker)
    return actor.where(~wanted)


def soothe(speaker: Selection) -> None:
    abilities = enumerate(talents_of(speaker).abilities)
    power = best_mod(speaker, (n for n, each in abilities if each.tags.knack == "enrages"))
    keeper = _keeper(speaker)
    keeper.mob = np.maximum(keeper.mob - _swayed(speaker, power), 0)
    speaker.report("calms", mob=keeper.mob)


def feed(actor: Selection) -> Selection:
    """It takes no action. The mob's bonus feeds it, up to its MOD, or else 1 for an enraged foe."""
    talents = talents_of(actor)
    if (place := talents.with_knack("feeds")) is None:
        return actor
    foes = actor.foes()
    rage = np.maximum(
        mob_bonus(actor, actor.each(_keeper(actor).mob)),
        anyone(foes.standing & (foes.enraged == 1)),
    )
    meal = np.minimum(rage, mod_of(actor, place))
    if eater := actor.where(meal > 0):
        meal = meal[meal > 0]
        ranks = -(-meal // talents.step)
        can_grow = (room_to_grow(eater) > 0) & (eater.points > 0)
        stock = np.where(regainable(eater, second_wind=False) >= ranks, 0, np.where(can_grow, 1, 2))
        use = eater.choose("Feeding", FEEDS, stock=stock)
        use[(use == 1) & ~can_grow] = 2
        if some(use == 0):
            regain(eater.where(use == 0), ranks[use == 0])
        if growing := eater.where(use == 1):
            spend(growing)
            grow(growing, ranks[use == 1])
        banking = eater.where(use == 2)
        banking.points = np.minimum(banking.points + meal[use == 2], talents.max_points)
        banking.report("banks", points=banking.points)
    return actor


def riot(battle: Battle) -> None:
    """The enraged attack a random hero as one mob, while any villain stands."""
    keeper = Group(battle, PARTY).first
    rioting = (mob_bonus(keeper, keeper.each(keeper.mob)) > 0) & anyone(
        Group(battle, FOES).standing
    )
    keeper = keeper.where(rioting)
    keeper, standing = with_choices(keeper, keeper.allies().standing)
    if keeper:
        victim = keeper.pick(keeper.allies(), standing, standing, "The mob")
        theirs = keeper.roll(TWO_D6, "The mob's attack") + mob_bonus(keeper, keeper.mob)
        ours = victim.roll(TWO_D6, "Defence") + victim.physical_defence
        victim.report("mobbed", ours=ours, theirs=theirs, shrugged=victim.invulnerability > 0)
        hit = (theirs > ours) & (victim.invulnerability == 0)
        lose(victim.where(hit), (theirs - ours)[hit], by=None)


def _keeper(who: Selection) -> Selection:
    return Group(who.battle, PARTY, who.fights).first


def _swayed(speaker: Selection, power: Ints) -> Ints:
    talents = talents_of(speaker)
    roll = (
        speaker.roll(TWO_D6, "Swaying the crowd")
        + best_quality(speaker, "mental")
        + power
        - talents.penalty
    )
    people: Ints = (
        np.maximum(roll - talents.numbers.crowd_target, 0) * talents.numbers.people_a_point
    )
    return people


def _eloquence(profile: Profile) -> int:
    abilities = profile.talents.abilities if profile.talents else ()
    social = (each for each in abilities if each.tags.attacks and each.tags.realm == "mental")
    return max((each.steps for each in social if not each.power or each.tags.knack), default=0)
