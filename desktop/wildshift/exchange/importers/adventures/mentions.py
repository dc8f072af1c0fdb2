"""Where a sentence names monsters, and how many of each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wildshift.exchange.importers.adventures.counts import (
    COUNT,
    count_after,
    count_before,
    count_of,
    hit_points_after,
)
from wildshift.exchange.importers.adventures.monsters import MOST_NAME_WORDS, Monster, Monsters
from wildshift.exchange.importers.adventures.presence import Naming, is_present, is_real
from wildshift.exchange.importers.adventures.vocabulary import (
    WORD,
    is_form_of,
    is_plural,
    stem,
    stems,
    vocabulary,
)

CONTEXT = 100
"""How many characters on each side of a name are looked at."""
TERSE = 3
"""A sentence of so few words is only a note of who is there."""

_ONE_OF = re.compile(r"\b[Aa]n? (?:[\w-]+ ){0,2}$")
_INTRODUCED = re.compile(
    r"(?:^|[,;:] )(?:(?:an?|some|several|many) (?:[\w-]+,? ){0,2}|(?<![,;:] )(?:[\w-]+ )?)$",
    re.IGNORECASE,
)
_ANNOUNCED = re.compile(
    r"\b(?:(?:monsters?|creatures?|occupants?|foes?):(?! no| empty| n/a)"
    r"|(?:home|lair|den|nest) (?:of|to) (?:an?|some|several)"
    r"|(?:guarded|inhabited|occupied|haunted|infested) (?:by|with)) \w",
    re.IGNORECASE,
)
_IS_HERE = re.compile(r" (?:is|are) (?:here|inside|within)\b")
_FURTHER = re.compile(r"\b(?:more|another|additional|further)\b[\w -]{0,24}$", re.IGNORECASE)


@dataclass(frozen=True)
class Mention:
    """One naming of a monster."""

    monster: Monster
    name: str
    """As the text has it, with any word that makes it a monster of its own: "goblin king"."""
    is_leader: bool
    count: str
    """A number or dice. Empty for a plural that isn't counted."""
    is_plural: bool
    hit_points: tuple[int, ...]
    quote: str
    before: str
    """The words that lead up to it."""
    is_real: bool
    is_present: bool
    is_further: bool
    """The text calls these more of what it has named already."""


