"""Playing one stop of an adventure many times. Each party comes as the last stop left it."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.battle import Battle
from wildshift.kernel.carrying import Condition, carry_on, condition_of
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.battle import FantasyBattle
from wildshift.kernel.fantasy.rules.traps import Trap, spring
from wildshift.kernel.fantasy.tactics.resting import MOST_NIGHTS, is_fit, is_worn
from wildshift.kernel.games import Lineup, silent_battle, with_count
from wildshift.kernel.referee import Referee
from wildshift.kernel.runner import play_out
from wildshift.kernel.tally import Tally, empty_tally, hp_left

CAMP_STAGE: Final = 0xFFFF_FFFF
"""The camp has dice of its own, so that a lone encounter rolls just what its own forecast does."""
WANDERING_STAGE: Final = 0x7FFF_FFFF
MOST_APPEARING: Final = 500
MOST_SCENES: Final = 200
"""How many battles are kept for a room whose numbers are rolled."""

Party = tuple[Condition, ...]


class Rest(Enum):
    """A stop of an adventure at which nobody fights."""

    BREATHER = "breather"
    NIGHT = "night"


@final
@dataclass(frozen=True)
class Room:
    """Foes, traps or both."""

    lineup: Lineup
    """It has the party first, at full health."""
    appearing: tuple[tuple[int, Dice], ...] = ()
    """The place of each line whose count is rolled, with its dice."""
    traps: tuple[Trap, ...] = ()


@final
@dataclass(frozen=True, kw_only=True)
class Journey:
    """What is the same at every stop of an adventure."""

    setting_out: Lineup
    """The party alone, as it starts."""
    rested: Lineup
    """The party alone, at full health."""
    rests_when_worn: bool = False
    wanderers: tuple[tuple[int, Room | None], ...] = ()
    """Each row's weight, and whom it brings."""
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


@final
@dataclass
class ArrivalTally:
    """Totals over the parties that get to some point."""

    parties: int = 0
    hp: int = 0
    full_hp: int = 0
    spells: int = 0
    spell_slots: int = 0
    standing: int = 0
    any_dead: int = 0
    new_death: int = 0
    hero_death: int = 0

    def count(self, party: list[Actor], dead_at_start: list[bool]) -> None:
        anyone_dead = new_death = hero_death = False
        for place, one in enumerate(party):
            self.hp += hp_left(one)
            self.full_hp += one.full_hp
            self.spell_slots += one.spell_slots()
            if one.standing:
                self.standing += 1
            if one.status is Status.DEAD:
                anyone_dead = True
                if not dead_at_start[place]:
                    new_death = True
                    hero_death = hero_death or one.hero
            else:
                self.spells += one.spells_left()
        self.parties += 1
        self.any_dead += 1 if anyone_dead else 0
        self.new_death += 1 if new_death else 0
        self.hero_death += 1 if hero_death else 0

    def add(self, other: "ArrivalTally") -> None:
        self.parties += other.parties
        self.hp += other.hp
        self.full_hp += other.full_hp
        self.spells += other.spells
        self.spell_slots += other.spell_slots
        self.standing += other.standing
        self.any_dead += other.any_dead
        self.new_death += other.new_death
        self.hero_death += other.hero_death


@final
@dataclass
class StageTally:
    """Running totals for one stop, and the parties that go on from it."""

    arrivals: ArrivalTally
    room: Tally | None
    onward: dict[int, Party]
    """By the number of each run."""
    rests: int = 0
    nights: int = 0
    wanderers_met: int = 0
    lost_to_wanderers: int = 0

    def add(self, other: "StageTally") -> None:
        self.add_totals(other)
        self.onward.update(other.onward)

    def add_totals(self, other: "StageTally") -> None:
        self.arrivals.add(other.arrivals)
        if self.room is not None and other.room is not None:
            self.room.add(other.room)
        self.rests += other.rests
        self.nights += other.nights
        self.wanderers_met += other.wanderers_met
        self.lost_to_wanderers += other.lost_to_wanderers


