"""An ability while it is being read."""

import re
from dataclasses import dataclass, field

from wildshift.exchange.importers.abilities.danger import Danger
from wildshift.exchange.importers.abilities.passages import Passage
from wildshift.exchange.importers.abilities.phrases import Figures
from wildshift.exchange.importers.abilities.sentences import Sentence, read_sentence
from wildshift.exchange.importers.abilities.vocabulary import in_standard_words, vocabulary
from wildshift.rules.fantasy.effects import AnyEffect
from wildshift.rules.fantasy.saves import Save

HOLDS = frozenset({"swallow", "latch", "constrict", "carry", "grab"})
DAMAGES = frozenset({"damage", "own-hit-points"})
PENALTIES = frozenset({"penalty", "armour-penalty", "damage-penalty", "save-penalty"})
MINOR = DAMAGES | PENALTIES | {"bonus"}
"""Outcomes that often come along with another."""
STEM = 5

_COMMON_STEMS = frozenset({"attac", "weapo", "damag", "magic", "speci", "with", "from", "save"})


@dataclass(eq=False)
class Ability:
    """All that has been read about one ability. Outcomes and cues come with their figures."""

    passages: list[Passage]
    name: str = ""
    sentences: list[str] = field(default_factory=list)
    words: str = ""
    """Its name and sentences, in the vocabulary's spelling."""
    defences: list[AnyEffect] = field(default_factory=list)
    outcomes: dict[str, Figures] = field(default_factory=dict)
    cues: dict[str, Figures] = field(default_factory=dict)
    trigger: str = ""
    save: Save | None = None
    damage_is_unsaved: bool = False
    danger: Danger = Danger.NONE
    is_unclear: bool = False
    """It can only be listed."""

    def add(self, read: "Sentence | Ability", outcomes: dict[str, Figures]) -> None:
        """Take its cues, and these of its outcomes. What was read first is kept."""
        self.words = f"{self.words}; {read.words}".lstrip("; ")
        for key, figures in outcomes.items():
            self.outcomes[key] = self.outcomes.get(key) or figures
        self.cues = read.cues | self.cues
        self.trigger, self.save = self.trigger or read.trigger, self.save or read.save
        self.damage_is_unsaved |= read.damage_is_unsaved
        self.danger = max(self.danger, read.danger)

    def figure(self, cue: str) -> str:
        return next(iter(self.cues.get(cue, ())), "")

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def passage_words(self) -> str:
        """Its text in the vocabulary's spelling. For a named ability, use the whole passage."""
        return in_standard_words(self.passages[0].text if self.name else self.text)

    @property
    def effects(self) -> set[str]:
        """Its outcomes besides damage and the like."""
        return self.outcomes.keys() - MINOR

    @property
    def has_a_telling_name(self) -> bool:
        """Whether its name says what it is, as Breath does and Tactics doesn't."""
        read = read_sentence(self.name, is_name=True)
        return bool(read.outcomes) or "poison" in read.cues or read.trigger not in ("", "hit")

    @property
    def attacks(self) -> list[str]:
        """The attacks that it was written beside."""
        return [each.attack for each in self.passages if each.attack and not each.replaces_attacks]

    @property
    def is_among_attacks(self) -> bool:
        return any(each.attack for each in self.passages)

    @property
    def alternative(self) -> Passage | None:
        """The entry for it among the attacks, if it is used in place of the others."""
        return next((each for each in self.passages if each.replaces_attacks), None)

    @property
    def stands_alone(self) -> bool:
        outcomes = vocabulary().outcomes
        return bool(self.defences) or any(outcomes[key].stands_alone for key in self.outcomes)


def stems_of(text: str) -> set[str]:
    words = re.findall(r"[a-z]{3,}", text.lower())
    return {word.removesuffix("s")[:STEM] for word in words} - _COMMON_STEMS
