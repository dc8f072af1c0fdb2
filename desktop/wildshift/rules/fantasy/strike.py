"""Attacks with their numbers worked out."""

from collections.abc import Iterable
from dataclasses import dataclass

from wildshift.dice import Dice
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.feats import Feats
from wildshift.rules.fantasy.items import Bane
from wildshift.rules.figures import ZERO, Figure


@dataclass(frozen=True, kw_only=True)
class Strike:
    """One way of attacking with its numbers worked out, as sheets show it and fights play it."""

    name: str
    count: int = 1
    missile: bool = False
    range: int = 0
    """The farthest that a missile goes, in feet."""
    volleys: int | None = None
    dice: Dice
    bonus: Figure
    """Added to the attack roll."""
    extra: Figure = ZERO
    """Added to the damage roll, whichever dice are rolled."""
    shifts: Figure
    """Steps up the ladder from a d6, before the target's armour."""
    size: int = 1
    """0 is small and 2 is large."""
    harms: frozenset[str] = frozenset()
    """The kinds of harm that it does, for resistances to match, such as "blunt" or "mundane"."""
    feats: Feats | None = None
    riders: tuple[Special, ...] = ()
    """Specials that come with a hit."""
    times: int = 1
    bane: Bane | None = None
    """Here its plus is what it adds to the weapon's usual one."""
    slow: bool = False
    reloads: bool = False
    ammunition: str | None = None
    """The id of the item that each shot spends."""
    spare: bool = False
    """It is kept for what the usual weapons can't hurt."""

    @property
    def damage(self) -> Dice:
        return self.dice + self.extra.value


def harms_of(
    edge: str | None, *, missile: bool, magical: bool, large: bool, silver: bool = False
) -> frozenset[str]:
    """The kinds of harm that an attack does, for matching against resistances."""
    marks = {
        edge or "": bool(edge),
        "missiles": missile,
        "mundane": not magical,
        "unsilvered": not (magical or silver),
        "man-sized": not large,
    }
    return frozenset(harm for harm, has in marks.items() if has)


def riders_of(specials: Iterable[Special], attack: str, *, missile: bool) -> tuple[Special, ...]:
    """The specials that take effect when this attack hits."""

    def carried(special: Special) -> bool:
        return special.attack.casefold() == attack.casefold() if special.attack else not missile

    return tuple(special for special in specials if special.use == "hit" and carried(special))
