"""The monsters that a module can mean: its own stat blocks, the bestiary's, and stand-ins."""

import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from msgspec import structs

from wildshift.exchange.importers.adventures.counts import COUNT
from wildshift.exchange.importers.adventures.vocabulary import (
    WORD,
    aliases,
    singular,
    stems,
    vocabulary,
    without_capitals,
)
from wildshift.exchange.importers.found import Guess, ReadDocument
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document
from wildshift.rules.fantasy.creature import Attack, Creature
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.hit_dice import HitDice

MOST_NAME_WORDS = 5
MOST_VARIANTS = 20
NOBODY_IN_PARTICULAR = Creature(name="Stand-in", ac=7, attacks=(Attack(),), morale=8)
_LEAD_IN = re.compile(
    rf"^(?:[^:]*: )?(?:(?:the|actually|really) )?(?:(?:[^()]*s )?{COUNT} )?(?:\([0-9]+\) )?"
    r"(?=[^\W\d])",
    re.IGNORECASE,
)
_TAIL = re.compile(r"(?<=\w) (?:here|inside|[0-9]*d[0-9]+\b.*|[0-9]+['’].*)$", re.IGNORECASE)
NO_FIGURES = "Its own figures (none were printed)"
"""The special by which a forecast lists a stand-in. The GM removes it on filling them in."""


@dataclass(frozen=True)
class Monster:
    """What a name in the text refers to."""

    id: str
    """Empty if nothing is known of it."""
    name: str
    known_as: Literal["block", "built-in", "family", "word"]
    """A family's id is that of its usual member, which may not be the one meant."""


class Monsters:
    """Finds monsters by name, and holds the entries that the adventure will need."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.made: dict[str, ReadDocument] = {}
        """By the id that each will have."""
        self._blocks: dict[str, list[str]] = {}
        """The ids of the module's blocks, by name."""
        self._described: set[str] = set()
        """The ids of those that stand outside the rooms."""
        self._stand_ins: dict[str, Monster] = {}
        self._built_in = _built_in_names(catalog)
        self._names = dict(self._built_in)

    @property
    def stand_in_ids(self) -> set[str]:
        return {monster.id for monster in self._stand_ins.values()}

    def named(self, words: Sequence[str]) -> Monster | None:
        """`words` are stems."""
        if len(words) > 1 and words[0] in ("giant", "normal"):
            shorter = self._names.get("".join(words[1:]))
            if shorter and shorter.known_as == "block" and "".join(words) not in self._blocks:
                return shorter
        return self._names.get("".join(words))

    def learn(self, name: str) -> None:
        """Take an unknown name for that of a monster."""
        self._names.setdefault(_key(name), Monster("", singular(name).capitalize(), "word"))

    def add_block(self, read: ReadDocument, *, in_a_room: bool) -> Monster:
        """Its monster, which is made only if no earlier block has the same name and figures."""
        name = _tidy(read.document.name)
        read = replace(read, document=structs.replace(read.document, name=name))
        namesakes = self._blocks.setdefault(_key(name), [])
        entry_id = next(
            (it for it in namesakes[:MOST_VARIANTS] if self._is_same(it, read.document)), None
        )
        if entry_id is None:
            entry_id = str(uuid.uuid4())
            self.made[entry_id] = self._completed(read, is_first=not namesakes)
            namesakes.append(entry_id)
            if not in_a_room:
                self._described.add(entry_id)
        elif entry_id not in self._described:
            self._share_without_hit_points(entry_id, read.document)
        monster = Monster(entry_id, self.made[entry_id].document.name, "block")
        if len(namesakes) == 1 and len(_key(name)) > 1:
            self.prefer(monster, name)
            for last in stems(name.partition("(")[0])[1:][-1:]:
                if last not in self._names or self._names[last].known_as in ("family", "word"):
                    self._names[last] = monster
        return monster

    def prefer(self, monster: Monster, name: str) -> None:
        """From here on the name means this monster, as in "stats as above"."""
        self._names[_key(name)] = monster

    def stand_in(self, name: str, like: Monster, source: str) -> Monster:
        """A creature of this name with another's figures, which says so in every forecast."""
        if _key(name) not in self._stand_ins:
            model = self._document(like.id)
            if not isinstance(model, Creature):
                model, played = NOBODY_IN_PARTICULAR, "with 1 Hit Die, AC 7 and an attack for 1d6"
            else:
                played = f"as the {model.name}"
            message = f"The text has no stat block for it, so it is played {played}."
            made = structs.replace(
                model,
                name=name.capitalize(),
                notes="",
                original="",
                template=None,
                traits=(*model.traits, Special(name=NO_FIGURES, text=message)),
            )
            monster = self._stand_ins[_key(name)] = Monster(str(uuid.uuid4()), made.name, "word")
            self.made[monster.id] = ReadDocument(made, source, (Guess("Figures", message),))
        return self._stand_ins[_key(name)]

    def _document(self, entry_id: str) -> Document | None:
        made = self.made.get(entry_id)
        return made.document if made else self._catalog.find_document(entry_id)

    def _is_same(self, entry_id: str, new: Document) -> bool:
        """A room's short block is the appendix's monster if they have the same Hit Dice."""
        old = self.made[entry_id].document
        if not (isinstance(old, Creature) and isinstance(new, Creature)):
            return structs.replace(old, notes="") == structs.replace(new, notes="")
        if HitDice.read(old.hit_dice) != HitDice.read(new.hit_dice):
            return False
        old_blows, new_blows = ([(a.count, a.damage) for a in it.attacks] for it in (old, new))
        has_more = {it.name for it in new.traits} - {it.name for it in old.traits}
        is_alike = (old.ac, old_blows) == (new.ac, new_blows) and not has_more
        return is_alike or entry_id in self._described

    def _share_without_hit_points(self, entry_id: str, new: Document) -> None:
        """Each room's foes keep the hit points that their own block gave."""
        read = self.made[entry_id]
        old = read.document
        if isinstance(old, Creature) and isinstance(new, Creature) and old.hp != new.hp:
            self.made[entry_id] = replace(read, document=structs.replace(old, hp=None))

    def _completed(self, read: ReadDocument, *, is_first: bool) -> ReadDocument:
        """A module's short block for a well-known monster leaves out what every GM knows."""
        creature = read.document
        if not isinstance(creature, Creature):
            return read
        usual = self._built_in.get(_key(creature.name))
        if not is_first:
            creature = structs.replace(creature, name=f"{creature.name} ({creature.hit_dice} HD)")
        if usual and usual.known_as == "built-in" and not creature.traits:
            model = self._catalog.get_document(usual.id, Creature)
            traits = tuple(
                it
                for it in model.traits
                if not it.attack or it.attack in (a.name for a in creature.attacks)
            )
            nature = model.nature if creature.nature == "living" else creature.nature
            creature = structs.replace(creature, traits=traits, nature=nature)
            if traits:
                names = ", ".join(it.name for it in traits)
                message = f"Its block gives none, so it has the built-in {model.name}'s: {names}."
                read = replace(read, guesses=(*read.guesses, Guess("Specials", message)))
        return replace(read, document=creature)


