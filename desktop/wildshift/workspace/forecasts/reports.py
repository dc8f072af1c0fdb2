"""Forecasts laid out as sheets, for the window and the command line alike."""

from collections.abc import Sequence

from wildshift.exchange.sheets.model import Block, Cell, Grid, Lines, Prose, Sheet, filled
from wildshift.forecast.figures import BYSTANDERS_HURT, ESCAPE
from wildshift.forecast.levers import Explanation
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.verdict import difficulty, percent, verdict
from wildshift.rules.figures import counted
from wildshift.workspace.forecasts.lever_reports import NO_LEVERS, lever_lines, style_words

CHANCES = {
    "win": "Party wins",
    "any_down": "Someone drops",
    "any_death": "Someone dies",
    "wipe_out": "Party is wiped out",
    "any_wound": "A lasting wound",
    "unfinished": "Never ends",
}
_CHANCES_WITH_RETAINERS = {
    "win": CHANCES["win"],
    "pc_down": "A PC drops",
    "pc_death": "A PC dies",
    "retainer_death": "A retainer dies",
    **{key: CHANCES[key] for key in ("wipe_out", "any_wound", "unfinished")},
}
_CONFLICT_CHANCES = {
    "win": "Team wins",
    "any_down": "Someone is out",
    "wipe_out": "Everyone is out",
    "unfinished": "Never ends",
}
_ONLY_IF_POSSIBLE = ("any_wound", "unfinished", ESCAPE, BYSTANDERS_HURT)


def chances(*results: PartyForecast) -> dict[str, str]:
    """The chances worth showing for these forecasts, as key and label."""
    first = results[0]
    named = _CHANCES_WITH_RETAINERS if first.retainers else CHANCES
    if first.supers:
        named = _CONFLICT_CHANCES | {key: key for key in first.scene_chances()}
    return {
        key: name
        for key, name in named.items()
        if key not in _ONLY_IF_POSSIBLE or any(result.chance(key) for result in results)
    }


def scene_odds(result: PartyForecast) -> list[str]:
    """Such as "Achieved: Stop the bus (80%).". There are none for a plain fight."""
    shown = (key for key in chances(result) if key in result.scene_chances())
    return [f"{key} ({percent(result.chance(key))})." for key in shown]


def interval_words(result: PartyForecast, chance: float) -> str:
    low, high = result.interval(chance)
    return f"{low:.1%} to {high:.1%}"


def units(result: PartyForecast) -> tuple[str, str]:
    """The names of what a fight costs, such as hit points and spells."""
    return ("ranks", "points") if result.supers else ("hit points", "spells")


def risks_grid(result: PartyForecast) -> Grid:
    return _heroes_risks(result) if result.supers else _characters_risks(result)


def _heroes_risks(result: PartyForecast) -> Grid:
    rows = [
        [
            Cell(risk.name),
            _chance(result, risk.down),
            Cell(f"{risk.hp_lost:.1f}"),
            Cell(f"{risk.spells:.1f}"),
        ]
        for risk in result.risks
    ]
    return Grid("Each hero", ("", "Taken out", "Ranks lost", "Points spent"), rows)


def _characters_risks(result: PartyForecast) -> Grid:
    retainers = set(result.retainers)
    risks = sorted(result.risks, key=lambda risk: risk.name in retainers)
    columns = {
        "": [
            Cell(f"{risk.name} (retainer)" if risk.name in retainers else risk.name)
            for risk in risks
        ],
        "Drops": [_chance(result, risk.down) for risk in risks],
        "Dies": [_chance(result, risk.death) for risk in risks],
    }
    if result.any_wound:
        columns["Wounded"] = [_chance(result, risk.wound) for risk in risks]
    columns["HP lost"] = [Cell(f"{risk.hp_lost:.1f}") for risk in risks]
    if result.spells_spent:
        columns["Spells"] = [Cell(f"{risk.spells:.1f}" if risk.spells else "–") for risk in risks]
    rows = [list(row) for row in zip(*columns.values(), strict=True)]
    return Grid("Each character", tuple(columns), rows)


