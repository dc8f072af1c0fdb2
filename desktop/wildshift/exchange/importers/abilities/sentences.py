"""Reading one sentence: its trigger, outcomes, save and other cues."""

import re
from dataclasses import dataclass, field
from functools import cache, lru_cache

from wildshift.exchange.importers.abilities.defences import read_defences
from wildshift.exchange.importers.abilities.phrases import Figures, Phrases, figures_of, without
from wildshift.exchange.importers.abilities.vocabulary import in_standard_words, vocabulary
from wildshift.rules.fantasy.effects import AnyEffect
from wildshift.rules.fantasy.saves import Save

LONGEST_SENTENCE = 500
"""Any more of it is only searched for signs of danger."""

_WHO_IS_SPARED = ("others-immune", "spares-elves", "spares-large")
_NEGATED_WORDS = re.compile(
    r"(?: (?!and |but )[^\s,;]+){1,4}(?:(?:,| or| nor)+ [^\s,;]+(?= or|,|$))*"
)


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
    has_more: bool = False
    """It also tells of a danger or a defence that wasn't understood."""

    @property
    def standing(self) -> dict[str, Figures]:
        """The outcomes that need no trigger, such as regeneration."""
        known = vocabulary().outcomes
        return {key: figures for key, figures in self.outcomes.items() if known[key].stands_alone}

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
    is_standing = all(known.outcomes[key].stands_alone for key in outcomes)
    is_partly_read = (outcomes or defences.effects) and is_standing
    return Sentence(
        words=words,
        defences=tuple(defences.effects),
        outcomes=outcomes,
        cues=cues,
        trigger=next((key for key, each in triggers if _find(each.words, unsaved)), ""),
        save=save,
        damage_is_unsaved=places.get("damage", saved_at) < saved_at and "half" not in cues,
        has_more=not defences.is_whole
        or _find(known.cues["unplayable"], left) is not None
        or bool(is_partly_read and _find(known.cues["danger"], left))
        or text[LONGEST_SENTENCE:].lower() in known.cues["danger"],
    )


def _cues(text: str, unsaved: str) -> dict[str, Figures]:
    """The name of a save is no cue: "save vs poison" doesn't make a breath poisonous."""
    cues = {}
    for key, phrases in vocabulary().cues.items():
        is_about_a_danger = key in ("poison", "disease", "casts", "unplayable", "danger", "threat")
        found = _find(phrases, unsaved) if is_about_a_danger else phrases.pattern.search(text)
        if found:
            cues[key] = figures_of(found)
    if _find(vocabulary().at_stake, vocabulary().habits.removed_from(unsaved)):
        cues.setdefault("threat", ())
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
            while phrases and (found := _find(phrases, text)):
                outcomes[key] = outcomes.get(key) or figures_of(found)
                places.setdefault(key, found.start())
                text = without(text, found)
    return {key: outcomes[key] for key in sorted(places, key=places.__getitem__)}, places, text


def _find(phrases: Phrases, text: str) -> re.Match[str] | None:
    """The first match that doesn't follow a word such as "not"."""
    for found in phrases.pattern.finditer(text):
        if not any(found.start() in span for span in _negated_spans(text)):
            return found
    return None


@lru_cache(maxsize=16)
def _negated_spans(text: str) -> list[range]:
    negations = vocabulary().negations.pattern.finditer(text)
    scopes = (_NEGATED_WORDS.match(text, each.end()) for each in negations)
    return [range(*scope.span()) for scope in scopes if scope]
