"""Sizing an issue's scenes for its team, by playing them."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import takewhile
from math import ceil

from msgspec.structs import replace

from wildshift.forecast.adventure import forecast_adventure
from wildshift.forecast.retainers import PartyForecast
from wildshift.forecast.speed import affordable
from wildshift.forecast.stage_cache import StageCache
from wildshift.progress import Progress
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Member, Members
from wildshift.rules.issues.rolling import SCENE_PARTS, adopt_leader, scene_of, team_of, with_scene
from wildshift.rules.issues.scenes import FINALE, leader_of, villains_of
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import fight
from wildshift.rules.supers.tuning import with_ranks
from wildshift.rules.teams import USUAL_SIZE
from wildshift.workspace.forecasts.lineups import SEED, route_for
from wildshift.workspace.workspace import Workspace

RUNS = affordable(500)
MOST_DEFEATS = (0.02, 0.08, 0.2)
"""For each scene, the highest chance of losing that the team is given."""
MOST_WEAR = 0.2
"""The share of the team's Fight that the first scene may cost, since no breather follows it."""
MOST_ROUNDS = (6, 6, 12)
"""No more foes are added to a scene that would then last longer than this."""
SUCCESS_AGAINST_THE_FEWEST = 0.85
"""The chance of the objective that its TN is set for, before more foes are added."""
FEWEST_SUCCESSES = 0.65
TARGET_NUMBERS = range(7, 19)
FEWEST_GOONS, GOONS_A_HERO = 3, 1.5
LEAST_FIGHT = (10, 10, 12)
"""For each scene, how far a leader who is too strong can be weakened, against four heroes."""


def balanced(
    adventure: Adventure,
    parts: list[str],
    workspace: Workspace,
    casting: Casting,
    progress: Progress,
) -> Adventure:
    """These scenes get the hardest objective, and then the strongest foes, that are fair."""
    for done, part in enumerate(parts):
        stop = scene_of(adventure, part)
        assert stop

        def tick(share: float = done / len(parts)) -> None:
            progress(share)

        scene = _SceneBalancer(adventure, SCENE_PARTS.index(part), workspace, tick).balanced(stop)
        adventure = adopt_leader(with_scene(adventure, part, scene), part, casting)
    return adventure


class _SceneBalancer:
    """Balances one scene, counting from 0."""

    def __init__(
        self, adventure: Adventure, number: int, workspace: Workspace, tick: Callable[[], None]
    ) -> None:
        self._adventure, self._number = adventure, number
        self._workspace, self._tick = workspace, tick
        own = scene_of(adventure, SCENE_PARTS[number])
        self._earlier = tuple(takewhile(lambda stop: stop is not own, adventure.stops))
        self._cache = StageCache()

    def balanced(self, stop: Stop) -> Stop:
        assert stop.own
        weakened, whole = self._forces()
        middling = [*weakened, *whole][len(weakened) // 2]
        scene = self._with_target_number(replace(stop.own, foes=middling))
        options = [replace(scene, foes=foes) for foes in weakened + whole]

        def is_fair(option: Encounter) -> bool:
            odds = self._odds(option)
            if 1 - odds.win > MOST_DEFEATS[self._number]:
                return False
            if self._number == 0 and odds.hp_lost > MOST_WEAR * odds.hp_total:
                return False
            is_in_time = all(each.done >= FEWEST_SUCCESSES for each in odds.objectives)
            is_brief = odds.rounds <= MOST_ROUNDS[self._number]
            return option.foes not in whole[1:] or (is_in_time and is_brief)

        return replace(stop, own=_hardest(options, is_fair))

    def _with_target_number(self, encounter: Encounter) -> Encounter:
        scene = encounter.scene
        if not scene.objectives:
            return encounter
        first, *others = scene.objectives
        scenes = (
            replace(scene, objectives=(replace(first, tn=tn), *others)) for tn in TARGET_NUMBERS
        )
        return _hardest(
            [replace(encounter, scene=each) for each in scenes],
            lambda each: self._odds(each).objectives[0].done >= SUCCESS_AGAINST_THE_FEWEST,
        )

    def _odds(self, scene: Encounter) -> PartyForecast:
        """For the team as it arrives from the earlier scenes, or fresh if it never does."""
        self._tick()
        stops = (*self._earlier, Stop(own=scene))
        route = route_for(self._workspace, replace(self._adventure, stops=stops))
        leg = forecast_adventure(route, RUNS, SEED, workers=1, cache=self._cache).legs[-1]
        odds = leg.fight or leg.fresh
        assert odds
        return odds

    def _forces(self) -> tuple[list[Members], list[Members]]:
        """Those with a weakened leader, and the rest, each from the weakest to the strongest.

        Only the finale can bring the lieutenants back.
        """
        issue, library = self._adventure.issue, self._workspace.library
        assert issue
        *named, goon = issue.cast
        place = leader_of(self._number)
        villain = villains_of(issue, library)[place]
        full = fight(villain, RANK_LADDERS[villain.ladder]).value
        leader, heroes = named[place], len(team_of(self._adventure, library))
        counts = range(min(FEWEST_GOONS, heroes), ceil(GOONS_A_HERO * heroes) + 1)
        gangs = [replace(goon, count=count) for count in counts]
        least = ceil(LEAST_FIGHT[self._number] * min(1, heroes / USUAL_SIZE))
        lesser = (with_ranks(villain, total, library) for total in range(least, full))
        weakened: list[Members] = [(Member(own=each), gangs[0]) for each in lesser]
        whole: list[Members] = [(leader, gang) for gang in gangs]
        if self._number == FINALE:
            whole += [(*named[:count], gangs[-1]) for count in (2, 3)]
        return weakened, whole


def _hardest(options: list[Encounter], is_fair: Callable[[Encounter], bool]) -> Encounter:
    """Of options that get harder, the last that is fair, or else the first."""
    unfair = bisect_left(options, True, key=lambda each: not is_fair(each))
    return options[max(0, unfair - 1)]
