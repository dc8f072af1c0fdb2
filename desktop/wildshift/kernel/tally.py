"""Counting what came of many fights.

Every figure is a whole number, so tallies made in different processes add up to exactly the same
result however the fights were shared out.
"""

from dataclasses import dataclass, field
from typing import final

from mypy_extensions import i64

from wildshift.kernel.actor import A, Actor, Status
from wildshift.kernel.battle import Battle
from wildshift.kernel.supers.battle import SupersBattle
from wildshift.kernel.supers.tally import SceneTally


@final
@dataclass
class MemberTally:
    """One party member's totals."""

    drops: int = 0
    deaths: int = 0
    wounds: int = 0
    full_hp: int = 0
    hp_lost: int = 0
    spent: int = 0
    damage_at_start: int = field(default=0, compare=False)
    dead_at_start: bool = field(default=False, compare=False)

    def add(self, other: "MemberTally") -> None:
        self.drops += other.drops
        self.deaths += other.deaths
        self.wounds += other.wounds
        self.full_hp += other.full_hp
        self.hp_lost += other.hp_lost
        self.spent += other.spent


@final
@dataclass
class Tally:
    """How many fights ended each way, and what they cost."""

    members: list[MemberTally]
    harm_by_line: list[int]
    fights_by_length: dict[int, int]
    scene: SceneTally
    fights: int = 0
    wins: int = 0
    losses: int = 0
    wipe_outs: int = 0
    deadlocks: int = 0
    any_down: int = 0
    any_death: int = 0
    hero_death: int = 0
    hero_down: int = 0
    retainer_death: int = 0
    any_wound: int = 0
    any_maimed: int = 0
    items_used: int = 0
    idle_spells: int = 0

    def begin_fight(self, battle: Battle[A]) -> None:
        """Leave out of the count whatever has happened to the party already."""
        for one, member in zip(battle.party.members, self.members):  # noqa: B905
            one.dropped = one.wounded = one.maimed = False
            one.spent = one.items_used = one.idle_spells = 0
            member.damage_at_start = one.full_hp - hp_left(one)
            member.dead_at_start = one.status is Status.DEAD

    def end_fight(self, battle: Battle[A]) -> None:
        self.fights += 1
        self.fights_by_length[battle.round] = self.fights_by_length.get(battle.round, 0) + 1
        if not battle.party.standing:
            self.losses += 1
            if not battle.party.fled:
                self.wipe_outs += 1
        elif not battle.foes.standing:
            self.wins += 1
        elif battle.is_deadlocked():
            self.deadlocks += 1
        self._count_party(battle.party.members)
        if isinstance(battle, SupersBattle):
            self.scene.count(battle)

    def collect_harm(self, battle: Battle[A]) -> None:
        """Foes count the harm that they do, so this is needed only after a run of fights."""
        for foe in battle.foes.members:
            self.harm_by_line[foe.line_number] += foe.harm_done
            foe.harm_done = 0

    def add(self, other: "Tally") -> None:
        for ours, theirs in zip(self.members, other.members, strict=True):
            ours.add(theirs)
        for line, harm in enumerate(other.harm_by_line):
            self.harm_by_line[line] += harm
        for length, fights in other.fights_by_length.items():
            self.fights_by_length[length] = self.fights_by_length.get(length, 0) + fights
        self.scene.add(other.scene)
        self.fights += other.fights
        self.wins += other.wins
        self.losses += other.losses
        self.wipe_outs += other.wipe_outs
        self.deadlocks += other.deadlocks
        self.any_down += other.any_down
        self.any_death += other.any_death
        self.hero_death += other.hero_death
        self.hero_down += other.hero_down
        self.retainer_death += other.retainer_death
        self.any_wound += other.any_wound
        self.any_maimed += other.any_maimed
        self.items_used += other.items_used
        self.idle_spells += other.idle_spells

    def _count_party(self, party: list[A]) -> None:
        down = death = hero_death = hero_down = retainer_death = wound = maimed = False
        for one, member in zip(party, self.members):  # noqa: B905
            died = one.status is Status.DEAD and not member.dead_at_start
            if one.dropped or died:
                member.drops += 1
                down = True
                hero_down = hero_down or one.hero
            if died:
                member.deaths += 1
                death = True
                hero_death = hero_death or one.hero
                retainer_death = retainer_death or not one.hero
            if one.wounded and one.status is not Status.DEAD:
                member.wounds += 1
                wound = True
            maimed = maimed or one.maimed
            member.full_hp += one.full_hp
            member.hp_lost += max(0, one.full_hp - hp_left(one) - member.damage_at_start)
            member.spent += one.spent
            self.items_used += one.items_used
            self.idle_spells += one.idle_spells
        self.any_down += 1 if down else 0
        self.any_death += 1 if death else 0
        self.hero_death += 1 if hero_death else 0
        self.hero_down += 1 if hero_down else 0
        self.retainer_death += 1 if retainer_death else 0
        self.any_wound += 1 if wound else 0
        self.any_maimed += 1 if maimed else 0


def empty_tally(battle: Battle[A]) -> Tally:
    members = [MemberTally() for _one in battle.party.members]
    jobs = len(battle.stage.jobs) if isinstance(battle, SupersBattle) else 0
    return Tally(members, [0] * len(battle.lines), {}, SceneTally([0] * jobs))


def hp_left(one: Actor) -> i64:
    if one.status is Status.DEAD or one.hp < 0:
        return 0
    return one.hp
