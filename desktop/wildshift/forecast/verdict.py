"""A forecast in one sentence."""

from collections.abc import Iterable

from wildshift.forecast.balance import MEASURES, Balance, Goal
from wildshift.forecast.figures import Forecast


def percent(chance: float) -> str:
    """Rounded, but never to certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def difficulty(result: Forecast) -> tuple[str, str]:
    """A word for the encounter, and what that word means."""
    fantasy = (
        (result.loss >= 0.1, "Deadly", "a defeat is a real risk"),
        (result.any_death >= 0.25, "Dangerous", "a win may well cost a life"),
        (result.any_death >= 0.05, "Risky", "a death is unlikely but no surprise"),
        (result.loss >= 0.02, "Risky", "a defeat is unlikely but no surprise"),
        (max(result.any_down, result.loss) >= 0.01, "Easy", "deaths are rare"),
    )
    supers = (
        (result.loss >= 0.1, "Tough", "a defeat is a real risk"),
        (result.any_down >= 0.25, "Bruising", "a win may well cost a hero"),
        (result.any_down >= 0.01, "Easy", "heroes are seldom taken out"),
    )
    scale = (
        (result.deadlock >= 0.5, "Stalemate", "neither side can hurt the other"),
        (result.unfinished >= 0.5, "Stalemate", "most fights never end"),
        (result.loss >= 0.9, "Hopeless", "defeat is all but certain"),
        (result.loss >= 0.5, "Overwhelming", "defeat is likelier than not"),
        *(supers if result.supers else fantasy),
    )
    met = ((word, meaning) for applies, word, meaning in scale if applies)
    return next(met, ("Trivial", "hardly anyone ever drops"))


def verdict(result: Forecast) -> str:
    word, meaning = difficulty(result)
    if result.supers:
        return (
            f"{word} means that {meaning}: the team wins {percent(result.win)} of conflicts, "
            f"and someone is taken out in {percent(result.any_down)}."
        )
    return (
        f"{word} means that {meaning}: the party wins {percent(result.win)} of fights, "
        f"and someone dies in {percent(result.any_death)}."
    )


def balance_words(result: Balance, foe: str, goal: Goal) -> str:
    event, wanted = MEASURES[goal.measure], percent(goal.chance)
    if result.count is None:
        most = max(result.curve)
        best = percent(max(result.curve.values()))
        tried = f"With up to {most} × {foe}, the chance that {event} is at most {best}."
        return f"No count reaches {wanted}. {tried}"
    risk = result.curve[result.count]
    found = f"With {result.count} × {foe}, the chance that {event} is {percent(risk)}."
    if goal.is_near(risk):
        return found
    if result.count == 1 and risk > goal.chance:
        return f"{found} No count is as low as {wanted}, so weaken or remove a foe."
    return f"{found} That is the nearest that any count comes to {wanted}."


def not_simulated_note(left_out: Iterable[str]) -> str:
    """The sentence that goes beside a result. Empty if nothing is left out."""
    listed = "; ".join(left_out)
    return f"Not simulated. {listed}." if listed else ""
