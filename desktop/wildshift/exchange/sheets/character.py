"""A character's sheet."""

from dataclasses import replace

from wildshift.exchange.sheets.fighting import (
    armour_class_stat,
    attack_blocks,
    attack_stat,
    hit_points_stat,
    saves_block,
)
from wildshift.exchange.sheets.house_rules import house_rule_blocks
from wildshift.exchange.sheets.model import (
    Cell,
    Grid,
    Lines,
    Sheet,
    SheetContext,
    Stats,
    filled,
    span,
)
from wildshift.rules.fantasy.abilities import ABILITIES, ABILITY_NAMES, Ability, modifier
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.injuries import describe
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.wild_magic import critical_range
from wildshift.rules.figures import plain, signed

_ADDS_TO: dict[Ability, str] = {
    "str": " to melee attacks and damage",
    "wis": " to saves against spells",
    "dex": " to AC and missile attacks",
    "con": " to each hit die",
}


def character_sheet(character: Character, context: SheetContext) -> Sheet:
    numbers = CharacterNumbers(character, context.rules, context.catalog)
    sheet = Sheet(
        character.name, f"{numbers.title} · {character.alignment}", list(numbers.warnings())
    )
    return sheet.add(
        Stats(
            "",
            [
                hit_points_stat(_hit_points(numbers), context),
                armour_class_stat(numbers.armour_class, context),
                attack_stat(numbers.attack_bonus, numbers.armour_shifts, context),
                ("XP", _xp(numbers)),
            ],
        ),
        Stats("", [(key.upper(), _ability(character, key)) for key in ABILITIES]),
        Lines("Injuries", injury_lines(character)),
        *attack_blocks(numbers.strikes, context),
        *(replace(block, role="house rules") for block in house_rule_blocks(numbers)),
        _spells(numbers),
        saves_block(numbers.saves),
        Stats(
            numbers.character_class.skills_title,
            [(name, Cell(value, f"As {numbers.title}.")) for name, value in numbers.skills],
        ),
        Lines("Equipment and abilities", equipment_lines(numbers), role="equipment"),
    )


def injury_lines(character: Character) -> list[tuple[str, Cell]]:
    return [(each.name or "Injury", Cell(describe(each))) for each in character.present.injuries]


def equipment_lines(numbers: CharacterNumbers) -> list[tuple[str, Cell]]:
    """What a character wears and carries, and then its class's abilities."""
    character = numbers.character
    book = [numbers.catalog.get_document(spell_id, Spell).name for spell_id in character.spell_book]
    return filled(
        ("Armour", worn(character)),
        ("Gear", character.gear),
        ("Spell book", ", ".join(book)),
        *((trait.name, trait.text) for trait in numbers.character_class.traits),
    )


def spell_list_text(names: list[str]) -> str:
    return ", ".join(names) or "Nothing memorised"


def worn(character: Character) -> str:
    def item(name: str, plus: int) -> str:
        return f"{name} {signed(plus)}" if plus else name

    items = [item(character.armour.replace("none", "no armour"), character.armour_plus)]
    if character.shield:
        items.append(item("shield", character.shield_plus))
    if character.helmet:
        items.append("helmet")
    return ", ".join(items).capitalize()


def _hit_points(numbers: CharacterNumbers) -> Cell:
    whole, now = Cell.of(numbers.hit_points), numbers.hit_points_now
    if now == numbers.hit_points.value:
        return whole
    return Cell(plain(now), f"{plain(now)} today. In full: {whole.why}", f"of {whole.text}")


def _ability(character: Character, ability: Ability) -> Cell:
    score = character.abilities.score(ability)
    bonus = signed(modifier(score))
    why = f"{ABILITY_NAMES[ability]} {score} gives {bonus}{_ADDS_TO.get(ability, '')}."
    return Cell(str(score), why, bonus if modifier(score) else "")


def _xp(numbers: CharacterNumbers) -> Cell:
    needed, level = numbers.next_level_xp, numbers.character.level
    why = "The highest level." if needed is None else f"Level {level + 1} comes at {needed:,}."
    return Cell(f"{numbers.character.xp:,}", why)


def _spells(numbers: CharacterNumbers) -> Grid:
    wisdom, wild = numbers.character.abilities.wisdom, numbers.goes_wild
    rows = []
    for level, names in numbers.memorised_by_level.items():
        slots = dict(enumerate(numbers.row.slots, start=1)).get(level, 0)
        which = "highest spell level" if level >= len(numbers.row.slots) else "lower spell levels"
        chances = (
            (numbers.wild_range(level), f"Wild on these d20 faces: Wisdom {wisdom}, {which}."),
            (critical_range(wisdom), f"Critical on these d20 faces: Wisdom {wisdom}."),
        )
        rows.append(
            [
                Cell(spell_list_text(names)),
                Cell(str(level)),
                Cell(str(slots), f"As {numbers.title}."),
                *(Cell(span(faces), why) for faces, why in chances if wild),
            ]
        )
    return Grid("Spells", ("", "Level", "Slots", *(("Wild", "Critical") if wild else ())), rows)
