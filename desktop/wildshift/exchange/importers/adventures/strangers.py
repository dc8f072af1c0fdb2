"""Creatures whose names are in neither the module's stat blocks nor the bestiary."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from wildshift.exchange.importers.adventures.counts import count_after, count_before, count_of_them
from wildshift.exchange.importers.adventures.mentions import Mention, Sentence
from wildshift.exchange.importers.adventures.monsters import Monsters
from wildshift.exchange.importers.adventures.passages import Passage
from wildshift.exchange.importers.adventures.presence import is_real
from wildshift.exchange.importers.adventures.vocabulary import (
    is_a_thing,
    is_form_of,
    is_plural,
    stems,
    vocabulary,
)

TERSE = 3
"""A sentence of so few words is only a note of who is there."""
UNCHANGED_PLURALS = ("fish", "kin", "spawn")

_FLAGS = re.IGNORECASE
_ONE_OF = re.compile(r"\b[Aa]n? (?:[\w-]+ ){0,2}$")
_INTRODUCED = re.compile(
    r"(?:^|[,;:] )(?:(?:an?|some|several|many) (?:[\w-]+,? ){0,2}|(?<![,;:] )(?:[\w-]+ )?)$", _FLAGS
)
_ANNOUNCED = re.compile(
    r"\b(?:(?:monsters?|creatures?|occupants?|foes?|encounter):(?! no| empty| n/a)"
    r"|(?:home|lair|den|nest) (?:of|to) (?:an?|some|several)"
    r"|(?:guarded|inhabited|occupied|haunted|infested) (?:by|with)) \w",
    _FLAGS,
)
_CLASS_AND_LEVEL = re.compile(
    r"\((?:(?:F|C|T|MU|M-U|Ftr|Clr|Thf) ?"
    r"|(?i:fighter|cleric|thief|magic-user|elf|dwarf) )[0-9]{1,2}[,;]"
)
_IS_HERE = re.compile(r" (?:is|are|will be) (?:also |usually |always )?(?:here|inside|within)\b")
_FIGHTING = re.compile(
    r"\b(?:(?<!-)hostile|aggressive|fights? (?:as|like|to the death)|last stand|hit dice|[0-9] ?HD"
    r"|(?:will|to|and|they|then|which|that) (?:\w+ly )?(?:attack|fight|ambush)(?! rolls?| bonus)"
    r"|(?:which|that) (?:leaps|springs|lunges|pounces|strikes|bites)"
    r"|attacks(?= (?:any|all|if|when|on sight|the|intruders|whoever|those|immediately)|\.))\b",
    _FLAGS,
)
_DENIED = re.compile(
    r"\b(?:not|never|no|nothing|none|nor|cannot|\w+n['’]t)\b|[-+][0-9] to attack", _FLAGS
)
_AFTER_A_PREPOSITION = re.compile(
    r"\b(?:about|of|by|to|for|from|like|than|as|on|at) (?:[\w-]+ ){0,3}$", _FLAGS
)


def learn_names(passage: Passage, monsters: Monsters, *, listed: bool = False) -> None:
    """Add the names that are surely of monsters. A `listed` passage is a row of them."""
    for text, following in zip_longest(passage.sentences, passage.sentences[1:], fillvalue=""):
        sentence, is_counted_next = Sentence(text, passage.stressed), count_of_them(following)
        known = {n for first, last, _ in sentence.names(monsters) for n in range(first, last + 1)}
        for place, word in enumerate(sentence.words):
            if place in known:
                continue
            name = sentence.name_of(place, place)
            if _is_formed_like_a_monster(name):
                monsters.learn(name if "-" in name else word[0])
            elif _is_a_monster(sentence, place, listed=listed) or (
                is_counted_next and is_plural(word[0]) and _acts_alive(sentence, place)
            ):
                monsters.learn(name)
                if stems(word[0])[0] not in vocabulary().no_creatures:
                    monsters.learn(word[0])


def _is_formed_like_a_monster(name: str) -> bool:
    """As "toad-men", "fishfolk", "warhound" and "wereshark" are."""
    *adjectives, noun = stems(name)
    known = vocabulary()
    if noun in ("man", "folk", "thing", "kin"):
        return "-" in name and adjectives[0] not in known.joining
    if noun in known.no_creatures:
        return False
    is_a_compound = any(noun.endswith(it) and len(noun) > len(it) + 2 for it in known.endings)
    return is_a_compound or re.fullmatch(r"were(?!n)\w{3,}", noun) is not None


def _is_a_monster(sentence: Sentence, place: int, *, listed: bool) -> bool:
    """Whether the word is counted and acts like a monster, or is `listed` among monsters."""
    known, word = vocabulary(), sentence.words[place][0]
    if is_a_thing(sentence.stems[place]) or is_form_of(word, known.deeds):
        return False
    before, after = sentence.around(place, place)
    is_counted = count_before(before) or count_after(after, is_several=is_plural(word))
    is_last = not sentence.runs_on(place)
    following = [it[0] for it in sentence.words[place + 1 : place + 4]]
    if not (is_plural(word) or word.endswith(UNCHANGED_PLURALS)):
        threatens = any(is_form_of(it, known.threats) for it in following[:1])
        if listed and is_counted and is_last and sentence.stands_out(place):
            return True
        return threatens and sentence.stands_out(place) and _ONE_OF.search(before) is not None
    if not is_counted:
        return False
    if listed or any(is_form_of(it, known.threats) for it in following):
        return True
    is_alive = any(is_form_of(it, known.signs_of_life) for it in following[:1])
    if is_alive and sentence.stems[place] not in known.no_creatures:
        return True
    words = [it[0] for it in sentence.words]
    if word[0].isupper() or sentence.stems[place] in sentence.stressed:
        if any(is_form_of(it, known.threats) for it in words):
            return True
        is_busy = any(is_form_of(it, known.deeds) for it in words)
        return not word.isupper() and word[0].isupper() and (is_busy or len(words) <= TERSE)
    return False


def possible_monsters(
    passage: Passage, monsters: Monsters, placed: set[str], *, has_foes: bool
) -> Iterator[str]:
    """The sentences that may tell of a foe which wasn't found.

    `placed` has the stems of the names of the foes in all of the module's rooms.
    """
    for text in passage.sentences:
        sentence = Sentence(text, passage.stressed)
        mentions = sentence.mentions(monsters)
        new = (it for it in mentions if not (has_foes and it.is_a_reminder))
        is_missing = any(_is_in_no_room(it, placed) for it in new)
        is_missing = is_missing or _has_a_stranger(sentence, monsters, placed)
        is_unnamed = not (has_foes or mentions) and _speaks_of_fighting(text)
        if is_unnamed or (is_missing and not passage.blocks):
            yield text


def _speaks_of_fighting(text: str) -> bool:
    return _FIGHTING.search(text) is not None and not _DENIED.search(text)


def _is_in_no_room(mention: Mention, placed: set[str]) -> bool:
    naming = mention.naming
    if naming.is_everyday or not is_real(naming) or _AFTER_A_PREPOSITION.search(naming.before):
        return False
    if naming.is_plural and naming.after.startswith(" of "):
        return False  # "Fragments of wire" are no Mummy Fragments.
    return placed.isdisjoint(stems(mention.monster.name)[-1:])


def _has_a_stranger(sentence: Sentence, monsters: Monsters, placed: set[str]) -> bool:
    """Whether something of an unknown name is said to live here, or acts as if alive."""
    names = list(sentence.names(monsters))
    if _CLASS_AND_LEVEL.search(sentence.text) or (_ANNOUNCED.search(sentence.text) and not names):
        return True
    named = {n for first, last, _ in names for n in range(first, last + 1)}
    return any(
        _acts_alive(sentence, n)
        for n in range(len(sentence.words) - 1)
        if named.isdisjoint((n - 1, n, n + 1)) and sentence.stems[n] not in placed
    )


def _acts_alive(sentence: Sentence, place: int) -> bool:
    known, noun, word = vocabulary(), sentence.stems[place], sentence.words[place][0]
    is_no_creature = is_a_thing(noun) or noun in known.joining or noun in known.no_creatures
    if is_no_creature or not sentence.runs_on(place):
        return False
    before, after = sentence.around(place, place)
    is_several = is_plural(word)
    is_a_proper_name = word.istitle() and not is_several and len(before.split()) <= 1
    is_introduced = _INTRODUCED.search(before) and (is_several or _ONE_OF.search(before))
    if not (is_introduced or is_a_proper_name):
        return False
    if _IS_HERE.match(after):
        return is_a_proper_name or sentence.stands_out(place)
    verb = sentence.words[place + 1][0]
    if verb in ("is", "are") and sentence.runs_on(place + 1):
        verb = sentence.words[place + 2][0]
    elif verb.endswith("s") == is_several or not verb.islower():
        return False  # The words don't agree, so "a bird nest" is a thing.
    if is_form_of(verb, known.signs_of_life) or is_form_of(verb, known.threats):
        return True
    return is_form_of(verb, known.activities) and sentence.stands_out(place)
