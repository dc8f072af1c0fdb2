"""Monsters' attack bonus, saves and XP by Hit Dice."""

from collections.abc import Sequence
from math import ceil
from typing import TypeVar

from wildshift.rules.document import Part
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.saves import Saves


class Band(Part, frozen=True, kw_only=True):
    up_to: float
    """The highest Hit Dice rating in the band. The last band is open-ended."""


class AttackBand(Band, frozen=True, kw_only=True):
    bonus: int


class SaveBand(Band, frozen=True, kw_only=True):
    saves: Saves


class XpBand(Band, frozen=True, kw_only=True):
    base: int
    per_special: int


B = TypeVar("B", bound=Band)


class MonsterProgress(Part, frozen=True, kw_only=True):
    attack: tuple[AttackBand, ...]
    saves: tuple[SaveBand, ...]
    xp: tuple[XpBand, ...]
    xp_per_die_beyond: int

    def attack_bonus(self, hit_dice: HitDice) -> int:
        return _band(self.attack, hit_dice.rating).bonus

    def saves_for(self, hit_dice: HitDice) -> Saves:
        return _band(self.saves, hit_dice.dice).saves

    def xp_for(self, hit_dice: HitDice) -> tuple[int, int]:
        """The base award, and what each special ability adds."""
        band = _band(self.xp, hit_dice.rating)
        beyond = ceil(max(0, hit_dice.dice - self.xp[-1].up_to)) * self.xp_per_die_beyond
        return band.base + beyond, band.per_special + beyond


def _band(bands: Sequence[B], rating: float) -> B:
    return next((band for band in bands if rating <= band.up_to), bands[-1])
