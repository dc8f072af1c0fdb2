"""Events in plain words. No other module words what happens in a fight."""

from collections.abc import Callable
from typing import Any

from wildshift.combat.battle import Battle, Event, Status
from wildshift.combat.selection import Selection
from wildshift.combat.workings import WORKINGS
from wildshift.dice import Dice
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.figures import plain

_CRITICALS = {
    1: "double range and duration, +1 on each damage die, and −2 to the save",
    2: "a random spell of the same level takes its place in memory",
    3: "double effect or −4 to the save, as the caster likes",
    4: "the spell stays in memory",
    5: "a second spell of the caster's choice is cast as well",
    6: "roll twice more",
}
_FIRST = {1: "the party goes first.", 0: "a tie, so both roll again.", -1: "the foes go first."}

_WORDS: dict[str, str | Callable[[dict[str, Any]], str]] = {
    "round": "Round {number}",
    "initiative": lambda e: (
        "Initiative is {ours} against {theirs}: "
        + _FIRST[(e["ours"] > e["theirs"]) - (e["ours"] < e["theirs"])]
    ),
    "own initiative": lambda e: (
        "{who} has initiative {roll}" + (" ({modifier:+} Dexterity)." if e["modifier"] else ".")
    ),
    "attack": lambda e: (
        "{who} attacks {target} ({strike}), needs {needed} and rolls {roll}: "
        + ("a hit." if e["hits"] else "a miss.")
        + " ({why})"
    ),
    "damage": "Damage is {why}.",
    "rolls for": "{name} rolls {dice} for {why}: {rolled}.",
    "reaches": lambda e: "{name} reaches up to {number} " + e["what"][e["number"] != 1] + ".",
    "hurt": "{who} takes {damage}, and is at {left}.",
    "shifted hit": "{who} attacks {target} ({strike}): {why}.",
    "surprise": lambda e: "The party has surprise." if e["party"] else "The foes have surprise.",
    "joins pool": "{who} closes on {target}, and strikes with the pool.",
    "pool": "{who} leads a pool of {size} against {target}.",
    "follows through": "{who} follows through.",
    "image": "{who} ({strike}) destroys one of the doubles of {target}.",
    "resists": lambda e: "{target} " + ("feels it as {damage}." if e["damage"] else "is unharmed."),
    "critical hit": lambda e: (
        "A natural 20: "
        + ("the rolled {damage} stands." if e["gambled"] else "maximum damage, {damage}.")
    ),
    "fumbles": "{who} fumbles.",
    "feat": "The blow is a {feat} feat against {who}.",
    "manoeuvre": "{who} is {name}.",
    "mishap": "{who} rolls {roll} for a mishap ({text}).",
    "no mishap": "The mishap ({text}) can't apply to {who}.",
    "armour breaks": "The armour of {who} is 1 AC worse.",
    "save": lambda e: (
        "{who} rolls {roll} to save ({save}, {needed}) and "
        + ("makes it." if e["saved"] else "fails.")
    ),
    "loses action": "{who} loses the action.",
    "confused": lambda e: (
        "{who} is confused, rolls {roll} and "
        + ("acts" if e["roll"] <= 5 else "stands gaping" if e["roll"] <= 8 else "turns on a friend")
        + "."
    ),
    "seizes": lambda e: (
        "{who} takes hold of {target}" + (", doing no damage." if e["instead"] else ".")
    ),
    "struggles": lambda e: (
        "{who} rolls {roll} and " + ("pulls free." if e["free"] else "stays held.")
    ),
    "crushed": "The grip hurts {who}.",
    "cuts limb": "A limb of {target} takes {damage}.",
    "loses limb": "{who} loses a limb, and has {left} left.",
    "struck": "{name} strikes {who}.",
    "condition": lambda e: (
        "{who} " + ("flees" if e["condition"] == "fled" else "is {condition}") + " ({name})."
    ),
    "affected": "{who} is under {name}.",
    "healed": "{who} regains {amount}.",
    "rises": "{who} gets up.",
    "binds": "{who} binds the wounds of {target}.",
    "injury": "{who} rolls {roll} and is injured ({text}).",
    "bleeds": "{who} is bleeding.",
    "bleeds on": "{who} bleeds, and is at {left}.",
    "wound": "The {part} of {who} is {how}.",
    "reels": "{who} reels, stunned.",
    "drops": "{who} is down.",
    "dies": "{who} dies.",
    "opposed": lambda e: (
        "{who} goes for {target} with {name}: {why}"
        + (
            ", and misses."
            if e["ours"] <= e["theirs"]
            else ", and it bounces off."
            if e["shrugged"]
            else "."
        )
    ),
    "mobbed": lambda e: (
        "The mob goes for {who}: {theirs} against {ours}"
        + (", and bounces off." if e["shrugged"] else ".")
    ),
    "loses ranks": "{who} loses {ranks} Fight, and has {left} left.",
    "lowers": "{ability} falls to {mod:+}.",
    "taken out": "{ability} took the first of it.",
    "regains ranks": "{who} regains {ranks} Fight, and has {left}.",
    "second wind": "{who} spends a point on a Second Wind.",
    "stunt": "{who} spends a point on {name}.",
    "super-scale": "{who} spends a point to do {ranks} more at super-scale.",
    "resists stun": lambda e: (
        "{who} rolls {roll} against TN {needed}, and "
        + ("keeps going." if e["saved"] else "reels.")
    ),
    "enraged": "{who} is enraged.",
    "incites": "{who} works on the crowd, and {mob} are enraged.",
    "calms": "{who} talks to the crowd, and {mob} are still enraged.",
    "grows": "{who} feeds, and spends a point on {name} to gain {ranks} Fight.",
    "banks": "{who} feeds, and has {points} points.",
    "retreats": "{who} retreats.",
    "turns": "{who} rolls {roll} to turn them.",
    "uses": "{who} uses {spell}.",
    "shaken": lambda e: (
        "{who} is badly hurt."
        if e["lone"]
        else "The foes have had their first loss."
        if e["number"] == 1
        else "Half of the foes are out."
    ),
    "morale": lambda e: (
        "{group} morale: {roll} against {score}, " + ("and flees." if e["flees"] else "and holds.")
    ),
    "casts": "{who} casts {spell}.",
    "casting roll": lambda e: (
        "{who} reaches for {spell} and rolls {roll}: "
        + ("it goes wild!" if e["wild"] else "critical!" if e["critical"] else "it holds steady.")
    ),
    "rolls spell": "{roll} on the level {level} list is {spell}.",
    "escalates": "{spell} is the very spell named, so the magic escalates to level {level}.",
    "casts wild": "{who} casts {spell} instead of {intended}, and chooses its target.",
    "critical": lambda e: "Critical result {result}: " + _CRITICALS[e["result"]] + ".",
    "further critical": lambda e: (
        "Critical result {result}: " + (_CRITICALS | {6: "nothing more"})[e["result"]] + "."
    ),
    "honed": lambda e: "It has double effect." if e["doubled"] else "Saves against it are at −4.",
    "remembers": "{who} now holds {spell} in that slot.",
    "also casts": "{who} also casts {spell}.",
    "no effect": "{name} has no effect on anyone.",
    "slays": "{who} slays {target}, who is helpless.",
    "passes": "{who} does something else.",
    "ruled": "{who} is {state}, by the GM's word.",
    "ends": "{who} is no longer {state}.",
    "set": "The {what} of {who} is now {value}.",
    "joins": "{who} joins the fight.",
    "leaves": "{who} is taken out of the order.",
    "result": lambda e: "The party has won." if e["won"] else "The party has lost.",
}
STATES = {
    Status.FLED: "fled",
    Status.CHARMED: "charmed",
    Status.ASLEEP: "asleep",
    Status.HELD: "held",
    Status.WITLESS: "witless",
    Status.DOWN: "down",
    Status.DEAD: "dead",
}


def out_of_reach(target: Selection, what: str) -> str:
    """Why someone can't be the target."""
    label, status = target.label(0), target.status.item()
    if status != Status.STANDING:
        return f"{label} {'has' if status == Status.FLED else 'is'} {STATES[status]}."
    if target.profile.back:
        return f"{what} can't reach {label} in the back rank, or would do nothing there."
    return f"{what} can't reach {label}, or would do nothing more there."


def narrate(battle: Battle) -> list[str]:
    return [_word(event, battle) for event in battle.log or ()]


def _word(event: Event, battle: Battle) -> str:
    details: dict[str, Any] = {"who": event.who}
    for name, value in event.details.items():
        if name in ("spell", "intended") and isinstance(value, int):
            value = battle.lineup.spellbook.spell(value).name
        details[name] = value.pretty() if isinstance(value, Dice) else value
        if isinstance(value, Strike):
            details[name] = value.name
    if working := WORKINGS.get(event.kind):
        details["why"] = working(event.details)
    words = _WORDS[event.kind]
    if isinstance(details.get("left"), int):
        details["left"] = plain(details["left"])
    return (words if isinstance(words, str) else words(details)).format_map(details)
