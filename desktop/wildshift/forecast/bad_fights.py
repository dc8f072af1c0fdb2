"""Finding those of a forecast's own fights that went wrong."""

from dataclasses import dataclass
from typing import Literal

from wildshift.errors import WildshiftError
from wildshift.forecast.lineups.labels import labels_of
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.simulating import kernel_seed
from wildshift.kernel.encounter import EncounterSimulation
from wildshift.kernel.games import Lineup
from wildshift.kernel.tally import Tally
from wildshift.progress import Progress, no_progress

Trouble = Literal["pc_death", "loss", "any_death"]
TROUBLES: tuple[Trouble, ...] = ("pc_death", "loss", "any_death")
"""Figures of a forecast, the one that a GM most wants to see first."""


@dataclass(frozen=True)
class BadFight:
    """One fight of a forecast, and who of the party died in it."""

    number: int
    dead: list[str]


def worst_trouble(result: PartyForecast) -> Trouble | None:
    """None if no fight went wrong."""
    return next((trouble for trouble in TROUBLES if getattr(result, trouble)), None)


def find_bad_fight(
    lineup: Lineup,
    seed: int,
    fights: int,
    trouble: Trouble,
    first: int,
    progress: Progress = no_progress,
) -> BadFight:
    """The next from the number `first` on. After the last fight, the search starts again at 0."""
    simulation = EncounterSimulation(lineup, kernel_seed(seed))
    tally = simulation.tally
    for tried in range(fights):
        progress(tried / fights)
        number, earlier = (first + tried) % fights, [each.deaths for each in tally.members]
        simulation.play(number, 1)
        if _count(tally, trouble):
            party = zip(labels_of(lineup), tally.members, earlier, strict=False)
            dead = [label for label, member, deaths in party if member.deaths > deaths]
            return BadFight(number, dead)
    raise WildshiftError("None of the forecast's fights went wrong in that way.")


def _count(tally: Tally, trouble: Trouble) -> int:
    counts = {"pc_death": tally.hero_death, "loss": tally.losses, "any_death": tally.any_death}
    return counts[trouble]
