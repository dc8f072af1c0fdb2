"""Sheets for the rulebook: rule sets, tables, classes, weapons, items, spells and powers."""

from wildshift.dice import die
from wildshift.exchange.sheets.item import item_blocks
from wildshift.exchange.sheets.mechanics import describe_spell
from wildshift.exchange.sheets.model import Block, Cell, Grid, Lines, Prose, Sheet, filled, rolls_of
from wildshift.exchange.sheets.supers import describe_tags
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, kind_of
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.equipment import Weapon
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.figures import counted, signed
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.chart import ROLLS, shares
from wildshift.rules.supers.hero import Archetype, PowerType
from wildshift.rules.switches import SWITCHES
from wildshift.rules.tables import Table


def kind_name(document: Document) -> str:
    return kind_of(document).replace("ruleset", "rule set").capitalize()


def rulebook_sheet(document: Document, catalog: Catalog) -> Sheet:
    subtitle = [kind_name(document)]
    if isinstance(document, Table) and document.dice:
        subtitle.append(document.dice)
    if isinstance(document, Spell) and document.reversed:
        subtitle.append("reversed")
    if getattr(document, "reconstructed", False):
        subtitle.append("reconstructed")
    faults = document.faults() if isinstance(document, Table) else []
    sheet = Sheet(document.name, " · ".join(subtitle), faults)
    return sheet.add(Prose("", document.notes), *_blocks(document, catalog))


def _blocks(document: Document, catalog: Catalog) -> list[Block]:
    match document:
        case RuleSet():
            return _switches(document)
        case Table() if document.is_power_chart:
            odds = [
                [Cell(name), Cell(f"{rolls} in {ROLLS}"), Cell(f"{rolls / ROLLS:.1%}")]
                for name, rolls in shares(document).items()
            ]
            return [Grid("Odds", ("", "Rolls", "Chance"), odds)]
        case Table():
            return [Lines("Rows", [(rolls_of(row), Cell(row.text)) for row in document.rows])]
        case CharacterClass():
            traits = filled(*((trait.name, trait.text) for trait in document.traits))
            return [Lines("", traits), _levels(document)]
        case Weapon():
            return [Lines("", _weapon(document))]
        case Item():
            return item_blocks(document, catalog)
        case Spell():
            levels = ((name.capitalize(), f"level {n}") for name, n in document.levels.items())
            return [
                Lines("", filled(*levels, ("Range", document.range), ("Lasts", document.duration))),
                Prose("In a forecast", describe_spell(document)),
            ]
        case PowerType():
            ideas = ("Stunt", document.stunt), ("Names", ", ".join(document.aliases))
            return [
                Prose("In a conflict", describe_tags(document.conflict)),
                Lines("Ideas", filled(*ideas)),
            ]
        case Archetype():
            powers = ", ".join(power.name for power in document.powers)
            lines = [("Powers", powers), ("One or two of", ", ".join(document.extras))]
            return [Lines("", filled(*lines)), Prose("Schemes", "\n".join(document.schemes))]
    return []


def _switches(rules: RuleSet) -> list[Block]:
    classic = RuleSet(name="Classic")
    rows = [
        [Cell(switch.name, aside=switch.explanation), Cell(switch.setting(rules))]
        for switch in SWITCHES
        if not switch.obstacle(rules) and switch.setting(rules) != switch.setting(classic)
    ]
    base = "Roll d20 to hit, then damage. Sides take turns, and 0 hit points is dead."
    return [
        Grid("House rules", (), rows),
        Prose("The base game, which these change" if rows else "No house rules", base),
    ]


def _levels(character_class: CharacterClass) -> Grid:
    rows = [
        [
            Cell(str(level)),
            Cell(f"{row.xp:,}"),
            Cell((die(character_class.hit_die, row.dice) + row.flat).pretty()),
            Cell(signed(row.attack)),
            Cell(" ".join(map(str, row.saves)), "Death, wands, paralysis, breath, spells."),
            Cell(" ".join(map(str, row.slots))),
        ]
        for level, row in enumerate(character_class.levels, start=1)
    ]
    slots = "Slots" if character_class.spell_list else ""
    return Grid("Levels", ("", "XP", "Hit dice", "Attack", "Saves", slots), rows)


def _weapon(weapon: Weapon) -> list[tuple[str, Cell]]:
    marks = {"light": weapon.light, "two-handed": weapon.two_handed, "missile": weapon.missile}
    marks |= {"slow": weapon.slow, "reloads": weapon.reloads}
    kind = [weapon.size, weapon.edge, *(mark for mark, has in marks.items() if has)]
    return filled(
        ("Kind", ", ".join(kind).capitalize()),
        ("Damage", weapon.damage),
        ("With fighter feats", weapon.feat_damage),
        ("Range", f"{weapon.range:,}'" if weapon.missile else ""),
        ("Thrown", f"{weapon.thrown}'" if weapon.thrown and not weapon.missile else ""),
        ("Cost", f"{weapon.cost:,} gp" if weapon.cost else ""),
        ("Weight", counted(weapon.weight, "coin") if weapon.weight else ""),
    )
