"""What a GM rolls for an encounter before play. Each step returns a new encounter."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from wildshift.dice import Roller, parse
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import MOST_COMBATANTS, Encounter, Member, sides
from wildshift.rules.fantasy.character import MOST_HIT_POINTS
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.treasure import roll_hoard
from wildshift.rules.table_rolls import roll_out
from wildshift.rules.tables import in_use

PrepRoll = Callable[[Encounter, Catalog, Roller], Encounter]


def roll_numbers(encounter: Encounter, catalog: Catalog, roller: Roller) -> Encounter:
    """Roll the count of each line of foes that has dice for its number appearing."""

    def rolled(member: Member) -> Member:
        if not member.appearing:
            return member
        why = f"Number appearing: {member.resolve(catalog).name}"
        count = min(max(roller.roll(parse(member.appearing), why).total, 1), MOST_COMBATANTS)
        return replace(member, count=count, rolled_hp=member.rolled_hp[:count])

    return _with_foes(encounter, rolled)


def roll_hit_points(encounter: Encounter, catalog: Catalog, roller: Roller) -> Encounter:
    """Roll hit points for each creature among the foes, unless they are fixed."""

    def rolled(member: Member) -> Member:
        foe = member.resolve(catalog)
        if member.hp or not isinstance(foe, Creature):
            return member
        dice = CreatureNumbers(foe, catalog).hit_points
        totals = (roller.roll(dice, f"Hit points: {foe.name}").total for _ in range(member.count))
        each = tuple(min(max(total, 1), MOST_HIT_POINTS) for total in totals) if dice.pools else ()
        return replace(member, rolled_hp=each)

    return _with_foes(encounter, rolled)


def forget_hit_points(encounter: Encounter) -> Encounter:
    return _with_foes(encounter, lambda member: replace(member, rolled_hp=()))


def roll_reaction(encounter: Encounter, catalog: Catalog, roller: Roller) -> Encounter:
    table = in_use(encounter.reaction_table, catalog)
    return replace(encounter, reaction=roll_out(table, catalog, roller))


def roll_treasure(encounter: Encounter, catalog: Catalog, roller: Roller) -> Encounter:
    table = in_use(encounter.treasure_table, catalog)
    return replace(encounter, treasure=roll_out(table, catalog, roller))


def roll_treasure_type(encounter: Encounter, catalog: Catalog, roller: Roller) -> Encounter:
    hoard = roll_hoard(
        encounter.treasure_type,
        catalog,
        roller,
        basic=encounter.basic_magic,
        carriers=foes_present(encounter),
    )
    return replace(encounter, hoard=hoard)


def usual_treasure(encounter: Encounter, catalog: Catalog) -> dict[str, str]:
    """The treasure types that the foes' stat blocks state, each with whose it is."""
    whose: dict[str, str] = {}
    for member in encounter.foes:
        foe = member.resolve(catalog)
        if isinstance(foe, Creature):
            for letter in re.findall(r"\b[A-V]\b", foe.treasure):
                in_lair = catalog.treasure_tables.type_named(letter).held_by == "lair"
                whose.setdefault(letter, f"{foe.name}'s lair" if in_lair else foe.name)
    return whose


def foes_present(encounter: Encounter) -> int:
    return sum(member.count for member in encounter.foes if not member.absent)


def roll_everything(encounter: Encounter, catalog: Catalog, roller: Roller) -> Encounter:
    """Roll numbers, hit points, reaction and, unless it is a supers encounter, treasure.

    A treasure type takes the place of the treasure table.
    """
    steps = [roll_numbers, roll_hit_points, roll_reaction]
    if not sides(encounter, catalog).supers:
        steps.append(roll_treasure_type if encounter.treasure_type else roll_treasure)
    for step in steps:
        encounter = step(encounter, catalog, roller)
    return encounter


def _with_foes(encounter: Encounter, change: Callable[[Member], Member]) -> Encounter:
    return replace(encounter, foes=tuple(map(change, encounter.foes)))
