"""Whether a monster that a sentence names is in the room, and there to be fought."""

import re
from dataclasses import dataclass

from wildshift.exchange.importers.adventures.counts import COUNT, is_description
from wildshift.exchange.importers.adventures.vocabulary import (
    WORD,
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
    r"|(?:is|are|lies?) (?:long )?(?:dead|gone)"
    r"|(?:is|are) (?:carved|painted|depicted|held|chained|tied))\b",
    _FLAGS,
)
_PICTURED = re.compile(
    r"\b(?:depict\w*|portray\w*|shaped like|resembl\w+|carved (?:with|like|as|into)|painted with"
    r"|(?:mural|fresco|mosaic|tapestr|painting|carving)\w* show\w*|graffiti)\b"
    r"(?:(?!\b(?:now|but|while|where|behind|hid\w+)\b)[^;:,])*$",
    _FLAGS,
)
_NOT_NOW = re.compile(
    r"\b(?:vs\.?|against|saves? as|(?:killed|slain|left|made|built) by|formerly|once|was|afraid of"
    r"|beware(?: of)?|if(?= an? \w*$)) (?:an? |the )?",
    _FLAGS,
)
_OF = re.compile(rf"\b(\w+) of (?:an? |the |some |several |{COUNT} )?", _FLAGS)
_ARTICLE = re.compile(r"\b(?:(?P<definite>the|these|this)|an?|some|several|many) ", _FLAGS)
_PLACED = re.compile(
    r"\b(?:here|there (?:is|are)|contains?|inside|within|holds?|has|houses?)\b", _FLAGS
)
_LABELLED = re.compile(r"\b(?:monsters?|creatures?|occupants?|foes?|encounter): ", _FLAGS)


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


def is_present(naming: Naming) -> bool:
    if not is_real(naming):
        return False
    if naming.is_a_bystander:
        return naming.is_near(vocabulary().threats)
    is_active = naming.is_near(vocabulary().activities) or bool(_LABELLED.search(naming.before))
    is_placed = bool(_PLACED.search(naming.before + naming.after))
    is_a_monster = naming.stands_out or is_active or not naming.is_everyday
    if naming.is_counted:
        return is_a_monster or (naming.is_plural and not naming.is_near(vocabulary().stillness))
    articles = _ARTICLE.finditer(naming.before)
    article = next((it for it in articles if is_description(naming.before[it.end() :])), None)
    if article and article["definite"]:
        # "The goblins" are usually the tribe at large.
        is_a_name = naming.stands_out or not naming.is_everyday
        is_here = "here" in stems(naming.before + naming.after)
        words = WORD.findall(naming.before + naming.after)
        acts = any(is_form_of(word, vocabulary().activities) for word in words)
        return (is_active and is_here) or (acts and is_a_name and not naming.is_plural)
    if article:
        return is_a_monster
    in_brackets = naming.before.endswith("(") and naming.after.startswith(")")
    if in_brackets or naming.is_near(vocabulary().threats) or _LABELLED.search(naming.before):
        return True
    opens = is_description(naming.before)
    if naming.is_everyday and not naming.stands_out:
        return False
    if naming.is_plural:
        return _stands_alone(naming) or (is_active and (opens or is_placed or naming.stands_out))
    # A module often speaks of its own characters in rooms where they are not.
    opens = opens and (not naming.has_a_block or is_active or _stands_alone(naming))
    return opens or (naming.stands_out and (is_active or is_placed))


def _stands_alone(naming: Naming) -> bool:
    """Whether it is all of a note such as "3 skeletons, rusty swords"."""
    return not WORD.match(naming.after.lstrip()) and len(stems(naming.before)) <= 2


def _is_only_spoken_of(naming: Naming) -> bool:
    """Whether it is a likeness, a corpse, a captive or history, or belongs to another room."""
    known, before = vocabulary(), naming.before
    likenesses = (it for it in _OF.finditer(before) if stem(it[1]) in known.likenesses)
    if any(is_description(before[it.end() :]) for it in (*likenesses, *_NOT_NOW.finditer(before))):
        return True
    adjectives = set(stems(before)[-2:]) - (set() if naming.is_plural else {"young"})
    if not known.harmless.isdisjoint(adjectives) or _PEACEFUL.match(naming.after):
        return True
    if not naming.is_counted and _SEE_ELSEWHERE.match(naming.after):
        return True
    return bool(_PICTURED.search(before) or _ELSEWHERE.match(naming.after))


def _describes_something_else(naming: Naming) -> bool:
    """As in "orc skulls", "the goblin camp" or "Mummy Rot"."""
    if naming.after[:1] in ("'", "’", "-"):
        return True
    following = WORD.match(naming.after[1:]) if naming.after[:1] == " " else None
    if following is None or naming.is_plural:
        return False
    known, (noun,) = vocabulary(), stems(following[0])
    is_a_verb = following[0].endswith("s") and is_form_of(following[0], known.activities)
    is_a_thing = noun in known.likenesses or noun in known.things or noun in known.places
    return (is_a_thing and not is_a_verb) or following[0].istitle()
