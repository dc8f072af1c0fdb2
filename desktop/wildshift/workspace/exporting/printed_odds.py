"""The odds that go on run sheets and adventure packets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from wildshift.errors import WildshiftError
from wildshift.exchange.sheets.model import Block, Cell, Grid, Lines, Prose, Sheet, Stats, filled
from wildshift.forecast.adventure import Leg
from wildshift.forecast.encounter import DEFAULT_FIGHTS, forecast
from wildshift.forecast.levers import Variants, explain
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.routes import UnplayableError
from wildshift.forecast.verdict import difficulty, percent
from wildshift.progress import Progress, part_of
from wildshift.rules.adventure import Adventure
from wildshift.rules.encounter import Encounter
from wildshift.rules.figures import counted
from wildshift.workspace.forecasts.adventure_reports import (
    headline_figures,
    left_out_list,
    legs_grid,
    odds_in_brief,
    outlook,
    pace,
)
from wildshift.workspace.forecasts.adventures import AdventureJob
from wildshift.workspace.forecasts.changes import variants_job
from wildshift.workspace.forecasts.lever_reports import lever_lines, style_words, what_if_words
from wildshift.workspace.forecasts.lineups import SEED
from wildshift.workspace.forecasts.reports import (
    chances,
    cost_words,
    idle_spells_note,
    risks_grid,
)
from wildshift.workspace.workspace import Workspace

PRINTED_LEVERS = 3
MAIN_SHARE = 0.1
"""About how much of an encounter's work its main forecast is."""


@dataclass(frozen=True)
class OddsBlocks:
    """What a forecast adds to one sheet."""

    blocks: Sequence[Block]
    headline: Sequence[tuple[str, Cell]] = ()

    def added_to(self, sheet: Sheet) -> Sheet:
        rest = sheet.blocks
        figures = list(self.headline)
        if rest and isinstance(rest[0], Stats):
            figures, rest = [*rest[0].content, *figures], rest[1:]
        return replace(sheet, blocks=[]).add(Stats("", figures), *rest, *self.blocks)


@dataclass(frozen=True)
class KeyOdds:
    """What a forecast adds to the rooms of an adventure's key."""

    legs: Sequence[Leg]

    def added_to(self, sheet: Sheet) -> Sheet:
        blocks = list(sheet.blocks)
        for leg in self.legs:
            room = blocks[leg.place]
            assert isinstance(room, Lines)
            caveat = ["Some of it isn't simulated."] if leg.not_simulated else []
            odds = " ".join([*odds_in_brief(leg), *caveat])
            blocks[leg.place] = replace(room, content=[*room.content, *filled(("Odds", odds))])
        return replace(sheet, blocks=blocks)


OddsJob = Callable[[Progress], Sequence[OddsBlocks | KeyOdds]]
"""Plays a forecast and puts it into words. It touches no library, so any thread may run it."""


def odds_for(workspace: Workspace, prep: Encounter | Adventure) -> OddsJob:
    """The job that forecasts a document. If it can't be played, the job gives the reason."""
    try:
        if isinstance(prep, Adventure):
            return partial(_adventure, AdventureJob(workspace, prep))
        build = variants_job(workspace, prep)
    except WildshiftError as error:
        obstacle = OddsBlocks([Prose("No odds", str(error))])
        return lambda progress: [obstacle]
    return partial(_encounter, build, what_if_words(prep, workspace.library))


def _encounter(
    build: Callable[[Progress], Variants], what_ifs: str, progress: Progress
) -> list[OddsBlocks]:
    main_part, other_part = part_of(progress, 0, MAIN_SHARE), part_of(progress, MAIN_SHARE, 1)
    variants = build(main_part)
    result = forecast(variants.lineup, DEFAULT_FIGHTS, SEED, main_part)
    explanation = explain(variants, result, SEED, other_part)
    notes = [("What if", what_ifs)]
    if result.supers:
        notes.append(("By style", f"Wins: {style_words(explanation, 'win')}."))
    else:
        wins, deaths = (style_words(explanation, key) for key in ("win", _death_key(result)))
        notes.append(("By style", f"Wins: {wins}. Deaths: {deaths}."))
    odds = _fight(result, *notes)
    levers = lever_lines(result, explanation.levers[:PRINTED_LEVERS])
    return [replace(odds, blocks=[*odds.blocks, levers])]


def _death_key(result: PartyForecast) -> str:
    return "pc_death" if result.retainers else "any_death"


def _adventure(job: AdventureJob, progress: Progress) -> list[OddsBlocks | KeyOdds]:
    try:
        result = job(progress)
    except UnplayableError as error:
        return [OddsBlocks([Prose("No odds", str(error))])]
    source = f"These figures come from {counted(result.runs, 'run')}."
    stops = legs_grid(result)
    front = OddsBlocks(
        [
            Prose("The odds", " ".join(filter(None, (outlook(result), pace(result), source)))),
            Grid("", (stops.title, *stops.header[1:]), stops.content),
            left_out_list(result),
        ],
        [*headline_figures(result), ("Reaches the end", Cell(percent(result.end.reached)))],
    )
    return [front, KeyOdds(result.legs)]


def _fight(result: PartyForecast, *notes: tuple[str, str]) -> OddsBlocks:
    """`notes` are labelled lines that go before the rest."""
    win, *risks = filled(*((n, percent(result.chance(k))) for k, n in chances(result).items()))
    word, meaning = difficulty(result)
    lines = filled(
        *notes,
        (word, f"{meaning.capitalize()}, going by {counted(result.fights, 'fight')}."),
        ("Cost", f"{cost_words(result)} It lasts {result.rounds:.1f} rounds."),
        ("Wild spells", idle_spells_note(result)),
        ("Not simulated", "; ".join(result.not_simulated)),
    )
    blocks: list[Block] = [
        Stats("The odds", risks),
        Lines("", lines),
        replace(risks_grid(result), title=""),
    ]
    return OddsBlocks(blocks, [("Verdict", Cell(word)), win])
