"""A combatant in the plain terms that other tools share: d20 to hit, and ordinary damage dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from wildshift.dice import Dice, Pool, die, mean
from wildshift.exchange.sheets import Setting, Sheet, sheet_of
from wildshift.exchange.sheets.model import Grid, Lines, Stats
from wildshift.exchange.sheets.text import cell_text
from wildshift.rules.encounter import Combatant
from wildshift.rules.fantasy.abilities import Abilities
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import NEVER_FLEES, Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Hero, Super
from wildshift.rules.supers.ranks import fight

SOURCE = "Wildshift"
"""What other tools file an entry under."""

Trait = tuple[str, str]


@dataclass(frozen=True, kw_only=True)
class StatBlock:
    name: str
    kind: str
    notes: str
    player: bool = False
    hp: int
    """The average, where they are rolled. For a super it is Fight."""
    hit_dice: str = ""
    """A formula that can be rolled, such as 3d8+1."""
    ac: int | None = None
    """Descending."""
    alignment: str = ""
    move: str = ""
    abilities: Abilities | None = None
    strikes: Sequence[Strike] = ()
    figures: Sequence[Trait] = ()
    """Old-school numbers, which few tools have a field for."""
    specials: Sequence[Trait] = ()

    @property
    def actions(self) -> list[Trait]:
        return [
            (
                f"{strike.name} (x{strike.count})" if strike.count > 1 else strike.name,
                f"{strike.bonus.value:+} to hit, {formula(strike.damage)}"
                + ", missile" * strike.missile,
            )
            for strike in self.strikes
        ]


def stat_block(who: Combatant, setting: Setting) -> StatBlock:
    classic = as_classic(setting)
    sheet = sheet_of(who, classic)
    match who:
        case Creature():
            block = _creature(CreatureNumbers(who, classic.catalog))
        case Character():
            block = _character(CharacterNumbers(who, classic.rules, classic.catalog))
        case _:
            block = _super(who, sheet, classic)
    figures, player = [*block.figures, *_rows(sheet)], isinstance(who, Character | Hero)
    return replace(block, figures=figures, specials=[*_lines(sheet)], player=player)


def as_classic(setting: Setting) -> Setting:
    """Without the fantasy house rules, which other tools don't play."""
    return Setting(RuleSet(name="Classic", ranks=setting.rules.ranks), setting.catalog)


def formula(dice: Dice, times: str = "*") -> str:
    """Dice as other tools write them: 1d6 for d6, and 1d6*10+1d6 for d66."""
    terms = []
    for pool in chain.from_iterable(map(_summed, dice.pools)):
        kept = f"k{'h' if pool.keep_high else 'l'}{pool.keep}" if pool.drop else ""
        factor = f"{times}{abs(pool.times)}" if abs(pool.times) != 1 else ""
        terms.append(f"{'-' if pool.times < 0 else '+'}{pool.count}d{pool.sides}{kept}{factor}")
    if dice.bonus or not terms:
        terms.append(f"{dice.bonus:+}")
    return "".join(terms).removeprefix("+")


def _summed(pool: Pool) -> list[Pool]:
    if not pool.digits:
        return [pool]
    places = reversed(range(pool.count))
    return [Pool(1, pool.sides, times=pool.times * 10**place) for place in places]


def _creature(numbers: CreatureNumbers) -> StatBlock:
    creature = numbers.creature
    return StatBlock(
        name=creature.name,
        kind=creature.body if creature.nature == "living" else creature.nature,
        notes=creature.notes,
        hp=max(1, int(mean(numbers.hit_points))),
        hit_dice=formula(numbers.hit_dice.roll),
        ac=creature.ac,
        alignment=creature.alignment,
        move=creature.move,
        strikes=numbers.strikes,
        figures=[("Morale", str(creature.morale or NEVER_FLEES)), ("XP", str(numbers.xp.value))],
    )


def _character(numbers: CharacterNumbers) -> StatBlock:
    character, row = numbers.character, numbers.row
    return StatBlock(
        name=character.name,
        kind=numbers.title,
        notes=character.notes,
        hp=numbers.hit_points.value,
        hit_dice=formula(die(numbers.character_class.hit_die, row.dice) + row.flat),
        ac=numbers.armour_class.value,
        alignment=character.alignment,
        abilities=character.abilities,
        strikes=numbers.strikes,
    )


def _super(hero: Super, sheet: Sheet, setting: Setting) -> StatBlock:
    ranks = fight(hero, setting.ranks).value
    figures = [("Fight", str(ranks)), ("Points", f"{hero.points}, MAX {hero.max_points}")]
    figures += [
        (name.text, ". ".join(filter(None, (rank.text, name.aside))))
        for block in sheet.blocks
        if isinstance(block, Grid)
        for name, rank in block.content
        if not name.dice
    ]
    return StatBlock(
        name=hero.name, kind=sheet.subtitle, notes=hero.notes, hp=ranks, figures=figures
    )


def _rows(sheet: Sheet) -> Iterator[Trait]:
    """Saves, class skills and memorised spells."""
    for block in sheet.blocks:
        if isinstance(block, Stats) and block.title:
            yield block.title, ", ".join(f"{label} {cell.text}" for label, cell in block.content)
        elif isinstance(block, Grid) and block.title == "Spells":
            for held, level, *_ in block.content:
                yield f"Level {level.text} spells", held.text


def _lines(sheet: Sheet) -> Iterator[Trait]:
    for block in sheet.blocks:
        if isinstance(block, Lines):
            yield from ((label, cell_text(cell)) for label, cell in block.content)
