"""What Balance found, in a sentence or two."""

from collections.abc import Callable

from wildshift.forecast.balance import Balance, Goal
from wildshift.forecast.verdict import percent

NOTABLE_GAP = 0.1


def defeat_note(risk: float, loss: float, goal: Goal) -> str:
    """A party can lose with nobody dying, so a low risk may hide a likely defeat."""
    if loss < risk + NOTABLE_GAP:
        return ""
    return f" But the {'team' if goal.supers else 'party'} loses in {percent(loss)}."


def balance_words(result: Balance, foe: str, goal: Goal) -> str:
    event, wanted = goal.event, percent(goal.chance)
    if result.count is None:
        most = max(result.curve)
        best = max(result.curve.values())
        tried = f"With up to {most} × {foe}, the chance that {event} is at most {percent(best)}."
        tried += defeat_note(best, result.losses[most], goal)
        return f"No count reaches {wanted}. {tried}"
    risk = result.curve[result.count]
    found = f"With {result.count} × {foe}, the chance that {event} is {percent(risk)}."
    defeat = defeat_note(risk, result.losses[result.count], goal)
    if goal.is_near(risk):
        return found + defeat
    if result.count == 1 and risk > goal.chance:
        return f"{found} No count is as low as {wanted}, so weaken or remove a foe."
    return f"{found} That is the nearest that any count comes to {wanted}.{defeat}"


def scaling_words(result: Balance, boss_at: Callable[[int], str], goal: Goal) -> str:
    """`boss_at` words a value, as in "Ogre at 7 Hit Dice"."""
    value = result.count or max(result.curve, key=result.curve.__getitem__)
    risk, wanted = result.curve[value], percent(goal.chance)
    found = f"With {boss_at(value)}, the chance that {goal.event} is {percent(risk)}."
    if result.count is None:
        found = f"Nothing reaches {wanted}. {found} That is the highest."
    elif not goal.is_near(risk):
        found += f" That is the nearest to {wanted}."
    return found + defeat_note(risk, result.losses[value], goal)
