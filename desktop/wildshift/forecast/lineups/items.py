"""A character's items as the kernel plays them."""

from msgspec import structs

from wildshift.forecast.lineups.specials import is_left_out
from wildshift.forecast.lineups.spells import build_special, build_spell, with_harms
from wildshift.kernel.fantasy import profile as kernel
from wildshift.kernel.fantasy import spell as kernel_spell
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.effects import AnyEffect, Damage, Modifier, Special
from wildshift.rules.fantasy.goods import item_of
from wildshift.rules.fantasy.goods_text import read_goods
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.outfit import may_use
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.supplies import Supply, supplies_of, supply_name

ON_THE_SHEET = ("attack", "damage", "armour", "saves")
"""What a worn item adds to these is in the character's numbers already."""


def build_supplies(numbers: CharacterNumbers) -> tuple[kernel.Supply, ...]:
    """In the order of `supplies_of`."""
    supplies = supplies_of(numbers.character, numbers.catalog)
    return tuple(_supply(supply, uses, numbers) for supply, uses in supplies.items())


def lasting_powers(numbers: CharacterNumbers) -> list[Special]:
    """The powers that spend nothing, which play just as a class's own do."""
    powers = []
    for carried in numbers.character.goods.items:
        item = item_of(carried, numbers.catalog)
        for power in item.powers if may_use(item, numbers.character_class) else ():
            named = structs.replace(power, name=_power_name(power, item))
            if power.use == "action" and item.spends == "nothing":
                powers.append(named)
            elif power.use not in ("action", "hit", "text") and (
                carried.in_use or not item.can_be_worn
            ):
                powers.append(_less_what_is_on_the_sheet(named))
    return [power for power in powers if power.mechanics.played(power.use)]


def unplayed_items(numbers: CharacterNumbers) -> list[str]:
    """The names of the items that could matter in a fight, but aren't played in full."""
    catalog, names = numbers.catalog, []
    for carried in numbers.character.goods.items:
        item = item_of(carried, catalog)
        blank_scroll = item.spell_count and item.category == "scroll" and not carried.spells
        if blank_scroll or not all(each.mechanics.is_simulated(each.use) for each in item.powers):
            in_part = any(each.mechanics.played(each.use) for each in item.powers)
            names.append(f"{item.name} (in part)" if in_part else item.name)
    for supply in supplies_of(numbers.character, catalog):
        spell = catalog.get_document(supply.spell, Spell) if supply.spell else None
        if spell and is_left_out(spell):
            names.append(supply_name(supply, catalog))
    return list(dict.fromkeys(names + _only_in_gear_text(numbers)))


def unusable_items(numbers: CharacterNumbers) -> list[str]:
    """A warning for each item that a fight leaves in the pack, because of its carrier's class."""
    catalog, usable = numbers.catalog, supplies_of(numbers.character, numbers.catalog)
    names = []
    for carried in numbers.character.goods.items:
        item = item_of(carried, catalog)
        if item.powers and not may_use(item, numbers.character_class):
            names.append(item.name)
        spells = (Supply(carried.item, spell_id) for spell_id in carried.spells)
        names += [supply_name(each, catalog) for each in spells if each not in usable]
    return [f"Can't use {name}." for name in dict.fromkeys(names)]


def _only_in_gear_text(numbers: CharacterNumbers) -> list[str]:
    gear, catalog = numbers.character.gear, numbers.catalog
    written = read_goods(gear, catalog).goods.items if gear else ()
    items = (item_of(each, catalog) for each in written)
    return [f"{item.name} (in the gear text)" for item in items if item.powers or item.magical]


def _supply(supply: Supply, uses: int, numbers: CharacterNumbers) -> kernel.Supply:
    catalog, level = numbers.catalog, numbers.character.level
    item = catalog.get_document(supply.item, Item)
    if supply.spell:
        level = max(level, _lowest_caster_level(supply.spell, catalog))
        powers = [build_spell(supply.spell, [level], catalog)]
    elif item.category == "ammunition":
        powers = []
    else:
        listed = item.powers or (Special(),)
        actions = [each for each in listed if each.use in ("action", "text")]
        powers = [_power(each, number, item, level) for number, each in enumerate(actions)]
    return kernel.Supply(
        name=supply_name(supply, catalog),
        uses=uses,
        powers=tuple(powers),
        level=level,
        last_resort=not item.magical,
    )


def _lowest_caster_level(spell_id: str, catalog: Catalog) -> int:
    return 2 * min(catalog.get_document(spell_id, Spell).levels.values(), default=1) - 1


def _power(power: Special, number: int, item: Item, level: int) -> kernel_spell.Spell:
    """Ordinary fire and the like can't hurt what only magic or silver can. Holy water does."""
    spell = build_special(structs.replace(power, name=_power_name(power, item)), number, level)
    elements = {each.element for each in power.mechanics.effects if isinstance(each, Damage)}
    if item.magical:
        return with_harms(spell, ["magic"])
    return spell if "holy" in elements else with_harms(spell, ["mundane", "unsilvered"])


def _power_name(power: Special, item: Item) -> str:
    alike = [each for each in item.powers if each.use == power.use]
    needs_its_own = len(alike) > 1 or (len(item.powers) > 1 and power.use == "text")
    return f"{item.name}: {power.name}" if needs_its_own and power.name else item.name


def _less_what_is_on_the_sheet(power: Special) -> Special:
    def is_on_the_sheet(effect: AnyEffect) -> bool:
        lasts = power.use == "always"
        return (
            lasts
            and isinstance(effect, Modifier)
            and effect.stat in ON_THE_SHEET
            and not effect.against
        )

    effects = tuple(each for each in power.mechanics.effects if not is_on_the_sheet(each))
    return structs.replace(power, mechanics=structs.replace(power.mechanics, effects=effects))
