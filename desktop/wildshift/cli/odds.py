"""`odds`: the exact chances of dice, damage and wild spells."""

import argparse
from typing import get_args

from wildshift.cli.parsing import CommandGroup, Output
from wildshift.dice import Dice, Odds, odds, parse
from wildshift.errors import WildshiftError, check_range
from wildshift.exchange.sheets.model import span
from wildshift.exchange.sheets.text import columns
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.die_shift import ladder_named, weapon_shifts
from wildshift.rules.fantasy.equipment import SIZES
from wildshift.rules.fantasy.spells import TOP_SPELL_LEVEL
from wildshift.rules.fantasy.wild_magic import critical_range, wild_range
from wildshift.rules.ruleset import LadderName
from wildshift.workspace import Workspace


def add_commands(commands: CommandGroup) -> None:
    subjects = commands.group("odds", "exact odds", "OF")
    dice = subjects.add("dice", "of any dice", _dice_odds)
    dice.add_argument("expression", nargs="+", help="put -- before dice that start with a minus")
    damage = subjects.add("damage", "of die-shift damage", _damage_odds)
    damage.add_argument("--class", dest="class_name", metavar="CLASS", required=True)
    damage.add_argument("--level", type=int, required=True)
    damage.add_argument("--weapon", choices=SIZES, required=True)
    damage.add_argument("--armour", type=int, choices=range(4), required=True)
    damage.add_argument("--ladder", choices=get_args(LadderName), default="polyhedral")
    spell = subjects.add("spell", "of a spell going wild or critical", _spell_odds)
    for flag in ("--wisdom", "--level", "--spell-level"):
        spell.add_argument(flag, type=int, required=True)


def _dice_odds(options: argparse.Namespace, workspace: Workspace) -> Output:
    dice = parse(" ".join(options.expression))
    return _distribution(dice, odds(dice))


def _damage_odds(options: argparse.Namespace, workspace: Workspace) -> Output:
    library = workspace.library
    class_id = library.identify(options.class_name, "class", CharacterClass)
    shifts = weapon_shifts(
        options.weapon, library.get_document(class_id, CharacterClass), options.level
    )
    dice = ladder_named(options.ladder, library).at(shifts.value - options.armour)
    return _distribution(dice, odds(dice).floored(1))


def _distribution(dice: Dice, exact: Odds) -> Output:
    chances = exact.chances.items()
    rows = [(str(total), f"{float(chance):7.2%}", str(chance)) for total, chance in chances]
    data = {"dice": str(dice), "distribution": {total: chance for total, _, chance in rows}}
    return Output(data, "\n".join([f"{dice}, mean {float(exact.mean):.2f}", *columns(rows)]))


def _spell_odds(options: argparse.Namespace, workspace: Workspace) -> Output:
    check_range("Wisdom", options.wisdom, 3, 18)
    check_range("Spell level", options.spell_level, 1, TOP_SPELL_LEVEL)
    highest = len(
        workspace.library.get_document("class/magic-user", CharacterClass).at(options.level).slots
    )
    if options.spell_level > highest:
        raise WildshiftError(
            f"A level {options.level} magic-user has no spells above spell level {highest}."
        )
    wild = wild_range(options.wisdom, highest_level=options.spell_level == highest)
    critical = critical_range(options.wisdom)
    data = {"wild": list(wild), "critical": list(critical)}
    return Output(data, f"Wild: {span(wild)}\nCritical: {span(critical)}")
