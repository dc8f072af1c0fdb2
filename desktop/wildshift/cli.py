"""The `wildshift` command: the window when given nothing to do, and otherwise thin commands."""

import argparse
import io
import json
import os
import sys
import time
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, get_args

from wildshift import __version__
from wildshift.combat.forecast import forecast
from wildshift.combat.verdict import verdict
from wildshift.dice import Dice, Odds, RandomRoller, odds, parse
from wildshift.errors import WildshiftError, check_range, unknown
from wildshift.exchange.sheets import Setting, sheet_of
from wildshift.exchange.sheets.data import to_data
from wildshift.exchange.sheets.model import span
from wildshift.exchange.sheets.text import columns, to_text
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.die_shift import ladder_named, weapon_shifts
from wildshift.rules.fantasy.equipment import SIZES
from wildshift.rules.fantasy.spells import TOP_SPELL_LEVEL
from wildshift.rules.fantasy.wild_magic import critical_range, wild_range
from wildshift.rules.kinds import KINDS
from wildshift.rules.ruleset import LadderName, RuleSet
from wildshift.rules.supers.chart import charts
from wildshift.rules.supers.hero import CHARTS, Archetype, Tier
from wildshift.rules.tables import Table
from wildshift.workspace import Workspace, default_library
from wildshift.workspace.forecasting import find_encounter, lineup_for
from wildshift.workspace.reports import CHANCES, forecast_sheet
from wildshift.workspace.rolling import roll_up

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction["_Parser"]

MOST_ROLLED = 20_000

