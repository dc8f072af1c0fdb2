"""A character's sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from wildshift.exchange.sheets.fighting import (
    armour_class_stat,
    attack_blocks,
    attack_stat,
    hit_points_stat,
    saves_block,
)
from wildshift.exchange.sheets.house_rules import house_rule_blocks
from wildshift.exchange.sheets.matrix import level_matrix
from wildshift.exchange.sheets.mechanics import describe_special
from wildshift.exchange.sheets.model import (
    Block,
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
from wildshift.rules.fantasy.exploring import door_chance, languages
from wildshift.rules.fantasy.goods import Carried, describe_carried
from wildshift.rules.fantasy.injuries import describe
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.fantasy.wild_magic import critical_range
from wildshift.rules.figures import counted, plain, signed, with_plus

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
                ("Move", _movement(numbers)),
                ("XP", _xp(numbers, context)),
            ],
        ),
        Stats("", [(key.upper(), _ability(numbers.character, key)) for key in ABILITIES]),
        Lines("Injuries", injury_lines(character)),
        *attack_blocks([each for each in numbers.strikes if not each.spare], context),
        *(replace(block, role="house rules") for block in house_rule_blocks(numbers)),
        _spells(numbers),
        saves_block(numbers.saves),
        Stats(
            numbers.character_class.skills_title,
            [(name, Cell(value, f"As {numbers.title}.")) for name, value in numbers.skills],
        ),
        Lines("Equipment and abilities", equipment_lines(numbers), role="equipment"),
        *([] if context.brief else _for_reference(numbers, context)),
    )


def injury_lines(character: Character) -> list[tuple[str, Cell]]:
    return [(each.name or "Injury", Cell(describe(each))) for each in character.present.injuries]


def equipment_lines(numbers: CharacterNumbers) -> list[tuple[str, Cell]]:
    """What a character wears and carries, and then its abilities."""
    character, goods = numbers.character, numbers.character.goods

    def listed(items: Iterable[Carried]) -> str:
        return "; ".join(describe_carried(each, numbers.catalog) for each in items)

    book = [numbers.catalog.get_document(spell_id, Spell).name for spell_id in character.spell_book]
    return filled(
        ("Armour", worn(character)),
        ("In use", listed(each for each in goods.items if each.in_use)),
        ("Carried", listed(each for each in goods.items if not each.in_use)),
        ("Gear", character.gear),
        ("Purse", "; ".join(filter(None, map(str, (goods.coins, *goods.valuables))))),
        ("Spell book", ", ".join(book)),
        *((trait.name, trait.text) for trait in numbers.character_class.traits),
        *((trait.name, trait.text or describe_special(trait)) for trait in character.traits),
        ("Morale", str(character.morale or "")),
    )


def spell_list_text(names: list[str]) -> str:
    return ", ".join(names) or "Nothing memorised"


def worn(character: Character) -> str:
    items = [with_plus(character.armour.replace("none", "no armour"), character.armour_plus)]
    if character.shield:
        items.append(with_plus("shield", character.shield_plus))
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


def _movement(numbers: CharacterNumbers) -> Cell:
    feet = numbers.movement.value
    why = f"{numbers.movement.why}. That is for a turn. In a round it moves {feet // 3} feet."
    return Cell(f"{feet}'", why)


def _xp(numbers: CharacterNumbers, context: SheetContext) -> Cell:
    needed, xp = numbers.next_level_xp, f"{numbers.character.xp:,}"
    if needed is None:
        return Cell(xp, "The highest level.")
    why = f"Level {numbers.character.level + 1} comes at {needed:,}."
    return Cell(xp, why, "" if context.brief else f"of\xa0{needed:,}")


def _for_reference(numbers: CharacterNumbers, context: SheetContext) -> Iterator[Block]:
    """What a full sheet has, and a card has no room for."""
    character, character_class = numbers.character, numbers.character_class
    doors, load = door_chance(character), numbers.load
    exploring = [("Stuck doors", Cell.of(doors, f"{doors.value} in 6"))]
    if character_class.listens:
        exploring.append(("Listening at doors", Cell(f"{character_class.listens} in 6")))
    exploring.append(("Load", Cell.of(load, counted(load.value, "coin"))))
    exploring.append(("Languages", Cell(languages(character, character_class))))
    yield Lines("Exploring", exploring)
    held = dict.fromkeys(spell_id for spell_id in character.memory if spell_id)
    spells = [numbers.catalog.get_document(spell_id, Spell) for spell_id in held]
    rows = [
        [Cell(spell.name, spell.notes), Cell(spell.range or "–"), Cell(spell.duration or "–")]
        for spell in spells
    ]
    yield Grid("Spell ranges", ("", "Range", "Duration"), rows)
    if character_class.feats and (context.rules.attack == "die-shift" or context.ladder):
        title = "Level against armour, with a medium weapon"
        yield level_matrix(title, character_class, context, character.level)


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
