"""The numbers of a room: how many foes it has, their hit points, and its level."""

import re
from statistics import fmean

from msgspec.structs import replace

from wildshift.dice import Dice, mean, parse
from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import MOST_COMBATANTS, Member, Members
from wildshift.rules.fantasy.character import MOST_HIT_POINTS, Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.treasure_tables import DEEPEST_LEVEL


def with_number(foe: Member, number: Dice) -> Member:
    """A fixed number is its count. Dice are kept to be rolled, and its count is their average."""
    count = min(max(round(mean(number)), 1), MOST_COMBATANTS)
    return replace(foe, count=count, appearing=str(number) if number.pools else "")


def usual_number(foe: Member, catalog: Catalog) -> Member:
    """With the number appearing that its stat block gives, if it gives one."""
    who = foe.resolve(catalog)
    return (
        with_number(foe, parse(who.appearing))
        if isinstance(who, Creature) and who.appearing
        else foe
    )


def with_typed_number(foe: Member, text: str) -> Member:
    number = parse(text)
    check_range("The count", number.highest, 1, MOST_COMBATANTS)
    return with_number(foe, number)


def hit_points_text(foe: Member) -> str:
    return f"{foe.hp} each" if foe.hp else ", ".join(map(str, foe.rolled_hp))


def with_typed_hit_points(foe: Member, text: str) -> Member:
    """Such as "4, 7, 2" or "5 each". With no text, they are rolled."""
    if not re.fullmatch(r"[0-9,; ]*|[0-9]+ *each *", text.lower()):
        raise WildshiftError(f'{quoted(text)} isn\'t hit points. Type "4, 7, 2" or "5 each".')
    listed = tuple(map(int, re.findall(r"[0-9]+", text)))
    for points in listed:
        check_range("Hit points", points, 1, MOST_HIT_POINTS)
    if "each" in text.lower():
        return replace(foe, hp=listed[0], rolled_hp=())
    return replace(foe, hp=None, rolled_hp=listed)


def usual_level(party: Members, catalog: Catalog) -> int:
    """The dungeon level for a party, which is its characters' average level."""
    members = (member.resolve(catalog) for member in party if not member.henchman)
    levels = [who.level for who in members if isinstance(who, Character)]
    return min(round(fmean(levels or [1])), DEEPEST_LEVEL)
