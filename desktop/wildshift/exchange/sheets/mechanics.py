"""What a forecast does with a spell or special, in words made from its data."""

from wildshift.dice import parse
from wildshift.rules.fantasy.effects import (
    AnyEffect,
    Damage,
    Disable,
    Grapple,
    Heal,
    Mechanics,
    Modifier,
    Regeneration,
    Resistance,
    Special,
    Use,
)
from wildshift.rules.fantasy.items import Item

TIMES = {
    "once": "once",
    "level": "for each level",
    "missiles": "once, and twice more at levels 6, 11, 16…",
    "hit-points": "equal to the user's hit points",
}
STATS = {
    "attack": "to hit",
    "damage": "to damage",
    "armour": "to armour",
    "missile-armour": "to armour against missiles",
    "ac": "as its AC",
    "saves": "to saves",
    "attacks": "more of every attack",
    "images": "doubles",
    "multiplier": "times the damage",
}
TAKES = {
    "none": "no damage",
    "half": "half damage",
    "one-less": "1 less damage",
    "double": "double damage",
}
HARMS = {
    "mundane": "mundane weapons",
    "unsilvered": "weapons neither silver nor magic",
    "edged": "edged weapons",
    "blunt": "blunt weapons",
    "piercing": "piercing weapons",
    "missiles": "missiles",
    "man-sized": "man-sized foes",
}


def describe_special(special: Special, item: Item | None = None) -> str:
    """`item` is the one whose power it is, if any."""
    uses = "At will" if special.uses is None else f"{special.uses} a fight"
    if item and item.spends != "nothing":
        uses = "For a charge" if item.spends == "charge" else "Once"
    when = {
        "action": f"{uses}: ",
        "hit": f"On a hit with {special.attack or 'any melee attack'}: ",
        "ambush": "With surprise: ",
    }.get(special.use, "")
    return describe(special.mechanics, special.use, when)


def describe(mechanics: Mechanics, use: Use = "action", when: str = "") -> str:
    effects = ", ".join(map(_effect, mechanics.played(use)))
    if not effects:
        return "Not simulated."
    parts = [f"{_targets(mechanics)}: {effects}" if use == "action" else effects]
    if mechanics.rounds and use in ("action", "hit"):
        parts.append(f"it lasts {mechanics.rounds} rounds")
    if mechanics.attack_roll and use == "action":
        parts.append("it must hit")
    if mechanics.save == "turning":
        parts.append("by the turning table")
    elif mechanics.save and use in ("action", "hit"):
        penalty = f" at {-mechanics.save_penalty:+}" if mechanics.save_penalty else ""
        halves = any(isinstance(effect, Damage) for effect in mechanics.effects)
        parts.append(
            f"a save against {mechanics.save}{penalty} {'halves' if halves else 'avoids'} it"
        )
    text = when + "; ".join(parts)
    return f"{text[0].upper()}{text[1:]}."


def _targets(mechanics: Mechanics) -> str:
    if mechanics.target == "self":
        return "the user"
    number = f"{mechanics.hit_dice} Hit Dice of" if mechanics.hit_dice else mechanics.count or "all"
    who = {"foes": "foe", "allies": "ally"}[mechanics.target] if number == "1" else mechanics.target
    limits = []
    if mechanics.affects != "any":
        limits.append(
            "people only" if mechanics.affects == "person" else f"{mechanics.affects} only"
        )
    if mechanics.max_hit_dice:
        limits.append(f"up to {mechanics.max_hit_dice} HD")
    return f"{number} {who}" + (f" ({', '.join(limits)})" if limits else "")


def _effect(effect: AnyEffect) -> str:
    match effect:
        case Damage(times="hit-points"):
            return f"{effect.element} damage {TIMES[effect.times]}"
        case Damage():
            words = f"{effect.dice} {effect.element} damage {TIMES[effect.times]}"
            again = f" in each of {effect.rounds} rounds" if effect.rounds > 1 else ""
            return words.removesuffix(" once") + again
        case Heal():
            return f"heals {effect.dice}"
        case Disable():
            wears_off = effect.condition in ("stunned", "confused")
            return (
                f"{effect.condition} for {effect.rounds} rounds" if wears_off else effect.condition
            )
        case Modifier(stat="ac"):
            return f"AC {parse(effect.amount).pretty()}, if that is better"
        case Modifier():
            plus = STATS[effect.stat].startswith("to") and parse(effect.amount).lowest >= 0
            return f"{'+' if plus else ''}{parse(effect.amount).pretty()} {STATS[effect.stat]}"
        case Resistance():
            but = f", except {HARMS.get(effect.unless, effect.unless)}" if effect.unless else ""
            return f"{TAKES[effect.takes]} from {HARMS.get(effect.to, effect.to)}{but}"
        case Regeneration():
            return f"regains {effect.amount} hit points a round"
        case Grapple():
            return _grapple(effect)


def _grapple(grapple: Grapple) -> str:
    words = "holds instead of doing damage" if grapple.instead else "holds"
    if grapple.constriction:
        words += f", squeezing for {grapple.constriction} a round"
    if grapple.tearing:
        words += f", and pulling free does {grapple.tearing}"
    return words
