"""Sizing an issue's scenes for its team, by playing them."""

from bisect import bisect_left
from collections.abc import Callable

from msgspec.structs import replace

from wildshift.forecast.encounter import forecast
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.speed import affordable
from wildshift.progress import Progress
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Members
from wildshift.rules.issues.rolling import SCENE_PARTS, scene_of, team_of, with_scene
from wildshift.rules.issues.scenes import FINALE, villains_of
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import fight
from wildshift.workspace.forecasts.lineups import SEED, lineup_for
from wildshift.workspace.workspace import Workspace

FIGHTS = affordable(600)
MOST_DEFEATS = (0.03, 0.05, 0.25)
"""For each scene, the highest chance of losing that a fresh team is given."""
FEWEST_SUCCESSES = (0.6, 0.6, 0.7)
"""For each scene, the lowest chance of meeting its objective."""
OBJECTIVE_RANKS = range(2, 25, 2)
GOONS_A_HERO = 2
WEAKENED = (0.3, 0.45, 0.6, 0.8)
"""The shares of its Fight that a leader who is too strong alone can be given."""


def balanced(
    adventure: Adventure, parts: list[str], workspace: Workspace, progress: Progress
) -> Adventure:
    """These scenes get the strongest foes, and then the longest objective, that are fair."""
    for done, part in enumerate(parts):
        stop = scene_of(adventure, part)
        assert stop

        def tick(share: float = done / len(parts)) -> None:
            progress(share)

        scene = _SceneBalancer(adventure, SCENE_PARTS.index(part), workspace, tick).balanced(stop)
        adventure = with_scene(adventure, part, scene)
    return adventure


class _SceneBalancer:
    """Balances one scene, counting from 0."""

    def __init__(
        self, adventure: Adventure, number: int, workspace: Workspace, tick: Callable[[], None]
    ) -> None:
        self._adventure, self._number = adventure, number
        self._workspace, self._tick = workspace, tick

    def balanced(self, stop: Stop) -> Stop:
        """The objective is sized before the foes too, since it takes actions from the fight."""
        assert stop.own
        scene = self._with_objective(self._with_foes(stop.own))
        scene = self._with_objective(self._with_foes(scene))
        return replace(stop, own=scene)

    def _with_foes(self, scene: Encounter) -> Encounter:
        options = [replace(scene, foes=foes) for foes in self._forces()]
        return self._last(options, lambda odds: 1 - odds.win <= MOST_DEFEATS[self._number])

    def _with_objective(self, scene: Encounter) -> Encounter:
        if not scene.scene.objectives:
            return scene
        first, *others = scene.scene.objectives
        options = [
            replace(
                scene, scene=replace(scene.scene, objectives=(replace(first, ranks=n), *others))
            )
            for n in OBJECTIVE_RANKS
        ]
        return self._last(
            options, lambda odds: odds.objectives[0].done >= FEWEST_SUCCESSES[self._number]
        )

    def _last(
        self, options: list[Encounter], is_fair: Callable[[PartyForecast], bool]
    ) -> Encounter:
        """Of options that get harder, the last that is fair, or else the first."""
        unfair = bisect_left(options, True, key=lambda each: not is_fair(self._odds(each)))
        return options[max(0, unfair - 1)]

    def _odds(self, scene: Encounter) -> PartyForecast:
        self._tick()
        whole = self._adventure.encounter_at(Stop(own=scene), self._workspace.library)
        assert whole
        return forecast(lineup_for(self._workspace, whole), FIGHTS, SEED, workers=1)

    def _forces(self) -> list[Members]:
        """From the weakest to the strongest. Only the finale can bring the lieutenants back."""
        issue, library = self._adventure.issue, self._workspace.library
        assert issue
        *named, goon = issue.cast
        place = 0 if self._number == FINALE else self._number + 1
        ladder = RANK_LADDERS[self._workspace.rules.ranks]
        full = fight(villains_of(issue, library)[place], ladder).value
        leader, heroes = named[place], len(team_of(self._adventure, library))
        forces: list[Members] = [
            (replace(leader, hp=max(1, round(share * full))),) for share in WEAKENED
        ]
        gangs = [replace(goon, count=count) for count in range(1, GOONS_A_HERO * heroes + 1)]
        forces += [(leader,), *((leader, gang) for gang in gangs)]
        if self._number == FINALE:
            forces += [(*named[:count], gangs[-1]) for count in (2, 3)]
        return forces
