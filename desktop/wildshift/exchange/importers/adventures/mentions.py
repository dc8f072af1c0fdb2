"""Where a sentence names monsters, and how many of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from wildshift.exchange.importers.adventures.counts import (
    COUNT,
    count_after,
    count_before,
    count_of,
    hit_points_after,
)
from wildshift.exchange.importers.adventures.monsters import MOST_NAME_WORDS, Monster, Monsters
from wildshift.exchange.importers.adventures.presence import STATS_AS, Naming
from wildshift.exchange.importers.adventures.vocabulary import (
    WORD,
    is_a_thing,
    is_form_of,
    is_plural,
    stem,
    stems,
    vocabulary,
)

CONTEXT = 100
"""How many characters on each side of a name are looked at."""

A_NEW_ONE = re.compile(r"\b(?:an?|one) (?:[\w-]+ ){0,2}$", re.IGNORECASE)
_FURTHER = re.compile(r"\b(?:more|another|additional|further)\b[\w -]{0,24}$", re.IGNORECASE)
_DEFINITE = re.compile(
    r"(?:\b(?:the|this|that|these|each|its|his|her|their)|['’]s) (?:[\w-]+ ){0,2}$", re.IGNORECASE
)
_COUNTED_THINGS = re.compile(rf"({COUNT}) [\w -]{{3,30}}(?:s|men)\W*$", re.IGNORECASE)
_IS_A = re.compile(r"(?: \([^()]*\))?(?:,? the| is (?:an?|the)|, an?) (?:[\w-]+,? ){0,2}")
_SINGULAR_VERBS = ("is", "has", "will", "with", "and", "who", "named", "in", "on")


@dataclass(frozen=True)
class Mention:
    """One naming of a monster."""

    monster: Monster
    name: str
    """As the text has it, with any word that makes it a monster of its own."""
    variant: str
    """The stem of that word: the "king" of "goblin king", or the "dire" of "dire boar"."""
    count: str
    """A number or dice. Empty for a plural that isn't counted."""
    hit_points: tuple[int, ...]
    quote: str
    naming: Naming

    @property
    def is_a_group(self) -> bool:
        """Whether it counts several."""
        return self.count not in ("", "1")

    def counted_as(self, count: str) -> "Mention":
        return replace(self, count=count, naming=replace(self.naming, is_counted=True))

    @property
    def is_a_reminder(self) -> bool:
        """Whether it may be another word for a foe that is known, as "this beast" may."""
        before = self.naming.before
        is_a_bare_role = self.naming.is_everyday and not A_NEW_ONE.search(before)
        return is_a_bare_role or _DEFINITE.search(before) is not None

    @property
    def is_further(self) -> bool:
        """Whether the text calls these more of what it has named already."""
        return _FURTHER.search(self.naming.before) is not None


