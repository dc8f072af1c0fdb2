"""Playing one stop of an adventure many times. Each party comes as the last stop left it."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.adventure_tally import ArrivalTally, StageTally
from wildshift.kernel.battle import Battle
from wildshift.kernel.carrying import Condition, Party, condition_of
from wildshift.kernel.fantasy.battle import FantasyBattle
from wildshift.kernel.fantasy.rules.traps import spring
from wildshift.kernel.fantasy.tactics.resting import MOST_NIGHTS, is_fit, is_worn
from wildshift.kernel.games import Lineup, silent_battle
from wildshift.kernel.referee import Referee
from wildshift.kernel.rooms import ReusedBattle, Room, RoomBattles, Wanderers
from wildshift.kernel.runner import play_out
from wildshift.kernel.tally import empty_tally

CAMP_STAGE: Final = 0xFFFF_FFFF
"""The camp has dice of its own, so that a lone encounter rolls just what its own forecast does."""
WANDERING_STAGE: Final = 0x7FFF_FFFF


class Rest(Enum):
    """A stop of an adventure at which nobody fights."""

    BREATHER = "breather"
    NIGHT = "night"


@final
@dataclass(frozen=True, kw_only=True)
class Journey:
    """What is the same at every stop of an adventure."""

    setting_out: Lineup
    """The party alone, as it starts."""
    rested: Lineup
    """The party alone, at full health."""
    rests_when_worn: bool = False
    wanderers: Wanderers | None = None
    wandering_chance: i64 = 0
    wandering_die: i64 = 6


@final
@dataclass(frozen=True, kw_only=True)
class Stage:
    """One stop of an adventure, ready to be played."""

    number: i64 = 0
    """It picks the dice. At 0 the party has only just set out."""
    rest: Rest | None = None
    checks: i64 = 0
    """For wandering monsters, which come after the room is dealt with."""
    room: Room | None = None
    is_the_end: bool = False
    leads_on: bool = False
    """The parties that get through it are kept, for the next stop."""


def empty_stage_tally(stage: Stage) -> StageTally:
    if stage.room is None:
        return StageTally(ArrivalTally(), None, {})
    battle: Battle[Actor] = silent_battle(stage.room.lineup, Referee())
    return StageTally(ArrivalTally(), empty_tally(battle), {})


@final
class StageSimulation:
    """Plays one stop for any of the parties that come to it, and keeps a tally of them."""

    def __init__(
        self, journey: Journey, stage: Stage, seed: i64, arriving: list[tuple[int, Party]]
    ) -> None:
        """`arriving` has each run's number and its party. An empty party has yet to set out."""
        self._journey: Final = journey
        self._stage: Final = stage
        self._seed: Final = seed
        self._arriving: Final = arriving
        self._referee: Final = Referee()
        self._setting_out: Final = ReusedBattle(journey.setting_out, self._referee)
        self._camp: Final = ReusedBattle(journey.rested, self._referee)
        self._dead_at_start: Final = [
            one.status is Status.DEAD for one in self._setting_out.enter(())
        ]
        self._battles: Final = (
            None if stage.room is None else RoomBattles(stage.room, self._referee)
        )
        self._known: Final[dict[Condition, Condition]] = {}
        self.tally: Final = empty_stage_tally(stage)

    def play(self, first: i64, count: i64) -> None:
        """A party stops where it loses, retreats or can't finish a fight."""
        for place in range(first, first + count):
            run, arriving = self._arriving[place]
            party: Party | None = self._arrive(run, arriving)
            if party is not None and self._battles is not None:
                party = self._play_room(run, party, self._battles)
            if party is not None and self._stage.checks:
                party = self._meet_wanderers(run, party)
            if party is not None and self._stage.leads_on:
                # Most conditions recur, and storing each once saves most of the memory.
                self.tally.onward[run] = tuple(self._known.setdefault(c, c) for c in party)

    def _arrive(self, run: i64, arriving: Party) -> Party:
        """Tend wounds, count the party in, and take any rest."""
        stage, camp = self._stage, self._camp.battle
        self._referee.stream.start(self._seed, run, CAMP_STAGE - stage.number)
        party = self._camp.enter(arriving or self._conditions(self._setting_out.enter(())))
        if stage.number and stage.rest is None and not stage.is_the_end:
            self._tend_wounds(everyone=False)
        if self._journey.rests_when_worn and (stage.room is not None or stage.checks):
            self._rest_if_worn()
        if stage.number and stage.rest is Rest.NIGHT:
            self._tend_wounds(everyone=True)
        self.tally.arrivals.count(party, self._dead_at_start)
        if stage.rest is not None:
            for one in party:
                camp.rest(one, overnight=stage.rest is Rest.NIGHT)
        return self._conditions(party)

    def _tend_wounds(self, *, everyone: bool) -> None:
        for healer in self._camp.battle.party.members:
            self._camp.battle.tend_wounds(healer, everyone=everyone)

    def _rest_if_worn(self) -> None:
        """It withdraws to somewhere safe, and stays there until it is fit."""
        camp: object = self._camp.battle
        if not isinstance(camp, FantasyBattle) or not is_worn(camp.party.members):
            return
        self.tally.rests += 1
        for _night in range(MOST_NIGHTS):
            self.tally.nights += 1
            self._tend_wounds(everyone=True)
            for one in camp.party.members:
                camp.rest(one, overnight=True)
            if is_fit(camp.party.members):
                return

    def _play_room(self, run: i64, party: Party, battles: RoomBattles) -> Party | None:
        room, tally = self._stage.room, self.tally.room
        assert room is not None
        assert tally is not None
        scene = battles.roll()
        self._referee.stream.start(self._seed, run, self._stage.number)
        fighters = scene.enter(party)
        tally.begin_fight(scene.battle)
        battle: object = scene.battle
        if isinstance(battle, FantasyBattle):
            for trap in room.traps:
                spring(trap, battle.party)
        play_out(scene.battle)
        tally.end_fight(scene.battle)
        tally.collect_harm(scene.battle)
        return self._conditions(fighters) if scene.battle.party_has_won() else None

    def _meet_wanderers(self, run: i64, party: Party) -> Party | None:
        journey, wanderers = self._journey, self._journey.wanderers
        assert wanderers is not None
        stream = wanderers.referee.stream
        stream.start(self._seed, run, WANDERING_STAGE - self._stage.number)
        for _check in range(self._stage.checks):
            comes = stream.below(journey.wandering_die) < journey.wandering_chance
            scene = wanderers.roll() if comes else None
            if scene is None:
                continue
            fighters = scene.enter(party)
            play_out(scene.battle)
            self.tally.wanderers_met += 1
            if not scene.battle.party_has_won():
                self.tally.lost_to_wanderers += 1
                return None
            party = self._conditions(fighters)
        return party

    def _conditions(self, side: list[Actor]) -> Party:
        """Allies who joined for one fight are left behind."""
        return tuple(condition_of(one) for one in side[: len(self._dead_at_start)])
