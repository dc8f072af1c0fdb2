"""What rules may know of a combatant, by name."""

from abc import ABC, abstractmethod

import numpy as np

from wildshift.combat.arrays import Bools, Ints
from wildshift.combat.battle import Status


class Field:
    """Something that changes during a fight. It starts at 0."""

    def __init__(self, dtype: type[np.signedinteger] = np.int16) -> None:
        self.dtype = dtype

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, combatants: "Combatants", owner: type) -> Ints:
        return combatants.read(self.name)

    def __set__(self, combatants: "Combatants", value: Ints | int) -> None:
        combatants.write(self.name, value, self.dtype)


class Fixed:
    """A figure of the combatant's profile."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, combatants: "Combatants", owner: type) -> Ints:
        return combatants.fixed(self.name)


class Combatants(ABC):
    status = Field(np.int8)
    hp = Field()
    full_hp = Field()
    morale_checks = Field(np.int8)

    back = Fixed()
    armour_class = Fixed()
    armour_shifts = Fixed()

    @property
    def standing(self) -> Bools:
        standing: Bools = self.status == Status.STANDING.value
        return standing

    def memory(self, slot: int) -> Ints:
        """The number of the spell in a slot."""
        return self.read(f"slot {slot}")

    def memorise(self, slot: int, spell: Ints | int) -> None:
        self.write(f"slot {slot}", spell, np.int16)

    @abstractmethod
    def read(self, name: str) -> Ints: ...

    @abstractmethod
    def write(self, name: str, value: Ints | int, dtype: type[np.signedinteger]) -> None: ...

    @abstractmethod
    def fixed(self, name: str) -> Ints: ...
