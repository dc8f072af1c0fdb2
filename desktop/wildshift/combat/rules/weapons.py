"""Attacking with weapons: melee from the front line, and missiles from anywhere."""

from collections.abc import Iterator

from wildshift.combat.arrays import some
from wildshift.combat.blow import Blow
from wildshift.combat.rules.damage import hurt
from wildshift.combat.rules.limbs import can_swing
from wildshift.combat.rules.ranks import front_line, in_melee
from wildshift.combat.rules.targets import choose_foe, with_choices
from wildshift.combat.selection import Selection
from wildshift.rules.fantasy.strike import Strike


def attack(actor: Selection) -> Selection:
    profile, close = actor.profile, in_melee(actor)
    far = actor.where(~close)
    for attacker, strikes in ((actor.where(close), profile.melee), (far, ())):
        attack_with(attacker, strikes or profile.missiles)
    return actor.nobody if profile.missiles else far


def attack_with(attacker: Selection, strikes: tuple[Strike, ...]) -> None:
    for swinging, strike in routine(attacker, strikes):
        swing(swinging, strike)


def ambush(actor: Selection) -> Selection:
    """A backstab or the like, from either rank, on foes who are still unaware."""
    if (strike := ambush_open_to(actor)) is None:
        return actor
    swing(actor, strike)
    return actor.nobody


def ambush_open_to(actor: Selection) -> Strike | None:
    unaware = actor.battle.round == 1 and actor.battle.lineup.ambusher == actor.side
    return actor.profile.ambush if unaware else None


def routine(attacker: Selection, strikes: tuple[Strike, ...]) -> Iterator[tuple[Selection, Strike]]:
    """Each attack in turn, with those still able to make it. Haste repeats the whole routine."""
    repeats = 0
    while attacker and strikes:
        for strike in strikes:
            for number in range(strike.count):
                if some(hindered := attacker.fumbled | attacker.arm_useless):
                    attacker = attacker.where(hindered == 0)
                if attacker and (able := can_swing(attacker, strike, number)):
                    yield able, strike
        repeats += 1
        attacker = attacker.where(attacker.extra_attacks >= repeats)


def swing(attacker: Selection, strike: Strike) -> None:
    """One attack, and any follow-through."""
    follows = 0 if strike.missile else attacker.profile.follow_through
    while blow := aim(attacker, strike):
        resolve(blow)
        if not follows:
            return
        follows -= 1
        felled = ~blow.target.standing
        attacker = blow.where(felled).swinger if blow.sweeping else blow.attacker.where(felled)
        attacker.report("follows through")


def aim(attacker: Selection, strike: Strike) -> Blow | None:
    """Each attack picks its own target, unless it is a hero's sweep at all of them."""
    if not attacker:
        return None
    foes = attacker.foes()
    reachable = foes.standing if strike.missile else front_line(foes)
    if attacker.battle.lineup.rules.sweep and attacker.profile.hero and not strike.missile:
        targets, swings = foes.pairs(reachable)
        return Blow(strike, attacker.at(swings), targets, sweeping=True)
    attacker, reachable = with_choices(attacker, reachable)
    return Blow(strike, attacker, choose_foe(attacker, reachable, strike))


def resolve(blow: Blow) -> None:
    playbook = blow.attacker.battle.playbook
    for intercept in playbook.before_attack:
        blow = intercept(blow)
    if not blow:
        return
    for hit in playbook.attack(blow):
        for change in playbook.before_damage:
            hit = change(hit) if hit else hit
        if hit:
            hurt(hit.target, hit.damage, by=hit.attacker)
            for rule in playbook.after_damage:
                rule(hit)
    for rule in playbook.after_attack:
        rule(blow)
