"""Rolls that the GM calls for: saves, ability checks and morale. A `bonus` makes each easier."""

from collections.abc import Sequence

from wildshift.errors import WildshiftError, check_range
from wildshift.kernel.dice import D20, TWO_D6
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import NEVER_FLEES
from wildshift.kernel.fantasy.rules.morale import MORALE_ROLL
from wildshift.kernel.fantasy.rules.saves import saves
from wildshift.kernel.fantasy.spell import Stat
from wildshift.rules.fantasy.abilities import ABILITIES, ABILITY_NAMES, Abilities, Ability
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.saves import SAVES, Save
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.parley import flee, surrender

MOST_BONUS = 20
SAVE_ROLLS: dict[str, Save] = {f"Save against {save}": save for save in SAVES}
CHECK_ROLLS: dict[str, Ability] = {f"{ABILITY_NAMES[key]} check": key for key in ABILITIES}
ROLLS = (*SAVE_ROLLS, *CHECK_ROLLS, MORALE_ROLL)
WHEN_MORALE_BREAKS = ("Flee", "Surrender", "Fight on anyway")


def call_for(fight: LiveFight, roll: str, labels: Sequence[str], bonus: int = 0) -> None:
    """Have each of them make one of `ROLLS`. It takes nobody's turn."""
    check_bonus(bonus)
    if not labels:
        raise WildshiftError("Tick who is to roll.")
    if roll == MORALE_ROLL:
        _check_morale(fight, labels, bonus)
        return
    for label in labels:
        if roll in SAVE_ROLLS:
            makes_save(fight, label, SAVE_ROLLS[roll], bonus)
        else:
            makes_check(fight, label, CHECK_ROLLS[roll], bonus)


def check_bonus(bonus: int) -> None:
    check_range("The bonus", bonus, -MOST_BONUS, MOST_BONUS)


def makes_save(fight: LiveFight, label: str, save: Save, bonus: int) -> bool:
    return saves(fantasy_combatant(fight, label), save, -bonus)


def makes_check(fight: LiveFight, label: str, ability: Ability, bonus: int) -> bool:
    """A d20 at or under the score. A 1 always makes it, and a 20 never does."""
    one, name = fantasy_combatant(fight, label), ABILITY_NAMES[ability]
    needed = min(max(_score(fight, one, ability) + bonus, 1), 19)
    roll = one.roll(D20, "{} check", name)
    fight.narrator.checks(one, name, roll, needed, passes=roll <= needed)
    return roll <= needed


def fantasy_combatant(fight: LiveFight, label: str) -> Combatant:
    one = fight.one(label)
    if not isinstance(one, Combatant):
        raise WildshiftError("That roll is only made in fantasy fights.")
    return one


def _score(fight: LiveFight, one: Combatant, ability: Ability) -> int:
    """A creature has the Strength that it grapples with, and is otherwise average."""
    if ability == "str":
        return one.profile.strength
    who = fight.entrant_of(one.label).member.own
    return (who.abilities if isinstance(who, Character) else Abilities()).score(ability)


def _check_morale(fight: LiveFight, labels: Sequence[str], bonus: int) -> None:
    """Like combatants share one roll, and so do all of a side's retainers."""
    lines: dict[int, list[Combatant]] = {}
    for label in labels:
        one = fantasy_combatant(fight, label)
        if one.standing and morale_of(fight, one) < NEVER_FLEES:
            lines.setdefault(one.line_number, []).append(one)
    if not lines:
        raise WildshiftError(
            "None of them checks morale. Only creatures and retainers with a score under 12 do, "
            "while they are still fighting."
        )
    retainers_rolls: dict[int, int] = {}
    for line in lines.values():
        first = line[0]
        name = first.label if len(line) == 1 else first.profile.line.name
        if not fight.entrant_of(first.label).member.henchman:
            roll = first.roll(TWO_D6, MORALE_ROLL, name)
        elif first.side in retainers_rolls:
            roll = retainers_rolls[first.side]
        else:
            roll = retainers_rolls[first.side] = first.roll(TWO_D6, MORALE_ROLL, "The retainers")
        score = morale_of(fight, first) + first.change_to(Stat.MORALE) + bonus
        fight.narrator.morale_checked(name, roll, score)
        if roll > score:
            _break(fight, line)


def morale_of(fight: LiveFight, one: Combatant) -> int:
    """A retainer's comes from its employer. Other characters never flee."""
    return fight.entrant_of(one.label).member.morale or one.profile.morale


def _break(fight: LiveFight, line: Sequence[Combatant]) -> None:
    """The GM says what they do."""
    wavering = [one.label for one in line]
    question = "Morale breaks" if len(line) == 1 else f"Morale breaks for all {len(line)}"
    match WHEN_MORALE_BREAKS[line[0].choose(question, WHEN_MORALE_BREAKS, 0)]:
        case "Flee":
            flee(fight, wavering)
        case "Surrender":
            surrender(fight, wavering)
