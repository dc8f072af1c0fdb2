"""Whether a monster that a sentence names is in the room, and there to be fought."""

import re
from dataclasses import dataclass

from wildshift.exchange.importers.adventures.counts import COUNT, is_description
from wildshift.exchange.importers.adventures.vocabulary import (
    WORD,
    is_a_thing,
    is_form_of,
    stem,
    stems,
    vocabulary,
)

NEARBY_WORDS = 6

_FLAGS = re.IGNORECASE
_ELSEWHERE = re.compile(
    r"(?: [\w-]+){0,3}? \(?(?<!as )(?:in|from|of|at) \(?(?:(?:room|area)s? #?|#)[A-Z]?[0-9]"
    r"|(?: [\w-]+)? (?:in|from) [0-9]{1,3}[:.,)]",
    _FLAGS,
)
_SEE_ELSEWHERE = re.compile(r" ?\((?:see )?(?:room |area |#)[0-9]+\)", _FLAGS)
_PEACEFUL = re.compile(
    r"(?:[ ,(:]++|\b(?:is|are|all|who|being|held|kept|as|an?|here|mostly)\b){0,8}?"
    r"\b(?:captives?|prisoners?|non-?combatants?|harmless|children|young|whelps|cubs|whose bones"
    r"|(?<=, )dead|in (?:\w+ )?(?:cages?|chains|manacles)"
    r"|(?:is|are|lies?) (?:long )?(?:dead|gone)|used to|once (?:\w+ed|stood|slept|dwelt|kept)"
    r"|(?:is|are) (?:carved|painted|depicted|held|chained|shackled|tied))\b",
    _FLAGS,
)
_PICTURED = re.compile(
    r"\b(?:depict\w*|portray\w*|shaped like|resembl\w+|carved (?:with|like|as|into)|painted with"
    r"|graffiti"
    r"|(?:mural|fresco|mosaic|tapestr|painting|portrait|carving)\w*(?: show\w*| of|(?= \()))\b"
    r"(?:(?!\b(?:now|but|while|where|behind|hid\w+)\b)(?:[^;:,]|, with))*$",
    _FLAGS,
)
_NOT_NOW = re.compile(
    r"\b(?:(?:tells?|speaks?|warns?|dreams?|was (?:once )?the \w+) of"
    r"|vs\.?|against|saves? as|(?:killed|slain|left|made|built) by|formerly|once|was|afraid of"
    r"|not(?= an? )"
    r"|(?:appears?|disguised|poses?) as|made of|(?:beds?|bunks?|cots?|room|food|seats?|enough) for"
    rf"|beware(?: of)?|if(?= an? \w*$)) (?:an? |the |{COUNT} )?",
    _FLAGS,
)
_BOUND = re.compile(r"(?:chained|shackled|manacled|tied|bound|caged)\b[\w ]* (?:is|are) ", _FLAGS)
_LIST_OF = re.compile(
    r"\b(\w+) of (?:(?:[\w-]+ )?[\w-]+, )*(?:[\w-]+ )?[\w-]+(?:,| and) " rf"(?:(?:an?|{COUNT}) )?$"
)
"""What leads up to the last of "hides of bears, boars and one manticore"."""
_LABELLED_AS_DEAD = re.compile(r"\b(?:meat|bodies|corpses|trophies|statues): ", _FLAGS)
_LIST_SIGN = re.compile(r"(?:[,;+&\t]|\bnow|\bplus) ?(?:[\w-]+ )?$")
_OF = re.compile(rf"\b(\w+) of (?:an? |the |some |several |{COUNT} )?", _FLAGS)
_ARTICLE = re.compile(r"\b(?:(?P<definite>the|these|this)|an?|some|several|many) ", _FLAGS)
_PLACED = re.compile(
    r"\b(?:here|there (?:is|are)|contains?|inside|within|holds?|has|houses?)\b", _FLAGS
)
_LABELLED = re.compile(r"\b(?:monsters?|creatures?|occupants?|foes?|encounter): ", _FLAGS)
_HERE = re.compile(r"\b(?:here|this (?:room|chamber|cave))\b", _FLAGS)
_HERE_IS = re.compile(r"\b(?:here|inside|within)(?:['’]s| is| are) the [\w -]*$", _FLAGS)
_PURPOSE = re.compile(r" [a-z]+ing (?:pots?|pits?|rooms?|areas?|grounds?|chambers?|halls?)\b")
_IS_DOING = re.compile(r" (?:is|are) (?:\w+ly )?(?!missing|nothing)[a-z]{2,}ing\b")
_PRESENT_VERB = re.compile(r" +(?!was|has)[a-z]+s\b")
_ADJECTIVES_BEFORE = re.compile(
    rf"[.:;()]|\b(?:an?|the|some|several|by|with|in|on|over|(?<!no )longer|{COUNT}) |\w+s,? ",
    _FLAGS,
)
STATS_AS = re.compile(
    r"(?:\(|\b(?:stats?|treat(?:ed)?(?: it| them)?|fights?|counts?) )as (?:per )?(?:an? )?"
    r"(?:normal |ordinary )?$",
    _FLAGS,
)
"""What leads up to a monster whose figures another one borrows."""


