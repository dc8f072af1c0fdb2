"""Sheets for parties, encounters, adventures and fights."""

from collections import Counter
from collections.abc import Sequence

from wildshift.exchange.sheets import standing
from wildshift.exchange.sheets.creature import hit_points_cell
from wildshift.exchange.sheets.fighting import armour_class_cell
from wildshift.exchange.sheets.hoard import hoard_lines
from wildshift.exchange.sheets.model import (
    Cell,
    Grid,
    Lines,
    Prose,
    Sheet,
    SheetContext,
    Stats,
    filled,
)
from wildshift.exchange.sheets.scenes import scene_block
from wildshift.exchange.sheets.supers import TIERS
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import (
    CombatantDocument,
    Encounter,
    Member,
    Party,
    is_dead,
    retainer_morale,
    sides,
    xp_total,
)
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.dividing import lots_of
from wildshift.rules.fantasy.goods import describe_goods
from wildshift.rules.fight import Fight
from wildshift.rules.figures import counted
from wildshift.rules.games import SUPERS_RULES, game_of
from wildshift.rules.grounds import field_note
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Super, Villain
from wildshift.rules.supers.rank_totals import fight

Side = Sequence[tuple[Member, CombatantDocument]]


def side_of(members: Sequence[Member], catalog: Catalog) -> Side:
    """Each member with its combatant looked up, including those who are absent."""
    return [(member, member.resolve(catalog)) for member in members]


def party_sheet(party: Party, context: SheetContext) -> Sheet:
    catalog, members = context.catalog, side_of(party.members, context.catalog)
    noun = "Team" if game_of(party, catalog) == "supers" else "Party"
    sheet = Sheet(party.name, f"{noun} · {party_in_brief(party, catalog)}")
    today = [(who.name, _today(member, who, party, context)) for member, who in members]
    return sheet.add(
        roster("", members, context),
        Lines("Today", filled(*today, ("Stash", describe_goods(party.stash, catalog)))),
    )


def party_in_brief(party: Party, catalog: Catalog) -> str:
    """Such as "4 present · 1 dead · 300 XP held"."""
    heads = Counter[str]()
    for member, who in side_of(party.members, catalog):
        heads["dead" if is_dead(who) else "absent" if member.absent else "present"] += member.count
    parts = [f"{heads['present']} present"]
    parts += [f"{heads[state]} {state}" for state in ("absent", "dead") if heads[state]]
    if party.held_xp:
        parts.append(f"{party.held_xp:,} XP held")
    if lots := lots_of(party.stash):
        parts.append(f"{counted(len(lots), 'thing')} in the stash")
    return " · ".join(parts)


def _today(member: Member, who: CombatantDocument, party: Party, context: SheetContext) -> str:
    if is_dead(who):
        return ""
    parts = []
    if isinstance(who, Character):
        numbers = CharacterNumbers(who, context.rules, context.catalog)
        parts += [
            f"XP {standing.xp(numbers).text}",
            f"move {standing.movement(numbers).text}",
            standing.purse(numbers).text,
            standing.injuries(numbers).text,
            standing.spells_left(numbers).text,
        ]
    if member.henchman:
        morale = retainer_morale(member, party.members, context.catalog)
        parts.append(f"retainer, morale {morale.value}")
    return " · ".join(filter(None, parts))


def encounter_sheet(encounter: Encounter, context: SheetContext) -> Sheet:
    catalog = context.catalog
    rules = catalog.get_document(encounter.rules, RuleSet) if encounter.rules else context.rules
    present, xp = sides(encounter, catalog), xp_total(encounter, catalog)
    subtitle = f"Scene · {SUPERS_RULES}" if present.supers else f"Encounter · {rules.name}"
    return Sheet(encounter.name, subtitle).add(
        Stats("", [] if present.supers else [("XP", Cell.of(xp, f"{xp.value:,}"))]),
        roster("Team" if present.supers else "Party", present.party, context),
        roster("Foes", present.foes, context),
        scene_block(encounter.scene, encounter.crowd),
        Lines(
            "",
            filled(
                ("Field", field_note(encounter)),
                ("Reaction", encounter.reaction),
                ("Treasure", encounter.treasure),
            ),
        ),
        hoard_lines(encounter.hoard, catalog),
    )


def fight_sheet(running: Fight, context: SheetContext) -> Sheet:
    log = "\n".join(line for step in running.taken for line in step.log)
    rules = SUPERS_RULES if game_of(running, context.catalog) == "supers" else running.rules.name
    subtitle = f"Fight · round {running.now.clock.round} · {rules}"
    return Sheet(running.name, subtitle).add(Prose("Log", log))


def summary(combatant: CombatantDocument, context: SheetContext) -> tuple[str, Cell, Cell]:
    """A combatant's description, hit points and armour class, for a row of a roster."""
    match combatant:
        case Character():
            own = CharacterNumbers(combatant, context.rules, context.catalog)
            return own.title, Cell.of(own.hit_points), armour_class_cell(own.armour_class)
        case Creature():
            numbers = CreatureNumbers(combatant, context.catalog)
            armour_class = armour_class_cell(numbers.armour_class)
            return f"{numbers.hit_dice} HD", hit_points_cell(numbers), armour_class
    role = TIERS[combatant.tier] if isinstance(combatant, Villain) else "Hero"
    return role, Cell.of(fight(combatant, context.ranks)), Cell("–")


def roster(title: str, members: Side, context: SheetContext) -> Grid:
    rows = [_row(*each, context) for each in members]
    if all(isinstance(who, Super) for _, who in members):
        return Grid(title, ("", "Fight"), [row[:2] for row in rows])
    return Grid(title, ("", "Hit points", "AC", "Rank"), rows)


def counted_name(member: Member, combatant: CombatantDocument) -> str:
    return combatant.name if member.count == 1 else f"{member.count} × {combatant.name}"


def _row(member: Member, combatant: CombatantDocument, context: SheetContext) -> list[Cell]:
    what, hit_points, armour_class = summary(combatant, context)
    if isinstance(combatant, Character):
        numbers = CharacterNumbers(combatant, context.rules, context.catalog)
        hit_points = standing.hit_points(numbers)
    if rolled := member.rolled_hp[: member.count]:
        hit_points = Cell(", ".join(map(str, rolled)), "Rolled in prep.")
    return [
        Cell(counted_name(member, combatant), aside=what),
        Cell(str(member.hp), "Set for this encounter.") if member.hp else hit_points,
        armour_class,
        Cell("absent" if member.absent else member.rank),
    ]
