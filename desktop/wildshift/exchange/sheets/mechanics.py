"""What a forecast does with a spell or special, in words made from its data."""

from typing import TypeVar

from msgspec.structs import fields, replace

from wildshift.exchange.sheets.effects import any_harm, describe_effects, rounds_of
from wildshift.rules.fantasy.effects import AnyEffect, Damage, Mechanics, Rise, Special, Summon, Use
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.figures import signed

T = TypeVar("T", Special, Mechanics)

_AT_A_DISTANCE: tuple[Use, ...] = ("action", "aura", "gaze", "death")
_ON_A_TARGET: tuple[Use, ...] = (*_AT_A_DISTANCE, "hit", "struck")
USES_OF_FIELDS: dict[str, tuple[Use, ...]] = {
    "uses": ("action", "aura", "gaze"),
    "chance": (*_ON_A_TARGET, "start"),
    "needs_company": ("action", "start"),
    "opens": ("action",),
    "free": ("action",),
    "once_each": ("action",),
    "attack": ("hit",),
    "needs_hits": ("hit",),
    "needs_roll": ("hit",),
    "needs_margin": ("hit",),
    "struck_by": ("struck",),
    "not_struck_by": ("struck",),
    "target": ("action", "hit", "struck", "death"),
    "count": ("action",),
    "hit_dice": ("action",),
    "max_hit_dice": _ON_A_TARGET,
    "affects": _ON_A_TARGET,
    "only": _ON_A_TARGET,
    "never": _ON_A_TARGET,
    "range": _AT_A_DISTANCE,
    "area": ("action", "death"),
    "save": _ON_A_TARGET,
    "save_negates": _ON_A_TARGET,
    "save_penalty": _ON_A_TARGET,
    "attack_roll": ("action",),
    "attack_bonus": ("action",),
    "rounds": (*_ON_A_TARGET, "start"),
}
"""The uses for which each field of a special, or of its mechanics, makes a difference."""
_OCCASIONS: dict[Use, str] = {
    "start": "As the fight starts",
    "ambush": "With surprise",
    "charge": "After a charge of 60' or more",
    "death": "When it is killed",
}


def describe_spell(spell: Spell) -> str:
    if spell.no_use_in_a_fight and not spell.mechanics.effects:
        return "It has no use in a fight."
    return _describe(spell.mechanics, "action", "Only as a wild spell" if spell.improvised else "")


def describe_special(special: Special, item: Item | None = None) -> str:
    """`item` is the one whose power it is, if any."""
    special = _without_idle_fields(special, special.use)
    when = [_when(special, item)]
    if special.chance < 100:
        first = " after the first" if special.opens else ""
        when.append(f"{special.chance}% of the time{first}")
    if special.needs_company > 1:
        when.append(f"in a group of {special.needs_company} or more")
    if special.once_each:
        when.append("once for each target")
    if special.free:
        when.append("as well as attacking")
    return _describe(special.mechanics, special.use, ", ".join(when))


def _without_idle_fields(part: T, use: Use) -> T:
    """A field keeps its value when the GM changes the use, though it may no longer count."""
    idle = (each for each in fields(part) if use not in USES_OF_FIELDS.get(each.name, (use,)))
    return replace(part, **{each.name: each.default for each in idle})


def _when(special: Special, item: Item | None) -> str:
    how_often = "each round" if special.uses is None else "once for each foe"
    match special.use:
        case "action" if item and item.spends != "nothing":
            return "For a charge" if item.spends == "charge" else "Once"
        case "action":
            return "At will" if special.uses is None else f"{special.uses} a fight"
        case "hit":
            return _when_it_hits(special)
        case "aura":
            return f"An aura, {how_often}"
        case "gaze":
            return f"A gaze, {how_often}, unless they look away"
        case "struck":
            by = f" by {any_harm(special.struck_by)}" if special.struck_by else ""
            but = f", except by {any_harm(special.not_struck_by)}" if special.not_struck_by else ""
            return f"When struck{by}{but}"
    return _OCCASIONS.get(special.use, "")


def _when_it_hits(special: Special) -> str:
    hits = "a hit" if special.needs_hits == 1 else f"{special.needs_hits} hits in a round"
    rolls = []
    if special.needs_roll:
        rolls.append(f"{special.needs_roll} or more")
    if special.needs_margin:
        rolls.append(f"{special.needs_margin} more than it needs")
    roll = f", if it rolls {' or '.join(rolls)}" if rolls else ""
    return f"On {hits} with {special.attack or 'any melee attack'}{roll}"


def _describe(mechanics: Mechanics, use: Use, when: str) -> str:
    mechanics = _without_idle_fields(mechanics, use)
    played = mechanics.played(use)
    if not played:
        return "Not simulated."
    effects = describe_effects(played, use)
    parts = [": ".join(filter(None, (when, _targets(mechanics, use), effects)))]
    if mechanics.rounds:
        parts.append(f"it lasts {rounds_of(mechanics.rounds)}")
    if mechanics.area:
        parts.append("it catches friends in melee with them")
    if mechanics.attack_roll:
        bonus = f" at {signed(mechanics.attack_bonus)}" if mechanics.attack_bonus else ""
        parts.append(f"it must hit{bonus}")
    if mechanics.save == "turning":
        parts.append("by the turning table")
    elif mechanics.save:
        penalty = f" at {signed(-mechanics.save_penalty)}" if mechanics.save_penalty else ""
        parts.append(f"a save against {mechanics.save}{penalty} {_saving(mechanics, played)}")
    text = "; ".join(parts)
    return f"{text[0].upper()}{text[1:]}."


def _saving(mechanics: Mechanics, played: tuple[AnyEffect, ...]) -> str:
    damages = [isinstance(each, Damage) for each in played]
    if mechanics.save_negates or not any(damages):
        return "avoids it"
    return "halves it" if all(damages) else "halves the damage and avoids the rest"


def _targets(mechanics: Mechanics, use: Use) -> str:
    limits = _limits(mechanics)
    if mechanics.target == "self":
        if all(isinstance(each, Summon | Rise) for each in mechanics.effects) and not limits:
            return ""
        return f"the user ({'; '.join(limits)})" if limits else "the user"
    if use == "action":
        who = _how_many(mechanics)
    elif use in _AT_A_DISTANCE:
        who = "its foes"
    elif use == "struck":
        who = "its attacker"
    else:
        who = "its victim" if limits else ""
    if mechanics.range is not None:
        who += f" within {mechanics.range:,}'" if mechanics.range else " in melee"
    return f"{who} ({'; '.join(limits)})" if limits else who


def _how_many(mechanics: Mechanics) -> str:
    if mechanics.hit_dice:
        return f"{mechanics.hit_dice} Hit Dice of {mechanics.target}"
    if mechanics.count == "1":
        return "1 foe" if mechanics.target == "foes" else "1 ally"
    return f"{mechanics.count or 'all'} {mechanics.target}"


def _limits(mechanics: Mechanics) -> list[str]:
    limits = []
    if mechanics.affects != "any":
        limits.append(f"{mechanics.affects.replace('person', 'people')} only")
    if mechanics.max_hit_dice:
        limits.append(f"up to {mechanics.max_hit_dice} HD")
    if mechanics.only:
        limits.append(f"only {mechanics.only}")
    if mechanics.never:
        limits.append(f"never {mechanics.never}")
    return limits