@dataclass(frozen=True)
class Naming:
    """A name, with the words on each side of it in its sentence."""

    before: str
    after: str
    is_counted: bool
    is_plural: bool
    stands_out: bool
    """It is in bold or italics, or has a capital where it needs none."""
    is_everyday: bool
    is_a_bystander: bool
    has_a_block: bool

    def is_near(self, verbs: frozenset[str]) -> bool:
        words = WORD.findall(self.before)[-NEARBY_WORDS:] + WORD.findall(self.after)[:NEARBY_WORDS]
        return any(is_form_of(word, verbs) for word in words)


def is_real(naming: Naming) -> bool:
    """Whether the words mean the living monster, and don't put it in some other place."""
    return not (_is_only_spoken_of(naming) or _describes_something_else(naming))


def is_listed(naming: Naming) -> bool:
    """Whether a row of wanderers brings it, unlike the shadows of "eyes in the shadows"."""
    is_a_monster = naming.is_counted or not naming.is_everyday or is_description(naming.before)
    return is_a_monster and is_real(naming)


def is_elsewhere(naming: Naming) -> bool:
    if not naming.is_counted and _SEE_ELSEWHERE.match(naming.after):
        return True
    return _ELSEWHERE.match(naming.after) is not None


def is_present(naming: Naming) -> bool:
    known = vocabulary()
    if not is_real(naming):
        return False
    if STATS_AS.search(naming.before) or _LABELLED.search(naming.before):
        return True
    if naming.is_a_bystander:
        return naming.is_near(known.threats)
    is_a_monster = naming.stands_out or _is_active(naming) or not naming.is_everyday
    if naming.is_counted:
        return is_a_monster or (naming.is_plural and not naming.is_near(known.stillness))
    if any(stem(word) in known.groups for word in _words_before_of(naming)):
        return is_a_monster
    articles = _ARTICLE.finditer(naming.before)
    article = next((it for it in articles if is_description(naming.before[it.end() :])), None)
    if article is None:
        return _is_present_without_an_article(naming)
    return _is_present_after_the(naming) if article["definite"] else is_a_monster


def _is_active(naming: Naming) -> bool:
    return naming.is_near(vocabulary().activities) or _IS_DOING.match(naming.after) is not None


def _is_present_after_the(naming: Naming) -> bool:
    """The text must place it here or set it doing something. "The goblins" are the whole tribe."""
    words = WORD.findall(naming.before + naming.after)
    is_here = _HERE.search(naming.before + naming.after) is not None
    if is_here and _is_active(naming):
        return True
    if naming.is_everyday and not naming.stands_out:
        return False
    if _HERE_IS.search(naming.before) or (naming.stands_out and _stands_alone(naming)):
        return True
    if (is_here or naming.stands_out) and _is_the_subject(naming):
        return True
    acts = any(is_form_of(word, vocabulary().activities) for word in words)
    return (acts or _is_active(naming)) and not naming.is_plural