def cost_words(result: PartyForecast) -> str:
    lost, spent = units(result)
    costs = [f"{result.hp_lost:.0f} of {result.hp_total:.0f} {lost}"]
    if result.spells_spent:
        costs.append(f"{result.spells_spent:.1f} {spent}")
    if result.items_used:
        costs.append(f"{result.items_used:.1f} uses of items")
    return f"A fight costs {' and '.join(costs)}, on average."


def idle_spells_note(result: PartyForecast) -> str:
    """How often a wild spell is of no use. Empty if it never is."""
    mean = result.idle_wild_spells
    if not mean:
        return ""
    if mean < 0.5:
        return f"About one fight in {1 / mean:,.0f} has a wild spell that is of no use there."
    return f"A fight has {mean:.1f} wild spells that are of no use there, on average."


def forecast_sheet(
    name: str,
    rules: str,
    result: PartyForecast,
    explanation: Explanation | None = None,
    what_ifs: str = "",
) -> Sheet:
    shown = ((label, result.chance(key)) for key, label in chances(result).items())
    odds = [
        (label, Cell(f"{chance:.1%}", aside=interval_words(result, chance)))
        for label, chance in shown
    ]
    harm = (
        (f"{each.count} × {each.name}", f"{each.hit_points:.1f} {units(result)[0]}")
        for each in result.harm
    )
    return Sheet(name, f"{counted(result.fights, 'fight')} under {rules}", result.warnings).add(
        Prose("", f"{verdict(result)}\n{cost_words(result)} It lasts {result.rounds:.1f} rounds."),
        Prose("What if", what_ifs),
        Lines("Chances, with 95% intervals", odds),
        *(_explained(result, explanation) if explanation else ()),
        risks_grid(result),
        Lines("Harm done", filled(*harm)),
        Prose("Wild spells", idle_spells_note(result)),
        Prose("Not simulated", "\n".join(result.not_simulated)),
    )


def _explained(result: PartyForecast, explanation: Explanation) -> list[Block]:
    styles = ((label, style_words(explanation, key)) for key, label in chances(result).items())
    levers = lever_lines(result, explanation.levers)
    return [
        Lines(f"By the {result.party_noun}'s style of play", filled(*styles)),
        levers if explanation.levers else Prose(levers.title, NO_LEVERS),
    ]


def comparison_sheet(name: str, results: Sequence[tuple[str, PartyForecast]]) -> Sheet:
    """One encounter under several rule sets, side by side."""
    forecasts = [result for _, result in results]
    (lost, spent), supers = units(forecasts[0]), forecasts[0].supers
    rows = [[Cell("Verdict"), *(Cell(*difficulty(each)) for each in forecasts)]]
    rows += [
        [Cell(label), *(_chance(each, each.chance(key)) for each in forecasts)]
        for key, label in chances(*forecasts).items()
    ]
    for label, key in (
        ("Rounds", "rounds"),
        (f"{lost.capitalize()} lost", "hp_lost"),
        (f"{spent.capitalize()} spent", "spells_spent"),
    ):
        rows.append([Cell(label), *(Cell(f"{getattr(each, key):.1f}") for each in forecasts)])
    deaths = [
        [
            Cell(risks[0].name),
            *(
                _chance(f, risk.down if supers else risk.death)
                for f, risk in zip(forecasts, risks, strict=True)
            ),
        ]
        for risks in zip(*(each.risks for each in forecasts), strict=True)
    ]
    header = ("", *(rules for rules, _ in results))
    subtitle = f"{forecasts[0].fights:,} fights under each rule set"
    return Sheet(name, subtitle).add(
        Grid("", header, rows),
        Grid("Chance of being taken out" if supers else "Chance of dying", header, deaths),
    )


def _chance(result: PartyForecast, chance: float) -> Cell:
    return Cell(
        percent(chance), f"{chance:.1%}. The 95% interval is {interval_words(result, chance)}."
    )
