"""Rest, and the weekly recovery roll."""

from dataclasses import dataclass

from msgspec.structs import replace

from wildshift.dice import Roller, die
from wildshift.rules.fantasy.abilities import modifier
from wildshift.rules.fantasy.character import Character, Injury
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.injuries import penalty_for
from wildshift.rules.figures import signed
from wildshift.rules.ruleset import RuleSet

HEALED_A_NIGHT = die(3)
NIGHTS_A_WEEK = 7
HEALS, HEALS_CLEANLY, WORSENS = 5, 7, 1


def rest_erases_hits(rules: RuleSet) -> bool:
    """Whether these rules treat damage as fatigue, which five minutes' rest removes."""
    return rules.at_zero == "unconscious"


def with_hit_points(numbers: CharacterNumbers, left: int) -> Character:
    """The character with this many hit points left, up to its full number."""
    character, damage = numbers.character, max(0, numbers.hit_points.value - left)
    return replace(character, present=replace(character.present, damage=damage))


def rest(character: Character, nights: int, rules: RuleSet, roller: Roller) -> Character:
    """The character after so many nights' rest. With 0 nights, it is a five-minute breather."""
    present = character.present
    if present.dead:
        return character
    damage = 0 if rest_erases_hits(rules) else present.damage
    if nights and damage:
        dice = die(HEALED_A_NIGHT.highest, nights)
        damage = max(0, damage - roller.roll(dice, "Hit points healed").total)
    if nights:
        lasting = tuple(each for each in present.injuries if each.grade != "light")
        present = replace(present, memory={}, injuries=lasting)
    return replace(character, present=replace(present, damage=damage))


@dataclass(frozen=True)
class Recovery:
    """The result of a weekly recovery roll."""

    character: Character
    words: str
    at_risk: tuple[int, ...] = ()
    """The indexes of injuries. The player must choose one of them to become permanent."""


def open_injuries(character: Character) -> tuple[int, ...]:
    """The indexes of the injuries that can still heal or worsen."""
    injuries = () if character.present.dead else character.present.injuries
    return tuple(n for n, each in enumerate(injuries) if each.grade in ("simple", "crippling"))


def recover(character: Character, roller: Roller) -> Recovery:
    """The roll at the end of a week."""
    injuries = character.present.injuries
    if not (open_ones := open_injuries(character)):
        return Recovery(character, "There is no injury to recover from.")
    face = roller.roll(die(6), "Recovery").total
    bonus = modifier(character.abilities.constitution)
    total, rolled = face + bonus, f"Rolled {face}, {signed(bonus)} Constitution"
    if total >= HEALS or face == 6:
        mended = tuple(filter(None, (_mended(each, total) for each in injuries)))
        healed = replace(character, present=replace(character.present, injuries=mended))
        scars = "without a scar" if total >= HEALS_CLEANLY else "and scar"
        return Recovery(healed, f"{rolled}: simple injuries heal {scars}, and crippling ones ease.")
    if total <= WORSENS:
        return Recovery(character, f"{rolled}: one injury becomes permanent.", open_ones)
    return Recovery(character, f"{rolled}: no change this week.")


def made_permanent(character: Character, index: int) -> Character:
    """Make an injury permanent. One that laid the character up becomes a penalty instead."""
    injuries = list(character.present.injuries)
    effect = injuries[index].effect
    effect = penalty_for(injuries[index].name) if effect == "down" else effect
    injuries[index] = replace(injuries[index], grade="permanent", effect=effect)
    return replace(character, present=replace(character.present, injuries=tuple(injuries)))


def _mended(injury: Injury, total: int) -> Injury | None:
    if injury.grade == "crippling":
        return replace(injury, grade="simple", effect=penalty_for(injury.name))
    if injury.grade != "simple":
        return injury
    return None if total >= HEALS_CLEANLY else replace(injury, grade="scar", effect="nothing")
