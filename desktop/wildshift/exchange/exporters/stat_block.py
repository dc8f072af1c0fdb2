"""A combatant in the plain terms that other tools share: d20 to hit, and ordinary damage dice."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from wildshift.dice import Dice, Pool, die, mean
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.character import equipment_lines, injury_lines, spell_list_text
from wildshift.exchange.sheets.creature import discipline_lines, special_lines
from wildshift.exchange.sheets.model import Cell
from wildshift.exchange.sheets.supers import (
    power_rows,
    quality_rows,
    story_lines,
    stunt_lines,
    super_subtitle,
)
from wildshift.exchange.sheets.text import cell_text
from wildshift.rules.encounter import CombatantDocument
from wildshift.rules.fantasy.abilities import Abilities
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import NEVER_FLEES, Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.saves import SAVES, Save
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.figures import Figure, plain
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Hero, Super
from wildshift.rules.supers.rank_totals import fight

SOURCE = "Wildshift"
"""What other tools file an entry under."""

Trait = tuple[str, str]


@dataclass(frozen=True, kw_only=True)
class StatBlock:
    """A combatant's figures and text, from which each export for another tool is written."""

    name: str
    kind: str
    notes: str
    player: bool = False
    hp: int
    """The average, where they are rolled. For a super it is Fight."""
    hit_dice: str = ""
    """A formula that can be rolled, such as 3d8+1."""
    ac: int | None = None
    """The descending armour class."""
    alignment: str = ""
    move: str = ""
    abilities: Abilities | None = None
    strikes: Sequence[Strike] = ()
    figures: Sequence[Trait] = ()
    """Old-school numbers, which few tools have a field for."""
    specials: Sequence[Trait] = ()

    @property
    def actions(self) -> list[Trait]:
        actions = []
        for strike in self.strikes:
            name = f"{strike.name} (x{strike.count})" if strike.count > 1 else strike.name
            words = [f"{strike.bonus.value:+} to hit", formula(strike.damage)]
            if strike.missile:
                words.append("missile")
            words += [_rider_words(each) for each in strike.riders if each.name]
            actions.append((name, ", ".join(words)))
        return actions


def stat_block(who: CombatantDocument, context: SheetContext) -> StatBlock:
    classic = as_classic(context)
    match who:
        case Creature():
            return _creature(CreatureNumbers(who, classic.catalog))
        case Character():
            return _character(CharacterNumbers(who, classic.rules, classic.catalog))
        case _:
            return _super(who, classic)


def as_classic(context: SheetContext) -> SheetContext:
    """`context` without the fantasy house rules, which other tools don't play."""
    return SheetContext(RuleSet(name="Classic", ranks=context.rules.ranks), context.catalog)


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
        figures=[
            ("Morale", str(creature.morale or NEVER_FLEES)),
            ("XP", str(numbers.xp.value)),
            _saves(numbers.saves),
        ],
        specials=_as_text(special_lines(numbers) + discipline_lines(numbers)),
    )


def _character(numbers: CharacterNumbers) -> StatBlock:
    character, row = numbers.character, numbers.row
    figures = [
        (f"Level {level} spells", spell_list_text(names))
        for level, names in numbers.memorised_by_level.items()
    ]
    figures.append(_saves(numbers.saves))
    if numbers.skills and (title := numbers.character_class.skills_title):
        figures.append((title, ", ".join(f"{name} {value}" for name, value in numbers.skills)))
    return StatBlock(
        name=character.name,
        kind=numbers.title,
        notes=character.notes,
        player=True,
        hp=numbers.hit_points.value,
        hit_dice=formula(die(numbers.character_class.hit_die, row.dice) + row.flat),
        ac=numbers.armour_class.value,
        alignment=character.alignment,
        move=f"{numbers.movement.value}'",
        abilities=character.abilities,
        strikes=numbers.strikes,
        figures=figures,
        specials=_as_text(injury_lines(character) + equipment_lines(numbers)),
    )


def _super(hero: Super, context: SheetContext) -> StatBlock:
    ranks = fight(hero, context.ranks).value
    figures = [("Fight", str(ranks)), ("Points", f"{hero.points}, MAX {hero.max_points}")]
    for name, rank in power_rows(hero, context) + quality_rows(hero, context):
        figures.append((name.text, ". ".join(filter(None, (rank.text, name.aside)))))
    return StatBlock(
        name=hero.name,
        kind=super_subtitle(hero),
        notes=hero.notes,
        player=isinstance(hero, Hero),
        hp=ranks,
        figures=figures,
        specials=_as_text(stunt_lines(hero) + story_lines(hero)),
    )


def _rider_words(rider: Special) -> str:
    """Such as "poison (death save)"."""
    save = rider.mechanics.save
    return f"{rider.name.lower()} ({save} save)" if save in SAVES else rider.name.lower()


def _saves(saves: Mapping[Save, Figure]) -> Trait:
    return "Saves", ", ".join(f"{save.title()} {plain(each.value)}" for save, each in saves.items())


def _as_text(lines: Iterable[tuple[str, Cell]]) -> list[Trait]:
    return [(label, cell_text(cell)) for label, cell in lines]
