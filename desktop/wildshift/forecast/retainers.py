"""A forecast's figures with the player characters told apart from their retainers."""

from dataclasses import dataclass

from wildshift.forecast.figures import Forecast, figures_of
from wildshift.kernel.games import Lineup, lines_of
from wildshift.kernel.lineup import PARTY
from wildshift.kernel.tally import Tally


@dataclass(frozen=True, kw_only=True)
class PartyForecast(Forecast):
    """The figures that a GM is shown. These fields, too, are keys of `forecast --json`."""

    pc_down: float
    retainer_death: float
    retainers: list[str]
    """Their names in `risks`. Where there is no player character, nobody is set apart."""

    @property
    def death(self) -> float:
        """The chance of a death that the verdict goes by."""
        return self.pc_death if self.retainers else self.any_death

    @property
    def down(self) -> float:
        """The chance of someone dropping that the verdict goes by."""
        return self.pc_down if self.retainers else self.any_down


def party_figures(tally: Tally, lineup: Lineup, labels: list[str] | None = None) -> PartyForecast:
    """`labels` are the combatants' own, for a fight that is under way."""
    figures = figures_of(tally, lineup, labels)
    apart = zip(figures.risks, set_apart(lineup), strict=True)
    return PartyForecast(
        **vars(figures),
        pc_down=tally.hero_down / tally.fights,
        retainer_death=tally.retainer_death / tally.fights,
        retainers=[risk.name for risk, is_apart in apart if is_apart],
    )


def set_apart(lineup: Lineup) -> list[bool]:
    """For each of the party, whether it is a retainer among player characters."""
    party = [line for line in lines_of(lineup) if line.side == PARTY]
    has_heroes = any(line.hero for line in party)
    return [has_heroes and not line.hero for line in party for _ in range(line.count)]
