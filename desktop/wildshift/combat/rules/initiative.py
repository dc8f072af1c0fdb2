"""Who acts when."""

from collections.abc import Iterable, Iterator

import numpy as np

from wildshift.combat.arrays import Bools, Ints, some
from wildshift.combat.battle import Battle
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.selection import Group, Selection
from wildshift.dice import die

D6, D100 = die(6), die(100)
TIE_BREAKS = 6
"""Enough d100 rolls that a tie outlasts them once in a trillion."""


def surprise(battle: Battle, side: int) -> Iterator[Iterable[Selection]]:
    Group(battle, PARTY).first.report("surprise", party=side == PARTY)
    yield Group(battle, side)


def by_side(battle: Battle) -> Iterator[Iterable[Selection]]:
    """The busier side acts once in every fight, between the fights' two orders for the other."""
    party, foes = Group(battle, PARTY), Group(battle, FOES)
    party_first = _beats(party.first, foes.first)
    split, whole, early = (party, foes, party_first)
    if _workload(battle, PARTY) > _workload(battle, FOES):
        split, whole, early = (foes, party, ~party_first)
    yield split.within(early)
    yield whole
    yield split.within(~early)


def individually(battle: Battle) -> Iterator[Iterable[Selection]]:
    """Each place in the order is a turn, taken by a different combatant in different fights."""
    scores = _scores(battle)
    order = np.argsort(-scores, axis=0, kind="stable")
    lines = list(battle.lineup.lines())
    for who in order[: (scores > 0).sum(axis=0).max()]:
        fights = [((who >= rows.start) & (who < rows.stop)).nonzero()[0] for _, rows in lines]
        rolled = [each[scores[who[each], each] > 0] for each in fights]
        yield [
            Selection.of(battle, profile.side, who[each], each)
            for (profile, _), each in zip(lines, rolled, strict=True)
        ]


def _workload(battle: Battle, side: int) -> int:
    """Roughly how many attacks and spells the kernel goes through for a side's turn."""
    return sum(
        each.count * (len(each.melee) + len(each.slots) + min(2, each.follow_through))
        for each, _ in battle.lineup.lines(side)
    )


def _beats(party: Selection, foes: Selection) -> Bools:
    ours, theirs = party.roll(D6, "Party's initiative"), foes.roll(D6, "Foes' initiative")
    won: Bools = ours > theirs
    party.report("initiative", ours=ours, theirs=theirs)
    if some(tied := ours == theirs):
        won[tied] = _beats(party.where(tied), foes.where(tied))
    return won


def _scores(battle: Battle) -> Ints:
    """A number for everyone standing, and 0 for the rest: d6 + modifier, Dexterity, then rolls."""
    scores = np.zeros((len(battle.lineup.combatants), battle.size), np.int64)
    sides = [Group(battle, side) for side in (PARTY, FOES)]
    for one in (side.where(side.standing) for side in sides):
        roll = one.roll(D6, "Initiative") + one.initiative
        one.report("own initiative", roll=roll, modifier=one.initiative)
        scores[one.who, one.fights] = (roll + 3) * 20 + one.dexterity
    for _ in range(TIE_BREAKS):
        tied = _tied(scores)
        if not some(tied):
            break
        scores *= 101
        for one in (side.where(tied[side.rows]) for side in sides):
            scores[one.who, one.fights] += one.roll(D100, "Initiative tie")
    return scores


def _tied(scores: Ints) -> Bools:
    order = scores.argsort(axis=0)
    ranked = np.take_along_axis(scores, order, axis=0)
    same = (ranked[1:] == ranked[:-1]) & (ranked[1:] > 0)
    tied = np.zeros(scores.shape, np.bool_)
    np.put_along_axis(
        tied, order, np.pad(same, ((1, 0), (0, 0))) | np.pad(same, ((0, 1), (0, 0))), 0
    )
    return tied
