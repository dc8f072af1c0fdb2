"""Losing and regaining ranks, and the MODs that are left."""

from collections.abc import Iterable

import numpy as np

from wildshift.combat.arrays import Ints, some
from wildshift.combat.rules.damage import blame
from wildshift.combat.rules.outcomes import knock_out
from wildshift.combat.selection import ZERO, Selection
from wildshift.combat.supers.abilities import Talents
from wildshift.rules.supers.tags import Realm

REALMS: tuple[Realm, ...] = ("physical", "mental")
SPARE = 0
"""The place of the ranks that an override of Fight adds."""


def talents_of(who: Selection) -> Talents:
    talents = who.profile.talents
    assert talents is not None
    return talents


def set_up(who: Selection) -> None:
    talents = talents_of(who)
    who.points = talents.points
    for place in talents.losing_order:
        who.set_ranks(place, talents.abilities[place].steps)
    brace(who)


def mod_of(who: Selection, place: int) -> Ints:
    talents = talents_of(who)
    ability = talents.abilities[place]
    if ability.capped_by is None:
        steps = who.ranks(place)
    else:
        steps = np.minimum(who.ranks(ability.capped_by), ability.steps)
    return steps if talents.step == 1 else steps * talents.step


def best_mod(who: Selection, places: Iterable[int]) -> Ints:
    best = ZERO
    for place in places:
        best = mod_of(who, place) if best is ZERO else np.maximum(best, mod_of(who, place))
    return best


def lose(victim: Selection, ranks: Ints, *, by: Selection | None) -> None:
    """A character with no Fight left is out."""
    before = victim.hp
    victim.hp = left = before - ranks
    victim.report("loses ranks", ranks=ranks, left=np.maximum(left, 0))
    if by:
        blame(by, victim, np.minimum(ranks, before))
    knock_out(victim.where(left <= 0))
    if victim.battle.log is not None:
        _note_first_hit(victim.where(left <= 0))
    for _, rows in victim.battle.lineup.lines(victim.side):
        hurt = (victim.who >= rows.start) & (victim.who < rows.stop) & (left > 0)
        if some(hurt):
            _give_up(victim.where(hurt), ranks[hurt])


def regainable(who: Selection, *, second_wind: bool) -> Ints:
    talents, missing = talents_of(who), who.each(0)
    for place in talents.losing_order:
        ability = talents.abilities[place]
        if ability.mends or not second_wind:
            missing += np.maximum(ability.steps - who.ranks(place), 0)
    return missing


def regain(who: Selection, ranks: Ints, *, second_wind: bool = False) -> None:
    """The most useful come back first."""
    gained = _raise(who, ranks, grow=False, second_wind=second_wind)
    who.hp += gained
    who.report("regains ranks", ranks=gained, left=who.hp)


def room_to_grow(who: Selection) -> Ints:
    abilities, room = talents_of(who).abilities, who.each(0)
    for place, ability in enumerate(abilities):
        if ability.most > ability.steps:
            room += ability.most - who.ranks(place)
    return room


def grow(who: Selection, ranks: Ints) -> None:
    """New ranks raise Fight."""
    gained = _raise(who, ranks, grow=True, second_wind=False)
    who.hp += gained
    who.full_hp = np.maximum(who.full_hp, who.hp)
    who.report("grows", ranks=gained, name=talents_of(who).growth)


def _raise(who: Selection, ranks: Ints, *, grow: bool, second_wind: bool) -> Ints:
    talents, left = talents_of(who), who.each(ranks)
    for place in reversed(talents.losing_order):
        ability = talents.abilities[place]
        if (ability.most > ability.steps) == grow and (ability.mends or not second_wind):
            held = who.ranks(place)
            gain = np.minimum(left, ability.most - held)
            who.set_ranks(place, held + gain)
            left -= gain
    brace(who)
    return ranks - left


def _give_up(victim: Selection, ranks: Ints) -> None:
    if victim.consulted:
        _give_up_by_choice(victim, ranks.item())
    else:
        for place in talents_of(victim).losing_order:
            lost = np.minimum(ranks, victim.ranks(place))
            _lower(victim, place, lost)
            if not some(ranks := ranks - lost):
                break
    brace(victim)


def _give_up_by_choice(victim: Selection, ranks: int) -> None:
    talents, asking = talents_of(victim), True
    for to_go in range(ranks, 0, -1):
        places = [place for place in talents.losing_order if victim.ranks(place).item()]
        if asking and SPARE not in places and len(places) > 1:
            names = [f"{talents.abilities[n].name} {mod_of(victim, n).item():+}" for n in places]
            question = f"Which ability loses a rank? {to_go} to go"
            chosen = victim.choose(question, (*names, "Choose the rest for me"), stock=0).item()
            asking = chosen < len(places)
            places = [places[chosen]] if asking else places
        for place in places[:1]:
            _lower(victim, place, victim.each(1))


def _lower(victim: Selection, place: int, ranks: Ints) -> None:
    victim.set_ranks(place, victim.ranks(place) - ranks)
    if victim.battle.log is not None and place != SPARE:
        hit, name = victim.where(ranks > 0), talents_of(victim).abilities[place].name
        hit.report("lowers", ability=name, mod=mod_of(hit, place) if hit else 0)


def _note_first_hit(victim: Selection) -> None:
    """Someone who is taken out gives nothing up, but still has a Story Hook coming."""
    if victim:
        talents = talents_of(victim)
        for place in [place for place in talents.losing_order if place != SPARE][:1]:
            victim.report("taken out", ability=talents.abilities[place].name)


def stand_again(who: Selection) -> None:
    """Ready someone who was taken out to regain ranks from nothing."""
    who.hp = 0
    for place in talents_of(who).losing_order:
        who.set_ranks(place, 0)


def brace(who: Selection) -> None:
    """Work out defences again: the best Quality, the best Power, and Invulnerability on top."""
    talents = talents_of(who)
    tags = dict(enumerate(ability.tags for ability in talents.abilities))
    who.invulnerability = armour = best_mod(
        who, (n for n in tags if tags[n].knack == "invulnerable")
    )
    for realm in REALMS:
        fitting = [
            n
            for n, each in tags.items()
            if each.defends and each.realm == realm and each.knack != "invulnerable"
        ]
        quality = best_mod(who, (n for n in fitting if not talents.abilities[n].power))
        power = best_mod(who, (n for n in fitting if talents.abilities[n].power))
        mighty = best_mod(who, (n for n in fitting if tags[n].scale == "super"))
        if realm == "physical":
            who.physical_defence = quality + power + armour - talents.penalty
            who.physical_might = mighty + armour
        else:
            who.mental_defence = quality + power - talents.penalty
            who.mental_might = mighty
