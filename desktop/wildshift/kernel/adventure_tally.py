"""Counting what came of one stop of an adventure."""

from dataclasses import dataclass
from typing import final

from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.carrying import Party
from wildshift.kernel.tally import Tally, hp_left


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
