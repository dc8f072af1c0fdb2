"""Everything that a fight needs to know, worked out once from the library."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

import numpy as np

from wildshift.combat.arrays import Ints, shared
from wildshift.combat.profiles import FOES, PARTY, Profile, profile_of
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import MOST_COMBATANTS, Sides
from wildshift.rules.fantasy.die_shift import Ladder, ladder_of
from wildshift.rules.fantasy.spells import Spell, spells_by_level
from wildshift.rules.ruleset import RuleSet


@dataclass(frozen=True)
class Spellbook:
    """Spells by number, as arrays hold them. Number 0 is no spell."""

    spells: dict[str, Spell]
    wild_lists: dict[int, list[str]]

    @cached_property
    def ids(self) -> list[str]:
        return ["", *self.spells]

    def number(self, spell_id: str | None) -> int:
        return self.ids.index(spell_id or "")

    def spell(self, number: int) -> Spell:
        return self.spells[self.ids[number]]

    def wild_list(self, level: int) -> Ints:
        return np.array([self.number(key) for key in self.wild_lists.get(level, [])], np.int16)


@dataclass(frozen=True)
class Lineup:
    """Combatants are numbered from 0 in listed order, the party first."""

    rules: RuleSet
    ladder: Ladder
    spellbook: Spellbook
    profiles: tuple[Profile, ...]
    _columns: dict[tuple[str, int], Ints] = field(default_factory=dict, compare=False)

    @cached_property
    def combatants(self) -> list[Profile]:
        return [profile for profile in self.profiles for _ in range(profile.count)]

    @cached_property
    def sides(self) -> tuple[range, range]:
        party = sum(profile.count for profile in self.profiles if profile.side == PARTY)
        return range(party), range(party, len(self.combatants))

    @cached_property
    def labels(self) -> list[str]:
        """Names, numbered where several share one: "Gnoll 3"."""
        names = [profile.name for profile in self.combatants]
        return [
            f"{name} {names[: index + 1].count(name)}" if names.count(name) > 1 else name
            for index, name in enumerate(names)
        ]

    def lines(self, side: int | None = None) -> Iterator[tuple[Profile, range]]:
        """Each profile, with the combatants that share it."""
        ends = accumulate(profile.count for profile in self.profiles)
        for profile, end in zip(self.profiles, ends, strict=True):
            if side in (None, profile.side):
                yield profile, range(end - profile.count, end)

    def column(self, name: str, side: int) -> Ints:
        """A profile figure for each combatant, or just one if the whole side shares it."""
        if (name, side) not in self._columns:
            values = np.array([getattr(profile, name) for profile in self.combatants], np.int16)
            own = {values[combatant] for combatant in self.sides[side]}
            self._columns[name, side] = shared(*own) if len(own) == 1 else values
        return self._columns[name, side]


def line_up(sides: Sides, rules: RuleSet, catalog: Catalog) -> Lineup:
    profiles = tuple(
        profile_of(member, combatant, side, rules, catalog)
        for side, members in ((PARTY, sides.party), (FOES, sides.foes))
        for member, combatant in members
    )
    total = sum(profile.count for profile in profiles)
    if total > MOST_COMBATANTS:
        raise WildshiftError(f"A fight holds at most {MOST_COMBATANTS} combatants, not {total:,}.")
    return Lineup(rules, ladder_of(rules, catalog), _spellbook(profiles, catalog), profiles)


def _spellbook(profiles: tuple[Profile, ...], catalog: Catalog) -> Spellbook:
    wild = any(slot.wild is not None for profile in profiles for slot in profile.slots)
    wild_lists = spells_by_level("magic-user", catalog) if wild else {}
    ids = [slot.spell for profile in profiles for slot in profile.slots if slot.spell]
    ids += [spell_id for listed in wild_lists.values() for spell_id in listed]
    return Spellbook({spell_id: catalog.get(spell_id, Spell) for spell_id in ids}, wild_lists)