class Sentence:
    """A sentence's words. `stressed` has the stems of those that are in bold or italics."""

    def __init__(self, text: str, stressed: set[str]) -> None:
        self.text, self.stressed = text, stressed
        self.words = list(WORD.finditer(text))
        self.stems = [stem(word[0]) for word in self.words]

    def mentions(self, monsters: Monsters) -> list[Mention]:
        names = list(self.names(monsters))
        firsts, floor = {first for first, _, _ in names}, 0
        found: list[Mention] = []
        for first, last, monster in names:
            has_role = self._has_role(last)
            only_describes = not has_role and self.runs_on(last) and last + 1 in firsts
            # In "goblin zombies" the second name counts, and in "orcs guard it" the first.
            if first < floor or (only_describes and not self._is_verb(last + 1)):
                continue
            if first == last and self._is_no_noun(first):
                continue
            floor = last + 2 if self.runs_on(last) else last + 1
            _add(self._mention(first, last + 1 if has_role else last, monster, has_role), found)
        return found

    def names(self, monsters: Monsters) -> Iterator[tuple[int, int, Monster]]:
        """The first and last word of each name, taking the longest that starts at each word."""
        first = 0
        while first < len(self.words):
            most = first
            while most - first + 1 < MOST_NAME_WORDS and self.runs_on(most):
                most += 1
            for last in range(most, first - 1, -1):
                if monster := monsters.named(self.stems[first : last + 1]):
                    yield first, last, monster
                    first = last
                    break
            first += 1

    def runs_on(self, place: int) -> bool:
        """Whether only a space or a hyphen comes between this word and the next."""
        return self._gap_after(place) in (" ", "-")

    def around(self, first: int, last: int) -> tuple[str, str]:
        """The text before and after some words. The "half-" of "half-troll" is in neither."""
        if self._gap_after(first - 1) == "-":
            first -= 1
        start, end = self.words[first].start(), self.words[last].end()
        return self.text[max(0, start - CONTEXT) : start], self.text[end : end + CONTEXT]

    def stands_out(self, place: int) -> bool:
        is_capitalised = place > 0 and self.words[place][0][0].isupper()
        return is_capitalised or self.stems[place] in self.stressed

    def name_of(self, first: int, last: int) -> str:
        """The word before a name is part of it in "giant slug", "bog-man" and "a Mud Fiend"."""
        if self.runs_on(first - 1):
            word, adjective, known = self.words[first - 1][0], self.stems[first - 1], vocabulary()
            belongs = adjective in known.variants or self._gap_after(first - 1) == "-"
            both_capitals = word.istitle() and self.words[first][0].istitle()
            is_an_adjective = adjective not in known.joining and not re.fullmatch(COUNT, adjective)
            if is_an_adjective and (belongs or both_capitals or self.stands_out(first - 1)):
                first -= 1
        return self.text[self.words[first].start() : self.words[last].end()]

    def _gap_after(self, place: int) -> str:
        if not 0 <= place < len(self.words) - 1:
            return ""
        return self.text[self.words[place].end() : self.words[place + 1].start()]

    def _has_role(self, last: int) -> bool:
        """Whether the next word is a role such as "guard" or "king"."""
        known = vocabulary()
        if not self.runs_on(last) or self._is_verb(last + 1):
            return False
        return self.stems[last + 1] in known.ranks or self.stems[last + 1] in known.leaders

    def _is_a_plural_role(self, place: int) -> bool:
        """As in "two skeleton maids", and not in "two skeleton keys"."""
        return is_plural(self.words[place][0]) and not is_a_thing(self.stems[place])

    def _is_verb(self, place: int) -> bool:
        """As "guard" is in "orcs guard it" and in "an orc guards the door"."""
        return is_plural(self.words[place - 1][0]) or self._has_an_object(place)

    def _has_an_object(self, place: int) -> bool:
        return self.runs_on(place) and self.stems[place + 1] in ("a", "an", "the", "it", "this")

    def _is_no_noun(self, place: int) -> bool:
        """As in "they guard the door" and "a giant stone head"."""
        if is_form_of(self.words[place][0], vocabulary().activities):
            return self._has_an_object(place)
        if self.words[place][0].lower() != "giant":
            return False
        if not self.runs_on(place):
            return (
                re.match(r" [0-9]|, \w+[ -]\w+(?<!s)\b", self.around(place, place)[1]) is not None
            )
        following = self.words[place + 1][0]
        return following not in _SINGULAR_VERBS and not is_form_of(following, vocabulary().deeds)

    def _variant(self, first: int, last: int, monster: Monster, has_role: bool) -> str:
        known = vocabulary()
        if has_role and self.stems[last] in known.leaders:
            return self.stems[last]
        if monster.known_as != "built-in" or not self.runs_on(first - 1):
            return ""
        adjective = self.stems[first - 1]
        if adjective == "giant" and " " in monster.name:
            return ""  # A fire beetle is a giant one already.
        is_a_variant = adjective in known.variants or self._gap_after(first - 1) == "-"
        return adjective if is_a_variant else ""

    def _mention(self, first: int, last: int, monster: Monster, has_role: bool) -> Mention:
        before, after = self.around(first, last)
        name, plural = self.name_of(first, last), is_plural(self.words[last][0])
        leading = count_before(before)
        counted = leading or count_after(after, is_several=plural)
        count = count_of(counted["count"]) if counted else ""
        if count not in ("", "1") and self.runs_on(last):
            plural |= self._is_a_plural_role(last + 1)
        bare_name = self.text[self.words[first].start() : self.words[last].end()]
        if self._gap_after(first - 1) == "-":
            bare_name = name
        known, joined = vocabulary(), "".join(stems(name))
        naming = Naming(
            before,
            after,
            is_counted=bool(count),
            is_plural=plural,
            stands_out=self.stands_out(first),
            is_everyday=joined in known.everyday,
            is_a_bystander=joined in known.bystanders and monster.known_as != "block",
            has_a_block=monster.known_as == "block" and not has_role,
        )
        return Mention(
            monster,
            name,
            self._variant(first, last, monster, has_role),
            count=count or ("" if plural else "1"),
            hit_points=hit_points_after(after),
            quote=before[leading.start() :] + bare_name if leading else name,
            naming=naming,
        )


def _add(mention: Mention, found: list[Mention]) -> None:
    """In "4 statues (treat as gargoyles)" the second name only gives the first its figures.

    In "Grub is an old ogre" it only says what Grub is.
    """
    follows_a_block = found and found[-1].naming.has_a_block and not found[-1].naming.is_plural
    if follows_a_block and _IS_A.fullmatch(mention.naming.before.rpartition(found[-1].name)[2]):
        return
    stats_as = STATS_AS.search(mention.naming.before)
    if stats_as is None:
        found.append(mention)
        return
    subject = mention.naming.before[: stats_as.start()].rstrip(" ,:;(-–—")
    if found and subject.endswith(found[-1].name):
        mention = replace(mention, count=found.pop().count)
    elif counted := _COUNTED_THINGS.search(subject):
        mention = replace(mention, count=count_of(counted[1]))
    found.append(mention)
