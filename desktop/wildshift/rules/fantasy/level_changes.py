"""What changed when a character went up a level."""

from dataclasses import dataclass

from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.saves import SAVES
from wildshift.rules.figures import plain, signed


@dataclass(frozen=True)
class Change:
    """One figure, before and after."""

    name: str
    before: str
    after: str


def level_changes(before: CharacterNumbers, after: CharacterNumbers) -> list[Change]:
    old, new = _figures(before), _figures(after)
    changes = (Change(name, old.get(name, "0"), figure) for name, figure in new.items())
    return [change for change in changes if change.before != change.after]


def stale_overrides(before: CharacterNumbers, after: CharacterNumbers) -> list[str]:
    """The numbers set by hand that the new level would have improved. Hit points keep up."""
    overrides = after.character.overrides
    stale = []
    if overrides.attack is not None and before.row.attack != after.row.attack:
        stale.append("attack bonus")
    for save, old, new in zip(SAVES, before.row.saves, after.row.saves, strict=True):
        if getattr(overrides, save) is not None and old != new:
            stale.append(f"save against {save}")
    return stale


def _figures(numbers: CharacterNumbers) -> dict[str, str]:
    figures = {"Hit points": plain(numbers.hit_points.value)}
    if numbers.rules.attack == "die-shift":
        shifts = numbers.character.level // numbers.character_class.levels_per_shift
        figures["Shifts for level"] = signed(shifts)
    else:
        figures["Attack"] = signed(numbers.attack_bonus.value)
    figures |= {f"Save against {save}": plain(each.value) for save, each in numbers.saves.items()}
    figures |= {f"Level {n} spells": str(slots) for n, slots in enumerate(numbers.row.slots, 1)}
    title = numbers.character_class.skills_title
    figures |= {f"{title}: {skill}": figure for skill, figure in numbers.skills}
    figures["XP"] = f"{numbers.character.xp:,}"
    if numbers.next_level_xp is not None:
        figures["XP for the next level"] = f"{numbers.next_level_xp:,}"
    return figures