Output = tuple[object, str]
"""What a command prints with `--json`, and without."""


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        options = _parser().parse_args(arguments)
        library = Path(getattr(options, "library", None) or default_library())
        if "run" not in options:
            from wildshift.ui.app import run

            return run(library)
        with Workspace(library) as workspace:
            data, text = options.run(options, workspace)
        print(json.dumps(data, indent=2) if "json" in options else text, flush=True)
    except WildshiftError as error:
        print("wildshift:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _roll(options: argparse.Namespace, workspace: Workspace) -> Output:
    check_range("--count", options.count, 1, MOST_ROLLED)
    roller, library = RandomRoller(options.seed), workspace.library
    chart = CHARTS.get(options.chart) or (options.chart and _chart(options.chart, workspace))
    archetype = options.archetype and library.identify(options.archetype, "archetype", Archetype)
    choices = {"ladder": workspace.rules.ranks, "tier": options.tier, "archetype": archetype}
    rolled = [
        roll_up(options.kind, library, roller, level=options.level, chart=chart, **choices)
        for _ in range(options.count)
    ]
    ids = workspace.add(*rolled) if options.save else []
    rolled = [library.entry(entry_id).document for entry_id in ids] or rolled
    setting = Setting(workspace.rules, library)
    if "json" not in options:
        return None, "\n\n\n".join(to_text(sheet_of(document, setting)) for document in rolled)
    sheets = [to_data(document, setting) for document in rolled]
    for sheet, entry_id in zip(sheets, ids, strict=False):
        sheet["id"] = entry_id
    return sheets, ""


def _chart(name: str, workspace: Workspace) -> str:
    known = {key: workspace.library.get(key, Table).name for key in charts(workspace.library)}
    for key, title in known.items():
        if name.casefold() in (key, title.casefold()):
            return key
    raise unknown("--chart", name, [*CHARTS, *known.values()])


def _dice_odds(options: argparse.Namespace, workspace: Workspace) -> Output:
    dice = parse(" ".join(options.expression))
    return _distribution(dice, odds(dice))


def _damage_odds(options: argparse.Namespace, workspace: Workspace) -> Output:
    library = workspace.library
    class_id = library.identify(options.class_name, "class", CharacterClass)
    shifts = weapon_shifts(options.weapon, library.get(class_id, CharacterClass), options.level)
    dice = ladder_named(options.ladder, library).at(shifts.value - options.armour)
    return _distribution(dice, odds(dice).floored(1))


def _distribution(dice: Dice, exact: Odds) -> Output:
    chances = exact.chances.items()
    rows = [(str(total), f"{float(chance):7.2%}", str(chance)) for total, chance in chances]
    data = {"dice": str(dice), "distribution": {total: chance for total, _, chance in rows}}
    return data, "\n".join([f"{dice}, mean {float(exact.mean):.2f}", *columns(rows)])


def _spell_odds(options: argparse.Namespace, workspace: Workspace) -> Output:
    check_range("Wisdom", options.wisdom, 3, 18)
    check_range("Spell level", options.spell_level, 1, TOP_SPELL_LEVEL)
    highest = len(workspace.library.get("class/magic-user", CharacterClass).at(options.level).slots)
    if options.spell_level > highest:
        raise WildshiftError(
            f"A level {options.level} magic-user has no spells above spell level {highest}."
        )
    wild = wild_range(options.wisdom, highest_level=options.spell_level == highest)
    critical = critical_range(options.wisdom)
    data = {"wild": list(wild), "critical": list(critical)}
    return data, f"Wild: {span(wild)}\nCritical: {span(critical)}"


def _list(options: argparse.Namespace, workspace: Workspace) -> Output:
    found = workspace.library.search(" ".join(options.query))
    found = sorted((each for each in found if not each.trashed), key=lambda each: each.kind)
    data = [{"id": each.id, "name": each.name, "kind": each.kind} for each in found]
    rows = [(each.kind, each.name, each.id) for each in found]
    return data, "\n".join(columns(rows)) or "Nothing matches."


def _show(options: argparse.Namespace, workspace: Workspace) -> Output:
    library = workspace.library
    entry = library.entry(library.identify(options.name, "entry", *KINDS.values()))
    setting = Setting(workspace.rules, library)
    data = to_data(entry.document, setting) | {"id": entry.id, "tags": entry.tags}
    return data, to_text(sheet_of(entry.document, setting))


def _forecast(options: argparse.Namespace, workspace: Workspace) -> Output:
    encounter, rules_id = find_encounter(workspace, options.encounter), None
    if options.rules is not None:
        rules_id = workspace.library.identify(options.rules, "rule set", RuleSet)
    lineup = lineup_for(workspace, encounter, rules_id)
    start = time.perf_counter()
    result = forecast(lineup, options.fights, options.seed)
    seconds = time.perf_counter() - start
    data = asdict(result) | {"verdict": verdict(result), "seconds": seconds}
    data["intervals"] = {key: result.interval(getattr(result, key)) for key in CHANCES}
    return data, to_text(forecast_sheet(encounter.name, lineup.rules.name, result))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WildshiftError(f"{message} (see {self.prog} --help)")


def _seed(text: str) -> int:
    if not (text.isascii() and text.isdigit()) or len(text) > 100:
        raise argparse.ArgumentTypeError(f"must be a whole number, 0 or more, not {text!r}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    common = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--library", metavar="FILE", help="the library, created if missing")
    common.add_argument("--json", action="store_true", help="print JSON instead of text")
    parser = _Parser(
        "wildshift", description="With no command, opens the window.", parents=[common]
    )
    parser.add_argument("--version", action="version", version=f"Wildshift {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, about: str, run: object, under: "Commands" = commands) -> _Parser:
        added = under.add_parser(name, help=about, description=about, parents=[common])
        added.set_defaults(run=run)
        return added

    roll = command("roll", "roll up characters, heroes or creatures", _roll)
    roll.add_argument("kind", help="hero, villain, mind-devil, sand-star or a class")
    roll.add_argument("--level", type=int, help="class level, or a Mind Devil's sorcerer level")
    roll.add_argument("--chart", help="classic, genre, or the name of your own power chart")
    roll.add_argument("--tier", choices=get_args(Tier), default="second-class", help="a villain's")
    roll.add_argument("--archetype", help="a villain's: see wildshift list archetype")
    roll.add_argument("--count", type=int, default=1)
    roll.add_argument("--seed", type=_seed)
    roll.add_argument("--save", action="store_true", help="keep them in the library")

    subjects = command("odds", "exact odds", None).add_subparsers(metavar="OF", required=True)
    dice = command("dice", "of any dice", _dice_odds, subjects)
    dice.add_argument("expression", nargs="+", help="put -- before dice that start with a minus")
    damage = command("damage", "of die-shift damage", _damage_odds, subjects)
    damage.add_argument("--class", dest="class_name", metavar="CLASS", required=True)
    damage.add_argument("--level", type=int, required=True)
    damage.add_argument("--weapon", choices=SIZES, required=True)
    damage.add_argument("--armour", type=int, choices=range(4), required=True)
    damage.add_argument("--ladder", choices=get_args(LadderName), default="polyhedral")
    spell = command("spell", "of a spell going wild or critical", _spell_odds, subjects)
    for flag in ("--wisdom", "--level", "--spell-level"):
        spell.add_argument(flag, type=int, required=True)

    command("list", "list or search the library", _list).add_argument("query", nargs="*")
    command("show", "print an entry's sheet", _show).add_argument("name", metavar="NAME_OR_ID")

    fights = command("forecast", "play an encounter many times", _forecast)
    fights.add_argument("encounter", metavar="FILE_OR_NAME")
    fights.add_argument("--rules", help="a rule set, in place of the encounter's own")
    fights.add_argument("--fights", type=int, default=10_000)
    fights.add_argument("--seed", type=_seed)
    return parser
