"""A forecast in one sentence."""

from collections.abc import Iterable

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
    if (helpless := result.wipe_out - result.any_down) >= 0.05:
        words += (
            f" In at least {percent(helpless)}, nobody drops but everyone is left helpless, "
            "as when charmed or held."
        )
    return words


def not_simulated_note(left_out: Iterable[str]) -> str:
    """The sentence that goes beside a result. Empty if nothing is left out."""
    listed = "; ".join(left_out)
    return f"Not simulated. {listed}." if listed else ""
