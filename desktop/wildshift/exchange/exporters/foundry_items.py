"""What a Foundry actor carries and can do."""

from collections.abc import Sequence
from typing import Any

from wildshift.dice import Dice
from wildshift.exchange.exporters.foundry_text import paragraphs_html
from wildshift.exchange.exporters.stat_block import formula
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.equipment import armour_class_of, ascending
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.strike import Strike

Item = dict[str, Any]
_ARMOURS = {"leather": ("light", 200), "chain": ("heavy", 400), "plate": ("heavy", 500)}
"""Each one's type, and its weight in coins."""


def weapon(strike: Strike, damage: Dice, bonus: int = 0) -> Item:
    """A weapon. Foundry adds Strength and Dexterity, and groups a routine's attacks by colour."""
    return _item(
        strike.name,
        "weapon",
        "",
        damage=formula(damage),
        bonus=bonus,
        melee=not strike.missile,
        missile=strike.missile,
        pattern="green" if strike.missile else "red",
        counter={"value": strike.count, "max": strike.count},
    )


def ability(name: str, text: str) -> Item:
    return _item(name, "ability", text, pattern="white", requirements="")


def armour(character: Character) -> list[Item]:
    worn = []
    if character.armour in _ARMOURS:
        (kind, weight), ac = _ARMOURS[character.armour], armour_class_of(character.armour)
        worn.append(_worn(character.armour.title(), kind, ac, ascending(ac), weight))
    if character.shield:
        worn.append(_worn("Shield", "shield", 1, 1, 100))
    return worn


def spells(held: Sequence[Spell], spell_list: str, book: Sequence[Spell] = ()) -> list[Item]:
    names = [spell.name for spell in held]
    return [
        _item(
            name,
            "spell",
            spell.notes,
            lvl=spell.level_on(spell_list),
            memorized=names.count(name),
            cast=names.count(name),
            **{"class": spell_list.title()},
        )
        for name, spell in {spell.name: spell for spell in (*held, *book)}.items()
    ]


def _worn(name: str, kind: str, ac: int, aac: int, weight: int) -> Item:
    ratings = {"ac": {"value": ac}, "aac": {"value": aac}}
    return _item(name, "armor", "", type=kind, equipped=True, weight=weight, **ratings)


def _item(name: str, kind: str, text: str, **system: Any) -> Item:
    """An item. A blank name, which Foundry refuses, is replaced by its kind."""
    described = system | {"description": paragraphs_html(text), "tags": []}
    return {"name": name.strip() or kind.title(), "type": kind, "system": described}
