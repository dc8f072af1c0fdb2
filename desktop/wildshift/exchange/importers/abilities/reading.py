"""Reading a passage sentence by sentence, into abilities."""

import re
from dataclasses import replace
from itertools import islice

from wildshift.exchange.importers.abilities.ability import HOLDS, MINOR, Ability
from wildshift.exchange.importers.abilities.danger import Danger, is_threatening
from wildshift.exchange.importers.abilities.own_name import with_pronouns
from wildshift.exchange.importers.abilities.passages import Passage
from wildshift.exchange.importers.abilities.sentences import (
    LONGEST_SENTENCE,
    Sentence,
    read_sentence,
)
from wildshift.exchange.importers.abilities.vocabulary import danger_words, vocabulary

NOT_ITS_DOING = frozenset({"weakness", "others", "hearsay"})
"""Cues that a sentence isn't about what this creature does to its foes."""
DETAILS = frozenset(
    {
        "save",
        "no-save",
        "rounds",
        "lasting",
        "delayed",
        "uses",
        "recharge",
        "stock",
        "mild",
        "others-immune",
        "one",
        "odds",
    }
)
"""Cues by which a sentence with no outcome is seen to go on about the ability before it."""
SIGNS_OF_A_FIGHT = frozenset({"fighting", "unplayable", "casts", "poison"})
"""Cues by which an ability that has a name is listed, even if no danger is seen in it."""
BLOWS = ("", "hit", "ambush", "charge")
"""Triggers that ordinary attacks have too, so that they alone are no sign of an ability."""

SURE_FROM_A_NAME = frozenset({"undead", "sees-invisible"})
"""Outcomes that a name such as Echolocation gives, even if the text under it isn't understood."""
MOST_JOINTS = 3
"""How many places are tried when a sentence is split in two."""

_NEW_SUBJECT = re.compile(
    r"(?:[,;] (?:and |while )?| and )(?=(?:its|their|his|her|if|the (?:very|mere)) )"
)
_ABOUT_IT = re.compile(r"\b(?:its|their|his|her) |^(?:it|they|he|she) ")


def abilities_in(passage: Passage, creature: str) -> list[Ability]:
    """`creature` is its name, which tells whether a sentence about a chief is about it."""
    return [] if is_background(passage) else _PassageReader(passage, creature).read()


def is_background(passage: Passage) -> bool:
    """Whether it has a name such as Lair, Leader or Swimming, and tells of no danger."""
    title = read_sentence(passage.name, is_name=True)
    if not passage.text or passage.attack:
        return False
    if title.words in vocabulary().cues["commentary"]:
        return "save" not in read_sentence(passage.text).cues
    sentences = (title, *map(read_sentence, passage.sentences))
    if any(map(_has_an_effect, sentences)):
        return False
    if all("aside" in each.cues for each in sentences[1:]):
        return True
    danger = max(each.danger for each in sentences)
    threatens = any(is_threatening(each.words) for each in sentences[1:])
    if "background" in title.cues:
        is_mild = danger < Danger.CERTAIN and (title.words == "appearance" or not threatens)
        return is_mild or "followers" in title.cues
    if "temperament" in title.cues:
        return danger < Danger.LIKELY and not threatens
    if danger or any(each.trigger or each.cues.keys() & SIGNS_OF_A_FIGHT for each in sentences):
        return False
    return title.words in danger_words().harmless


def _has_an_effect(read: Sentence) -> bool:
    has_a_save = read.cues.keys() & {"save", "poison"}
    return bool(read.defences or read.outcomes.keys() - MINOR or has_a_save)


