"""A fight at the table: copies of its combatants, and every step taken so far."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import replace

from wildshift.errors import WildshiftError, check_range
from wildshift.rules.document import Document, Line, Part
from wildshift.rules.encounter import Crowd, Member
from wildshift.rules.fantasy.character import Injury
from wildshift.rules.fantasy.effects import FightStat, Harm, Resistance, State, Summon
from wildshift.rules.fantasy.equipment import check_damage
from wildshift.rules.fantasy.goods import Goods
from wildshift.rules.field import Field
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.scene import Scene
from wildshift.rules.tactics import Tactics
from wildshift.rules.traps import Trap

LONGEST_CONDITION = 999
Number = Annotated[int, Meta(ge=-32_000, le=32_000)]
Count = Annotated[int, Meta(ge=0, le=32_000)]
SideNumber = Literal[0, 1]
"""0 is the party's side, and 1 is the foes'."""


class Entrant(Part, frozen=True, kw_only=True):
    """A group of identical combatants in a fight. Each has a label, which is its id throughout."""

    member: Member
    """It always holds its own copy, so the fight and the library can't change each other."""
    side: SideNumber
    labels: tuple[str, ...]
    source: str | None = None
    """The entry that it was copied from, to which results may be applied."""

    def __post_init__(self) -> None:
        if self.member.own is None or self.member.count != len(self.labels):
            raise WildshiftError("A line of a fight needs its own copy, and a label for each.")


class Condition(Part, frozen=True, kw_only=True):
    """A condition that the GM has named."""

    name: Line
    rounds: Annotated[int, Meta(ge=1, le=LONGEST_CONDITION)] | None = None
    secret: bool = False


SavedStatus = Literal[
    "standing", "fled", "charmed", "asleep", "held", "witless", "down", "dead", "surrendered"
]
SavedState = Literal[State, "doomed", "looking-away", "just-hurt", "death-played"]
SavedBodyPart = Literal["head", "torso", "weapon arm", "off arm", "left leg", "right leg"]


class SavedTimer(Part, frozen=True, kw_only=True, omit_defaults=True):
    """An effect that lasts a number of rounds. The kernel's `Timer` explains each field."""

    name: str
    rounds: Annotated[int, Meta(ge=0, le=LONGEST_CONDITION)]
    rounds_left: Annotated[int, Meta(ge=0, le=LONGEST_CONDITION)]
    is_boon: bool = False
    states: tuple[SavedState, ...] = ()
    resistances: tuple[Resistance, ...] = ()
    changes: tuple[tuple[FightStat, Number], ...] = ()
    status: SavedStatus | None = None
    burn_dice: Line = ""
    burn_harms: tuple[Harm, ...] = ()
    burn_by: str = ""
    calls: Summon | None = None

    def __post_init__(self) -> None:
        if self.burn_dice:
            check_damage(self.burn_dice)


class FantasyState(Part, frozen=True, kw_only=True, omit_defaults=True):
    """The saved state that only characters and creatures have.

    The kernel's `Combatant` explains each field.
    """

    memory: tuple[str, ...] = ()
    """The id of the spell in each slot. An empty one is spent."""
    bleeding: bool = False
    disabled: bool = False
    fighting_on: bool = False
    wounds: dict[SavedBodyPart, Literal["injured", "crippled"]] = field(default_factory=dict)
    weakened: Number = 0
    arm_useless: bool = False
    seared: Number = 0
    limbs: Number = 0
    limb_hp: Number = 0
    supplies_used: tuple[Count, ...] = ()
    """How many of each of its supplies it has used."""
    timers: tuple[SavedTimer, ...] = ()
    states: tuple[SavedState, ...] = ()
    tested_by: tuple[str, ...] = ()
    levels_lost: Count = 0
    strength_lost: Count = 0
    volleys_fired: Count = 0
    extra_damage_times: Number = 0
    unloaded: bool = False
    exposed: bool = False
    shieldless: bool = False
    armour_broken: Number = 0
    confused_rounds: Number = 0
    held_by: str | None = None
    grip: Count = 0
    """The index of the grip that holds it, among those that its holder has."""
    pooling_on: str | None = None
    affected_by: tuple[str, ...] = ()
    attack_mod: Number = 0
    damage_mod: Number = 0
    armour_mod: Number = 0
    missile_armour_mod: Number = 0
    save_mod: Number = 0
    body_mod: Number = 0
    speed_mod: Number = 0
    extra_attacks: Number = 0
    images: Number = 0


class SupersState(Part, frozen=True, kw_only=True, omit_defaults=True):
    """The saved state that only heroes and villains have.

    The kernel's `SuperCombatant` explains each field.
    """

    ranks: tuple[Number, ...] = ()
    """What each of its abilities has left, in the order of its profile."""
    points: Number = 0
    enraged: bool = False
    uses: tuple[Count, ...] = ()
    """How often each ability's knack has been used, in the same order."""
    cut_out: tuple[Count, ...] = ()
    """The places of the Powers that a Limitation has switched off."""
    earned: Count = 0
    bitten: bool = False
    reacted: bool = False
    actions_left: Count = 0
    boost: Number = 0
    stored: Count = 0
    unseen: bool = False
    controlled: bool = False
    held_at: Count = 0
    blinded: Count = 0
    nullified: Count = 0
    guard: str = ""


