"""Selections and groups: the only code that indexes a battle's arrays.

A rule narrows a selection with `where` and reads and writes it by name, as in
`victim.where(victim.hp <= 0).status = Status.DEAD`.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from wildshift.combat.arrays import Bools, Ints, distinct, narrow, shared
from wildshift.combat.battle import Battle, Event
from wildshift.combat.fields import Combatants
from wildshift.combat.profiles import Profile
from wildshift.dice import Dice
from wildshift.rules.tactics import Tactics

ZERO = shared(0)
NOWHERE = np.zeros(0, np.intp)


class Selection(Combatants):
    """Pairs of a combatant and a fight, all from one side, and never the same pair twice."""

    def __init__(self, battle: Battle, side: int, who: Ints, fights: Ints) -> None:
        self.battle = battle
        self.side = side
        self.who = who
        self.fights = fights

    def __len__(self) -> int:
        return len(self.fights)

    @property
    def profile(self) -> Profile:
        """The profile of a selection that isn't empty, and in which all share one."""
        return self.battle.lineup.combatants[self.who.flat[0]]

    @property
    def tactics(self) -> Tactics:
        return self.battle.lineup.tactics[self.side]

    @property
    def nobody(self) -> "Selection":
        return self.at(NOWHERE)

    def where(self, mask: Bools) -> "Selection":
        if mask.ndim == 0:
            return self if mask else self.at(NOWHERE)
        return self.at(mask.nonzero()[0])

    def at(self, places: Ints) -> "Selection":
        if len(places) == len(self.fights):
            return self
        return self.repeated(places)

    def repeated(self, places: Ints) -> "Selection":
        """Like `at`, but places may come more than once, so the result is only for reading."""
        return Selection(self.battle, self.side, narrow(self.who, places), self.fights.take(places))

    def split(self, values: Ints) -> Iterator[tuple[int, "Selection"]]:
        """A selection for each distinct value."""
        if self:
            for value, mask in distinct(values):
                yield value, self.where(mask)

    def each(self, values: Ints | int) -> Ints:
        """A fresh array with a value for each pair."""
        return np.full(len(self), values, np.int16)

    def foes(self) -> "Group":
        return Group(self.battle, 1 - self.side, self.fights)

    def allies(self) -> "Group":
        return Group(self.battle, self.side, self.fights)

    def roll(self, dice: Dice, why: str) -> Ints:
        if not self or not dice.pools:
            return self.each(dice.bonus)
        return self.battle.referee.roll(self, dice, why)

    def choose(self, question: str, options: Sequence[str], *, stock: Ints | int) -> Ints:
        """The option that each takes. `stock` is the choice when no player is there to ask."""
        if not self:
            return self.each(0)
        return self.battle.referee.choose(self, question, options, self.each(stock))

    def pick(self, group: "Group", allowed: Bools, preferred: Bools) -> "Selection":
        """One of `group` for each pair. Stock tactics take one of the `preferred` at random."""
        places = self.battle.referee.pick(self, group, allowed, preferred) if self else NOWHERE
        return group.member(places)

    def report(self, kind: str, **details: object) -> None:
        """Log an event for each pair, if the battle keeps a log."""
        if self.battle.log is not None:
            for place in range(len(self)):
                own = {name: _detail(value, place) for name, value in details.items()}
                self.battle.log.append(Event(kind, self.label(place), own))

    def label(self, place: int) -> str:
        return self.battle.lineup.labels[self.who[place] if self.who.ndim else self.who]

    def read(self, name: str) -> Ints:
        values = self.battle.fields.get(name)
        if values is None:
            return ZERO
        if self.who.ndim:
            return values.take(self._cells)
        row: Ints = values[self.who.item()]
        return row.take(self.fights)

    def write(self, name: str, value: Ints | int, dtype: type[np.signedinteger]) -> None:
        if self:
            self.battle.writable(name, dtype).reshape(-1)[self._cells] = value

    def fixed(self, name: str) -> Ints:
        return narrow(self.battle.lineup.column(name, self.side), self.who)

    @cached_property
    def _cells(self) -> Ints:
        return self.who * self.battle.size + self.fights


class Group(Combatants):
    """A run of one side's combatants in some fights. It reads as combatants × fights."""

    def __init__(
        self, battle: Battle, side: int, fights: Ints | None = None, rows: range | None = None
    ) -> None:
        self.battle = battle
        self.side = side
        self.fights = np.arange(battle.size) if fights is None else fights
        self.rows = battle.lineup.sides[side] if rows is None else rows
        self._slice = slice(self.rows.start, self.rows.stop)
        self._everywhere = fights is None

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Selection]:
        for combatant in self.rows:
            yield Selection(self.battle, self.side, np.array(combatant), self.fights)

    @property
    def first(self) -> Selection:
        return next(iter(self))

    def member(self, places: Ints) -> Selection:
        """The member at a place in each fight."""
        return Selection(self.battle, self.side, places + np.intp(self.rows.start), self.fights)

    def is_one(self, selection: Selection) -> Bools:
        """Marks the member that a selection holds in each fight."""
        marked: Bools = np.array(self.rows)[:, np.newaxis] == selection.who
        return marked

    def within(self, fights: Bools) -> "Group":
        return Group(self.battle, self.side, self.fights.compress(fights), self.rows)

    def where(self, mask: Bools) -> Selection:
        """Every marked member of every fight."""
        return self.pairs(mask)[0]

    def pairs(self, mask: Bools) -> tuple[Selection, Ints]:
        """The marked members, and for each, the place of its fight among this group's."""
        marked = self.spread(mask).ravel().nonzero()[0] if mask.any() else NOWHERE
        places, columns = np.divmod(marked, max(1, len(self.fights)))
        who = places + self.rows.start
        return Selection(self.battle, self.side, who, self.fights.take(columns)), columns

    def spread(self, mask: Bools) -> Bools:
        shape = (len(self.rows), len(self.fights))
        return mask if mask.shape == shape else np.broadcast_to(mask, shape)

    def read(self, name: str) -> Ints:
        values = self.battle.fields.get(name)
        if values is None:
            return ZERO
        rows = values[self._slice]
        return rows.copy() if self._everywhere else rows.take(self.fights, axis=1)

    def write(self, name: str, value: Ints | int, dtype: type[np.signedinteger]) -> None:
        self.battle.writable(name, dtype)[self._slice, self.fights] = value

    def fixed(self, name: str) -> Ints:
        values = self.battle.lineup.column(name, self.side)
        return values[self._slice, np.newaxis] if values.ndim else values


def _detail(value: object, place: int) -> object:
    if isinstance(value, Selection):
        return value.label(place)
    if isinstance(value, np.ndarray) and value.ndim:
        return value.item(place)
    return value.item() if isinstance(value, np.ndarray | np.generic) else value
