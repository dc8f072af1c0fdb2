"""A forecast in one sentence."""

from collections.abc import Callable, Iterable

from wildshift.forecast.balance import Balance, Goal
from wildshift.forecast.retainers import PartyForecast


def percent(chance: float) -> str:
    """Rounded, but never to certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def difficulty(result: PartyForecast) -> tuple[str, str]:
    """A word for the encounter, and what that word means. Retainers don't count."""
    fantasy = (
        (result.loss >= 0.1, "Deadly", "a defeat is a real risk"),
        (result.death >= 0.25, "Dangerous", "a win may well cost a life"),
        (result.death >= 0.05, "Risky", "a death is unlikely but no surprise"),
        (result.loss >= 0.02, "Risky", "a defeat is unlikely but no surprise"),
        (max(result.down, result.loss) >= 0.01, "Easy", "deaths are rare"),
    )
    supers = (
        (result.loss >= 0.1, "Tough", "a defeat is a real risk"),
        (result.down >= 0.25, "Bruising", "a win may well cost a hero"),
        (result.down >= 0.01, "Easy", "heroes are seldom taken out"),
    )
    scale = (
        (result.deadlock >= 0.5, "Stalemate", "neither side can hurt the other"),
        (result.unfinished >= 0.5, "Stalemate", "most fights never end"),
        (result.loss - result.wipe_out >= 0.9, "Hopeless", "running away is all but certain"),
        (result.loss >= 0.9, "Hopeless", "defeat is all but certain"),
        (result.loss >= 0.5, "Overwhelming", "defeat is likelier than not"),
        *(supers if result.supers else fantasy),
    )
    met = ((word, meaning) for applies, word, meaning in scale if applies)
    who = "any player character" if result.retainers else "anyone"
    return next(met, ("Trivial", f"hardly {who} ever drops"))


def verdict(result: PartyForecast) -> str:
    word, meaning = difficulty(result)
    who = "a player character" if result.retainers else "someone"
    if result.supers:
        return (
            f"{word} means that {meaning}: the team wins {percent(result.win)} of conflicts, "
            f"and {who} is taken out in {percent(result.down)}."
        )
    words = (
        f"{word} means that {meaning}: the party wins {percent(result.win)} of fights, "
        f"and {who} dies in {percent(result.death)}."
    )
    if result.retainers:
        words += f" A retainer dies in {percent(result.retainer_death)}."
    return words


def balance_words(result: Balance, foe: str, goal: Goal) -> str:
    event, wanted = goal.event, percent(goal.chance)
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


def scaling_words(result: Balance, boss_at: Callable[[int], str], goal: Goal) -> str:
    """`boss_at` words a value, as in "Ogre at 7 Hit Dice"."""
    value = result.count or max(result.curve, key=result.curve.__getitem__)
    risk, wanted = result.curve[value], percent(goal.chance)
    found = f"With {boss_at(value)}, the chance that {goal.event} is {percent(risk)}."
    if result.count is None:
        return f"Nothing reaches {wanted}. {found} That is the highest."
    return found if goal.is_near(risk) else f"{found} That is the nearest to {wanted}."


def not_simulated_note(left_out: Iterable[str]) -> str:
    """The sentence that goes beside a result. Empty if nothing is left out."""
    listed = "; ".join(left_out)
    return f"Not simulated. {listed}." if listed else ""