class JobState(Part, frozen=True, kw_only=True, omit_defaults=True):
    """How far an objective, hazard or rescue has got. The kernel's `Job` explains each field."""

    worked: Count = 0
    failed: bool = False
    hands: Count = 0


class SceneState(Part, frozen=True, kw_only=True, omit_defaults=True):
    """How a supers scene stands. The kernel's `Stage` explains each field."""

    jobs: tuple[JobState, ...] = ()
    bystanders_hurt: Count = 0
    guard: str = ""


class CombatantState(Part, frozen=True, kw_only=True, omit_defaults=True):
    """One combatant's saved state. Renaming a field needs a new stored format."""

    status: SavedStatus = "standing"
    hp: Number = 0
    full_hp: Number = 0
    lost_actions: Number = 0
    advance: Number = 0
    stepped_up: bool = False
    """It has left the back rank."""
    prone: bool = False
    disarmed: bool = False
    fantasy: FantasyState | None = None
    supers: SupersState | None = None

    # The fields below are only for the tracker. The kernel doesn't use them.
    conditions: tuple[Condition, ...] = ()
    injuries: tuple[Injury, ...] = ()
    """The injuries taken in this fight."""
    hook: str = ""
    """The first ability that lost a rank, which suggests a Story Hook."""
    hidden: bool = False
    alias: Line = ""
    """What the players know it as."""
    weapon: str = ""
    """The name of the attack that it last made or changed to, which is offered first."""
    target: str = ""
    """The label of whoever it last attacked."""


class FightClock(Part, frozen=True, kw_only=True, omit_defaults=True):
    """The round, whose turn it is, and other state that belongs to the whole fight."""

    round: int = 0
    turns: tuple[tuple[str, ...], ...] = ()
    """This round's turns, each with those who act in it."""
    turn: int = 0
    acted: tuple[str, ...] = ()
    morale_checks: Number = 0
    retainers_checked: bool = False
    distance: Count = 0
    """How far apart the sides began."""
    surprising: tuple[SideNumber, ...] = ()
    mob: Number = 0
    scene: SceneState = SceneState()


class FightStep(Part, frozen=True, kw_only=True, omit_defaults=True):
    """What one action changed. It holds results and no dice, so redoing it never rolls again."""

    name: str
    log: tuple[str, ...] = ()
    clock: FightClock
    changed: dict[str, CombatantState] = field(default_factory=dict)
    roster: tuple[Entrant, ...] | None = None
    """Everyone in the fight, if this step added or removed someone. Otherwise None."""


@dataclass(frozen=True)
class FightState:
    """A whole fight at one point: who is in it, whose turn it is, and how each stands."""

    roster: tuple[Entrant, ...]
    clock: FightClock
    combatants: dict[str, CombatantState]
    """By label. Those who have left stay here, so that their labels are never reused."""

    @property
    def labels(self) -> list[str]:
        """The labels of those who are in the fight, the party first."""
        return [label for line in self.roster for label in line.labels]

    def after(self, step: FightStep) -> "FightState":
        return FightState(step.roster or self.roster, step.clock, self.combatants | step.changed)


EMPTY_FIGHT = FightState((), FightClock(), {})


class Fight(Document, frozen=True, kw_only=True, tag="fight"):
    """A fight at the table, saved as the steps that led to where it stands."""

    rules: RuleSet
    tactics: tuple[Tactics, Tactics] = (Tactics(), Tactics())
    crowd: Crowd = Crowd()
    scene: Scene = Scene()
    field: Field = Field()
    traps: tuple[Trap, ...] = ()
    """Those of its room, for the GM to spring. With any, a fight needs no foes."""
    steps: tuple[FightStep, ...]
    """The first step adds the starting combatants."""
    undone: int = 0
    """How many of the last steps have been taken back."""
    source: str | None = None
    """The encounter or adventure to go back to afterwards. The fight doesn't depend on it."""
    stop: int | None = None
    """The index of its stop, if it came from an adventure."""
    party: str | None = None
    """The party in whose journal it will be written. The fight doesn't depend on it."""
    hoard: Goods = Goods()
    hoard_of: str = ""
    """Tells the hoard's encounter from others, so that it isn't handed out twice."""
    settled: bool = False
    """An earlier release applied its results, and put it in the trash."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("The number of steps undone", self.undone, 0, len(self.steps) - 1)

    @property
    def taken(self) -> tuple[FightStep, ...]:
        return self.steps[: len(self.steps) - self.undone]

    @property
    def now(self) -> FightState:
        state = EMPTY_FIGHT
        for step in self.taken:
            state = state.after(step)
        return state


def back(fight: Fight) -> Fight:
    if len(fight.taken) == 1:
        raise WildshiftError("There is no step to undo.")
    return replace(fight, undone=fight.undone + 1)


def forward(fight: Fight) -> Fight:
    if not fight.undone:
        raise WildshiftError("There is no step to redo.")
    return replace(fight, undone=fight.undone - 1)
