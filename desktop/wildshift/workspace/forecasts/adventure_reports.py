"""An adventure's forecast in words and as a sheet, for the window and the command line alike."""

from collections.abc import Sequence

from wildshift.exchange.sheets.model import Cell, Grid, Prose, Sheet, Stats
from wildshift.forecast.adventure import AdventureForecast, Leg, PartyState
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.suited_level import FAIR_CHANCE, HIGHEST_LEVEL
from wildshift.forecast.verdict import difficulty, percent, verdict
from wildshift.rules.figures import counted
from wildshift.workspace.forecasts.adventures import AdventureReport
from wildshift.workspace.forecasts.reports import scene_odds

FEWEST_ARRIVALS = 20
SELDOM = 0.1


def outlook(result: AdventureForecast) -> str:
    who = "The team" if result.supers else "The party"
    if isinstance(result, AdventureReport) and result.stock_party_level:
        who = f"No party is chosen. A stock party of level {result.stock_party_level}"
    return (
        f"{who} reaches the end {percent(result.end.reached)} of the time. {perils(result)}".strip()
    )


def perils(result: AdventureForecast) -> str:
    """Where parties are stopped, and what getting through costs."""
    words, end = [], result.end
    if hardest := result.hardest:
        chance = percent(hardest.breaks - hardest.wanderers)
        words.append(f"{hardest.name} stops the most ({chance}).")
    if lost_to_wanderers := sum(leg.wanderers for leg in result.legs):
        words.append(f"Wandering monsters stop {percent(lost_to_wanderers)}.")
    if end.reached and not result.supers:
        lost = f"{percent(end.new_death)} have lost someone on the way"
        if result.has_retainers:
            lost = f"{percent(end.pc_death)} have lost a player character on the way"
            lost += f" ({percent(end.new_death)} counting retainers)"
        words.append(f"Of those that get through, {lost}.")
    return " ".join(words)


def headline_figures(result: AdventureReport) -> list[tuple[str, Cell]]:
    """The level that it suits, and what it yields. There are none for supers."""
    if result.supers:
        return []
    rewards = result.rewards
    level = (
        f"The lowest level at which a stock party of six gets through {percent(FAIR_CHANCE)} of "
        "the time, fighting everything on the route under your rules."
    )
    xp = f"{rewards.foes_xp:,} for the foes and {rewards.gold:,} for the gold, to be shared."
    gold = "The worth of the coins and valuables in every room, optional ones included."
    if rewards.uncounted:
        gold += f" The treasure of {counted(rewards.uncounted, 'room')} is only in words."
    return [
        ("Suits level", Cell(str(result.suits_level or f"Over {HIGHEST_LEVEL}"), level)),
        ("XP", Cell(f"{rewards.xp:,}", xp)),
        ("Gold", Cell(f"{rewards.gold:,}{'+' if rewards.uncounted else ''}", gold)),
    ]


def pace(result: AdventureForecast) -> str:
    """How often a party rests and meets wanderers. It is empty if it does neither."""
    parts = []
    if result.rests:
        parts.append(f"rests {result.rests:.1f} times, for {result.nights:.1f} nights in all")
    if result.wanderers_met:
        parts.append(f"meets wandering monsters {result.wanderers_met:.1f} times")
    return f"On average a party {', and '.join(parts)}." if parts else ""


def on_the_way(leg: Leg) -> PartyForecast | None:
    """A room's odds for those who reach it. None if too few do for a verdict."""
    if leg.fight and leg.fight.fights < FEWEST_ARRIVALS and leg.arrival.reached < SELDOM:
        return None
    return leg.fight


def odds_in_brief(leg: Leg) -> list[str]:
    """A room's odds, fresh and on the way, as in "Fresh: Risky (a death 12%, a defeat 1%)."."""
    both = (("Fresh", leg.fresh), ("On the way", on_the_way(leg)))
    lines = [f"{who}: {_in_brief(fight)}." for who, fight in both if fight]
    if leg.fight:
        lines += scene_odds(leg.fight)
    return lines


def legs_grid(result: AdventureForecast, *, with_verdicts: bool = True) -> Grid:
    """Each stop but the empty ones, with how the party stands on getting there, and its odds."""
    verdicts = ("Fresh", "On the way") if with_verdicts else ()
    death = "A PC dies" if result.has_retainers else "A death"
    figures = ("Fight", "Points") if result.supers else ("HP", "Spells", death)
    header = ("", *verdicts, "Gets here", *figures, "Breaks")
    rows = [
        [_name(leg), *_verdicts(leg)[: len(verdicts)], *_state(leg.arrival), *_outcome(leg, result)]
        for leg in result.legs
        if leg.rest or leg.fresh
    ]
    end = [*_padded([Cell("The end")], 1 + len(verdicts)), *_state(result.end)]
    return Grid("Each stop", header, [*rows, _padded(end, len(header))])


def left_out_list(result: AdventureForecast) -> Prose:
    return Prose("Not simulated", "\n".join(f"• {line}" for line in result.not_simulated))


def adventure_forecast_sheet(name: str, result: AdventureReport) -> Sheet:
    return Sheet(name, counted(result.runs, "run")).add(
        Stats("", headline_figures(result)),
        Prose("", f"{outlook(result)} {pace(result)}".strip()),
        legs_grid(result),
        left_out_list(result),
    )


def _padded(cells: Sequence[Cell], length: int) -> list[Cell]:
    return [*cells, *[Cell("")] * (length - len(cells))]


def _name(leg: Leg) -> Cell:
    name = f"{leg.key}. {leg.name}" if leg.key else leg.name
    return Cell(name, aside="optional" if leg.optional else "")


def _in_brief(fight: PartyForecast) -> str:
    harm, chance = ("a hero out", fight.down) if fight.supers else ("a death", fight.death)
    risks = ((harm, chance), ("a defeat", fight.loss))
    listed = ", ".join(f"{what} {percent(risk)}" for what, risk in risks if risk)
    word = difficulty(fight)[0]
    return f"{word} ({listed})" if listed else word


def _verdicts(leg: Leg) -> list[Cell]:
    fights = (leg.fresh, on_the_way(leg))
    return [Cell(difficulty(each)[0], verdict(each)) if each else Cell("–") for each in fights]


def _state(party: PartyState) -> list[Cell]:
    reached = Cell(percent(party.reached), f"{party.reached:.1%} get here.")
    whole = f"{party.hp:.0f} of {party.hp_total:.0f}, with {party.standing:.1f} on their feet."
    cells = [Cell(f"{party.hp:.0f}", whole), Cell(f"{party.spells:.1f}", "Left to spend.")]
    return [reached, *(cells if party.reached else [Cell("–")] * len(cells))]


def _outcome(leg: Leg, result: AdventureForecast) -> list[Cell]:
    """The chance of a new death at a stop, and of the adventure ending there."""
    death = breaks = Cell("–")
    if fight := leg.fight:
        why = "Here, for those who get here."
        if fight.retainers:
            why += f" A retainer dies in {percent(fight.retainer_death)}."
        death = Cell(percent(fight.death), why)
        if not leg.optional:
            why = f"Of those who get here, {fight.win:.1%} win and go on."
            breaks = Cell(percent(leg.breaks - leg.wanderers), why)
    return [breaks] if result.supers else [death, breaks]
