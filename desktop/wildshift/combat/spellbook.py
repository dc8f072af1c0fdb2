"""The spells that can turn up in a fight, by number, as arrays hold them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wildshift.combat.arrays import Bools, Ints
from wildshift.combat.profiles import Profile
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.effects import Mechanics
from wildshift.rules.fantasy.spells import Spell, spells_by_level


@dataclass(frozen=True)
class Spellbook:
    """Number 0 is no spell."""

    spells: dict[str, Spell]
    wild_lists: dict[int, list[str]]
    originals: dict[str, str]
    """For the user's version of a built-in spell, the one that stands for it on a wild list."""

    @cached_property
    def ids(self) -> list[str]:
        return ["", *self.spells]

    def number(self, key: str | None) -> int:
        return self.ids.index(key or "")

    def spell(self, number: int) -> Spell:
        return self.spells[self.ids[number]]

    def wild_list(self, level: int) -> Ints:
        return np.array([self.number(key) for key in self.wild_lists.get(level, [])], np.int16)

    def as_listed(self, numbers: Ints) -> Ints:
        for version, original in self.originals.items():
            numbers = np.where(numbers == self.number(version), self.number(original), numbers)
        return numbers

    def which(self, numbers: Ints, test: Callable[[Mechanics], object]) -> Bools:
        passing = [n for n in set(numbers.ravel().tolist()) if n and test(self.spell(n).mechanics)]
        marked = np.zeros(len(self.ids), np.bool_)
        marked[passing] = True
        return marked[numbers]


def spellbook_for(profiles: Sequence[Profile], catalog: Catalog) -> Spellbook:
    slots = [slot for profile in profiles for slot in profile.slots]
    wild = any(slot.wild is not None for slot in slots)
    wild_lists = spells_by_level("magic-user", catalog) if wild else {}
    spells = {key: catalog.get(key, Spell) for listed in wild_lists.values() for key in listed}
    held = {slot.key: slot.spell for slot in slots if slot.key}
    sources = ((key, catalog.original_of(spell)) for key, spell in held.items())
    originals = {key: source for key, source in sources if source and source in spells}
    return Spellbook(spells | held, wild_lists, originals)