def _is_the_subject(naming: Naming) -> bool:
    """As in "The old ogre holds court"."""
    opens = naming.before.startswith("The ") and is_description(naming.before[4:])
    return opens and not naming.is_plural and _PRESENT_VERB.match(naming.after) is not None


def _is_present_without_an_article(naming: Naming) -> bool:
    known = vocabulary()
    if naming.before.endswith("(") and naming.after.startswith(")"):
        return True
    if naming.is_everyday and not naming.stands_out:
        return naming.is_near(known.hostilities)
    if naming.is_near(known.threats) or _is_in_a_list(naming):
        return True
    opens, is_active = is_description(naming.before), _is_active(naming)
    is_placed = _PLACED.search(naming.before + naming.after) is not None
    if naming.is_plural:
        return _stands_alone(naming) or (is_active and (opens or is_placed or naming.stands_out))
    # A module often speaks of its own characters in rooms where they are not.
    opens = opens and (not naming.has_a_block or is_active or _stands_alone(naming))
    return opens or (naming.stands_out and (is_active or is_placed))


def _is_in_a_list(naming: Naming) -> bool:
    """As in the note "flooded; sea hag + 3 eels"."""
    sign = _LIST_SIGN.search(naming.before)
    if sign is None or not is_description(sign[0].lstrip(",;+&\t ")):
        return False
    return re.match(r"\s*(?:[,;.+&\t]|$)", naming.after) is not None


def _words_before_of(naming: Naming) -> list[str]:
    """The "statue" of "a statue of two tall orcs"."""
    found = _OF.finditer(naming.before)
    return [it[1] for it in found if is_description(naming.before[it.end() :])]


def _stands_alone(naming: Naming) -> bool:
    """Whether it is all of a note such as "3 skeletons, rusty swords"."""
    return not WORD.match(naming.after.lstrip()) and len(stems(naming.before)) <= 2


def _is_only_spoken_of(naming: Naming) -> bool:
    """Whether it is a likeness, a corpse, a captive or history, or belongs to another room."""
    known, before = vocabulary(), naming.before
    if any(stem(word) in known.likenesses for word in _words_before_of(naming)):
        return True
    listed = _LIST_OF.search(before)
    if listed and stem(listed[1]) in known.likenesses:
        return True
    if _BOUND.match(before) or _LABELLED_AS_DEAD.search(before):
        return True
    if any(is_description(before[it.end() :]) for it in _NOT_NOW.finditer(before)):
        return True
    adjectives = set(stems(_ADJECTIVES_BEFORE.split(before)[-1])[-4:])
    adjectives -= set() if naming.is_plural else {"young"}
    if not known.harmless.isdisjoint(adjectives) or _PEACEFUL.match(naming.after):
        return True
    return _PICTURED.search(before) is not None or is_elsewhere(naming)


def _describes_something_else(naming: Naming) -> bool:
    """As in "orc skulls", "the goblin camp", "an orc cooking pot" or "Mummy Rot"."""
    if naming.after[:1] in ("'", "’", "-"):
        return True
    if naming.is_counted and re.match(r" \w+: ", naming.after):
        return False  # "Stirge nest: 3d4"
    following = WORD.match(naming.after[1:]) if naming.after[:1] == " " else None
    if following is None or naming.is_plural:
        return False
    known, (noun,) = vocabulary(), stems(following[0])
    if _PURPOSE.match(naming.after):
        return True
    is_a_verb = following[0].endswith("s") and is_form_of(following[0], known.activities)
    return (is_a_thing(noun) and not is_a_verb) or following[0].istitle()
