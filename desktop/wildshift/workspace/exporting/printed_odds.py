"""The odds that go on run sheets and adventure packets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from wildshift.errors import WildshiftError
from wildshift.exchange.sheets.model import Block, Cell, Grid, Lines, Prose, Sheet, Stats, filled
from wildshift.forecast.adventure import Leg, forecast_adventure
from wildshift.forecast.encounter import DEFAULT_FIGHTS, forecast
from wildshift.forecast.levers import Variants, explain
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.verdict import difficulty, percent
from wildshift.kernel.adventure import Route
from wildshift.progress import Progress
from wildshift.rules.adventure import Adventure
from wildshift.rules.encounter import Encounter
from wildshift.rules.figures import counted
from wildshift.workspace.forecasts.adventure_reports import legs_grid, outlook
from wildshift.workspace.forecasts.changes import variants_job
from wildshift.workspace.forecasts.lever_reports import lever_lines, style_words, what_if_words
from wildshift.workspace.forecasts.lineups import SEED, route_for
from wildshift.workspace.forecasts.reports import (
    chances,
    cost_words,
    idle_spells_note,
    risks_grid,
    units,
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
        figures, *rest = sheet.blocks
        assert isinstance(figures, Stats)
        headline = Stats("", [*figures.content, *self.headline])
        return replace(sheet, blocks=[]).add(headline, *rest, *self.blocks)


OddsJob = Callable[[Progress], Sequence[OddsBlocks]]
"""Plays a forecast and puts it into words. It touches no library, so any thread may run it."""


def odds_for(workspace: Workspace, prep: Encounter | Adventure) -> OddsJob:
    """The job that forecasts a document. If it can't be played, the job gives the reason."""
    try:
        if isinstance(prep, Adventure):
            return partial(_adventure, route_for(workspace, prep))
        build = variants_job(workspace, prep)
    except WildshiftError as error:
        obstacle = OddsBlocks([Prose("No odds", str(error))])
        return lambda progress: [obstacle]
    return partial(_encounter, build, what_if_words(prep, workspace.library))


def _encounter(
    build: Callable[[Progress], Variants], what_ifs: str, progress: Progress
) -> list[OddsBlocks]:
    def main_part(share: float) -> None:
        progress(share * MAIN_SHARE)

    def other_part(share: float) -> None:
        progress(MAIN_SHARE + share * (1 - MAIN_SHARE))

    variants = build(main_part)
    result = forecast(variants.lineup, DEFAULT_FIGHTS, SEED, main_part)
    explanation = explain(variants, result, SEED, other_part)
    notes = [("What if", what_ifs)]
    if not result.supers:
        wins, deaths = (style_words(explanation, key) for key in ("win", _death_key(result)))
        notes.append(("By style", f"Wins: {wins}. Deaths: {deaths}."))
    odds = _fight(result, *notes)
    levers = lever_lines(result, explanation.levers[:PRINTED_LEVERS])
    return [replace(odds, blocks=[*odds.blocks, levers])]


def _death_key(result: PartyForecast) -> str:
    return "pc_death" if result.retainers else "any_death"


def _adventure(route: Route, progress: Progress) -> list[OddsBlocks]:
    result = forecast_adventure(route, DEFAULT_FIGHTS, SEED, progress)
    words = f"{outlook(result)} These figures come from {counted(result.runs, 'run')}."
    stops = legs_grid(result)
    front = OddsBlocks(
        [Prose("The odds", words), Grid("", (stops.title, *stops.header[1:]), stops.content)],
        filled(("Reaches the end", percent(result.end.reached))),
    )
    return [front, *(_leg(leg) for leg in result.legs if not leg.rest)]


def _leg(leg: Leg) -> OddsBlocks:
    if leg.fight is None:
        return OddsBlocks([Prose("The odds", "No party in the forecast got this far.")])
    wear = leg.arrival
    left = f"{wear.hp:.0f} of {wear.hp_total:.0f} {units(leg.fight)[0]}"
    arrival = f"{percent(wear.reached)} get here, with {left} on average. These odds are theirs."
    return _fight(leg.fight, ("On arrival", arrival))


def _fight(result: PartyForecast, *notes: tuple[str, str]) -> OddsBlocks:
    """`notes` are labelled lines that go before the rest."""
    win, *risks = filled(*((n, percent(getattr(result, k))) for k, n in chances(result).items()))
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