def _built_in_names(catalog: Catalog) -> dict[str, Monster]:
    words, creatures = vocabulary(), catalog.every(Creature)
    del creatures["creature/blank"]
    names = {word: Monster("", word.capitalize(), "word") for word in words.beings}
    strongest_first = sorted(creatures, key=lambda it: -HitDice.read(creatures[it].hit_dice).dice)
    for entry_id in strongest_first:
        family = stems(creatures[entry_id].name)[-1]
        if family in words.families:
            names[family] = Monster(entry_id, family.capitalize(), "family")
    for alias, entry_id in aliases().items():
        is_family = _key(alias) in words.families
        name = alias.capitalize() if is_family else creatures[entry_id].name
        names[_key(alias)] = Monster(entry_id, name, "family" if is_family else "built-in")
    for entry_id, creature in creatures.items():
        if "(" not in creature.name:
            names[_key(creature.name)] = Monster(entry_id, creature.name, "built-in")
    return names


def _key(name: str) -> str:
    """The same for "Lizard men", "lizardman" and "Rat, giant (2)" as for "giant rats"."""
    noun, _, adjective = name.partition("(")[0].partition(",")
    return "".join(stems(f"{adjective} {noun}")[-MOST_NAME_WORDS:])


def _tidy(name: str) -> str:
    """One of them, without the words around it: "HALL: 3 MUD MEN here" is "Mud Man"."""
    name = _LEAD_IN.sub("", without_capitals(_TAIL.sub("", name)), count=1)
    name = name[:1].upper() + name[1:]
    noun = re.split(r"[,(]| of ", name)[0]
    for last in list(WORD.finditer(noun))[-1:]:
        name = name[: last.start()] + singular(last[0]) + name[last.end() :]
    return name
