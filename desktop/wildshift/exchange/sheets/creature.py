"""A creature's stat block."""

from wildshift.exchange.sheets.fighting import (
    armour_class_cell,
    attack_blocks,
    attack_stat,
    saves_block,
)
from wildshift.exchange.sheets.mechanics import describe_special
from wildshift.exchange.sheets.model import Cell, Lines, Prose, Setting, Sheet, Stats, filled
from wildshift.rules.fantasy.creature import NEVER_FLEES, Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.figures import counted


def creature_sheet(creature: Creature, setting: Setting) -> Sheet:
    numbers = CreatureNumbers(creature, setting.catalog)
    subtitle = [f"{numbers.hit_dice} HD", creature.alignment]
    subtitle += [creature.nature.capitalize()] * (creature.nature != "living")
    subtitle += [f"Move {creature.move}"] * bool(creature.move)
    subtitle += [f"Appearing {creature.appearing}"] * bool(creature.appearing)
    disciplines = [
        (
            spell.name,
            Cell(spell.notes, aside=f"level {level}" + ", reconstructed" * spell.reconstructed),
        )
        for level, spell in numbers.disciplines
    ]
    special = [(detail.name, detail.text) for detail in creature.details]
    special += [(trait.name, trait.text or describe_special(trait)) for trait in creature.traits]
    spells = (setting.catalog.get(spell_id, Spell).name for spell_id in creature.spells)
    special.append(("Spells", ", ".join(spells)))
    sorcerer = creature.sorcery.level if creature.sorcery else 0
    return Sheet(creature.name, " · ".join(subtitle), list(numbers.warnings())).add(
        Stats(
            "",
            [
                ("Hit points", hit_points_cell(numbers)),
                ("Armour class", armour_class_cell(numbers.armour_class)),
                attack_stat(numbers.attack_bonus, numbers.armour_shifts, setting),
                ("Morale", _morale(creature.morale or NEVER_FLEES)),
                ("XP", Cell.of(numbers.xp, f"{numbers.xp.value:,}")),
            ],
        ),
        *attack_blocks(numbers.strikes, setting),
        Lines("Special", filled(*_limbs(numbers), *special)),
        Lines(f"Disciplines of a level {sorcerer} sorcerer, each once a fight", disciplines),
        saves_block(numbers.saves),
        Prose("As first printed", " · ".join(map(": ".join, creature.printed.items()))),
    )


def hit_points_cell(numbers: CreatureNumbers) -> Cell:
    if fixed := numbers.fixed_hit_points:
        return Cell.of(fixed)
    return Cell(numbers.hit_points.pretty(), "Rolled afresh for each fight, and at least 1.")


def _morale(score: int) -> Cell:
    why = "Never flees." if score == NEVER_FLEES else f"Flees on 2d6 above {score}."
    return Cell(str(score), why)


def _limbs(numbers: CreatureNumbers) -> list[tuple[str, str]]:
    limbs = numbers.creature.limbs
    if limbs is None:
        return []
    hit_dice = HitDice.read(limbs.hit_dice)
    text = (
        f"Each has {hit_dice} HD ({numbers.hit_points_of(hit_dice).pretty()} hp), and every "
        f"{limbs.per_attack} make an attack. Weapons reach the body when fewer are left."
    )
    return [(counted(limbs.count, limbs.name), text)]
