"""Events in plain words. No other module words what happens in a fight."""

from collections.abc import Callable
from typing import Any

from wildshift.combat.battle import Battle, Event
from wildshift.dice import Dice

_CRITICALS = {
    1: "double range and duration, +1 on each damage die, and −2 to the save",
    2: "a random spell of the same level takes its place in memory",
    3: "double effect or −4 to the save, as the caster likes",
    4: "the spell stays in memory",
    5: "a second spell of the caster's choice is cast as well",
    6: "roll twice more",
}

_WORDS: dict[str, str | Callable[[dict[str, Any]], str]] = {
    "round": "Round {number}",
    "initiative": lambda e: "The party goes first." if e["party_first"] else "The foes go first.",
    "miss": "{who} ({strike}) rolls {roll} and misses {target}.",
    "hit": "{who} ({strike}) rolls {roll} and hits {target} for {damage}.",
    "shifted hit": "{who} ({strike}) rolls {dice} against {target}: {damage} damage.",
    "dies": "{who} dies.",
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
    "casts wild": "{who} casts {spell} instead of {intended}, at any target they choose.",
    "critical": lambda e: "Critical result {result}: " + _CRITICALS[e["result"]] + ".",
    "further critical": lambda e: (
        "Critical result {result}: " + (_CRITICALS | {6: "nothing more"})[e["result"]] + "."
    ),
    "honed": lambda e: "It has double effect." if e["doubled"] else "Saves against it are at −4.",
    "remembers": "{who} now holds {spell} in that slot.",
    "also casts": "{who} also casts {spell}.",
}


def narrate(battle: Battle) -> list[str]:
    return [_word(event, battle) for event in battle.log or ()]


def _word(event: Event, battle: Battle) -> str:
    details: dict[str, Any] = {"who": event.who}
    for name, value in event.details.items():
        if name in ("spell", "intended") and isinstance(value, int):
            value = battle.lineup.spellbook.spell(value).name
        details[name] = value.pretty() if isinstance(value, Dice) else value
    words = _WORDS[event.kind]
    return (words if isinstance(words, str) else words(details)).format_map(details)
