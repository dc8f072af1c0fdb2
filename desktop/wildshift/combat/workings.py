"""The arithmetic behind a line of the log, so that a GM can check it."""

from collections.abc import Callable, Mapping
from typing import Any

from wildshift.rules.fantasy.equipment import ARMOURS, ascending
from wildshift.rules.figures import ZERO, Figure, plain, signed

Details = Mapping[str, Any]
CONDITIONS = "spells and conditions"


def _attack(event: Details) -> str:
    bonus: Figure = event["strike"].bonus.plus(event["pooled"], "for the pool")
    bonus = bonus.plus(event["bonus"] - bonus.value, CONDITIONS)
    return f"{bonus.why}, against AC {plain(ascending(event['ac']))} [{event['ac']}]"


def _damage(event: Details) -> str:
    dice = event["strike"].dice
    return f"{dice.pretty()}: {_rolled(event, event['rolled'] - dice.bonus)}"


def _shifted_hit(event: Details) -> str:
    worn = ARMOURS.index(event["armour"])
    shifts: Figure = (
        event["strike"]
        .shifts.plus(event["pooled"], "for the pool")
        .plus(-worn, event["armour"])
        .plus(worn - event["armour_shifts"], "shield and magic")
    )
    shifts = shifts.plus(event["shifts"] - shifts.value, CONDITIONS)
    reasons = f"{event['start'].pretty()}, {shifts.why}, so " if shifts.why else ""
    return f"{reasons}{event['dice'].pretty()}: {_rolled(event, event['rolled'])}"


def _rolled(event: Details, faces: int) -> str:
    strike = event["strike"]
    extra = (strike.extra if strike.extra.value else ZERO).plus(event["mod"], CONDITIONS)
    terms = [f"rolled {faces}", extra.why, f"× {strike.times}" * (strike.times > 1)]
    return ", ".join([*filter(None, terms), f"{event['damage']} damage"])


def _opposed(event: Details) -> str:
    def side(total: int, bonus: int) -> str:
        return f"{total} (rolled {total - bonus}, {signed(bonus)})"

    return f"{side(event['ours'], event['bonus'])} against {side(event['theirs'], event['guard'])}"


WORKINGS: dict[str, Callable[[Details], str]] = {
    "attack": _attack,
    "damage": _damage,
    "shifted hit": _shifted_hit,
    "opposed": _opposed,
}
