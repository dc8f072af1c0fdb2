"""Every weapon that a character could attack with, whether it is its own or an item."""

from dataclasses import dataclass, replace

from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.character import Character, Wielded
from wildshift.rules.fantasy.effects import Element, Special
from wildshift.rules.fantasy.equipment import Weapon
from wildshift.rules.fantasy.goods import Carried, item_of
from wildshift.rules.fantasy.items import Bane
from wildshift.rules.figures import with_plus

BARE_HANDS = "weapon/unarmed"


@dataclass(frozen=True, kw_only=True)
class Arm:
    """A weapon, with all that is special about this one."""

    name: str
    weapon: Weapon
    plus: int = 0
    magical: bool = False
    silver: bool = False
    element: Element | None = None
    bane: Bane | None = None
    powers: tuple[Special, ...] = ()
    ammunition: str | None = None
    """The id of the item that each shot spends."""
    spare: bool = False
    """It is kept for what the usual weapons can't hurt."""


def arms_of(character: Character, catalog: Catalog) -> list[Arm]:
    """Items in hand, then its own weapons or bare hands, and then the spares in its pack."""
    items = [(each, item_of(each, catalog)) for each in character.goods.items]
    weapons = [each for each, item in items if item.as_weapon and item.category != "ammunition"]
    ready = [_item_arm(each, catalog) for each in weapons if each.in_use]
    ready += [_own_arm(each, catalog) for each in character.weapons]
    ready = ready or [_own_arm(Wielded(weapon=BARE_HANDS), catalog)]
    names = {arm.name for arm in ready}
    spares = [_item_arm(each, catalog) for each in weapons if not each.in_use]
    arms = ready + [arm for arm in spares if arm.name not in names]
    arms = [each for arm in arms for each in _lit_and_unlit(arm)]
    for carried, item in items:
        if item.as_weapon and item.category == "ammunition":
            arms += _loaded(_item_arm(carried, catalog), carried.item, arms)
    return arms


def _own_arm(wielded: Wielded, catalog: Catalog) -> Arm:
    weapon = catalog.get_document(wielded.weapon, Weapon)
    name = with_plus(wielded.name or weapon.name, wielded.plus)
    return Arm(name=name, weapon=weapon, plus=wielded.plus, magical=wielded.plus > 0)


def _item_arm(carried: Carried, catalog: Catalog) -> Arm:
    item = item_of(carried, catalog)
    assert item.as_weapon is not None
    return Arm(
        name=item.name,
        weapon=catalog.get_document(item.as_weapon.weapon, Weapon),
        plus=item.as_weapon.plus,
        magical=item.magical or item.as_weapon.plus > 0,
        silver=item.as_weapon.silver,
        element=item.as_weapon.element,
        bane=item.as_weapon.bane,
        powers=item.powers,
        spare=not carried.in_use,
    )


def _lit_and_unlit(arm: Arm) -> list[Arm]:
    """A magic weapon's flame or frost can be put out, for foes that it wouldn't hurt."""
    if not (arm.magical and arm.element):
        return [arm]
    return [
        arm,
        replace(arm, name=f"{arm.name}, unlit", element=None, bane=None, powers=(), spare=True),
    ]


def _loaded(shot: Arm, item_id: str, arms: list[Arm]) -> list[Arm]:
    """The first of the arms that can shoot this ammunition, loaded with it."""
    kind = shot.weapon.ammunition
    bows = [arm for arm in arms if kind and arm.weapon.ammunition == kind and not arm.ammunition]
    return [
        Arm(
            name=f"{bow.name} with {shot.name}",
            weapon=bow.weapon,
            plus=bow.plus + shot.plus,
            magical=bow.magical or shot.magical,
            silver=shot.silver,
            element=shot.element,
            bane=shot.bane,
            powers=shot.powers,
            ammunition=item_id,
            spare=True,
        )
        for bow in bows[:1]
    ]
