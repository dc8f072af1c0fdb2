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
    __slots__ = ()

    status = Field(np.int8)
    hp = Field()
    full_hp = Field()
    dropped = Field(np.int8)
    """It has been down at some time."""
    bleeding = Field(np.int8)
    disabled = Field(np.int8)
    """Down with an injury that healing can't undo."""
    lasting = Field(np.int8)
    """Its worst lasting wound: 1 heals in time, and 2 is maiming."""
    weakened = Field(np.int8)
    """How many injuries are each taking 2 off its attacks."""
    old_wounds = Field(np.int8)
    """It came to this fight with a lasting wound."""
    old_damage = Field()
    """The hit points that it was down by when a forecast began."""
    long_dead = Field(np.int8)
    """It died before a forecast began."""
    fighting_on = Field(np.int8)

    lost_actions = Field(np.int8)
    fumbled = Field(np.int8)
    """It has a mishap coming: −1 with a missile, or else its opponent's weapon size plus 1."""
    prone = Field(np.int8)
    disarmed = Field(np.int8)
    exposed = Field(np.int8)
    shieldless = Field(np.int8)
    armour_broken = Field(np.int8)
    arm_useless = Field(np.int8)
    confused = Field(np.int8)
    grip = Field(np.int8)
    held_by = Field()

    attack_mod = Field()
    damage_mod = Field()
    armour_mod = Field()
    missile_armour_mod = Field()
    save_mod = Field()
    body_mod = Field()
    speed_mod = Field()
    extra_attacks = Field()
    images = Field()

    limbs = Field(np.int8)
    limb_hp = Field()
    burned = Field()
    spent = Field()
    """Spells cast, or Hero Points used."""
    morale_checks = Field(np.int8)
    pooling_on = Field()
    """The hero, counted from 1, whom it has joined a pool against."""

    points = Field()
    physical_defence = Field()
    mental_defence = Field()
    physical_might = Field()
    """Above 0 while it has a super-scale physical defence."""
    mental_might = Field()
    invulnerability = Field()
    enraged = Field(np.int8)
    mob = Field()

    line = Fixed()
    """The place of its profile in the lineup."""
    back = Fixed()
    hero = Fixed()
    rank_and_file = Fixed()
    levelled = Fixed()
    caster = Fixed()
    hit_dice = Fixed()
    armour_class = Fixed()
    armour_shifts = Fixed()
    dexterity = Fixed()
    initiative = Fixed()
    constitution = Fixed()
    regeneration = Fixed()
    turning_column = Fixed()
    jointed = Fixed()
    armed = Fixed()
    weapon_size = Fixed()
    shield = Fixed()
    helmet = Fixed()
    metal_armour = Fixed()
    breakable_armour = Fixed()

    @property
    def standing(self) -> Bools:
        standing: Bools = self.status == Status.STANDING
        return standing

    def mark(self, name: str) -> Ints:
        """A small count that a rule keeps under a name of its own."""
        return self.read(f"mark {name}")

    def set_mark(self, name: str, value: Ints | int) -> None:
        self.write(f"mark {name}", value, np.int8)

    def ranks(self, ability: int) -> Ints:
        """The ranks above Average that a hero or villain has left in an ability."""
        return self.read(f"ability {ability}")

    def set_ranks(self, ability: int, ranks: Ints | int) -> None:
        self.write(f"ability {ability}", ranks, np.int16)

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
