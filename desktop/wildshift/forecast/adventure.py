"""Forecasting an adventure: many parties going from room to room, and a fresh one in each room."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wildshift.errors import check_range
from wildshift.forecast.encounter import MOST_FIGHTS
from wildshift.forecast.retainers import PartyForecast, party_figures, set_apart
from wildshift.forecast.routes import Route, Waypoint
from wildshift.forecast.simulating import kernel_seed
from wildshift.forecast.speed import affordable
from wildshift.forecast.stage_cache import StageCache
from wildshift.forecast.trials import Trial, stages_of
from wildshift.kernel.adventure import empty_stage_tally
from wildshift.kernel.adventure_tally import ArrivalTally, StageTally
from wildshift.kernel.supers.lineup import SupersLineup
from wildshift.progress import Progress, no_progress, part_of

FIRST_RUNS = affordable(100)
"""They give every room its first figures."""
MOST_RUNS_AT_ONCE = 10_000
FEWEST_RUNS_SHARED = 5_000
"""Sending fewer parties to other processes, stop by stop, takes longer than playing them."""


@dataclass(frozen=True)
class PartyState:
    """Of the parties that get to some point: their share of all, and their mean state there."""

    reached: float
    hp: float
    hp_total: float
    spells: float
    """Spells in memory, or Hero Points."""
    spells_total: float
    """With every slot filled. For supers it is 0."""
    standing: float
    any_dead: float
    """Those who were dead before the party set out count."""
    new_death: float
    """Someone has died since the party set out."""
    pc_death: float
    """A player character has."""


@dataclass(frozen=True)
class Leg:
    """One stop of an adventure, as the forecast found it."""

    name: str
    arrival: PartyState
    breaks: float
    """The share of all parties whose adventure ends here."""
    fight: PartyForecast | None
    """Its traps and foes, for those that get here. None if it has neither, or if none do."""
    rest: bool
    place: int
    """Among all of the adventure's stops, from 0."""
    key: str
    optional: bool
    fresh: PartyForecast | None
    """The same as `fight`, for a party at full health."""
    wanderers: float
    """The part of `breaks` that is the doing of wandering monsters."""
    not_simulated: list[str]


@dataclass(frozen=True)
class AdventureForecast:
    """What came of many runs. The fields are keys of `wildshift forecast --json`."""

    runs: int
    supers: bool
    legs: list[Leg]
    end: PartyState
    has_retainers: bool
    """The party has both player characters and retainers."""
    rests: float
    """How often a party breaks off because it is worn down. This and the next two are means."""
    nights: float
    wanderers_met: float
    not_simulated: list[str]

    @property
    def hardest(self) -> Leg | None:
        """The room in which it most often breaks."""
        breaking = [leg for leg in self.legs if leg.breaks > leg.wanderers]
        return max(breaking, key=lambda leg: leg.breaks - leg.wanderers, default=None)


def forecast_adventure(
    route: Route,
    runs: int,
    seed: int | None = None,
    progress: Progress = no_progress,
    preview: Callable[[AdventureForecast], object] | None = None,
    *,
    workers: int | None = None,
    cache: StageCache | None = None,
) -> AdventureForecast:
    """`preview` is shown the figures so far. With no `workers` given, a long job uses every core.

    Whatever `cache` holds from an earlier forecast isn't played again.
    """
    check_range("The number of runs", runs, 1, MOST_FIGHTS)
    dice, stages = kernel_seed(seed), stages_of(route)
    along = [empty_stage_tally(stage) for stage in stages]
    fresh = [empty_stage_tally(stage) for stage in stages[:-1]]
    for batch in _batches(runs):
        report = part_of(progress, batch.start / runs, batch.stop / runs)
        sharing = workers or (1 if len(batch) < FEWEST_RUNS_SHARED else None)
        trial = Trial(route, batch, dice, report, sharing, cache or StageCache())
        played = [*trial.along_the_route(), *trial.each_room_fresh()]
        for total, tally in zip(along + fresh, played, strict=True):
            total.add_totals(tally)
        if preview and batch.stop < runs:
            preview(_figures(route, along, fresh))
    return _figures(route, along, fresh)


def _batches(runs: int) -> Iterator[range]:
    """Each is larger than the last, so that first figures come quickly."""
    first, size = 0, FIRST_RUNS
    while first < runs:
        yield range(first, min(first + size, runs))
        first, size = first + size, min(4 * (first + size), MOST_RUNS_AT_ONCE)


def _figures(route: Route, along: list[StageTally], fresh: list[StageTally]) -> AdventureForecast:
    runs, waypoints = along[0].arrivals.parties, route.waypoints
    legs = [_leg(*each, runs, route) for each in zip(waypoints, along, fresh, strict=False)]
    on_the_way = [tally for each, tally in zip(waypoints, along, strict=False) if not each.optional]
    left_out = [*(line for each in waypoints for line in each.left_out), *route.left_out]
    return AdventureForecast(
        runs=runs,
        supers=isinstance(route.rested, SupersLineup),
        legs=legs,
        end=_means(along[-1].arrivals, runs, route),
        has_retainers=any(set_apart(route.rested)),
        rests=sum(each.rests for each in on_the_way) / runs,
        nights=sum(each.nights for each in on_the_way) / runs,
        wanderers_met=sum(each.wanderers_met for each in on_the_way) / runs,
        not_simulated=list(dict.fromkeys(left_out)),
    )


def _leg(waypoint: Waypoint, along: StageTally, fresh: StageTally, runs: int, route: Route) -> Leg:
    room = waypoint.stage.room

    def figures(tally: StageTally) -> PartyForecast | None:
        played = tally.room
        return party_figures(played, room.lineup) if room and played and played.fights else None

    stopped = along.lost_to_wanderers
    if along.room and not waypoint.optional:
        stopped += along.room.fights - along.room.wins
    return Leg(
        name=waypoint.name,
        arrival=_means(along.arrivals, runs, route),
        breaks=stopped / runs,
        fight=figures(along),
        rest=waypoint.stage.rest is not None,
        place=waypoint.place,
        key=waypoint.key,
        optional=waypoint.optional,
        fresh=figures(fresh),
        wanderers=along.lost_to_wanderers / runs,
        not_simulated=list(waypoint.left_out),
    )


def _means(totals: ArrivalTally, runs: int, route: Route) -> PartyState:
    parties = totals.parties or 1
    return PartyState(
        reached=totals.parties / runs,
        hp=totals.hp / parties,
        hp_total=totals.full_hp / parties,
        spells=totals.spells / parties,
        spells_total=totals.spell_slots / parties,
        standing=totals.standing / parties,
        any_dead=(totals.parties if route.has_dead else totals.any_dead) / parties,
        new_death=totals.new_death / parties,
        pc_death=totals.hero_death / parties,
    )