class Sentence:
    """A sentence's words. `stressed` has the stems of those that are in bold or italics."""

    def __init__(self, text: str, stressed: set[str]) -> None:
        self.text, self._stressed = text, stressed
        self._words = list(WORD.finditer(text))
        self._stems = [stem(word[0]) for word in self._words]

    def mentions(self, monsters: Monsters) -> Iterator[Mention]:
        names = list(self._names(monsters))
        firsts, floor = {first for first, _, _ in names}, 0
        for first, last, monster in names:
            has_role = self._has_role(last)
            only_describes = not has_role and self._runs_on(last) and last + 1 in firsts
            # In "goblin zombies" the second name counts, and in "orcs guard it" the first.
            if first >= floor and not (only_describes and not self._is_verb(last + 1)):
                floor = last + 2 if self._runs_on(last) else last + 1
                yield self._mention(first, last + 1 if has_role else last, monster, has_role)

    def unknown_monsters(self, *, listed: bool = False) -> Iterator[str]:
        """Words that are counted and act like monsters, or that are `listed` among monsters."""
        known = vocabulary()
        threatens = [is_form_of(word[0], known.threats) for word in self._words]
        is_busy = any(is_form_of(word[0], known.activities) for word in self._words)
        for place, word in enumerate(self._words):
            noun, lists = self._stems[place], (known.things, known.places, known.likenesses)
            if threatens[place] or any(noun in it for it in lists):
                continue
            before, after = self._around(place, place)
            if not is_plural(word[0]):
                acts = any(threatens[place + 1 : place + 2]) and self._stands_out(place)
                if acts and _ONE_OF.search(before):
                    yield word[0]
                continue
            stands_out = word[0][0].isupper() or noun in self._stressed
            acts = any(threatens[place + 1 : place + 4]) or (stands_out and any(threatens))
            is_a_name = word[0].istitle() and (count_after(after) or count_before(before))
            is_terse = len(self._words) <= TERSE
            acts = acts or bool(is_a_name and (is_busy or is_terse))
            if (listed or acts) and (count_before(before) or count_after(after)):
                yield word[0]

    def has_a_stranger(self, monsters: Monsters) -> bool:
        """Whether something of an unknown name is said to live here, or acts as if alive."""
        if _ANNOUNCED.search(self.text) and not any(self._names(monsters)):
            return True
        named = {n for first, last, _ in self._names(monsters) for n in range(first, last + 1)}
        places = range(len(self._words) - 1)
        return any(self._acts_alive(n) for n in places if named.isdisjoint((n - 1, n, n + 1)))

    def _acts_alive(self, place: int) -> bool:
        known, noun = vocabulary(), self._stems[place]
        lists = (known.things, known.places, known.likenesses, known.joining, known.no_creatures)
        if not self._runs_on(place) or any(noun in it for it in lists):
            return False
        before, after = self._around(place, place)
        is_several = is_plural(self._words[place][0])
        if not (_INTRODUCED.search(before) and (is_several or _ONE_OF.search(before))):
            return False
        verb = self._words[place + 1][0]
        if verb in ("is", "are") and self._runs_on(place + 1):
            verb = self._words[place + 2][0]
        elif verb.endswith("s") == is_several:
            return False  # The words don't agree, so "a bird nest" is a thing.
        if is_form_of(verb, known.signs_of_life) or is_form_of(verb, known.threats):
            return True
        is_placed = is_form_of(verb, known.activities) or _IS_HERE.match(after) is not None
        return is_placed and self._stands_out(place)

    def _names(self, monsters: Monsters) -> Iterator[tuple[int, int, Monster]]:
        """The first and last word of each name, taking the longest that starts at each word."""
        first = 0
        while first < len(self._words):
            most = first
            while most - first + 1 < MOST_NAME_WORDS and self._runs_on(most):
                most += 1
            for last in range(most, first - 1, -1):
                if monster := monsters.named(self._stems[first : last + 1]):
                    yield first, last, monster
                    first = last
                    break
            first += 1

    def _runs_on(self, place: int) -> bool:
        """Whether only a space or a hyphen comes between this word and the next."""
        if not 0 <= place < len(self._words) - 1:
            return False
        return self.text[self._words[place].end() : self._words[place + 1].start()] in (" ", "-")

    def _has_role(self, last: int) -> bool:
        """Whether the next word is a role such as "guard" or "king"."""
        known = vocabulary()
        if not self._runs_on(last) or self._is_verb(last + 1):
            return False
        return self._stems[last + 1] in known.ranks or self._stems[last + 1] in known.leaders

    def _is_verb(self, place: int) -> bool:
        """As "guard" is in "orcs guard it" and in "an orc guards the door"."""
        has_object = self._runs_on(place) and self._stems[place + 1] in ("a", "an", "the", "it")
        return is_plural(self._words[place - 1][0]) or has_object

    def _around(self, first: int, last: int) -> tuple[str, str]:
        start, end = self._words[first].start(), self._words[last].end()
        return self.text[max(0, start - CONTEXT) : start], self.text[end : end + CONTEXT]

    def _stands_out(self, place: int) -> bool:
        is_capitalised = place > 0 and self._words[place][0][0].isupper()
        return is_capitalised or self._stems[place] in self._stressed

    def _name_starts_at(self, first: int) -> int:
        """The word before a name is part of it in "giant slug", "bog-man" and "a Mud Fiend"."""
        if not self._runs_on(first - 1):
            return first
        word, adjective = self._words[first - 1], self._stems[first - 1]
        if adjective in vocabulary().joining or re.fullmatch(COUNT, adjective):
            return first
        belongs = adjective in ("giant", "skeletal", "undead") or self.text[word.end()] == "-"
        both_capitals = word[0].istitle() and self._words[first][0].istitle()
        return first - 1 if belongs or both_capitals or self._stands_out(first - 1) else first

    def _mention(self, first: int, last: int, monster: Monster, has_role: bool) -> Mention:
        before, after = self._around(first, last)
        end = self._words[last].end()
        name = self.text[self._words[self._name_starts_at(first)].start() : end]
        plural = is_plural(self._words[last][0])
        leading = count_before(before)
        counted = leading or count_after(after)
        count = count_of(counted["count"]) if counted else ""
        quote = self.text[self._words[first].start() : end]
        known, joined = vocabulary(), "".join(stems(name))
        naming = Naming(
            before,
            after,
            is_counted=bool(count),
            is_plural=plural,
            stands_out=self._stands_out(first),
            is_everyday=joined in known.everyday,
            is_a_bystander=joined in known.bystanders and monster.known_as != "block",
            has_a_block=monster.known_as == "block" and not has_role,
        )
        return Mention(
            monster,
            name,
            is_leader=has_role and self._stems[last] in known.leaders,
            count=count or ("" if plural else "1"),
            is_plural=plural,
            hit_points=hit_points_after(after),
            quote=before[leading.start() :] + quote if leading else name,
            before=before,
            is_real=is_real(naming),
            is_present=is_present(naming),
            is_further=_FURTHER.search(before) is not None,
        )
