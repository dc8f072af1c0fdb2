"""Scaling a boss: the encounter at each strength of the boss, or each number of its minions."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from msgspec.structs import replace

from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.forecast.balance import Balance, Goal, balance_by, check_reachable
from wildshift.progress import Progress
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import MOST_COMBATANTS, Encounter, Member, sides
from wildshift.rules.fantasy.character import MOST_HIT_POINTS
from wildshift.rules.fantasy.classes import TOP_LEVEL
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.creature_builder import with_sorcerer_level
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.figures import counted
from wildshift.rules.supers.hero import Hero, Super, Villain
from wildshift.rules.supers.tuning import with_ranks
from wildshift.workspace.forecasts.library_copy import LibraryCopy
from wildshift.workspace.forecasts.lineups import SEED
from wildshift.workspace.workspace import Workspace

GOON = "villain/goon"

Scale = Literal["hit-dice", "sorcerer-level", "ranks", "points", "minions"]
SCALES: dict[Scale, str] = {
    "hit-dice": "Hit Dice",
    "sorcerer-level": "sorcerer level",
    "ranks": "ranks",
    "points": "points",
    "minions": "number of minions",
}
_MOST: dict[Scale, int] = {"hit-dice": 40, "sorcerer-level": TOP_LEVEL, "ranks": 120, "points": 30}


@dataclass(frozen=True)
class Scaling:
    """One way of scaling one of an encounter's foes. A changed boss is the encounter's own copy."""

    encounter: Encounter
    place: int
    """The boss's, among the encounter's foes."""
    scale: Scale
    catalog: Catalog
    minion: str | None = None
    """The id of the minions' entry."""

    def __post_init__(self) -> None:
        if self.scale not in scales_of(self._boss, self.catalog):
            raise WildshiftError(f"{self._name} has no {SCALES[self.scale]} to scale.")
        if self.scale == "minions" and self.minion is None:
            raise WildshiftError("Choose what its minions are.")

    @property
    def most(self) -> int:
        if self.scale == "minions":
            present = sides(self.at(1), self.catalog)
            others = sum(member.count for member, _ in present.party + present.foes) - 1
            return MOST_COMBATANTS - others
        return _MOST[self.scale]

    def words(self, value: int) -> str:
        """Such as "Ogre at 7 Hit Dice"."""
        if self.scale == "hit-dice":
            return f"{self._name} at {value} Hit {'Die' if value == 1 else 'Dice'}"
        if self.scale == "sorcerer-level":
            return f"{self._name} at sorcerer level {value}"
        if self.scale == "ranks":
            return f"{self._name} at {counted(value, 'rank')} in all"
        if self.scale == "points":
            return f"{self._name} on {counted(value, 'point')}"
        kind = Member(entry=self.minion).resolve(self.catalog).name
        return f"{counted(value, 'minion')} ({kind})"

    def at(self, value: int) -> Encounter:
        foes = list(self.encounter.foes)
        if self.scale != "minions":
            foes[self.place] = self._boss_at(value)
        elif (line := self._line_of_minions()) is not None:
            foes[line] = replace(foes[line], count=value)
        else:
            foes.append(Member(entry=self.minion, count=value))
        return replace(self.encounter, foes=tuple(foes))

    @property
    def _boss(self) -> Member:
        return self.encounter.foes[self.place]

    @property
    def _name(self) -> str:
        return self._boss.resolve(self.catalog).name

    def _line_of_minions(self) -> int | None:
        foes = enumerate(self.encounter.foes)
        lines = (n for n, foe in foes if foe.entry == self.minion and not foe.absent)
        return next((line for line in lines if line != self.place), None)

    def _boss_at(self, value: int) -> Member:
        boss, creature = self._boss, self._boss.resolve(self.catalog)
        if isinstance(creature, Super):
            return self._super_at(creature, value)
        assert isinstance(creature, Creature)
        if self.scale == "hit-dice":
            return _with_hit_dice(boss, creature, value)
        # Seeded, so that the boss that is used knows the disciplines that were forecast.
        scaled = with_sorcerer_level(creature, value, self.catalog, RandomRoller(SEED))
        return boss if scaled == creature else replace(boss, entry=None, own=scaled)

    def _super_at(self, who: Hero | Villain, value: int) -> Member:
        boss = self._boss
        if self.scale == "ranks":
            boss, scaled = replace(boss, hp=None), with_ranks(who, value, self.catalog)
        else:
            scaled = replace(who, points=value, max_points=max(who.max_points, value))
        return boss if scaled == who else replace(boss, entry=None, own=scaled)


def boss_search(
    workspace: Workspace, scaling: Scaling, goal: Goal, seed: int | None, workers: int | None = None
) -> Callable[[Progress], Balance]:
    """The work of finding the value that meets a goal. Any thread may run it."""
    library = LibraryCopy(workspace, scaling.encounter)
    apart, most = dataclasses.replace(scaling, catalog=library), scaling.most
    check_reachable(library.lineup_for(apart.at(most)), goal)
    library.detach()
    return partial(
        balance_by,
        lambda value: library.lineup_for(apart.at(value)),
        most,
        goal,
        seed,
        workers=workers,
    )


def usual_minion(encounter: Encounter, catalog: Catalog) -> str | None:
    """The id of the first foe that comes in numbers or is a goon. Supers always have goons."""
    present = sides(encounter, catalog)
    for foe, who in present.foes:
        is_goon = isinstance(who, Villain) and who.tier == "goon"
        if foe.entry and (foe.count > 1 or is_goon):
            return foe.entry
    return GOON if present.supers else None


def scales_of(foe: Member, catalog: Catalog) -> list[Scale]:
    who = foe.resolve(catalog)
    if isinstance(who, Super):
        return ["ranks", "points", "minions"]
    if not isinstance(who, Creature):
        return ["minions"]
    return ["hit-dice", "sorcerer-level", "minions"] if who.sorcery else ["hit-dice", "minions"]


def _with_hit_dice(boss: Member, creature: Creature, dice: int) -> Member:
    """Fixed hit points grow in proportion. Attack, saves and XP follow the new Hit Dice."""
    old = HitDice.read(creature.hit_dice)
    if dice == old.dice:
        return boss

    def grown(hit_points: int) -> int:
        return min(max(1, round(hit_points * dice / old.dice)), MOST_HIT_POINTS)

    scaled = replace(
        creature,
        hit_dice=str(HitDice(dice, old.bonus)).replace("−", "-"),
        hp=creature.hp and grown(creature.hp),
        attack=None,
        saves=None,
        xp=None,
    )
    rolled = tuple(map(grown, boss.rolled_hp))
    return replace(boss, entry=None, own=scaled, hp=boss.hp and grown(boss.hp), rolled_hp=rolled)
