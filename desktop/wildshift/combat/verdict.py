"""A forecast in one sentence."""

from wildshift.combat.forecast import Forecast


def percent(chance: float) -> str:
    """Rounded, but never to certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def difficulty(result: Forecast) -> tuple[str, str]:
    """A word for the encounter, and what that word means."""
    scale = (
        (result.unfinished >= 0.5, "Stalemate", "most fights never end"),
        (result.loss >= 0.9, "Hopeless", "the party almost always loses"),
        (result.loss >= 0.5, "Overwhelming", "the party loses more often than not"),
        (result.loss >= 0.1, "Deadly", "the party may well lose"),
        (result.any_death >= 0.25, "Dangerous", "a win may well cost a life"),
        (result.any_death >= 0.05, "Risky", "a death is unlikely but no surprise"),
        (result.any_down >= 0.01, "Easy", "someone may drop, but deaths are rare"),
    )
    met = ((word, meaning) for applies, word, meaning in scale if applies)
    return next(met, ("Trivial", "hardly anyone ever drops"))


def verdict(result: Forecast) -> str:
    word, meaning = difficulty(result)
    return (
        f"{word}: {meaning}. The party wins {percent(result.win)} of fights, "
        f"and someone dies in {percent(result.any_death)}."
    )
