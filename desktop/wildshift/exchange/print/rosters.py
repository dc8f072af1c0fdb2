"""A whole side in one table, for the GM's side of the screen."""

from wildshift.exchange.print.combatants import own_track
from wildshift.exchange.print.model import PrintSection
from wildshift.exchange.sheets import Sheet, SheetContext
from wildshift.exchange.sheets.fighting import saves_in_line
from wildshift.exchange.sheets.groups import Side, counted_name, side_of, summary
from wildshift.exchange.sheets.model import Cell, Grid, Prose
from wildshift.rules.encounter import CombatantDocument, Member, Party, is_dead
from wildshift.rules.fantasy.abilities import ABILITIES
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.figures import plain, signed
from wildshift.rules.supers.hero import Super


def head_count(side: Side) -> int:
    return sum(member.count for member, _ in side)


def party_section(party: Party, context: SheetContext) -> PrintSection:
    side = side_of(party.members, context.catalog)
    present = head_count([(each, who) for each, who in side if not (each.absent or is_dead(who))])
    noun = "Team" if _are_supers(side) else "Party"
    sheet = Sheet(party.name, f"{noun} · {present} present").add(
        Prose("", party.notes), *party_at_a_glance("", side, context)
    )
    write_in = ("Open cases", "Contacts") if _are_supers(side) else ("Marching order", "Treasure")
    return PrintSection(sheet, "one-page", write_in, columns=1)


def party_at_a_glance(title: str, side: Side, context: SheetContext) -> list[Grid]:
    """The figures that a GM asks players for, in one table for fantasy and one for supers."""
    fantasy, supers = [], []
    for member, who in side:
        name, points, armour_class = _basics(member, who, context)
        if isinstance(who, Super):
            supers.append([name, points, *_powers(who, context)])
        else:
            fantasy.append([name, points, armour_class, *_scores(who, context)])
    abilities = [key.upper() for key in ABILITIES]
    return [
        Grid(title, ("", "HP", "AC", *abilities, "Saves"), fantasy),
        Grid(title, ("", "Fight", "Points", "Powers", "Weakness"), supers),
    ]


def party_to_track(side: Side, context: SheetContext) -> Grid:
    """A table of the party, with an empty column for the damage that each takes."""
    rows = [_basics(member, who, context) for member, who in side]
    if _are_supers(side):
        return Grid("The heroes", ("", "Fight", "Ranks lost"), [[*r[:2], Cell("")] for r in rows])
    return Grid("The party", ("", "HP", "AC", "Damage taken"), [[*r, Cell("")] for r in rows])


def _are_supers(side: Side) -> bool:
    return any(isinstance(who, Super) for _, who in side)


def _basics(
    member: Member, who: CombatantDocument, context: SheetContext
) -> tuple[Cell, Cell, Cell]:
    what, points, armour_class = summary(who, context)
    if member.hp:
        points = Cell(str(member.hp))
    elif not isinstance(who, Creature) and (track := own_track("", who, context)).lost:
        points = Cell(f"{plain(track.points - track.lost)} of {track.points}")
    about = f"{what}, absent" if member.absent else what
    return Cell(counted_name(member, who), aside=about), Cell(points.text), armour_class


def _scores(who: Character | Creature, context: SheetContext) -> list[Cell]:
    if isinstance(who, Character):
        saves = CharacterNumbers(who, context.rules, context.catalog).saves
        scores = [str(who.abilities.score(key)) for key in ABILITIES]
    else:
        saves, scores = CreatureNumbers(who, context.catalog).saves, ["–"] * len(ABILITIES)
    return [*map(Cell, scores), Cell(saves_in_line(saves))]


def _powers(who: Super, context: SheetContext) -> list[Cell]:
    mod = context.ranks.mod
    powers = ", ".join(f"{each.name}\xa0{signed(mod(each.mod))}" for each in who.powers)
    return [
        Cell(f"{who.points} of {who.max_points}"),
        Cell(powers),
        Cell("; ".join(who.weaknesses)),
    ]
