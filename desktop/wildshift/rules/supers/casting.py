"""What one batch of rolled supers shares: the dice, and the names and stories that are taken."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, islice
from typing import TypeVar

from wildshift.dice import Roller
from wildshift.rules.catalog import Catalog, loosely
from wildshift.rules.supers.concepts import contradicts
from wildshift.rules.supers.hero import Super
from wildshift.rules.tables import Table

T = TypeVar("T")
NAMED_KINDS = ("hero", "villain", "party", "adventure", "creature", "power")
"""A rolled name is never that of an entry of these kinds."""
MOST_REMEMBERED = 100
"""How many of the library's heroes, and of its villains, are read for their stories."""
MOST_TRIES = 20


class Casting:
    """Rolls for a batch of supers, who then differ from each other and from the library's."""

    def __init__(self, catalog: Catalog, roller: Roller) -> None:
        self.catalog, self.roller = catalog, roller
        self.stories: Counter[str] = Counter()
        """How often each story has been told."""
        self.alter_egos: Counter[str] = Counter()
        """How often each first name and surname has been used."""
        self._names = {
            loosely(name) for kind in NAMED_KINDS for name in catalog.names(kind).values()
        }
        tables = reversed(catalog.every(Table).values())
        self._stand_ins = {each.stands_in_for: each for each in tables if each.dice}
        for kind in ("hero", "villain"):
            for entry_id in islice(reversed(catalog.names(kind)), MOST_REMEMBERED):
                if isinstance(found := catalog.find_document(entry_id), Super):
                    self.add(found)

    def add(self, hero: Super) -> None:
        """Note that a super's names and story are taken."""
        self._names.add(loosely(hero.name))
        self.alter_egos.update(hero.alter_ego.split())
        if hero.telling:
            self.stories[hero.telling.story] += 1

    def is_free(self, name: str) -> bool:
        return loosely(name) not in self._names

    def free_name(self, names: Iterable[str]) -> str:
        """The first name that is free, or else the first name with a number after it."""
        tried = []
        for name in names:
            if self.is_free(name):
                return name
            tried.append(name)
        return next(filter(self.is_free, (f"{tried[0]} {number}" for number in count(2))))

    def pick(self, options: Sequence[T]) -> T:
        """A choice that is too small to ask a player with real dice for."""
        return self.roller.for_details().pick(options, "A detail")

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.roller.for_details().pick_several(options, len(options), "A detail")

    def is_replaced(self, table_id: str) -> bool:
        """Whether the GM has put a table of their own in this one's place."""
        return table_id in self._stand_ins

    def rows(self, table_id: str) -> tuple[str, ...]:
        return tuple(row.text for row in self._table(table_id).rows) or ("",)

    def _table(self, table_id: str) -> Table:
        return self._stand_ins.get(table_id) or self.catalog.get_document(table_id, Table)

    def roll_on(self, table_id: str, facts: Sequence[str] = ()) -> str:
        """Roll again, within reason, while the result is one of the facts or contradicts them."""
        for _ in range(MOST_TRIES):
            text = self._table(table_id).roll(self.roller.for_details())
            if text not in facts and not contradicts(text, facts):
                break
        return text
