"""One combatant in one fantasy fight."""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.lineup import HouseRules
from wildshift.kernel.fantasy.log import FantasyLog
from wildshift.kernel.fantasy.profile import BodyPart, Grip, Profile, Slot, Strike, Wound
from wildshift.kernel.fantasy.spell import Spell, Stat
from wildshift.kernel.fantasy.states import ACTS_FIRST, ACTS_LAST, FLYING, INVISIBLE
from wildshift.kernel.fantasy.timer import RunningTimer
from wildshift.kernel.referee import Referee
from wildshift.kernel.side import Side


@final
class Memory:
    """A slot, and the spell that is in it now. Wild magic may have put another there."""

    def __init__(self, slot: Slot) -> None:
        self.slot: Final = slot
        self.spell: Spell | None = None


@final
class Combatant(Actor):
    """A character or creature: its profile, and all that can change about it during a fight."""

    def __init__(
        self,
        profile: Profile,
        line_number: i64,
        allies: "Side[Combatant]",
        foes: "Side[Combatant]",
        rules: HouseRules,
        referee: Referee,
        log: FantasyLog,
    ) -> None:
        super().__init__(profile.line, line_number)
        self.profile: Final = profile
        self.flying = profile.flies
        self.allies: Final = allies
        self.foes: Final = foes
        self.rules: Final = rules
        self.referee: Final = referee
        self.log: Final = log
        self.sweeps: Final = rules.sweep and profile.line.hero
        self.memory: Final = [Memory(slot) for slot in profile.slots]
        self.memory_by_priority: Final[list[Memory]] = []
        """What stock tactics look through of `memory`, in order."""
        self.foe_immunities: i64 = 0
        """Everything that any of its foes is immune to."""
        self.aims_at_random = False
        """Its side has no favourite targets, and no foe is immune to anything."""
        self.can_pool = False
        """Attackers pool, and another foe has the same Hit Dice."""
        self.has_circumstances = False
        """This fight has distance in it, or a gaze, or a knack against certain foes."""
        self.faces_a_gaze = False
        self.summoned = profile.line.needs_a_master
        """It doesn't count for morale, and goes once the rest of its side is out."""

        # These mean nothing outside the step that sets them.
        self.initiative: i64 = 0
        self.saved = False
        self.fumbled = False
        self.routine_target: i64 = -1
        """The place of the foe whom its present routine is aimed at."""
        self.last_hit: i64 = -1
        self.hits: i64 = 0
        """How many times this routine has hit the foe at the place `last_hit`, for a hug."""
        self.last_harms: i64 = 0
        """What it was last hurt by."""

        # Each field from here on is copied in `copy_from`, and kept in a saved fight.
        self.bleeding = False
        self.disabled = False
        """It is down with an injury that healing can't undo."""
        self.fighting_on = False
        """A lone hero has chosen to stay up at 0 hit points."""
        self.has_old_wound = False
        """It came to this fight with a lasting wound."""
        self.wounds: Final[dict[BodyPart, Wound]] = {}
        self.weakened: i64 = 0
        """How many injuries are each taking 2 off its attacks."""
        self.arm_useless = False
        self.seared: i64 = 0
        """Hit points lost to fire or acid, which it can't regenerate."""
        self.limbs: i64 = 0
        self.limb_hp: i64 = 0

        self.supplies_left: Final[list[int]] = [each.uses for each in profile.supplies]
        self.timers: Final[list[RunningTimer]] = []
        self.states: i64 = 0
        """The bits in `states.py`."""
        self.tested_by: Final[list[str]] = []
        """The names of what works on it only once and has done so, and of its opening moves."""
        self.levels_lost: i64 = 0
        self.strength_lost: i64 = 0
        self.volleys_fired: i64 = 0
        self.unloaded = False
        """Its crossbow is empty."""
        self.exposed = False
        self.shieldless = False
        self.armour_broken: i64 = 0
        self.confused_rounds: i64 = 0
        self.held_by: Combatant | None = None
        self.grip: Grip | None = None
        """How `held_by` is holding it."""
        self.pooling_on: Combatant | None = None
        """The hero whom it has joined a pool against."""

        self.affected_by: Final[list[str]] = []
        """The names of the spells and specials whose modifiers it has."""
        self.attack_mod: i64 = 0
        self.damage_mod: i64 = 0
        self.armour_mod: i64 = 0
        self.missile_armour_mod: i64 = 0
        self.save_mod: i64 = 0
        self.body_mod: i64 = 0
        self.speed_mod: i64 = 0
        self.extra_attacks: i64 = 0
        self.extra_damage_times: i64 = 0
        """1 doubles its damage."""
        self.images: i64 = 0
        """How many mirror images it has left."""

    def attack_bonus(self) -> i64:
        """What spells, injuries and being held add to its attacks."""
        bonus = self.attack_mod - 2 * self.weakened
        if self.held_by is not None:
            bonus -= 4 if self.is_swallowed() else 2
        return bonus

    def is_swallowed(self) -> bool:
        return self.grip is not None and self.grip.swallows

    def add_states(self, states: i64) -> None:
        self.states |= states
        self.allies.anyone_has_hidden |= states & INVISIBLE != 0
        self.allies.anyone_has_jumped_the_order |= states & (ACTS_FIRST | ACTS_LAST) != 0
        self._note_flight()

    def remove_states(self, states: i64) -> None:
        self.states &= ~states
        self._note_flight()

    def _note_flight(self) -> None:
        flying = self.profile.flies or self.states & FLYING != 0
        if flying != self.flying:
            self.flying = flying
            self.allies.recount()

    def armour_bonus(self) -> i64:
        """What spells and mishaps add to its armour."""
        bonus = self.armour_mod - self.armour_broken
        if self.shieldless:
            bonus -= self.profile.shield_points
        return bonus - 2 if self.prone else bonus

    def change_to(self, stat: Stat) -> i64:
        """What the spells and specials that it is under add to one of its numbers."""
        total: i64 = 0
        for running in self.timers:
            for changed, amount in running.timer.changes:
                if changed is stat:
                    total += amount
        return total

    def spells_left(self) -> i64:
        return len([each for each in self.memory if each.spell and not each.slot.special])

    def spell_slots(self) -> i64:
        return len([each for each in self.memory if not each.slot.special])

    def has_ammunition(self, strike: Strike) -> bool:
        if not strike.missile:
            return True
        if 0 < strike.volleys <= self.volleys_fired:
            return False
        return strike.ammunition < 0 or self.supplies_left[strike.ammunition] > 0

    def spend(self, supply: i64) -> None:
        self.supplies_left[supply] -= 1
        self.items_used += 1

    def become(self, status: Status) -> None:
        self.allies.set_status(self, status)

    def roll(self, dice: Dice, why: str, subject: str = "") -> i64:
        return self.referee.roll(self, dice, why, subject)

    def choose(self, question: str, options: tuple[str, ...], stock: i64) -> i64:
        return self.referee.choose(self, question, options, stock)

    def chooses_second(self, question: str, options: tuple[str, ...], stock: bool) -> bool:
        """Choose between two options. Returns whether it takes the second."""
        return self.choose(question, options, 1 if stock else 0) == 1

    def copy_from(self, model: "Combatant", everyone: "list[Combatant]") -> None:
        """Stand as its counterpart in another battle does. `everyone` is this battle's."""
        self.copy_basics(model)
        for place, memory in enumerate(self.memory):
            memory.spell = model.memory[place].spell
        self.bleeding = model.bleeding
        self.disabled = model.disabled
        self.fighting_on = model.fighting_on
        self.has_old_wound = model.has_old_wound
        if self.wounds or model.wounds:
            self.wounds.clear()
            self.wounds.update(model.wounds)
        self.weakened = model.weakened
        self.arm_useless = model.arm_useless
        self.seared = model.seared
        self.limbs = model.limbs
        self.limb_hp = model.limb_hp
        for place, left in enumerate(model.supplies_left):
            self.supplies_left[place] = left
        if self.timers or model.timers:
            self.timers.clear()
            self.timers.extend(RunningTimer(each.timer, each.rounds_left) for each in model.timers)
        self.states = model.states
        if self.tested_by or model.tested_by:
            self.tested_by.clear()
            self.tested_by.extend(model.tested_by)
        self.levels_lost = model.levels_lost
        self.strength_lost = model.strength_lost
        self.volleys_fired = model.volleys_fired
        self.extra_damage_times = model.extra_damage_times
        self.unloaded = model.unloaded
        self.exposed = model.exposed
        self.shieldless = model.shieldless
        self.armour_broken = model.armour_broken
        self.confused_rounds = model.confused_rounds
        self.held_by = None if model.held_by is None else everyone[model.held_by.place]
        self.grip = model.grip
        self.pooling_on = None if model.pooling_on is None else everyone[model.pooling_on.place]
        if self.affected_by or model.affected_by:
            self.affected_by.clear()
            self.affected_by.extend(model.affected_by)
        self.attack_mod = model.attack_mod
        self.damage_mod = model.damage_mod
        self.armour_mod = model.armour_mod
        self.missile_armour_mod = model.missile_armour_mod
        self.save_mod = model.save_mod
        self.body_mod = model.body_mod
        self.speed_mod = model.speed_mod
        self.extra_attacks = model.extra_attacks
        self.images = model.images
