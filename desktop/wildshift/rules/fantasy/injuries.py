"""How bad an injury at 0 hit points is."""

from typing import Any

from wildshift.rules.fantasy.character import Injury, InjuryEffect, InjuryGrade
from wildshift.rules.fantasy.outcomes import read_outcomes
from wildshift.rules.ruleset import AtZero

HEAD, TORSO, WEAPON_ARM, OFF_ARM = "head", "torso", "weapon arm", "off arm"
PARTS = (HEAD, TORSO, WEAPON_ARM, OFF_ARM, "left leg", "right leg")
PENALTIES: tuple[InjuryEffect, ...] = (
    "weakened",
    "winded",
    "weakened",
    "nothing",
    "lamed",
    "lamed",
)
_USELESS: dict[str, InjuryEffect] = {WEAPON_ARM: "no attacks", OFF_ARM: "no shield"}
MONSTER_LIMITS = (2, 5)
GRADES: dict[InjuryGrade, str] = {
    "light": "Light",
    "simple": "Simple",
    "crippling": "Crippling",
    "permanent": "Permanent",
    "scar": "A scar",
}
EFFECTS: dict[InjuryEffect, str] = {
    "nothing": "No penalty",
    "weakened": "−2 to attack",
    "lamed": "−2 to Speed saves",
    "winded": "−2 to Body saves",
    "no attacks": "Can't attack",
    "no shield": "No shield",
    "down": "Laid up",
}


def describe(injury: Injury) -> str:
    return f"{GRADES[injury.grade]}. {EFFECTS[injury.effect]}."


def injury_limits(rule: AtZero, constitution: Any) -> tuple[Any, Any]:
    """How far below 0 hit points an injury is still light, and still only serious.

    Under "injury-die", a d6 is added to the points below 0 first.
    """
    if rule == "injury-constitution":
        return constitution // 3, 2 * constitution // 3
    return (4, 8) if rule == "injury-die" else MONSTER_LIMITS


def wound_injury(part: str, how: str) -> Injury:
    """What one of the lone hero's wounds leaves. `how` is injured, crippled or severed."""
    if how == "injured":
        return Injury(name=part.capitalize(), grade="simple", effect=penalty_for(part))
    effect = _USELESS.get(part) or penalty_for(part)
    grade: InjuryGrade = "permanent" if how == "severed" else "crippling"
    return Injury(name=part.capitalize(), grade=grade, effect=effect)


def table_injury(row: str) -> Injury | None:
    """What a row of an injury table leaves after the fight, if anything."""
    part, outcomes = row.rpartition(":")[0].strip()[:100] or "Injury", read_outcomes(row)
    if "maimed" in outcomes:
        return Injury(name=part, grade="permanent", effect=penalty_for(part))
    if "broken" in outcomes:
        effect = "down" if "down" in outcomes else penalty_for(part)
        return Injury(name=part, grade="crippling", effect=effect)
    penalty = next((each for each in PENALTIES if each in outcomes and each != "nothing"), None)
    return Injury(name=part, grade="light", effect=penalty) if penalty else None


def with_injury(injuries: tuple[Injury, ...], new: Injury) -> tuple[Injury, ...]:
    """Add an injury. It replaces any to the same part that are no worse."""
    order = ("light", "simple", "crippling", "permanent")
    lesser = order[: order.index(new.grade) + 1] if new.grade in order else ()
    return (*(old for old in injuries if old.name != new.name or old.grade not in lesser), new)


def penalty_for(part: str) -> InjuryEffect:
    """The penalty for fighting with this part hurt."""
    part = part.casefold()
    if part in PARTS:
        return PENALTIES[PARTS.index(part)]
    return (
        "lamed" if "leg" in part or "foot" in part else "winded" if "body" in part else "weakened"
    )
