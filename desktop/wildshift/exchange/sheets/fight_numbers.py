"""The keys that release 0.1 printed for a combatant in a fight's step, which `--json` keeps."""

from typing import Any, get_args

from wildshift.rules.fight import CombatantState, FantasyState, SavedStatus, SupersState

_COMMON = ("hp", "full_hp", "lost_actions", "prone", "disarmed")
_FANTASY = (
    *("bleeding", "disabled", "fighting_on", "weakened", "arm_useless", "limbs", "limb_hp"),
    *("exposed", "shieldless", "armour_broken", "extra_attacks", "images"),
    *("attack_mod", "damage_mod", "armour_mod", "missile_armour_mod"),
    *("save_mod", "body_mod", "speed_mod"),
)
_BESIDE_THE_NUMBERS = ("memory", "held_by", "grip", "pooling_on")


def first_release_keys(state: CombatantState) -> dict[str, Any]:
    """Whatever is 0 or empty is left out."""
    keys: dict[str, Any] = {}
    numbers = _fields(state, _COMMON) | {"status": get_args(SavedStatus).index(state.status)}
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
