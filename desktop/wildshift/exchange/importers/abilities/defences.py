"""Reading what harms a creature: "immune to fire and cold", "only silver can hurt it"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import get_args

from wildshift.exchange.importers.abilities.phrases import figures_of, without
from wildshift.exchange.importers.abilities.vocabulary import Defence, Thing, vocabulary
from wildshift.rules.fantasy.effects import AnyEffect, Become, Element, Harm, Immunity, Resistance

NEEDS_SILVER = Resistance(to="unsilvered")
NEEDS_MAGIC = Resistance(to="mundane")
HALF_FROM_SILVER = Resistance(to="mundane", takes="half", unless="unsilvered")
EVERY_BLOW: tuple[Harm, ...] = ("edged", "blunt", "piercing", "mundane", "magic")

_ITEMS = re.compile(r",|/|&| (?:and|nor|or)(?! better| greater| higher) ")
_JOINING_WORD = re.compile(r"^(?:and|but|though|although|however|so|while) ")
_NEGATED = re.compile(r"\b(?:not|never|no|nor|lacks?|without)(?: \w+)? $")


@dataclass
class Defences:
    """What one sentence says about harming the creature."""

    effects: list[AnyEffect] = field(default_factory=list)
    rest: str = ""
    """The sentence, with a filler in place of those words."""
    is_whole: bool = True
    """Everything in its lists was understood."""


def read_defences(sentence: str) -> Defences:
    words = vocabulary()
    read, start = Defences(), 0
    breaks = [found.start() for found in words.clause_breaks.pattern.finditer(sentence)]
    breaks += (found.start() for found in re.finditer(";", sentence))
    for end in [*sorted(breaks), len(sentence)]:
        read.rest += _read_clause(sentence[start:end], read)
        start = end
    return read


def with_exceptions(effect: AnyEffect, others: Iterable[AnyEffect]) -> AnyEffect:
    """An immunity to weapons doesn't cover the silver or fire that another sentence allows."""
    if not isinstance(effect, Resistance) or effect != Resistance(to=effect.to):
        return effect
    for other in (each for each in others if isinstance(each, Resistance) and each.takes == "none"):
        if effect == NEEDS_MAGIC and other.to == "unsilvered":
            return other
        if effect.to in EVERY_BLOW and other.to == effect.to and other.unless:
            return other
    return effect


def is_a_list_of_harms(text: str) -> bool:
    things, is_whole = _things_in(text)
    return bool(things) and is_whole


def _read_clause(clause: str, read: Defences) -> str:
    """Add what the clause says to `read`. Returns the clause without those words."""
    words = vocabulary()
    body = _JOINING_WORD.sub("", clause).strip(" ,;")
    for kind, phrases in words.defences.items():
        found = phrases.pattern.search(body)
        if found is None:
            continue
        things, is_whole = _things_in(figures_of(found)[0])
        if (
            not is_whole
            and found.start(found.lastindex or 0) == 0
            and not (things and things[0].partly)
        ):
            continue
        if not _NEGATED.search(body[: found.start()]):
            effects = _effects(kind, things)
            read.effects += effects
            read.is_whole &= is_whole and (bool(effects) or not any(map(_matters, things)))
        return clause.replace(body, without(body, found))
    return clause


def _things_in(listed: str) -> tuple[list[Thing], bool]:
    """The things in a list, and whether that is all of it. An item is read whole or not at all."""
    words, things, is_whole = vocabulary(), list[Thing](), True
    for item in _ITEMS.split(listed):
        named, rest = list[Thing](), item.strip()
        for thing in words.things.values():
            found = thing.words.pattern.search(rest)
            # In "sleep spells" and "magic fire", the last few things are only filler.
            if found and not (named and thing.allows == "magic"):
                named.append(thing)
                rest = thing.words.pattern.sub("~", rest)
        if re.search(r"\w", words.filler.pattern.sub("", rest)):
            is_whole = False
        else:
            things += named
    return things, is_whole and not any(thing.partly for thing in things)


def _matters(thing: Thing) -> bool:
    return bool(thing.harms or thing.conditions or thing.allows)


def _effects(kind: Defence, things: list[Thing]) -> list[AnyEffect]:
    if kind == "only" or kind == "weapons-only":
        return _harmed_only_by(things, spells_too=kind == "weapons-only")
    effects: list[AnyEffect] = []
    for thing in things:
        if thing.allows == "silver" and kind in ("half", "none"):
            effects.append(HALF_FROM_SILVER if kind == "half" else NEEDS_MAGIC)
        elif thing.state and kind == "none":
            effects.append(Become(state=thing.state))
        else:
            effects += (
                Resistance(
                    to=harm, takes=kind, unless=None if harm == thing.unless else thing.unless
                )
                for harm in thing.harms
            )
            effects += (Immunity(to=each) for each in thing.conditions if kind == "none")
    return effects


def _harmed_only_by(things: list[Thing], *, spells_too: bool) -> list[AnyEffect]:
    allowed = {thing.allows for thing in things}
    harms = [harm for thing in things if not thing.allows for harm in thing.harms]
    exception = "fire" if "fire" in harms else next(iter(harms), None)
    if "silver" in allowed:
        return [Resistance(to="unsilvered", unless=exception)]
    if "magic" in allowed or (spells_too and harms):
        return [Resistance(to="mundane", unless=exception)]
    if not harms:
        return []
    elements = (each for each in get_args(Element) if each not in (*harms, "magic", "holy"))
    return [
        *(Resistance(to=blow, unless=exception) for blow in EVERY_BLOW if blow not in harms),
        *(Resistance(to=element) for element in elements),
    ]
