"""Selections and groups: the only code that indexes a battle's arrays.

A rule narrows a selection with `where` and reads and writes it by name, as in
`victim.where(victim.hp <= 0).status = Status.DEAD`.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from wildshift.combat.arrays import Bools, Ints, distinct, shared, some
from wildshift.combat.battle import Battle, Event, Status
from wildshift.combat.fields import Combatants
from wildshift.combat.profiles import Profile
from wildshift.dice import Dice
from wildshift.rules.tactics import Tactics

ZERO = shared(0)
NOWHERE = np.zeros(0, np.intp)


class Selection(Combatants):
    """Pairs of a combatant and a fight, all from one side, and never the same pair twice.

    A pair is held as its cell in the battle's arrays, so narrowing is one NumPy call. `only` is
    the combatant, when every pair is known to have the same one.
    """

    __slots__ = ("_cells", "_fights", "_only", "_who", "battle", "side", "size")

    def __init__(self, battle: Battle, side: int, cells: Ints, only: int | None = None) -> None:
        self.battle = battle
        self.side = side
        self.size = len(cells)
        self._cells = cells
        self._only = only
        self._who: Ints | None = None
        self._fights: Ints | None = None

    @classmethod
    def of(cls, battle: Battle, side: int, who: Ints, fights: Ints) -> "Selection":
        return cls(battle, side, np.multiply(who, battle.size, dtype=np.intp) + fights)

    def __len__(self) -> int:
        return self.size

    @property
    def who(self) -> Ints:
        if self._who is None:
            self._who = (
                self._cells // self.battle.size if self._only is None else shared(self._only)
            )
        return self._who

    @property
    def fights(self) -> Ints:
        if self._fights is None:
            who = self.who if self._only is None else self._only
            self._fights = self._cells - who * self.battle.size
        return self._fights

    @property
    def profile(self) -> Profile:
        """The profile of a selection that isn't empty, and in which all share one."""
        first = self._cells.item(0) // self.battle.size if self._only is None else self._only
        return self.battle.lineup.combatants[first]

    @property
    def tactics(self) -> Tactics:
        return self.battle.lineup.tactics[self.side]

    @property
    def nobody(self) -> "Selection":
        return Selection(self.battle, self.side, NOWHERE, self._only)

    def where(self, mask: Bools) -> "Selection":
        if not mask.ndim:
            return self if mask else self.nobody
        places = mask.nonzero()[0]
        if len(places) == self.size:
            return self
        return Selection(self.battle, self.side, self._cells[places], self._only)

    def at(self, places: Ints) -> "Selection":
        """Where places repeat, as a sweep's attacker does, don't add to a field."""
        return Selection(self.battle, self.side, self._cells[places], self._only)

    def split(self, values: Ints) -> Iterator[tuple[int, "Selection"]]:
        """A selection for each distinct value."""
        if self:
            for value, mask in distinct(values):
                yield value, self.where(mask)

    def each(self, values: Ints | Bools | int) -> Ints:
        """A fresh array with a value for each pair."""
        fresh = np.empty(self.size, np.int16)
        fresh[:] = values
        return fresh

    def unmarked(self) -> Bools:
        return np.zeros(self.size, np.bool_)

    def foes(self) -> "Group":
        return Group(self.battle, 1 - self.side, self.fights)

    def allies(self) -> "Group":
        return Group(self.battle, self.side, self.fights)

    def roll(self, dice: Dice, why: str) -> Ints:
        if not self.size or not dice.pools:
            return self.each(dice.bonus)
        return self.battle.referee.roll(self, dice, why)

    def choose(self, question: str, options: Sequence[str], *, stock: Ints | Bools | int) -> Ints:
        """The option that each takes. `stock` is the choice when no player is there to ask."""
        if not self:
            return self.each(0)
        return self.battle.referee.choose(self, question, options, self.each(stock))

    def opts(
        self, able: Bools, question: str, options: tuple[str, str], *, stock: Ints | Bools | int
    ) -> Bools:
        """Marks those who are `able` and take the second option. `stock` covers every pair."""
        taking = self.unmarked() | able
        if some(taking):
            wanted = self.each(stock)[taking]
            taking[taking] = self.where(taking).choose(question, options, stock=wanted) == 1
        return taking

    @property
    def consulted(self) -> bool:
        """Whether a player is there to be offered what stock tactics leave to the dice."""
        return bool(self.size) and self.side in self.battle.referee.players

    def pick(self, group: "Group", allowed: Bools, preferred: Bools, what: str) -> "Selection":
        """One of `group` for each pair, as the target of `what`.

        Stock tactics take one of the `preferred` at random.
        """
        referee = self.battle.referee
        places = referee.pick(self, group, allowed, preferred, what) if self else NOWHERE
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
        if values is None or name in self.battle.blank[self.side]:
            return ZERO
        return values.take(self._cells)

    def write(self, name: str, value: Ints | int, dtype: type[np.signedinteger]) -> None:
        if self.size:
            self.battle.blank[self.side].discard(name)
            self.battle.writable(name, dtype).ravel()[self._cells] = value

    def fixed(self, name: str) -> Ints:
        values = self.battle.lineup.column(name, self.side)
        if not values.ndim:
            return values
        figures: Ints = values.take(self.who) if self._only is None else values[self._only]
        return figures


class Group(Combatants):
    """A run of one side's combatants in some fights. It reads as combatants × fights."""

    def __init__(
        self, battle: Battle, side: int, fights: Ints | None = None, rows: range | None = None
    ) -> None:
        self.battle = battle
        self.side = side
        self.fights = battle.columns if fights is None else fights
        self.rows = battle.lineup.sides[side] if rows is None else rows
        self._slice = slice(self.rows.start, self.rows.stop)
        self._everywhere = fights is None

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Selection]:
        for combatant in self.rows:
            yield Selection(
                self.battle, self.side, self.fights + combatant * self.battle.size, combatant
            )

    @property
    def first(self) -> Selection:
        return next(iter(self))

    def member(self, places: Ints) -> Selection:
        """The member at a place in each fight."""
        return Selection.of(self.battle, self.side, places + np.int16(self.rows.start), self.fights)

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
        marked = self.spread(mask).ravel().nonzero()[0] if some(mask) else NOWHERE
        places = marked // max(1, len(self.fights))
        columns = marked - places * len(self.fights)
        who = places + self.rows.start
        return Selection.of(self.battle, self.side, who, self.fights.take(columns)), columns

    @property
    def standing(self) -> Bools:
        """As for any combatants, but without copying: this is the kernel's commonest question."""
        status = self.battle.fields["status"][self._slice]
        standing: Bools = (
            status if self._everywhere else status.take(self.fights, 1)
        ) == Status.STANDING
        return standing

    def spread(self, mask: Bools) -> Bools:
        shape = (len(self.rows), len(self.fights))
        return mask if mask.shape == shape else np.broadcast_to(mask, shape)

    def read(self, name: str) -> Ints:
        values = self.battle.fields.get(name)
        if values is None or name in self.battle.blank[self.side]:
            return ZERO
        rows = values[self._slice]
        return rows.copy() if self._everywhere else rows.take(self.fights, axis=1)

    def write(self, name: str, value: Ints | int, dtype: type[np.signedinteger]) -> None:
        self.battle.blank[self.side].discard(name)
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
