"""Sheets for parties and encounters."""

from wildshift.exchange.sheets.creature import hit_points_cell
from wildshift.exchange.sheets.fighting import armour_class_cell
from wildshift.exchange.sheets.model import Cell, Grid, Setting, Sheet, Stats
from wildshift.exchange.sheets.supers import TIERS
from wildshift.rules.encounter import Combatant, Encounter, Member, Party, sides, xp_total
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Super, Villain
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.ranks import fight


def party_sheet(party: Party, setting: Setting) -> Sheet:
    present = sum(member.count for member in party.members if not member.absent)
    members = [(member, member.resolve(setting.catalog)) for member in party.members]
    return Sheet(party.name, f"Party · {present} present").add(_roster("", members, setting))


def encounter_sheet(encounter: Encounter, setting: Setting) -> Sheet:
    catalog = setting.catalog
    rules = catalog.get(encounter.rules, RuleSet) if encounter.rules else setting.rules
    present, xp = sides(encounter, catalog), xp_total(encounter, catalog)
    return Sheet(encounter.name, f"Encounter · {rules.name}").add(
        Stats("", [("XP", Cell.of(xp, f"{xp.value:,}"))]),
        _roster("Party", present.party, setting),
        _roster("Foes", present.foes, setting),
    )


def summary(combatant: Combatant, setting: Setting) -> tuple[str, Cell, Cell]:
    """What it is, its hit points and its armour class."""
    match combatant:
        case Character():
            own = CharacterNumbers(combatant, setting.rules, setting.catalog)
            return own.title, Cell.of(own.hit_points), armour_class_cell(own.armour_class)
        case Creature():
            numbers = CreatureNumbers(combatant, setting.catalog)
            armour_class = armour_class_cell(numbers.armour_class)
            return f"{numbers.hit_dice} HD", hit_points_cell(numbers), armour_class
    role = TIERS[combatant.tier] if isinstance(combatant, Villain) else "Hero"
    return role, Cell.of(fight(combatant, RANK_LADDERS[setting.rules.ranks])), Cell("–")


def _roster(title: str, members: list[tuple[Member, Combatant]], setting: Setting) -> Grid:
    rows = [_row(*each, setting) for each in members]
    if all(isinstance(who, Super) for _, who in members):
        return Grid(title, ("", "Fight"), [row[:2] for row in rows])
    return Grid(title, ("", "Hit points", "AC", "Rank"), rows)


def _row(member: Member, combatant: Combatant, setting: Setting) -> list[Cell]:
    what, hit_points, armour_class = summary(combatant, setting)
    name = combatant.name if member.count == 1 else f"{member.count} × {combatant.name}"
    return [
        Cell(name, aside=what),
        Cell(str(member.hp), "Set for this encounter.") if member.hp else hit_points,
        armour_class,
        Cell("absent" if member.absent else member.rank),
    ]
