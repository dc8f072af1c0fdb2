"""The odds that go on run sheets and adventure packets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from wildshift.errors import WildshiftError
from wildshift.exchange.sheets.model import Block, Cell, Grid, Lines, Prose, Sheet, Stats, filled
from wildshift.forecast.adventure import Leg, forecast_adventure
from wildshift.forecast.encounter import DEFAULT_FIGHTS, forecast
from wildshift.forecast.figures import Forecast
from wildshift.forecast.lineups.build import check_both_sides
from wildshift.forecast.verdict import difficulty, percent
from wildshift.kernel.adventure import Route
from wildshift.kernel.games import Lineup
from wildshift.progress import Progress
from wildshift.rules.adventure import Adventure
from wildshift.rules.encounter import Encounter
from wildshift.rules.figures import counted
from wildshift.workspace.forecasts.adventure_reports import legs_grid, outlook
from wildshift.workspace.forecasts.lineups import SEED, lineup_for, route_for
from wildshift.workspace.forecasts.reports import chances, cost_words, risks_grid, units
from wildshift.workspace.workspace import Workspace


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
        check_both_sides(lineup := lineup_for(workspace, prep))
    except WildshiftError as error:
        obstacle = OddsBlocks([Prose("No odds", str(error))])
        return lambda progress: [obstacle]
    return partial(_encounter, lineup)


def _encounter(lineup: Lineup, progress: Progress) -> list[OddsBlocks]:
    return [_fight(forecast(lineup, DEFAULT_FIGHTS, SEED, progress))]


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
    return _fight(leg.fight, arrival)


def _fight(result: Forecast, arrival: str = "") -> OddsBlocks:
    win, *risks = filled(*((n, percent(getattr(result, k))) for k, n in chances(result).items()))
    word, meaning = difficulty(result)
    lines = filled(
        ("On arrival", arrival),
        (word, f"{meaning.capitalize()}, going by {counted(result.fights, 'fight')}."),
        ("Cost", f"{cost_words(result)} It lasts {result.rounds:.1f} rounds."),
        ("Not simulated", "; ".join(result.not_simulated)),
    )
    blocks: list[Block] = [
        Stats("The odds", risks),
        Lines("", lines),
        replace(risks_grid(result), title=""),
    ]
    return OddsBlocks(blocks, [("Verdict", Cell(word)), win])
