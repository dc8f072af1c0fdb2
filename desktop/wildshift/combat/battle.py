"""The state of a batch of fights between the same combatants."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from wildshift.combat.arrays import Bools, Ints, some
from wildshift.combat.lineup import Lineup

if TYPE_CHECKING:
    from wildshift.combat.playbook import Playbook
    from wildshift.combat.referee import Referee

ALWAYS_ARRAYS = frozenset({"status", "hp", "full_hp"})


class Status:
    """Plain numbers, since NumPy is slow with enums. From ASLEEP on, a combatant is helpless."""

    STANDING, FLED, CHARMED, ASLEEP, HELD, WITLESS, DOWN, DEAD = range(8)


@dataclass(frozen=True)
class Event:
    """Something that happened, for `narration` to word."""

    kind: str
    who: str
    details: dict[str, object]


@dataclass
class Battle:
    lineup: Lineup
    playbook: "Playbook"
    referee: "Referee"
    numbers: Ints
    """Which fight each column is. Columns go as their fights finish."""
    round: int = 0
    fields: dict[str, Ints] = field(default_factory=dict)
    """Arrays of combatants × fights. One that is all zero needn't exist."""
    log: list[Event] | None = None
    harm: Counter[int] = field(default_factory=Counter)
    """The hit points that each line of foes has cost the party, over the whole batch."""

    @cached_property
    def size(self) -> int:
        return len(self.numbers)

    @cached_property
    def blank(self) -> tuple[set[str], set[str]]:
        """For each side, fields that exist but are known to be all zero there."""
        return set(), set()

    @cached_property
    def columns(self) -> Ints:
        return np.arange(self.size)

    def only(self, fights: Bools) -> "Battle":
        columns = fights.nonzero()[0]
        fields = {name: values.take(columns, axis=1) for name, values in self.fields.items()}
        return replace(self, numbers=self.numbers.take(columns), fields=fields)

    def without(self, fights: Bools) -> "Battle":
        """The last fights fill the gaps, which is far quicker than closing them up."""
        size = self.size - np.count_nonzero(fights)
        gaps, last = fights[:size].nonzero()[0], size + (~fights[size:]).nonzero()[0]

        def kept(values: Ints) -> Ints:
            shorter = values[..., :size].copy()
            shorter[..., gaps] = values.take(last, axis=-1)
            return shorter

        fields = {name: kept(values) for name, values in self.fields.items()}
        rest = replace(self, numbers=kept(self.numbers), fields=fields)
        for blank, rows in zip(rest.blank, self.lineup.sides, strict=True):
            side = slice(rows.start, rows.stop)
            blank.update(name for name, values in fields.items() if not some(values[side]))
            blank -= ALWAYS_ARRAYS
        return rest

    @staticmethod
    def joined(parts: "list[Battle]") -> "Battle":
        """The fights of several parts of one battle."""
        kinds = {name: values.dtype.type for each in parts for name, values in each.fields.items()}
        fields = {
            name: np.concatenate([each.writable(name, kind) for each in parts], axis=1)
            for name, kind in kinds.items()
        }
        return replace(
            parts[0], numbers=np.concatenate([each.numbers for each in parts]), fields=fields
        )

    def writable(self, name: str, dtype: type[np.signedinteger]) -> Ints:
        if name not in self.fields:
            self.fields[name] = np.zeros((len(self.lineup.combatants), self.size), dtype)
        return self.fields[name]
