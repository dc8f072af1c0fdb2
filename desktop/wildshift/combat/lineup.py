"""Everything that a fight needs to know, worked out once from the library."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, count
from operator import attrgetter

import numpy as np

from wildshift.combat.arrays import Ints, shared
from wildshift.combat.profiles import FOES, PARTY, Profile
from wildshift.combat.profiling import profile_of
from wildshift.combat.spellbook import Spellbook, spellbook_for
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import MOST_COMBATANTS, Crowd, Sides
from wildshift.rules.fantasy.effects import Grapple
from wildshift.rules.fantasy.outcomes import OUTCOMES
from wildshift.rules.fantasy.rule_tables import RuleTables, rule_tables
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.tactics import Tactics


@dataclass(frozen=True)
class Lineup:
    """Combatants are numbered from 0 in listed order, the party first."""

    rules: RuleSet
    tables: RuleTables
    spellbook: Spellbook
    tactics: tuple[Tactics, Tactics]
    profiles: tuple[Profile, ...]
    crowd: Crowd
    given_labels: tuple[str, ...] = ()
    """Set for a fight at the table, whose combatants keep their labels as others come and go."""

    @property
    def supers(self) -> bool:
        return any(profile.talents for profile in self.profiles)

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
        return list(self.given_labels) or new_labels([each.name for each in self.combatants], ())

    @cached_property
    def strikes(self) -> list[Strike]:
        return [strike for each in self.profiles for strike in each.strikes]

    @cached_property
    def grips(self) -> list[Grapple]:
        """Every way of being held. A combatant's `grip` is a place here, counted from 1."""
        return list(dict.fromkeys(grip for each in self.profiles for grip in each.grips))

    @cached_property
    def outcome_amounts(self) -> dict[str, Ints]:
        """Each mishap or injury table as OUTCOMES × totals from the lowest. 0 is absent."""
        return {
            table_id: np.array(
                [
                    [
                        table.outcomes.get(total, {}).get(word, 0)
                        for total in range(min(table.texts), max(table.texts) + 1)
                    ]
                    for word in OUTCOMES
                ],
                np.int16,
            )
            for table_id, table in self.tables.outcomes.items()
        }

    @property
    def ambusher(self) -> int | None:
        """The side that has surprise. If both do, neither does."""
        party, foes = (tactics.surprise for tactics in self.tactics)
        return None if party == foes else PARTY if party else FOES

    def lines(self, side: int | None = None) -> Iterator[tuple[Profile, range]]:
        """Each profile, with the combatants that share it."""
        ends = accumulate(profile.count for profile in self.profiles)
        for profile, end in zip(self.profiles, ends, strict=True):
            if side in (None, profile.side):
                yield profile, range(end - profile.count, end)

    def column(self, name: str, side: int) -> Ints:
        """A profile figure for each combatant, or just one if the whole side shares it."""
        if (name, side) not in self._columns:
            figures = (
                range(len(self.profiles))
                if name == "line"
                else map(attrgetter(name), self.profiles)
            )
            values = np.array([*figures], np.int16).repeat([each.count for each in self.profiles])
            own = {values[combatant] for combatant in self.sides[side]}
            self._columns[name, side] = shared(*own) if len(own) == 1 else values
        return self._columns[name, side]

    @cached_property
    def _columns(self) -> dict[tuple[str, int], Ints]:
        return {}


def new_labels(names: Sequence[str], used: Collection[str]) -> list[str]:
    """A label for each name that is like no other, and like none of those used before."""
    totals, taken, labels = Counter(names), set(used), []
    for name in names:
        again = name in taken or f"{name} 1" in taken
        numbered = (f"{name} {number}" for number in count(1 + (name in taken)))
        candidates = numbered if again or totals[name] > 1 else (name,)
        labels.append(next(each for each in candidates if each not in taken))
        taken.add(labels[-1])
    return labels


def line_up(sides: Sides, rules: RuleSet, catalog: Catalog, labels: tuple[str, ...] = ()) -> Lineup:
    sides.check_one_game()
    if sides.supers:
        # Of the switches, only these apply. Nobody dies of a conflict.
        rules = RuleSet(
            name=rules.name, ranks=rules.ranks, scale_adds=rules.scale_adds, at_zero="unconscious"
        )
    profiles = tuple(
        profile_of(member, combatant, side, rules, catalog)
        for side, members in ((PARTY, sides.party), (FOES, sides.foes))
        for member, combatant in members
    )
    total = sum(profile.count for profile in profiles)
    if total > MOST_COMBATANTS:
        raise WildshiftError(f"A fight holds at most {MOST_COMBATANTS} combatants, not {total:,}.")
    tables, spellbook = rule_tables(rules, catalog), spellbook_for(profiles, catalog)
    return Lineup(rules, tables, spellbook, sides.tactics, profiles, sides.crowd, labels)
