"""An adventure's forecast in words and as a sheet, for the window and the command line alike."""

from wildshift.exchange.sheets.model import Cell, Grid, Prose, Sheet
from wildshift.forecast.adventure import AdventureForecast, Leg, PartyState
from wildshift.forecast.verdict import difficulty, percent
from wildshift.rules.figures import counted


def outlook(result: AdventureForecast) -> str:
    who, end = "team" if result.supers else "party", result.end
    words = [f"The {who} reaches the end {percent(end.reached)} of the time."]
    if hardest := result.hardest:
        words.append(f"It most often breaks at {hardest.name} ({percent(hardest.breaks)}).")
    if end.reached and not result.supers:
        words.append(f"Of those that get through, {percent(end.any_dead)} have lost someone.")
    return " ".join(words)


def legs_grid(result: AdventureForecast) -> Grid:
    """Each stop, with how the party stands on getting there."""
    rows = [
        [_name(number, leg), *_state(leg.arrival, result), _breaks(leg)]
        for number, leg in enumerate(result.legs, start=1)
    ]
    rows.append([Cell("The end"), *_state(result.end, result), Cell("")])
    figures = ("Fight", "Points") if result.supers else ("HP", "Spells", "A death")
    return Grid("On arrival", ("", "Gets here", *figures, "Breaks"), rows)


def left_out(result: AdventureForecast) -> list[str]:
    fights = [leg.fight for leg in result.legs if leg.fight]
    return list(dict.fromkeys(line for fight in fights for line in fight.not_simulated))


def adventure_forecast_sheet(name: str, result: AdventureForecast) -> Sheet:
    return Sheet(name, counted(result.runs, "run")).add(
        Prose("", outlook(result)),
        legs_grid(result),
        Prose("Not simulated", "\n".join(left_out(result))),
    )


def _name(number: int, leg: Leg) -> Cell:
    name = f"{number}. {leg.name}"
    if leg.fight is None:
        return Cell(name)
    word, meaning = difficulty(leg.fight)
    return Cell(name, f"{word} for those who get here: {meaning}.", aside=word)


def _state(wear: PartyState, result: AdventureForecast) -> list[Cell]:
    reached = Cell(percent(wear.reached), f"{wear.reached:.1%} of parties.")
    whole = f"{wear.hp:.0f} of {wear.hp_total:.0f}, with {wear.standing:.1f} on their feet."
    cells = [Cell(f"{wear.hp:.0f}", whole), Cell(f"{wear.spells:.1f}", "Left to spend.")]
    if not result.supers:
        cells.append(Cell(percent(wear.any_dead), "Someone has died by now."))
    return [reached, *(cells if wear.reached else [Cell("–")] * len(cells))]


def _breaks(leg: Leg) -> Cell:
    if leg.fight is None:
        return Cell("–")
    why = f"Of those who get here, {leg.fight.win:.1%} win and go on."
    return Cell(percent(leg.breaks), why)
