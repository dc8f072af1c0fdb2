"""Who acts when."""

from collections.abc import Iterable, Iterator

from wildshift.combat.arrays import Bools
from wildshift.combat.battle import Battle
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.selection import Group, Selection
from wildshift.dice import die

D6 = die(6)


def by_side(battle: Battle) -> Iterator[Iterable[Selection]]:
    """The larger side acts once in every fight, between the fights' two orders for the other."""
    party, foes = Group(battle, PARTY), Group(battle, FOES)
    party_first = _beats(party.first, foes.first)
    party.first.report("initiative", party_first=party_first)
    split, whole, early = (
        (party, foes, party_first) if len(party) <= len(foes) else (foes, party, ~party_first)
    )
    yield split.within(early)
    yield whole
    yield split.within(~early)


def _beats(party: Selection, foes: Selection) -> Bools:
    ours, theirs = party.roll(D6, "Party's initiative"), foes.roll(D6, "Foes' initiative")
    won: Bools = ours > theirs
    if (tied := ours == theirs).any():
        won[tied] = _beats(party.where(tied), foes.where(tied))
    return won
