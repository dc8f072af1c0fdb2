"""A creature's stat block."""

from wildshift.exchange.sheets.fighting import (
    armour_class_stat,
    attack_blocks,
    attack_stat,
    hit_points_stat,
    saves_block,
)
from wildshift.exchange.sheets.mechanics import describe_special
from wildshift.exchange.sheets.model import Cell, Lines, Prose, Sheet, SheetContext, Stats, filled
from wildshift.rules.fantasy.creature import NEVER_FLEES, Attack, Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.figures import counted

USUAL_SURPRISE = 2


def creature_sheet(creature: Creature, context: SheetContext) -> Sheet:
    numbers = CreatureNumbers(creature, context.catalog)
    sorcerer = creature.sorcery.level if creature.sorcery else 0
    return Sheet(creature.name, _subtitle(numbers), list(numbers.warnings())).add(
        Stats(
            "",
            [
                hit_points_stat(hit_points_cell(numbers), context),
                armour_class_stat(numbers.armour_class, context),
                attack_stat(numbers.attack_bonus, numbers.armour_shifts, context),
                ("Morale", _morale(creature.morale or NEVER_FLEES)),
                ("XP", Cell.of(numbers.xp, f"{numbers.xp.value:,}")),
            ],
        ),
        *attack_blocks(numbers.strikes, context),
        Lines("Special", special_lines(numbers), role="specials"),
        Lines(
            f"Disciplines of a level {sorcerer} sorcerer, each once a fight",
            discipline_lines(numbers),
        ),
        saves_block(numbers.saves),
        Prose("As first printed", " · ".join(map(": ".join, creature.printed.items()))),
    )


def special_lines(numbers: CreatureNumbers) -> list[tuple[str, Cell]]:
    """A creature's limbs, rolled details, special abilities and spells."""
    creature = numbers.creature
    spells = (numbers.catalog.get_document(spell_id, Spell).name for spell_id in creature.spells)
    return filled(
        *_limbs(numbers),
        *((detail.name, detail.text) for detail in creature.details),
        *((trait.name, trait.text or describe_special(trait)) for trait in creature.traits),
        ("Spells", ", ".join(spells)),
        *map(_missile, creature.attacks),
        ("Surprise", _surprise(creature)),
        ("Bodiless", "Nothing can grapple or ensnare it." if creature.bodiless else ""),
    )


def discipline_lines(numbers: CreatureNumbers) -> list[tuple[str, Cell]]:
    lines = []
    for level, spell in numbers.disciplines:
        aside = f"level {level}, reconstructed" if spell.reconstructed else f"level {level}"
        lines.append((spell.name, Cell(spell.notes, aside=aside)))
    return lines


def hit_points_cell(numbers: CreatureNumbers) -> Cell:
    if fixed := numbers.fixed_hit_points:
        return Cell.of(fixed)
    return Cell(numbers.hit_points.pretty(), "Rolled afresh for each fight, and at least 1.")


def _subtitle(numbers: CreatureNumbers) -> str:
    creature = numbers.creature
    parts = [f"{numbers.hit_dice} HD", creature.alignment]
    if creature.nature != "living":
        parts.append(creature.nature.capitalize())
    if creature.move:
        parts.append(f"Move {creature.move}")
    if creature.appearing:
        parts.append(f"Appearing {creature.appearing}")
    if creature.treasure:
        parts.append(f"Treasure {creature.treasure}")
    return " · ".join(parts)


def _morale(score: int) -> Cell:
    why = "Never flees." if score == NEVER_FLEES else f"Flees on 2d6 above {score}."
    return Cell(str(score), why)


def _missile(attack: Attack) -> tuple[str, str]:
    if not attack.missile:
        return attack.name, ""
    limit = f", for {counted(attack.volleys, 'volley')}" if attack.volleys else ""
    return attack.name, f"Reaches {attack.range:,} feet{limit}."


def _surprise(creature: Creature) -> str:
    sentences = []
    if creature.surprises != USUAL_SURPRISE:
        sentences.append(f"Surprises on {creature.surprises} in 6.")
    if creature.lurks:
        sentences.append("Prey that it surprises is already in reach.")
    if creature.surprised != USUAL_SURPRISE:
        sentences.append(f"Is surprised on {creature.surprised} in 6.")
    return " ".join(sentences)


def _limbs(numbers: CreatureNumbers) -> list[tuple[str, str]]:
    limbs = numbers.creature.limbs
    if limbs is None:
        return []
    if limbs.whole:
        text = "They share its hit points equally, and each share lost takes one out of the fight."
        return [(counted(limbs.count, limbs.name), text)]
    hit_dice = HitDice.read(limbs.hit_dice)
    text = (
        f"Each has {hit_dice} HD ({numbers.hit_points_of(hit_dice).pretty()} hp), and every "
        f"{limbs.per_attack} make an attack. Weapons reach the body when fewer are left."
    )
    return [(counted(limbs.count, limbs.name), text)]
