"""What a party takes from one room of an adventure to the next, as plain values."""

from typing import NamedTuple

from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.fantasy.combatant import Combatant, Memory
from wildshift.kernel.fantasy.lineup import HouseRules, Outcome
from wildshift.kernel.fantasy.profile import BodyPart, Wound
from wildshift.kernel.fantasy.rules.drain import lose_levels
from wildshift.kernel.fantasy.rules.outcomes import suffer
from wildshift.kernel.fantasy.spell import Spell, Stat
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules.mods import update_mods


class FantasyCondition(NamedTuple):
    """Hit points, spent spells and items, injuries and deaths carry on.

    Spells and holds wear off, the bleeding are bound, and dropped gear is found. Special actions
    and a creature's spells are back for each fight.
    """

    full_hp: int
    hp: int
    fallen: bool
    dead: bool
    disabled: bool
    arm_useless: bool
    weakened: int
    speed_mod: int
    body_mod: int
    armour_broken: int
    has_old_wound: bool
    levels_lost: int
    supplies_left: tuple[int, ...]
    wounds: tuple[tuple[BodyPart, Wound], ...]
    spells: tuple[str, ...]
    """The name of what each slot holds. It is empty for a spent one."""


class SuperCondition(NamedTuple):
    """Lost ranks and spent points carry on to the next scene. Ranks grown by feeding don't."""

    hp: int
    fallen: bool
    dead: bool
    points: int
    ranks: tuple[int, ...]


Condition = FantasyCondition | SuperCondition
Party = tuple[Condition, ...]


def condition_of(one: Actor) -> Condition:
    dead = one.status is Status.DEAD
    if isinstance(one, SuperCombatant):
        ranks = tuple([ability.ranks for ability in one.abilities])
        return SuperCondition(one.hp, one.fallen, dead, one.points, ranks)
    assert isinstance(one, Combatant)
    full_hp = max(1, one.full_hp - one.change_to(Stat.HIT_POINTS))
    return FantasyCondition(
        full_hp,
        min(one.hp, full_hp),
        one.fallen,
        dead,
        one.disabled,
        one.arm_useless,
        one.weakened,
        one.speed_mod,
        one.body_mod,
        one.armour_broken,
        one.has_old_wound or one.wounded,
        one.levels_lost,
        tuple(one.supplies_left),
        tuple(one.wounds.items()),
        tuple("" if each.spell is None else each.spell.name for each in one.memory),
    )


def carry_on(before: Condition, one: Actor) -> None:
    """Make a fresh combatant stand as an earlier room left it."""
    if isinstance(one, SuperCombatant):
        assert isinstance(before, SuperCondition)
        _carry_on_super(before, one)
    else:
        assert isinstance(one, Combatant)
        assert isinstance(before, FantasyCondition)
        _carry_on_fantasy(before, one)


def _carry_on_fantasy(before: FantasyCondition, one: Combatant) -> None:
    one.full_hp, one.hp = before.full_hp, before.hp
    if before.fallen:
        one.become(Status.DEAD if before.dead else Status.DOWN)
    one.disabled = before.disabled
    one.arm_useless = before.arm_useless
    one.weakened = before.weakened
    one.speed_mod = before.speed_mod
    one.body_mod = before.body_mod
    one.armour_broken = before.armour_broken
    one.has_old_wound = before.has_old_wound
    if before.levels_lost:
        lose_levels(one, before.levels_lost)
    for place, left in enumerate(before.supplies_left):
        one.supplies_left[place] = left
    if before.wounds:
        one.wounds.update(before.wounds)
        if one.wounds.get(BodyPart.OFF_ARM) is Wound.CRIPPLED:
            suffer(one, Outcome.DROPS_SHIELD)
    for place, memory in enumerate(one.memory):
        if one.profile.is_character and not memory.slot.special:
            memory.spell = _spell_named(before.spells[place], memory, one.rules)


def _carry_on_super(before: SuperCondition, one: SuperCombatant) -> None:
    one.hp = min(before.hp, one.full_hp)
    if before.fallen:
        one.become(Status.DEAD if before.dead else Status.DOWN)
    one.points = before.points
    for place, ability in enumerate(one.abilities):
        ability.ranks = min(ability.ranks, before.ranks[place])
    update_mods(one)


def _spell_named(name: str, memory: Memory, rules: HouseRules) -> Spell | None:
    """Wild magic may have put another spell in the slot."""
    if not name:
        return None
    if name != memory.slot.spell.name:
        for spells in rules.wild_lists.values():
            for spell in spells:
                if spell.name == name:
                    return spell
    return memory.slot.spell