def empty_stage_tally(stage: Stage) -> StageTally:
    if stage.room is None:
        return StageTally(ArrivalTally(), None, {})
    battle: Battle[Actor] = silent_battle(stage.room.lineup, Referee())
    return StageTally(ArrivalTally(), empty_tally(battle), {})


@final
class _Scene:
    """A battle, with an untouched twin to reset it from."""

    def __init__(self, lineup: Lineup, referee: Referee) -> None:
        self.battle: Final[Battle[Actor]] = silent_battle(lineup, referee)
        self._blank: Final[Battle[Actor]] = silent_battle(lineup, referee)

    def enter(self, party: Party) -> list[Actor]:
        """Start afresh, with the party as it stands. Returns the party as this scene holds it."""
        self.battle.copy_from(self._blank)
        self.battle.set_up()
        members = self.battle.party.members
        for place in range(len(party)):
            carry_on(party[place], members[place])
        return members


@final
class _Scenes:
    """A room's battle for each number of foes that its dice give."""

    def __init__(self, room: Room, referee: Referee) -> None:
        self._room: Final = room
        self._referee: Final = referee
        self._by_counts: Final[dict[tuple[int, ...], _Scene]] = {}

    def roll(self) -> _Scene:
        rolls = [self._referee.stream.roll(dice) for _line, dice in self._room.appearing]
        counts = tuple(min(max(roll, 1), MOST_APPEARING) for roll in rolls)
        if counts not in self._by_counts:
            if len(self._by_counts) == MOST_SCENES:
                self._by_counts.clear()
            lineup = self._room.lineup
            for place in range(len(counts)):
                lineup = with_count(lineup, self._room.appearing[place][0], counts[place])
            self._by_counts[counts] = _Scene(lineup, self._referee)
        return self._by_counts[counts]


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
        self._setting_out: Final = _Scene(journey.setting_out, self._referee)
        self._camp: Final = _Scene(journey.rested, self._referee)
        self._dead_at_start: Final = [
            one.status is Status.DEAD for one in self._setting_out.enter(())
        ]
        self._scenes: Final = None if stage.room is None else _Scenes(stage.room, self._referee)
        self._wanderers: Final = [
            None if room is None else _Scenes(room, self._referee)
            for _weight, room in journey.wanderers
        ]
        self._total_weight: Final[i64] = sum(weight for weight, _room in journey.wanderers)
        self._known: Final[dict[Condition, Condition]] = {}
        self.tally: Final = empty_stage_tally(stage)

    def play(self, first: i64, count: i64) -> None:
        """A party stops where it loses, retreats or can't finish a fight."""
        for place in range(first, first + count):
            run, arriving = self._arriving[place]
            party: Party | None = self._arrive(run, arriving)
            if party is not None and self._scenes is not None:
                party = self._play_room(run, party, self._scenes)
            if party is not None and self._stage.checks:
                party = self._meet_wanderers(run, party)
            if party is not None:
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

    def _play_room(self, run: i64, party: Party, scenes: _Scenes) -> Party | None:
        room, tally = self._stage.room, self.tally.room
        assert room is not None
        assert tally is not None
        scene = scenes.roll()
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
        journey, stream = self._journey, self._referee.stream
        stream.start(self._seed, run, WANDERING_STAGE - self._stage.number)
        for _check in range(self._stage.checks):
            comes = stream.below(journey.wandering_die) < journey.wandering_chance
            scenes = self._roll_wanderers() if comes else None
            if scenes is None:
                continue
            scene = scenes.roll()
            fighters = scene.enter(party)
            play_out(scene.battle)
            self.tally.wanderers_met += 1
            if not scene.battle.party_has_won():
                self.tally.lost_to_wanderers += 1
                return None
            party = self._conditions(fighters)
        return party

    def _roll_wanderers(self) -> _Scenes | None:
        roll = self._referee.stream.below(self._total_weight)
        for place, (weight, _room) in enumerate(self._journey.wanderers):
            roll -= weight
            if roll < 0:
                return self._wanderers[place]
        return None

    def _conditions(self, side: list[Actor]) -> Party:
        """Allies who joined for one fight are left behind."""
        return tuple(condition_of(one) for one in side[: len(self._dead_at_start)])