class _PassageReader:
    """Keeps open the ability that the last few sentences were about."""

    def __init__(self, passage: Passage, creature: str) -> None:
        self._passage = passage
        self._creature = creature
        self._title = read_sentence(passage.name, is_name=True)
        is_a_leader = creature.lower() in vocabulary().cues["others"]
        self._not_its_doing = NOT_ITS_DOING - {"others"} if is_a_leader else NOT_ITS_DOING
        self._is_named = bool(passage.name) or passage.is_ability
        self._found: list[Ability] = []
        self._open: Ability | None = None

    def read(self) -> list[Ability]:
        texts = (part for each in self._passage.sentences for part in self._parts_of(each))
        sentences = [(text, self._sentence(text)) for text in texts]
        doubts = self._title.cues.keys() & self._not_its_doing
        is_a_known_weakness = (
            doubts == {"weakness"}
            and bool(sentences)
            and all(read.is_a_weakness for _, read in sentences)
        )
        if doubts and not is_a_known_weakness:
            self._new(self._passage.text).is_unclear = True
            return self._found
        for text, read in sentences:
            self._read(text, read)
        if self._passage.name and not doubts:
            self._read_title()
        return self._found

    def _sentence(self, text: str) -> Sentence:
        return read_sentence(with_pronouns(text, self._creature))

    def _parts_of(self, text: str) -> list[str]:
        """Split a sentence such as "its gaze charms, and its bite is poisonous" in two."""
        for joint in islice(_NEW_SUBJECT.finditer(text, 0, LONGEST_SENTENCE), MOST_JOINTS):
            before, after = text[: joint.start()], text[joint.end() :]
            first, second = self._sentence(before), self._sentence(after)
            are_attacks = _is_a_whole_attack(first) and _is_a_whole_attack(second)
            if are_attacks and first.trigger != second.trigger:
                return [before, after]
        return [text]

    def _new(self, text: str) -> Ability:
        self._found.append(Ability([self._passage], self._passage.name, [text] if text else []))
        return self._found[-1]

    def _read(self, text: str, read: Sentence) -> None:
        is_scenery = "scenery" in read.cues and not (self._is_named or _ABOUT_IT.search(read.words))
        if "example" in read.cues or (is_scenery and not read.trigger):
            return
        doubts = read.cues.keys() & self._not_its_doing | ({"scenery"} if is_scenery else set())
        doubts -= {"hearsay"} if "save" in read.cues else set()
        if doubts and not (read.is_a_weakness and doubts == {"weakness"}):
            is_understood = False
        else:
            is_understood = self._read_standing(text, read)
            is_understood |= self._read_attack(text, read, has_standing=is_understood)
        if read.has_more or (not is_understood and self._is_dangerous(read)):
            self._new(text).is_unclear = True
        awaits_its_outcome = self._open is not None and self._is_pending(self._open)
        if not (is_understood or self._is_named or awaits_its_outcome):
            self._open = None

    def _is_dangerous(self, read: Sentence) -> bool:
        """Under a name, a sentence with no new harm in it only goes on about the same ability."""
        if read.danger is Danger.CERTAIN or read.defences:
            return True
        if self._is_named and self._found and read.danger < Danger.LIKELY:
            told = {key for each in self._found for key in each.outcomes}
            return not told.issuperset(read.outcomes)
        return bool(read.danger or read.attacks or read.standing or "poison" in read.cues)

    def _is_pending(self, ability: Ability) -> bool:
        """Whether it has only been introduced so far, as by "It can charge."."""
        return not ability.outcomes and ability.trigger in ("charge", "breath")

    def _read_standing(self, text: str, read: Sentence) -> bool:
        """Take its defences, and each outcome that needs no trigger. Returns whether it had any."""
        for key, figures in read.standing.items():
            self._new(text).add(read, {key: figures})
        if read.defences:
            ability = next((each for each in self._found if each.defences), None) or self._new("")
            ability.sentences += [text] if text else []
            ability.defences += read.defences
        return bool(read.standing or read.defences)

    def _read_attack(self, text: str, read: Sentence, *, has_standing: bool) -> bool:
        """Take what it does to its foes. Returns whether the sentence told of that."""
        outcomes = read.attacks
        is_about_servants = read.standing.keys() & {"split", "summon"} and "save" not in read.cues
        if has_standing and (is_about_servants or not outcomes):
            return False
        if self._open is None or not self._goes_on(self._open, read, set(outcomes)):
            if not self._starts_one(read):
                return False
            self._open = self._new("")
        brings_the_save = "save" in read.cues and "save" not in self._open.cues
        if brings_the_save and "damage" in self._open.outcomes:
            self._open.damage_is_unsaved = bool(outcomes) and "half" not in read.cues
        self._open.sentences.append(text)
        is_an_aside = self._open.effects and not outcomes and DETAILS.isdisjoint(read.cues)
        if not is_an_aside or self._is_an_area(self._open):
            self._open.add(read, outcomes)
        return True

    def _starts_one(self, read: Sentence) -> bool:
        has_outcomes = bool(read.attacks)
        if not self._is_named:
            has_a_cue = not read.cues.keys().isdisjoint({"poison", "stock"})
            return has_outcomes or has_a_cue or read.trigger not in ("", "hit", "ambush")
        has_a_rule = read.cues.keys() & {"save", "roll"} or any(read.attacks.values())
        return self._open is None or bool(has_outcomes and has_a_rule and read.trigger)

    def _goes_on(self, ability: Ability, read: Sentence, outcomes: set[str]) -> bool:
        same_trigger = read.trigger in ("", ability.trigger) or not ability.trigger
        same_trigger |= read.trigger == "action" and not outcomes
        if not outcomes:
            if ability.outcomes and "save" in read.cues and "or-else" in read.cues:
                return False
            has_details = bool(DETAILS & read.cues.keys())
            if self._is_named:
                return has_details or not ability.outcomes or read.danger < Danger.LIKELY
            return has_details and same_trigger
        holds = HOLDS & {*self._title.outcomes, *ability.outcomes}
        is_about_the_hold = holds and (outcomes <= HOLDS | MINOR or "damage" in outcomes)
        if outcomes <= ability.outcomes.keys() or is_about_the_hold:
            return same_trigger or self._is_named
        is_an_area = self._is_an_area(ability)
        if self._is_named:
            return not ability.effects or (is_an_area and outcomes <= MINOR)
        if ability.trigger == "charge" and not ability.outcomes:
            return "multiplier" in outcomes
        is_introduced = "poison" in ability.cues or is_an_area
        return same_trigger and is_introduced and not ability.effects

    def _is_an_area(self, ability: Ability) -> bool:
        return (self._title.trigger or ability.trigger) not in BLOWS

    def _read_title(self) -> None:
        """The name gives what the sentences left unsaid."""
        self._read_standing_title()
        title = self._title
        attacks = [each for each in self._found if not (each.stands_alone or each.is_unclear)]
        is_only_listed = (
            self._opens_with_others()
            and any(each.is_unclear for each in self._found)
            and not any(each.outcomes for each in attacks)
        )
        if title.attacks and is_only_listed:
            return
        is_standing = any(each.stands_alone for each in self._found)
        if is_standing and not (title.attacks or any(_tells_of_harm(each) for each in attacks)):
            self._found = [each for each in self._found if each not in attacks]
            return
        is_in_doubt = any(each.is_unclear for each in self._found)
        if (
            self._found
            and not attacks
            and (is_in_doubt or not (title.attacks or "poison" in title.cues))
        ):
            return
        ability = attacks[0] if attacks else self._new(self._passage.text)
        if title.trigger not in ("", "hit") and ability.trigger not in ("struck", "death"):
            ability.trigger = title.trigger
        holds = HOLDS if "damage" in ability.outcomes or not ability.effects else ()
        named = {key: figures for key, figures in title.attacks.items() if key in holds}
        is_told = ability.effects or (ability.outcomes and "or-else" in ability.cues)
        ability.add(title, named if is_told else title.attacks)

    def _opens_with_others(self) -> bool:
        """Whether it starts with what others do, or with what is done only to the helpless."""
        first = map(self._sentence, self._passage.sentences[:1])
        return any("others" in read.cues.keys() & self._not_its_doing for read in first)

    def _read_standing_title(self) -> None:
        """Take a name such as Undead or Fire immunity."""
        read, passage, found = self._title, self._passage, self._found
        if passage.text and not any(each.outcomes or each.defences for each in found):
            # "Surprise: On a 1-3" makes sense only as a whole.
            whole = read_sentence(f"{passage.name}: {passage.text}")
            read = whole if whole.standing or whole.defences else read
        told = {key for each in found for key in each.outcomes}
        has_doubts = any(each.is_unclear for each in found)
        untold = {k: f for k, f in read.standing.items() if k not in told}
        if has_doubts:
            untold = {key: untold[key] for key in untold.keys() & SURE_FROM_A_NAME}
        has_defences = has_doubts or any(each.defences for each in found)
        read = replace(read, outcomes=untold, defences=() if has_defences else read.defences)
        if self._read_standing(passage.text, read) and read.has_more:
            self._new(passage.text or passage.name).is_unclear = True


def _is_a_whole_attack(read: Sentence) -> bool:
    return bool(read.trigger) and bool(read.attacks or "poison" in read.cues)


def _tells_of_harm(ability: Ability) -> bool:
    return bool(ability.outcomes) or ability.danger is Danger.CERTAIN or "poison" in ability.cues
