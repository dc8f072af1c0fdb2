"""Each effect of a spell or special, in a few words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from wildshift.dice import parse
from wildshift.rules.fantasy import effects
from wildshift.rules.fantasy.effects import AnyEffect, Condition, State, Use
from wildshift.rules.fantasy.equipment import ascending
from wildshift.rules.figures import counted, plain

TIMES = {
    "once": "",
    "level": " for each level",
    "missiles": " once, and twice more at levels 6, 11, 16…",
}
STATS = {
    "attack": "to hit",
    "missile-attack": "to hit with missiles",
    "damage": "to damage",
    "armour": "to armour",
    "missile-armour": "to armour against missiles",
    "ac": "as its AC",
    "saves": "to saves",
    "attacks": "more of every attack",
    "images": "doubles",
    "multiplier": "times the damage",
    "hit-points": "extra hit points",
    "morale": "to morale",
}
TAKES = {
    "none": "no damage",
    "half": "half damage",
    "quarter-less": "a quarter less damage",
    "one-less": "1 less damage",
    "one-more": "1 more damage",
    "half-more": "half again as much damage",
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
STATES: dict[State, str] = {
    "invisible": "invisible",
    "flying": "flying",
    "silenced": "silenced",
    "spellproof": "proof against spells",
    "unhealable": "can't be healed",
    "fearless": "fearless",
    "sees-invisible": "sees the invisible",
    "acts-first": "acts first",
    "acts-last": "acts last",
}
_CONDITIONS: dict[Condition, str] = {
    "doomed": "doomed to die after the fight",
    "fled": "leaves the fight",
    "barred": "shut out of the fight",
    "prone": "knocked down",
    "unarmoured": "its armour is ruined unless magical",
}
_IMMUNITIES: dict[Condition, str] = {
    "dead": "slain outright",
    "asleep": "put to sleep",
    "witless": "made witless",
    "fled": "driven off",
    "barred": "shut out",
    "prone": "knocked down",
    "unarmoured": "stripped of its armour",
}


def describe_effects(listed: Iterable[AnyEffect], use: Use) -> str:
    """Resistances that differ only in their harm share a phrase."""
    phrases = []
    for _, group in groupby(listed, key=_without_its_harm):
        alike = list(group)
        if resistances := [each for each in alike if isinstance(each, effects.Resistance)]:
            phrases.append(_resistances(resistances))
        else:
            phrases += [_effect(each, use) for each in alike]
    return ", ".join(phrases)


def _effect(effect: AnyEffect, use: Use) -> str:  # noqa: C901
    match effect:
        case effects.Damage():
            return _damage(effect)
        case effects.Heal():
            return f"heals {effect.dice}"
        case effects.Disable(condition="stunned" | "confused"):
            return f"{effect.condition} for {rounds_of(effect.rounds)}"
        case effects.Disable():
            return _CONDITIONS.get(effect.condition, effect.condition)
        case effects.Modifier():
            limited = effect.against and use == "always"
            return _modifier(effect) + (f" against {effect.against}" if limited else "")
        case effects.Resistance():
            return _resistances([effect])
        case effects.Regeneration():
            return f"regains {counted(effect.amount, 'hit point')} a round"
        case effects.Grapple():
            return _grapple(effect)
        case effects.Drain(what="levels"):
            return f"drains {counted(effect.amount, 'level')}"
        case effects.Drain():
            return f"drains {effect.amount} Strength"
        case effects.Become():
            return STATES[effect.state]
        case effects.Immunity():
            return f"can't be {_IMMUNITIES.get(effect.to, effect.to)}"
        case effects.Dispel() if effect.ends:
            return f"is no longer {' or '.join(effect.ends)}"
        case effects.Dispel():
            return "ends what ails an ally or aids a foe"
        case effects.Summon():
            return _summon(effect)
        case effects.Rise():
            return f"rises again after {rounds_of(effect.rounds)}, unless fire or acid killed it"
        case effects.Ward():
            return _ward(effect)


def rounds_of(dice: str) -> str:
    return "1 round" if dice == "1" else f"{dice} rounds"


def any_harm(harms: Iterable[str]) -> str:
    *others, last = (HARMS.get(harm, harm) for harm in harms)
    return f"{', '.join(others)} or {last}" if others else last


def _without_its_harm(effect: AnyEffect) -> object:
    return (effect.takes, effect.unless) if isinstance(effect, effects.Resistance) else effect


def _resistances(alike: Sequence[effects.Resistance]) -> str:
    first = alike[0]
    but = f" (except {any_harm([first.unless])})" if first.unless else ""
    return f"{TAKES[first.takes]} from {any_harm(each.to for each in alike)}{but}"


def _damage(damage: effects.Damage) -> str:
    again = f" in each of {damage.rounds} rounds" if damage.rounds > 1 else ""
    if damage.times == "hit-points":
        return f"{damage.element} damage equal to the user's hit points{again}"
    return f"{damage.dice} {damage.element} damage{TIMES[damage.times]}{again}"


def _modifier(modifier: effects.Modifier) -> str:
    amount, stat = parse(modifier.amount), STATS[modifier.stat]
    if modifier.stat == "ac":
        return f"AC {amount.pretty()}, if that is better"
    plus = "+" if stat.startswith("to") and amount.lowest >= 0 else ""
    return f"{plus}{amount.pretty()} {stat}"


def _grapple(grapple: effects.Grapple) -> str:
    words = "swallows" if grapple.swallows else "holds"
    if grapple.instead:
        words += " instead of doing damage"
    if grapple.constriction:
        words += f", for {grapple.constriction} damage a round"
    if grapple.latches:
        words += ", making no attacks meanwhile"
    if not grapple.escape:
        words += ", with no escape"
    if grapple.tearing:
        words += f", and pulling free does {grapple.tearing}"
    return words


def _ward(ward: effects.Ward) -> str:
    verb = "throws back" if ward.reflects else "stops"
    reaching = "would affect it" if ward.stops_areas else "is aimed at it"
    words = f"{verb} {ward.against or 'any spell'} that {reaching}"
    return words if ward.chance == 100 else f"{words}, {ward.chance}% of the time"


def _summon(summon: effects.Summon) -> str:
    stats = f"HD {summon.hit_dice}, AC {plain(summon.ac)} [{ascending(summon.ac)}]"
    stats += f", damage {summon.damage}"
    if summon.needs_magic:
        stats += ", hurt only by magic"
    verb = "turns into" if summon.replaces else "summons"
    delay = "" if summon.delay == "0" else f" after {rounds_of(summon.delay)}"
    return f"{verb} {summon.count} × {summon.name} ({stats}){delay}"
