"""Built-in numbers that belong to no library entry. A `Catalog` provides them."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from wildshift.rules.document import Part


class Band(Part, frozen=True, kw_only=True):
    """One row of a table that is looked up by Hit Dice."""

    up_to: float
    """The highest Hit Dice rating in the band. The last band is open-ended."""


class AttackBand(Band, frozen=True, kw_only=True):
    """The attack bonus for a range of Hit Dice."""

    bonus: int


class SaveBand(Band, frozen=True, kw_only=True):
    """The saves for a range of Hit Dice."""

    saves: tuple[int, int, int, int, int]


class XpBand(Band, frozen=True, kw_only=True):
    """The XP award for a range of Hit Dice."""

    base: int
    per_special: int


B = TypeVar("B", bound=Band)


class MonsterProgress(Part, frozen=True, kw_only=True):
    """Monsters' attack bonus, saves and XP, looked up by the `dice` or `rating` of `HitDice`."""

    attack: tuple[AttackBand, ...]
    saves: tuple[SaveBand, ...]
    xp: tuple[XpBand, ...]
    xp_per_die_beyond: int

    def attack_bonus(self, rating: float) -> int:
        return _band(self.attack, rating).bonus

    def saves_for(self, dice: float) -> tuple[int, int, int, int, int]:
        return _band(self.saves, dice).saves

    def xp_for(self, dice: float, rating: float) -> tuple[int, int]:
        """The base award, and what each special ability adds."""
        band = _band(self.xp, rating)
        beyond = ceil(max(0, dice - self.xp[-1].up_to)) * self.xp_per_die_beyond
        return band.base + beyond, band.per_special + beyond


def _band(bands: Sequence[B], rating: float) -> B:
    return next((band for band in bands if rating <= band.up_to), bands[-1])


class ConflictNumbers(Part, frozen=True, kw_only=True):
    """The fixed numbers of a supers conflict, such as what a Stunt adds."""

    weakness_penalty: int
    hampered_penalty: int
    spread_penalty: int
    point_bonus: int
    stunt_bonus: int
    improvised_ranks: int
    second_wind: str
    ready_bonus: int
    brief_rounds: int
    heroes_an_action: int
    fight_for_master_attack: int
    fight_for_master_defence: int
    highest_mastery: int
    bystander_tn: int
    blast_mod: int
    crowd_target: int
    people_a_point: int
    points_for_a_whole_crowd: int
    smallest_mob: int
    largest_mob_bonus: int
