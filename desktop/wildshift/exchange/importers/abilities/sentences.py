"""Reading one sentence: its trigger, outcomes, save and other cues."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache

from wildshift.exchange.importers.abilities.danger import Danger, danger_in
from wildshift.exchange.importers.abilities.defences import read_defences
from wildshift.exchange.importers.abilities.negation import find_affirmed
from wildshift.exchange.importers.abilities.phrases import DICE, Figures, figures_of, without
from wildshift.exchange.importers.abilities.vocabulary import (
    danger_words,
    in_standard_words,
    vocabulary,
)
from wildshift.rules.fantasy.effects import AnyEffect
from wildshift.rules.fantasy.saves import Save

LONGEST_SENTENCE = 500
"""Any more of it is only searched for signs of danger."""

_WHO_IS_SPARED = ("others-immune", "spares-elves", "spares-large")
_DENIABLE = ("poison", "disease", "casts", "unplayable")
_FIGURE = re.compile(rf"(?<![\w-])(?:[-+]([0-9]+)|({DICE})|([1-9][0-9]*)(?=%| hp))")
_AND_DOES_MORE = re.compile(r"~,? and [a-z]+s [^~]+$")
_ANOTHER_CLAUSE = re.compile(r", (?:and|but|while) ")


@dataclass(frozen=True)
class Sentence:
    """What the vocabulary finds in a sentence. Outcomes and cues come with their figures."""

    words: str
    defences: tuple[AnyEffect, ...] = ()
    outcomes: dict[str, Figures] = field(default_factory=dict)
    cues: dict[str, Figures] = field(default_factory=dict)
    trigger: str = ""
    save: Save | None = None
    damage_is_unsaved: bool = False
    """Its damage comes before the save, as in "takes 1d6 and must save or flee"."""
    danger: Danger = Danger.NONE
    has_more: bool = False
    """It also tells of a danger or a defence that wasn't understood."""

    @property
    def standing(self) -> dict[str, Figures]:
        """The outcomes that need no trigger, such as regeneration."""
        known = vocabulary().outcomes
        return {key: figures for key, figures in self.outcomes.items() if known[key].stands_alone}

    @property
    def is_a_weakness(self) -> bool:
        """Whether it says, in words that are understood, what harms or frightens the creature."""
        known = vocabulary().outcomes
        return bool(self.defences) or any(known[key].is_a_weakness for key in self.outcomes)

    @property
    def attacks(self) -> dict[str, Figures]:
        """The other outcomes, which are done to its foes."""
        return {key: self.outcomes[key] for key in self.outcomes if key not in self.standing}


@lru_cache(maxsize=4_096)
def read_sentence(text: str, *, is_name: bool = False) -> Sentence:
    """With `is_name`, it is an ability's name, in which a mere hint of an outcome is enough."""
    words = in_standard_words(text[:LONGEST_SENTENCE])
    known = vocabulary()
    defences = read_defences(
        known.cues["others-immune"].removed_from(known.colour.removed_from(words))
    )
    rest = defences.rest
    save, unsaved, saved_at = _take_save(rest)
    cues = _cues(rest, unsaved) | {cue: () for cue in _WHO_IS_SPARED if words in known.cues[cue]}
    if save:
        cues.setdefault("save", ())
    if save == "death" and rest in known.cues["poison"]:
        cues["poison"] = ()
    outcomes, places, left = _take_outcomes(unsaved, cues, hints=is_name or "save" in cues)
    triggers = known.triggers.items()
    is_read = bool(outcomes or defences.effects)
    return Sentence(
        words=words,
        defences=tuple(defences.effects),
        outcomes=outcomes,
        cues=cues,
        trigger=next((key for key, each in triggers if find_affirmed(each.words, unsaved)), ""),
        save=save,
        damage_is_unsaved=places.get("damage", saved_at) < saved_at and "half" not in cues,
        danger=danger_in(unsaved),
        has_more=not defences.is_whole
        or find_affirmed(known.cues["unplayable"], left) is not None
        or (is_read and _tells_more(left, outcomes, cues))
        or danger_in(text[LONGEST_SENTENCE:].lower()) is Danger.CERTAIN,
    )


def _tells_more(left: str, outcomes: dict[str, Figures], cues: dict[str, Figures]) -> bool:
    """Whether what is left of a sentence has a figure, harm, rule or a clause that wasn't read."""
    used = {figure.lstrip("-+") for figures in cues.values() for figure in figures}
    if any(figures_of(each)[0] not in used for each in _FIGURE.finditer(left)):
        return True
    if danger_words().habits.removed_from(left) in danger_words().harms:
        return True
    if "summon" in outcomes:
        left = vocabulary().cues["uses"].removed_from(left)
    is_standing = all(vocabulary().outcomes[key].stands_alone for key in outcomes)
    if is_standing and danger_in(left) is Danger.CERTAIN:
        return True
    if outcomes.keys() == {"damage"} and _AND_DOES_MORE.search(left):
        return True
    unread = (each for each in _ANOTHER_CLAUSE.split(left)[1:] if "~" not in each)
    return any(danger_in(each) is Danger.LIKELY for each in unread)


def _cues(text: str, unsaved: str) -> dict[str, Figures]:
    """The name of a save is no cue: "save vs poison" doesn't make a breath poisonous."""
    cues = {}
    for key, phrases in vocabulary().cues.items():
        found = (
            find_affirmed(phrases, unsaved) if key in _DENIABLE else phrases.pattern.search(text)
        )
        if found:
            cues[key] = figures_of(found)
    return cues


def _take_save(text: str) -> tuple[Save | None, str, int]:
    """The save that is named, the text without its name, and where the saving starts."""
    mention = vocabulary().cues["save"].pattern.search(text)
    for save, pattern in _save_patterns().items() if mention else ():
        if found := pattern.search(text):
            return save, without(text, found, found.lastindex or 0), found.start()
    return None, text, mention.start() if mention else 0


@cache
def _save_patterns() -> dict[Save, re.Pattern[str]]:
    return {
        save: re.compile(
            rf"saves?(?: at [-+][0-9])?,? (?:vs |against |to )?({name}(?:/\w+| or death ray)?)|"
            rf"dc ?[0-9]+ ({name})|({name}) (?:save|check|test)"
        )
        for save, phrases in vocabulary().saves.items()
        for name in [phrases.pattern.pattern]
    }


def _take_outcomes(
    text: str, cues: dict[str, Figures], *, hints: bool
) -> tuple[dict[str, Figures], dict[str, int], str]:
    """The outcomes with their figures, where each starts, and the text that is left."""
    outcomes, places = dict[str, Figures](), dict[str, int]()
    for key, outcome in vocabulary().outcomes.items():
        if any(cue in cues for cue in outcome.unless):
            continue
        for phrases in (outcome.words, outcome.hints if hints else None):
            while phrases and (found := find_affirmed(phrases, text)):
                outcomes[key] = outcomes.get(key) or figures_of(found)
                places.setdefault(key, found.start())
                text = without(text, found)
    return {key: outcomes[key] for key in sorted(places, key=places.__getitem__)}, places, text
