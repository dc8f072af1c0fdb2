"""Playing an adventure many times. Each party goes from stop to stop as the last one left it."""

from dataclasses import dataclass
from enum import Enum
from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.battle import Battle
from wildshift.kernel.games import Lineup, silent_battle
from wildshift.kernel.referee import Referee
from wildshift.kernel.runner import play_out
from wildshift.kernel.tally import Tally, empty_tally, hp_left

CAMP_STAGE: Final = 0xFFFF_FFFF
"""The camp has dice of its own, so that a lone encounter rolls just what its own forecast does."""


class Rest(Enum):
    """A stop of an adventure at which nobody fights."""

    BREATHER = "breather"
    NIGHT = "night"


@final
@dataclass(frozen=True)
class Route:
    """An adventure, ready to be played."""

    setting_out: Lineup
    """The party alone, as it starts."""
    rested: Lineup
    """The party alone, at full health."""
    stops: tuple[Lineup | Rest, ...]
    """Each lineup has the party first, at full health."""
    names: tuple[str, ...]
    """The name of each stop."""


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
class AdventureTally:
    """Running totals over many runs of an adventure."""

    arrivals: list[ArrivalTally]
    """One for each stop, and one more for the end."""
    fights: dict[int, Tally]
    """By the place of each stop that is an encounter."""

    def add(self, other: "AdventureTally") -> None:
        for ours, theirs in zip(self.arrivals, other.arrivals, strict=True):
            ours.add(theirs)
        for place, tally in other.fights.items():
            self.fights[place].add(tally)


@final
class _Scene:
    """A battle, with an untouched twin to reset it from."""

    def __init__(self, lineup: Lineup, referee: Referee) -> None:
        self.battle: Final[Battle[Actor]] = silent_battle(lineup, referee)
        self._blank: Final[Battle[Actor]] = silent_battle(lineup, referee)

    def enter(self, party: list[Actor]) -> list[Actor]:
        """Start afresh, with the party as it stands. Returns the party as this scene holds it."""
        self.battle.copy_from(self._blank)
        self.battle.set_up()
        for before, one in zip(party, self.battle.party.members):  # noqa: B905
            self.battle.carry_on(before, one)
        return self.battle.party.members


@final
class AdventureSimulation:
    """Plays any runs of an adventure, by their numbers, and keeps a tally of them."""

    def __init__(self, route: Route, seed: i64) -> None:
        self._route: Final = route
        self._seed: Final = seed
        self._fighting: Final = Referee()
        self._camping: Final = Referee()
        self._setting_out: Final = _Scene(route.setting_out, self._camping)
        self._camp: Final = _Scene(route.rested, self._camping)
        self._encounters: Final[dict[int, _Scene]] = {}
        self.tally: Final = AdventureTally([ArrivalTally()], {})
        for place, stop in enumerate(route.stops):
            self.tally.arrivals.append(ArrivalTally())
            if not isinstance(stop, Rest):
                self._encounters[place] = _Scene(stop, self._fighting)
                self.tally.fights[place] = empty_tally(self._encounters[place].battle)

    def play(self, first: i64, count: i64) -> None:
        for number in range(first, first + count):
            self._travel(number)
        for place, scene in self._encounters.items():
            self.tally.fights[place].collect_harm(scene.battle)

    def _travel(self, number: i64) -> None:
        """A party stops where it loses, retreats or can't finish a fight."""
        self._camping.stream.start(self._seed, number, CAMP_STAGE)
        party, camp = self._camp.enter(self._setting_out.enter([])), self._camp.battle
        dead_at_start = [each.status is Status.DEAD for each in party]
        for place, stop in enumerate(self._route.stops):
            if place and stop is not Rest.BREATHER:
                for healer in party:
                    camp.tend_wounds(healer, everyone=stop is Rest.NIGHT)
            self.tally.arrivals[place].count(party, dead_at_start)
            if isinstance(stop, Rest):
                for one in party:
                    camp.rest(one, overnight=stop is Rest.NIGHT)
            elif not self._wins_fight(party, number, place):
                return
        self.tally.arrivals[-1].count(party, dead_at_start)

    def _wins_fight(self, party: list[Actor], number: i64, place: i64) -> bool:
        scene, tally = self._encounters[place], self.tally.fights[place]
        self._fighting.stream.start(self._seed, number, place)
        fighters = scene.enter(party)
        tally.begin_fight(scene.battle)
        play_out(scene.battle)
        tally.end_fight(scene.battle)
        if not scene.battle.party_has_won():
            return False
        self._camp.enter(fighters)
        return True
