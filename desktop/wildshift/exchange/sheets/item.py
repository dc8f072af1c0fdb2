"""The blocks of an item's sheet."""

from wildshift.exchange.sheets.mechanics import describe_special
from wildshift.exchange.sheets.model import Block, Lines, filled
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.equipment import Weapon
from wildshift.rules.fantasy.items import AsWeapon, Item
from wildshift.rules.figures import counted, signed, with_plus


def item_blocks(item: Item, catalog: Catalog) -> list[Block]:
    marks = {"magical": item.magical, "cursed": item.cursed}
    kind = [item.category, *(mark for mark, has in marks.items() if has)]
    cost = f"{item.cost:,} gp" if item.lot == 1 else f"{item.cost:,} gp for {item.lot}"
    armour = item.as_armour
    facts = filled(
        ("Kind", ", ".join(kind).capitalize()),
        ("Cost", cost if item.cost else ""),
        ("Weight", counted(item.weight, "coin") if item.weight else ""),
        ("Used by", "" if item.used_by == "anyone" else item.used_by.capitalize()),
        ("Fights as", _as_weapon(item.as_weapon, catalog) if item.as_weapon else ""),
        ("Worn as", with_plus(armour.worn, armour.plus).capitalize() if armour else ""),
        ("Strength", str(item.strength or "")),
        ("Movement", f"{item.move}'" if item.move else ""),
        ("Attack bonus", f"At least {signed(item.attack)}" if item.attack else ""),
        ("Charges", item.charges if item.spends == "charge" else ""),
        ("Spells", str(item.spell_count or "")),
    )
    powers = ((power.name or item.name, describe_special(power, item)) for power in item.powers)
    return [Lines("", facts), Lines("In a forecast", filled(*powers))]


def _as_weapon(stats: AsWeapon, catalog: Catalog) -> str:
    parts = [with_plus(catalog.get_document(stats.weapon, Weapon).name, stats.plus)]
    if stats.silver:
        parts.append("silver")
    if stats.element:
        parts.append(stats.element)
    if stats.bane:
        parts.append(f"{signed(stats.bane.plus)} against {stats.bane.against}")
    return ", ".join(parts)
