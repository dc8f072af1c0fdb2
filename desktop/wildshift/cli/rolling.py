"""`roll`: characters, heroes, creatures and treasure."""

import argparse
from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from wildshift.cli.parsing import CommandGroup, Output, seed
from wildshift.cli.treasure import roll_treasure
from wildshift.dice import RandomRoller, Roller
from wildshift.errors import WildshiftError, check_range, unknown
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.exchange.sheets.data import to_data
from wildshift.exchange.sheets.text import to_text
from wildshift.rules.document import Document
from wildshift.rules.encounter import Party
from wildshift.rules.rivals import roll_rivals
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.chart import charts
from wildshift.rules.supers.generate import roll_whole
from wildshift.rules.supers.hero import CHARTS, PERIODS, Archetype, Hero, Tier, Villain
from wildshift.rules.tables import Table
from wildshift.rules.teams import USUAL_SIZE, roll_team
from wildshift.workspace import Workspace
from wildshift.workspace.play.rolling import (
    RIVAL_PARTIES,
    RIVAL_TAGS,
    TEAMS,
    blank_super,
    for_this_table,
    roll_up,
)

MOST_ROLLED = 20_000


def add_commands(commands: CommandGroup) -> None:
    roll = commands.add("roll", "roll up characters, heroes, creatures or treasure", _roll)
    roll.add_argument(
        "kind",
        help="hero, villain, team, villain-team, issue, mind-devil, sand-star, treasure, "
        "a class, npc, expert-npc, rival-party or expert-rival-party",
    )
    roll.add_argument(
        "--level",
        type=int,
        help="class level, a Mind Devil's sorcerer level, or unguarded treasure's dungeon level",
    )
    roll.add_argument("--type", help="a treasure type, from A to V")
    roll.add_argument("--basic", action="store_true", help="magic items for levels 1 to 3")
    roll.add_argument("--chart", help="classic, genre, or the name of your own power chart")
    roll.add_argument("--tier", choices=get_args(Tier), default="second-class", help="a villain's")
    roll.add_argument("--archetype", help="a villain's: see wildshift list archetype")
    roll.add_argument("--party", help="the team that an issue is for; one is rolled if left out")
    roll.add_argument("--period", choices=PERIODS, help="for supers; the library's if left out")
    roll.add_argument("--count", type=int, help="how many, or the size of a team or rival party")
    roll.add_argument("--seed", type=seed)
    roll.add_argument("--save", action="store_true", help="keep them in the library")


def _roll(options: argparse.Namespace, workspace: Workspace) -> Output:
    kind = options.kind.casefold()
    if options.count is None and kind not in RIVAL_PARTIES:
        options.count = USUAL_SIZE if kind in TEAMS else 1
    if options.count is not None:
        check_range("--count", options.count, 1, MOST_ROLLED)
    roller, library = RandomRoller(options.seed), workspace.library
    if kind == "treasure":
        return roll_treasure(options, library, roller)
    if options.type is not None or options.basic:
        raise WildshiftError("--type and --basic are only for roll treasure.")
    if kind == "issue":
        return _roll_issue(options, workspace, roller)
    if options.party is not None:
        raise WildshiftError("--party is only for roll issue.")
    ids: list[str] = []
    rolled: list[Document]
    heading: list[str] = []
    if kind in RIVAL_PARTIES or kind in TEAMS:
        party = _party(kind, options, workspace, roller)
        heading = [f"{party.name}\n{party.notes}"] if kind in TEAMS else []
        rolled = [member.resolve(library) for member in party.members]
        if options.save:
            tags = () if kind in TEAMS else RIVAL_TAGS
            saved = library.get_document(workspace.add_with_members(party, tags), Party)
            ids = [member.entry for member in saved.members if member.entry]
    else:
        rolled = _one_by_one(options, workspace, roller)
        ids = workspace.add(*rolled) if options.save else []
    return _sheets(rolled, ids, options, workspace, heading)


def _sheets(
    rolled: Sequence[Document],
    ids: Sequence[str],
    options: argparse.Namespace,
    workspace: Workspace,
    heading: Sequence[str] = (),
) -> Output:
    """With `ids`, the sheets are those of what was saved."""
    library = workspace.library
    rolled = [library.get_entry(entry_id).document for entry_id in ids] or rolled
    context = SheetContext(workspace.rules, library)
    if "json" not in options:
        texts = [to_text(sheet_of(document, context)) for document in rolled]
        return Output(None, "\n\n\n".join([*heading, *texts]))
    sheets = [to_data(document, context) for document in rolled]
    for sheet, entry_id in zip(sheets, ids, strict=False):
        sheet["id"] = entry_id
    return Output(sheets, "")


def _roll_issue(options: argparse.Namespace, workspace: Workspace, roller: Roller) -> Output:
    from wildshift.workspace.play.issues import keep_issue, roll_issue

    if options.count != 1 or options.level is not None or options.chart or options.archetype:
        raise WildshiftError("An issue has no --count, --level, --chart or --archetype.")
    team = options.party and workspace.library.identify(options.party, "party", Party)
    issue = roll_issue(workspace, team, roller, period=options.period)
    ids = keep_issue(workspace, issue) if options.save else []
    return _sheets(issue.documents(workspace.library), ids, options, workspace)


def _one_by_one(
    options: argparse.Namespace, workspace: Workspace, roller: Roller
) -> list[Document]:
    library, kind = workspace.library, options.kind.casefold()
    if kind in TEAMS.values():
        blank, casting = _blank(kind, options, workspace), Casting(library, roller)
        return [roll_whole(blank, casting) for _ in range(options.count)]
    return [
        roll_up(options.kind, library, roller, level=options.level) for _ in range(options.count)
    ]


def _party(kind: str, options: argparse.Namespace, workspace: Workspace, roller: Roller) -> Party:
    library = workspace.library
    if kind in TEAMS:
        blank = _blank(TEAMS[kind], options, workspace)
        return roll_team(blank, Casting(library, roller), options.count)
    seniority = RIVAL_PARTIES[kind]
    return roll_rivals(seniority, library, roller, count=options.count, level=options.level)


def _blank(kind: str, options: argparse.Namespace, workspace: Workspace) -> Hero | Villain:
    if options.level is not None:
        raise WildshiftError(f"A {kind} has no level.")
    library = workspace.library
    chart = CHARTS.get(options.chart) or (options.chart and _chart(options.chart, workspace))
    archetype = options.archetype and library.identify(options.archetype, "archetype", Archetype)
    blank = for_this_table(blank_super(kind, chart, options.tier, archetype), workspace)
    return replace(blank, period=options.period or blank.period)


def _chart(name: str, workspace: Workspace) -> str:
    known = {
        key: workspace.library.get_document(key, Table).name for key in charts(workspace.library)
    }
    for key, title in known.items():
        if name.casefold() in (key, title.casefold()):
            return key
    raise unknown("--chart", name, [*CHARTS, *known.values()])
