"""The keys that release 0.1 printed for a combatant in a fight's step, which `--json` keeps."""

from collections import Counter, defaultdict
from typing import Any, get_args

from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.rules.catalog import Catalog
from wildshift.rules.fight import (
    EMPTY_FIGHT,
    CombatantState,
    FantasyState,
    Fight,
    SavedStatus,
    SupersState,
)
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.saving import AnyCombatant
from wildshift.tracker.table_referee import TableReferee
from wildshift.tracker.tracker import Tracker

_COMMON = ("hp", "full_hp", "lost_actions", "prone", "disarmed")
_FANTASY = (
    *("bleeding", "disabled", "fighting_on", "weakened", "arm_useless", "limbs", "limb_hp"),
    *("exposed", "shieldless", "armour_broken", "extra_attacks", "images"),
    *("attack_mod", "damage_mod", "armour_mod", "missile_armour_mod"),
    *("save_mod", "body_mod", "speed_mod"),
)
_BESIDE_THE_NUMBERS = ("memory", "held_by", "grip", "pooling_on")
_LASTING = {"simple": 1, "crippling": 1, "permanent": 2}


def add_first_release_keys(steps: list[dict[str, Any]], fight: Fight, catalog: Catalog) -> None:
    """`steps` are the fight's own, as plain data."""
    line_up, before = Tracker(fight, catalog).line_up, EMPTY_FIGHT
    so_far: defaultdict[str, Counter[str]] = defaultdict(Counter)
    everyone: dict[str, AnyCombatant] = {}  # A step may change someone whom it removes.
    for step, plain in zip(fight.steps, steps, strict=True):
        after = before.after(step)
        everyone |= LiveFight(after, line_up, TableReferee([])).everyone
        for label, state in step.changed.items():
            one = everyone[label]
            so_far[label]["dropped"] |= one.fallen
            so_far[label]["spent"] += _spent(one, before.combatants.get(label, state), state)
            plain["changed"][label] |= _keys(state, dict(so_far[label]) | _defences(one))
        before = after


def _spent(one: AnyCombatant, before: CombatantState, after: CombatantState) -> int:
    """The Hero Points or spell slots that one step used."""
    if isinstance(one, SuperCombatant):
        return max(0, before.supers.points - one.points) if before.supers else 0
    was, now = before.fantasy or FantasyState(), after.fantasy or FantasyState()
    slots = zip(one.profile.slots, was.memory, now.memory, strict=False)
    return sum(held != holds for slot, held, holds in slots if not slot.special)


def _defences(one: AnyCombatant) -> dict[str, int]:
    if not isinstance(one, SuperCombatant):
        return {}
    mighty = [each for each in one.traits if each.defends and each.profile.super_scale]
    mighty = [each for each in mighty if not each.is_invulnerability]
    armour = one.physical.invulnerability.mod
    return {
        "physical_defence": one.physical.defence,
        "mental_defence": one.mental.defence,
        "physical_might": armour + max((each.mod for each in mighty if each.physical), default=0),
        "mental_might": max((each.mod for each in mighty if not each.physical), default=0),
        "invulnerability": armour,
    }


def _keys(state: CombatantState, worked_out: dict[str, int]) -> dict[str, Any]:
    """Whatever is 0 or empty is left out."""
    keys: dict[str, Any] = {}
    numbers = _fields(state, _COMMON) | worked_out
    numbers["status"] = get_args(SavedStatus).index(state.status)
    numbers["lasting"] = max((_LASTING.get(each.grade, 0) for each in state.injuries), default=0)
    if state.fantasy:
        keys = _fields(state.fantasy, _BESIDE_THE_NUMBERS)
        numbers |= _fantasy_numbers(state.fantasy)
    if state.supers:
        numbers |= _supers_numbers(state.supers)
    keys["numbers"] = {name: int(number) for name, number in numbers.items() if number}
    return {name: value for name, value in keys.items() if value}


def _fantasy_numbers(state: FantasyState) -> dict[str, Any]:
    numbers = _fields(state, _FANTASY) | {"burned": state.seared, "confused": state.confused_rounds}
    for name in state.affected_by:
        numbers[f"mark {name}"] = 1
    for part, wound in state.wounds.items():
        numbers[f"mark {part}"] = 1 if wound == "injured" else 2
    return numbers


def _supers_numbers(state: SupersState) -> dict[str, Any]:
    ranks = {f"ability {place}": left for place, left in enumerate(state.ranks)}
    return ranks | _fields(state, ("points", "enraged"))


def _fields(state: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(state, name) for name in names}
