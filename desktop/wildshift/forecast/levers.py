"""Explaining a forecast: how it varies with the party's style, and what would change it.

Every variant is played with the forecast's own seed, so each of its fights has the same dice.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import sqrt

from wildshift.forecast.encounter import forecast
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.speed import affordable
from wildshift.kernel.games import Lineup
from wildshift.progress import Progress, no_progress, part_of

SCREENING_FIGHTS = affordable(1_000)
MOST_LEVERS = 8
LEAST_EFFECT = 0.01
STANDARD_ERRORS = 3
"""A smaller difference than this may be only chance."""


@dataclass(frozen=True)
class Variants:
    """A lineup, and the others with which it is compared."""

    lineup: Lineup
    styles: dict[str, Lineup]
    changes: dict[str, Lineup]
    """By the words for each change, such as "One Gnoll fewer"."""


@dataclass(frozen=True)
class Lever:
    """A change that clearly moves the odds, and the forecast once it is made."""

    change: str
    result: PartyForecast


@dataclass(frozen=True)
class Explanation:
    """What goes with a forecast's main figures."""

    by_style: dict[str, PartyForecast]
    levers: list[Lever]
    """The largest effect first."""


def explain(
    variants: Variants,
    result: PartyForecast,
    seed: int,
    progress: Progress = no_progress,
    preview: Callable[[Explanation], object] | None = None,
    *,
    workers: int | None = None,
) -> Explanation:
    """`result` is the forecast of `variants.lineup`. `preview` is shown the styles alone.

    A short run of every change picks the most promising, which are then played in full.
    """
    few = min(result.fights, SCREENING_FIGHTS)
    full_runs = len(variants.styles) + min(MOST_LEVERS, len(variants.changes))
    planned, played = full_runs * result.fights + (1 + len(variants.changes)) * few, 0

    def play(lineup: Lineup, fights: int) -> PartyForecast:
        nonlocal played
        before, played = played, played + fights
        if fights == result.fights and lineup == variants.lineup:
            return result
        report = part_of(progress, before / planned, played / planned)
        return forecast(lineup, fights, seed, report, workers=workers)

    by_style = {style: play(lineup, result.fights) for style, lineup in variants.styles.items()}
    if preview:
        preview(Explanation(by_style, []))
    rough = play(variants.lineup, few)
    effects = {words: _effect(rough, play(each, few)) for words, each in variants.changes.items()}
    promising = sorted(filter(effects.get, effects), key=lambda words: -effects[words])
    tried = [
        Lever(words, play(variants.changes[words], result.fights))
        for words in promising[:MOST_LEVERS]
    ]
    levers = [each for each in tried if _moves_the_odds(result, each.result)]
    return Explanation(by_style, sorted(levers, key=lambda each: -_effect(result, each.result)))


def danger(result: PartyForecast) -> float:
    """The chance that a player character dies or, among supers, is taken out."""
    return result.down if result.supers else result.death


def clearly_differ(before: float, after: float, fights: int) -> bool:
    error = sqrt((before * (1 - before) + after * (1 - after)) / fights)
    return abs(after - before) >= max(LEAST_EFFECT, STANDARD_ERRORS * error)


def scene_moves(before: PartyForecast, after: PartyForecast) -> dict[str, tuple[float, float]]:
    """Each of the scene's chances that both forecasts have, before and after.

    Rescues are left out, since fewer are made when the bystanders are in less danger.
    """
    old, new = replace(before, rescues=[]).scene_chances(), after.scene_chances()
    return {name: (old[name], new[name]) for name in old if name in new}


def _moves(before: PartyForecast, after: PartyForecast) -> list[tuple[float, float]]:
    main = [(danger(before), danger(after)), (before.win, after.win)]
    return [*main, *scene_moves(before, after).values()]


def _effect(before: PartyForecast, after: PartyForecast) -> float:
    return max(abs(new - old) for old, new in _moves(before, after))


def _moves_the_odds(before: PartyForecast, after: PartyForecast) -> bool:
    return any(clearly_differ(*pair, before.fights) for pair in _moves(before, after))
