"""How bad an injury at 0 hit points is."""

from typing import Any

from wildshift.rules.ruleset import AtZero

MONSTER_LIMITS = (2, 5)


def injury_limits(rule: AtZero, constitution: Any) -> tuple[Any, Any]:
    """The most below 0 that is light, and that is serious, for one score or an array of them.

    Under "injury-die" a d6 is added to the deficit first.
    """
    if rule == "injury-constitution":
        return constitution // 3, 2 * constitution // 3
    return (4, 8) if rule == "injury-die" else MONSTER_LIMITS
