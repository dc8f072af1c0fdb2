"""Opposed rolls: 2d6 + the MODs that fit, and the defender loses the margin in ranks."""

from dataclasses import dataclass

import numpy as np

from wildshift.combat.arrays import Bools, Ints, some
from wildshift.combat.rules.outcomes import stun
from wildshift.combat.rules.targets import favoured, with_choices
from wildshift.combat.selection import ZERO, Selection
from wildshift.combat.supers.ranks import (
    REALMS,
    best_mod,
    lose,
    mod_of,
    regain,
    regainable,
    talents_of,
)
from wildshift.dice import die, parse
from wildshift.rules.supers.ranks import target_number
from wildshift.rules.supers.tags import Realm, Tags

TWO_D6 = die(6, 2)
POINTS_KEPT_FROM_STUNTS = 2
WORTH_A_SECOND_WIND = 3
USELESS = -100


@dataclass(frozen=True)
class Option:
    """One way to attack, with a MOD for each fight."""

    name: str
    tags: Tags
    quality: Ints
    power: Ints = ZERO

    def is_mighty(self) -> Bools:
        return (self.power > 0) & (self.tags.scale == "super")


def second_wind(actor: Selection) -> Selection:
    """Stock tactics take it at a third of their Fight, if there is enough to get back."""
    winded = (actor.hp * 3 <= actor.full_hp) & (actor.points > 0)
    if not some(winded):
        return actor
    winded &= regainable(actor, second_wind=True) >= WORTH_A_SECOND_WIND
    if resting := actor.where(winded):
        take_second_wind(resting)
    return actor.where(~winded)


def take_second_wind(who: Selection) -> None:
    spend(who)
    who.report("second wind")
    dice = parse(talents_of(who).numbers.second_wind)
    regain(who, who.roll(dice, "Second Wind"), second_wind=True)


def attack(actor: Selection, option: int | None = None) -> Selection:
    """With the one of `options_of` given, or else with what promises most against the target."""
    attacker, allowed = with_choices(actor, actor.foes().standing)
    if attacker:
        foes, tactic = attacker.foes(), talents_of(attacker).targets or attacker.tactics.targets
        target = attacker.pick(foes, allowed, favoured(foes, allowed, tactic), "Attack")
        options = options_of(attacker)
        scores = [attacker.each(_promise(attacker, target, each)) for each in options]
        chosen = np.array(scores).argmax(axis=0) if option is None else attacker.each(option)
        _oppose(attacker, target, options, chosen)
    return actor.nobody


def best_quality(who: Selection, realm: Realm) -> Ints:
    abilities = enumerate(talents_of(who).abilities)
    return best_mod(
        who,
        (
            n
            for n, each in abilities
            if each.tags.attacks and each.tags.realm == realm and not each.power
        ),
    )


def defence(target: Selection, realm: Realm) -> Ints:
    return target.physical_defence if realm == "physical" else target.mental_defence


def spend(who: Selection) -> None:
    who.points -= 1
    who.spent += 1


def options_of(attacker: Selection) -> list[Option]:
    """Each attacking Power with the best Quality, or the Quality alone where there is no Power."""
    abilities, options = talents_of(attacker).abilities, []
    for realm in REALMS:
        quality = best_quality(attacker, realm)
        powered = [
            Option(each.name, each.tags, quality, mod_of(attacker, place))
            for place, each in enumerate(abilities)
            if each.power and each.tags.attacks and each.tags.realm == realm
        ]
        options += powered or [Option(f"a {realm} attack", Tags(realm=realm), quality)]
    return options


def _promise(attacker: Selection, target: Selection, option: Option) -> Ints:
    """Roughly twice the ranks that it should take, with a knack to break ties."""
    realm, mighty = option.tags.realm, option.is_mighty()
    score: Ints = 2 * (option.quality + option.power - defence(target, realm)) + bool(
        option.tags.knack
    )
    if option.tags.scale == "super":
        score = score + option.power * ((_might(target, realm) == 0) & (attacker.points > 0))
    if realm == "physical":
        score = np.where((target.invulnerability > 0) & ~mighty, USELESS, score)
    return score


def _oppose(attacker: Selection, target: Selection, options: list[Option], chosen: Ints) -> None:
    talents = talents_of(attacker)

    def taken(values: list[Ints] | list[Bools]) -> Ints:
        picked: Ints = np.array([attacker.each(each) for each in values])[
            chosen, np.arange(attacker.size)
        ]
        return picked

    physical = np.array([option.tags.realm == "physical" for option in options])[chosen]
    power, mighty = (
        taken([each.power for each in options]),
        taken([each.is_mighty() for each in options]) == 1,
    )
    bonus = (
        taken([option.quality for option in options]) + power - talents.penalty + _stunt(attacker)
    )
    guard = np.where(physical, target.physical_defence, target.mental_defence)
    ours = attacker.roll(TWO_D6, "Attack") + bonus
    theirs = target.roll(TWO_D6, "Defence") + guard
    shrugged = physical & ~mighty & (target.invulnerability > 0)
    if attacker.battle.log is not None:
        names = np.array([option.name for option in options], object)[chosen]
        rolls = {"ours": ours, "bonus": bonus, "theirs": theirs, "guard": guard}
        attacker.report("opposed", target=target, name=names, shrugged=shrugged, **rolls)
    hit = (ours > theirs) & ~shrugged
    unmatched = np.where(physical, target.physical_might, target.mental_might) == 0
    ranks = ours - theirs + _press_home(attacker, hit & mighty & unmatched, power)
    lose(target.where(hit), ranks[hit].astype(np.int16), by=attacker.where(hit))
    for index, option in enumerate(options):
        if option.tags.knack in ("stuns", "enrages") and some(
            struck := hit & (chosen == index) & target.standing
        ):
            _use_knack(target.where(struck), option, power[struck])


def _stunt(attacker: Selection) -> Ints:
    talents = talents_of(attacker)
    if talents.stunt is None:
        return ZERO
    points, options = (
        attacker.points,
        ("Save the point", f"Spend a point for {talents.numbers.stunt_bonus:+}"),
    )
    using = attacker.opts(
        points > 0, f"The Stunt {talents.stunt}", options, stock=points > POINTS_KEPT_FROM_STUNTS
    )
    spend(attacker.where(using))
    attacker.where(using).report("stunt", name=talents.stunt)
    return attacker.each(using) * talents.numbers.stunt_bonus


def _press_home(attacker: Selection, outscaled: Bools, power: Ints) -> Ints:
    """A super-scale hit on a target with no such defence adds more, for a point."""
    able = outscaled & (attacker.points > 0)
    pressing = attacker.opts(
        able, "A super-scale hit", ("Hold back", "Spend a point for more damage"), stock=1
    )
    adds_tn = attacker.battle.lineup.rules.scale_adds == "tn"
    extra: Ints = (power + target_number(0) * adds_tn) * pressing
    spend(attacker.where(pressing))
    attacker.where(pressing).report("super-scale", ranks=extra[pressing])
    return extra


def _use_knack(victim: Selection, option: Option, power: Ints) -> None:
    if option.tags.knack == "enrages":
        victim.where(victim.enraged == 0).report("enraged")
        victim.enraged = 1
        return
    needed, roll = (
        power + target_number(0),
        victim.roll(TWO_D6, "Against the stun") + victim.mental_defence,
    )
    victim.report("resists stun", roll=roll, needed=needed, saved=roll > needed)
    stun(victim.where(roll <= needed), 1)


def _might(target: Selection, realm: Realm) -> Ints:
    return target.physical_might if realm == "physical" else target.mental_might
