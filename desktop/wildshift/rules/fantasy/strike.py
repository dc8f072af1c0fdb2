"""One way of attacking, worked out. Sheets show it and the fight kernel plays it."""

from collections.abc import Iterable
from dataclasses import dataclass

from wildshift.dice import Dice
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.feats import Feats
from wildshift.rules.figures import ZERO, Figure


@dataclass(frozen=True, kw_only=True)
class Strike:
    name: str
    count: int = 1
    missile: bool = False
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
    """What a resistance might answer to, such as "blunt" or "mundane"."""
    feats: Feats | None = None
    riders: tuple[Special, ...] = ()
    """Specials that come with a hit."""
    times: int = 1

    @property
    def damage(self) -> Dice:
        return self.dice + self.extra.value


def harms_of(edge: str | None, *, missile: bool, magical: bool, large: bool) -> frozenset[str]:
    marks = {edge or "": bool(edge), "missiles": missile, "mundane": not magical}
    return frozenset(harm for harm, has in (marks | {"man-sized": not large}).items() if has)


def riders_of(specials: Iterable[Special], attack: str, *, missile: bool) -> tuple[Special, ...]:
    def carried(special: Special) -> bool:
        return special.attack.casefold() == attack.casefold() if special.attack else not missile

    return tuple(special for special in specials if special.use == "hit" and carried(special))
