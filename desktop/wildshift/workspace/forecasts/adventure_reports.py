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
        lost = f"{percent(end.new_death)} have lost someone on the way"
        if result.has_retainers:
            lost = f"{percent(end.pc_death)} have lost a player character on the way"
            lost += f" ({percent(end.new_death)} counting retainers)"
        words.append(f"Of those that get through, {lost}.")
    return " ".join(words)


def legs_grid(result: AdventureForecast) -> Grid:
    """Each stop, with how the party stands on getting there, and what happens there."""
    rows = [
        [_name(number, leg), *_state(leg.arrival), *_outcome(leg, result)]
        for number, leg in enumerate(result.legs, start=1)
    ]
    death = "A PC dies" if result.has_retainers else "A death"
    figures = ("Fight", "Points") if result.supers else ("HP", "Spells", death)
    header = ("", "Gets here", *figures, "Breaks")
    end = [Cell("The end"), *_state(result.end)]
    return Grid("Each stop", header, [*rows, end + [Cell("")] * (len(header) - len(end))])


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


def _state(wear: PartyState) -> list[Cell]:
    reached = Cell(percent(wear.reached), f"{wear.reached:.1%} of parties.")
    whole = f"{wear.hp:.0f} of {wear.hp_total:.0f}, with {wear.standing:.1f} on their feet."
    cells = [Cell(f"{wear.hp:.0f}", whole), Cell(f"{wear.spells:.1f}", "Left to spend.")]
    return [reached, *(cells if wear.reached else [Cell("–")] * len(cells))]


def _outcome(leg: Leg, result: AdventureForecast) -> list[Cell]:
    """The chance of a new death at a stop, and of the adventure ending there."""
    death = breaks = Cell("–")
    if fight := leg.fight:
        why = "In this fight, for those who get here."
        if fight.retainers:
            why += f" A retainer dies in {percent(fight.retainer_death)}."
        death = Cell(percent(fight.death), why)
        breaks = Cell(percent(leg.breaks), f"Of those who get here, {fight.win:.1%} win and go on.")
    return [breaks] if result.supers else [death, breaks]
