"""The range of styles, and what would change a forecast, in words."""

from wildshift.exchange.sheets.model import Lines, filled
from wildshift.forecast.levers import Explanation, Lever, clearly_differ, danger, scene_moves
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.verdict import percent
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Encounter

NO_LEVERS = "None of the changes that were tried clearly moves these odds."


def style_range(explanation: Explanation, key: str) -> tuple[float, float]:
    """The lowest and highest that one of a forecast's chances is, under any style."""
    chances = [each.chance(key) for each in explanation.by_style.values()]
    return min(chances), max(chances)


def range_words(explanation: Explanation, key: str) -> str:
    """Such as "34–68%". Empty if the style makes no difference."""
    low, high = map(percent, style_range(explanation, key))
    if low == high:
        return ""
    return f"{low.removesuffix('%')}–{high.removeprefix('>')}"


def style_words(explanation: Explanation, key: str) -> str:
    """Such as "careless 34%, typical 54%, sharp 68%"."""
    styles = explanation.by_style.items()
    return ", ".join(f"{style} {percent(each.chance(key))}" for style, each in styles)


def effect_words(before: PartyForecast, lever: Lever) -> str:
    """Such as "A death in 61%, up from 12%". It gives the first two figures that clearly move."""
    after = lever.result
    harm = "a PC's death" if before.retainers else "a death"
    in_the_scene = sorted(scene_moves(before, after).items(), key=_by_size, reverse=True)
    figures = (
        ("a hero out" if before.supers else harm, danger(before), danger(after)),
        *((name[0].lower() + name[1:], *pair) for name, pair in in_the_scene[:1]),
        ("a win", before.win, after.win),
        ("a wipe-out", before.wipe_out, after.wipe_out),
    )
    moves = [
        f"{name} in {percent(new)}, {'up' if new > old else 'down'} from {percent(old)}"
        for name, old, new in figures
        if clearly_differ(old, new, before.fights)
    ]
    words = "; ".join(moves[:2])
    return f"{words[0].upper()}{words[1:]}."


def _by_size(move: tuple[str, tuple[float, float]]) -> float:
    old, new = move[1]
    return abs(new - old)


def lever_lines(result: PartyForecast, levers: list[Lever]) -> Lines:
    lines = filled(*((lever.change, effect_words(result, lever)) for lever in levers))
    return Lines("What would change it", lines)


def what_if_words(encounter: Encounter, catalog: Catalog) -> str:
    """What an encounter's odds suppose. Empty if they suppose nothing."""
    return "; ".join(each.words(catalog) for each in encounter.what_ifs)
