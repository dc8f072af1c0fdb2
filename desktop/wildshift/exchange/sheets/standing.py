"""How a character stands today, in a few words for a party's roster."""

from collections import Counter

from wildshift.exchange.sheets.model import Cell
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.experience import prime_bonus
from wildshift.rules.fantasy.goods import Goods, describe_goods
from wildshift.rules.fantasy.injuries import describe
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.figures import counted, plain, signed


def hit_points(numbers: CharacterNumbers) -> Cell:
    full, present = numbers.hit_points, numbers.character.present
    if present.dead:
        return Cell("Dead")
    if present.damage:
        return Cell.of(full, f"{plain(numbers.hit_points_now)} of {full.value}")
    return Cell.of(full)


def movement(numbers: CharacterNumbers) -> Cell:
    return Cell.of(numbers.movement, f"{numbers.movement.value}'")


def spells_left(numbers: CharacterNumbers) -> Cell:
    memory = numbers.character.memory
    if not memory or numbers.character.present.dead:
        return Cell("")
    names = Counter(numbers.catalog.get_document(each, Spell).name for each in memory if each)
    left = ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in names.items())
    return Cell(
        f"{names.total()} of {counted(len(memory), 'spell')}: {left}" if left else "No spells left"
    )


def injuries(numbers: CharacterNumbers) -> Cell:
    hurts = [each for each in numbers.character.present.injuries if each.grade != "scar"]
    return Cell(
        ", ".join(f"{each.name or 'Injury'} ({each.grade})" for each in hurts),
        "\n".join(f"{each.name or 'Injury'}: {describe(each)}" for each in hurts),
    )


def xp(numbers: CharacterNumbers) -> Cell:
    character, goal = numbers.character, numbers.next_level_xp
    bonus = prime_bonus(numbers.character_class, character.abilities)
    earns = f"Awards are {signed(bonus.value)}% for {bonus.why}."
    if goal is None:
        return Cell(f"{character.xp:,}", earns)
    needs = f"{goal - character.xp:,} more" if goal > character.xp else "Enough"
    return Cell(
        f"{character.xp:,} of {goal:,}", f"{needs} for level {character.level + 1}. {earns}"
    )


def purse(numbers: CharacterNumbers) -> Cell:
    """The worth of its coins and valuables."""
    goods = numbers.character.goods
    held = describe_goods(Goods(coins=goods.coins, valuables=goods.valuables), numbers.catalog)
    return Cell(f"{int(goods.gp_value):,} gp", held)
