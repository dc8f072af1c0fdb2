"""What a combatant of either game has: a status, hit points, and actions that it may lose."""

from enum import Enum
from typing import TypeVar

from mypy_extensions import i64

from wildshift.kernel.lineup import FOES, PARTY, Line


class Status(Enum):
    """Whether a combatant is still in the fight, and if not, why."""

    STANDING = "standing"
    FLED = "fled"
    CHARMED = "charmed"
    ASLEEP = "asleep"
    HELD = "held"
    WITLESS = "witless"
    DOWN = "down"
    DEAD = "dead"
    SURRENDERED = "surrendered"


class Actor:
    """The base of each game's combatant. The referee, the log and the runner know only this."""

    def __init__(self, line: Line, line_number: i64) -> None:
        self.label = line.name
        self.line_number = line_number
        self.place: i64 = 0
        """Its place in `Battle.everyone`."""
        self.side = line.side
        self.hero = line.hero
        self.caster = line.caster

        self.status = Status.STANDING
        """Change it only with `Side.set_status`, which keeps the side's lists right."""
        self.back_rank = line.back_rank
        self.flying = False
        self.advance: i64 = 0
        """How far it has moved toward the foes from where its side began."""
        self.in_melee = False
        """Whether it is in its side's front line."""
        self.hp: i64 = 0
        self.full_hp: i64 = 0
        self.lost_actions: i64 = 0
        """Actions that it must give up: to a stun, then to getting up and finding its weapon."""
        self.prone = False
        self.disarmed = False

        # What a forecast counts.
        self.dropped = False
        """It has been down or dead at some time."""
        self.wounded = False
        """It has taken a lasting wound."""
        self.maimed = False
        self.spent: i64 = 0
        """Spells cast, or Hero Points used."""
        self.items_used: i64 = 0
        self.idle_spells: i64 = 0
        """Wild spells that it found no use for."""
        self.harm_done: i64 = 0
        """For a foe, the hit points that it has cost the party."""

    @property
    def standing(self) -> bool:
        return self.status is Status.STANDING

    @property
    def fallen(self) -> bool:
        return self.status is Status.DOWN or self.status is Status.DEAD

    def spells_left(self) -> i64:
        """Spells in memory, or Hero Points."""
        return 0

    def spell_slots(self) -> i64:
        return 0

    def stun(self, rounds: i64) -> None:
        """Stuns overlap. Getting up and finding a weapon come after the stun is over."""
        self.lost_actions = max(self.lost_actions, rounds + self.recovery_actions())

    def recovery_actions(self) -> i64:
        return (1 if self.prone else 0) + (1 if self.disarmed else 0)

    def fall_prone(self) -> None:
        if not self.prone:
            self.prone = True
            self.lost_actions += 1

    def drop_weapon(self) -> None:
        if not self.disarmed:
            self.disarmed = True
            self.lost_actions += 1

    def lose_action(self) -> None:
        self.lost_actions -= 1
        if not self.lost_actions:
            self.prone = self.disarmed = False

    def take_blame(self, victim: "Actor", hit_points: i64) -> None:
        """Count harm done to the party against the foe that did it."""
        if self.side == FOES and victim.side == PARTY:
            self.harm_done += max(0, min(hit_points, victim.hp))

    def copy_basics(self, model: "Actor") -> None:
        self.status = model.status
        self.back_rank = model.back_rank
        self.flying = model.flying
        self.advance = model.advance
        self.hp = model.hp
        self.full_hp = model.full_hp
        self.lost_actions = model.lost_actions
        self.prone = model.prone
        self.disarmed = model.disarmed
        self.dropped = model.dropped
        self.wounded = model.wounded
        self.maimed = model.maimed
        self.spent = model.spent
        self.items_used = model.items_used
        self.idle_spells = model.idle_spells


A = TypeVar("A", bound=Actor)


def remove(actors: list[A], one: A) -> None:
    """As `list.remove`, which is several times slower because it compares with `==`."""
    for place, other in enumerate(actors):
        if other is one:
            actors.pop(place)
            return
