"""Rolling up adventurers whom the party may meet: one NPC, or a whole rival party."""

from typing import Literal, get_args

from msgspec.structs import replace

from wildshift.dice import Roller, parse
from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member, Party
from wildshift.rules.fantasy.character import Alignment, Character
from wildshift.rules.fantasy.character_builder import roll_character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.joining import usual_rank
from wildshift.rules.tables import in_use

MOST_RIVALS = 50

Seniority = Literal["basic", "expert"]
PARTY_SIZES: dict[Seniority, str] = {"basic": "1d4+4", "expert": "1d6+3"}


def roll_npc(
    seniority: Seniority, catalog: Catalog, roller: Roller, level: int | None = None
) -> Character:
    """Each row of its table has a class, and then the dice for its level."""
    table = in_use(f"table/adventurers-{seniority}", catalog)
    result = table.roll(roller)
    class_name, _, dice = result.strip().rpartition(", level ")
    if not class_name:
        raise WildshiftError(
            f'{quoted(table.name)} gave {quoted(result)}. Its rows must be like "Elf, level 1d3".'
        )
    class_id = catalog.identify(class_name, "class", CharacterClass)
    if level is None:
        level = roller.roll(parse(dice), "Level").total
    return roll_character(class_id, level, catalog, roller)


def roll_rivals(
    seniority: Seniority,
    catalog: Catalog,
    roller: Roller,
    *,
    count: int | None = None,
    level: int | None = None,
) -> Party:
    """A party of one alignment, which holds its own members. The lightly armoured march behind."""
    if count is None:
        count = roller.roll(parse(PARTY_SIZES[seniority]), "How many").total
    check_range("The size of a rival party", count, 1, MOST_RIVALS)
    alignment = roller.pick(get_args(Alignment), "Alignment")
    rolled = [roll_npc(seniority, catalog, roller, level) for _ in range(count)]
    members = [
        Member(own=replace(each, alignment=alignment), rank=usual_rank(each, catalog))
        for each in rolled
    ]
    leader = max(rolled, key=lambda each: each.level)
    return Party(
        name=f"{leader.name}'s company",
        notes=f"{alignment} adventurers, led by {leader.name}.",
        members=tuple(sorted(members, key=lambda each: each.rank == "back")),
    )
