"""Giving a creature the abilities that its block tells of. Each is played, or else listed."""

import dataclasses
import re
from itertools import islice

from msgspec.structs import replace

from wildshift.exchange.importers.abilities.ability import Ability, stems_of
from wildshift.exchange.importers.abilities.attacks import build_attack
from wildshift.exchange.importers.abilities.building import Built, element_in
from wildshift.exchange.importers.abilities.defences import (
    HALF_FROM_SILVER,
    NEEDS_SILVER,
    with_exceptions,
)
from wildshift.exchange.importers.abilities.diseases import build_disease
from wildshift.exchange.importers.abilities.joining import joined
from wildshift.exchange.importers.abilities.passages import Passage, passages_in
from wildshift.exchange.importers.abilities.reading import abilities_in
from wildshift.exchange.importers.abilities.sentences import read_sentence
from wildshift.exchange.importers.abilities.spell_lists import (
    SpellList,
    spell_called,
    take_spell_lists,
)
from wildshift.exchange.importers.abilities.standing import build_standing
from wildshift.exchange.importers.abilities.vocabulary import vocabulary
from wildshift.exchange.importers.built_ins import creature_called
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.exchange.importers.creatures.facts import set_fact, set_missile_range
from wildshift.exchange.importers.creatures.servants import build_splitting, build_summoning
from wildshift.exchange.importers.creatures.traits import (
    add_listed,
    add_played,
    keep_the_rest,
    opening_words,
)
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.fantasy.effects import AnyEffect, Become, Mechanics, Resistance, Special

MOST_PASSAGES = 200
MOST_SENTENCES = 300
MOST_EFFECTS = 10
MOST_WORDS_IN_A_SPELL = 5

_OWN_BREATH = re.compile(r"(?:its |their )?own breath(?: weapons?)?")
_LIKE_ITS_BREATH = re.compile(r"similar attack(?:s| forms)")


def read_specials(draft: CreatureDraft, name: str) -> None:
    passages = _within_limits([*draft.beside_attacks, *passages_in(draft.block)], draft)
    passages = [
        rest for each in _with_own_breath_named(passages) if (rest := _read_spells(each, draft))
    ]
    draft.add_spells([] if draft.stats.spells else draft.spell_book)
    abilities = joined(each for passage in passages for each in abilities_in(passage, name))
    abilities.sort(key=lambda each: passages.index(each.passages[0]))
    defences = [each for ability in abilities for each in ability.defences]
    defences += [NEEDS_SILVER] if _silver_works(passages) else []
    unplayed, understood = [], set[Passage]()
    for ability in abilities:
        if ability.defences:
            built = _build_defences(ability, defences, draft)
        else:
            built = _build_known(ability, draft, name) or _build(ability, draft, name)
        add_played(ability, built, draft)
        if built.is_played:
            understood.update(ability.passages)
        if not (built.is_played and built.is_whole):
            unplayed.append(ability)
    add_listed(unplayed, understood, draft)
    keep_the_rest(passages, draft)


def _within_limits(passages: list[Passage], draft: CreatureDraft) -> list[Passage]:
    kept, sentences = [], 0
    for passage in islice(passages, MOST_PASSAGES):
        sentences += len(passage.sentences)
        if sentences > MOST_SENTENCES:
            break
        kept.append(passage)
    if len(kept) < len(passages):
        text = "Its description is so long that not all of it was searched for abilities."
        draft.traits.append(Special(name="The rest of its description", text=text))
    return kept


def _with_own_breath_named(passages: list[Passage]) -> list[Passage]:
    """Put "fire", say, in place of "its own breath" among the things that it is immune to."""
    told = (f"{each.name} {text}".lower() for each in passages for text in each.sentences or [""])
    elements = (element_in(each) for each in told if "breath" in each and "own breath" not in each)
    element = next(filter(None, elements), "")
    if not element:
        return passages

    def named(text: str) -> str:
        return _LIKE_ITS_BREATH.sub(element, _OWN_BREATH.sub(f"non-magical {element}", text))

    return [dataclasses.replace(each, text=named(each.text)) for each in passages]


def _silver_works(passages: list[Passage]) -> bool:
    sentences = (each for passage in passages for each in passage.sentences)
    return any(read_sentence(each).words in vocabulary().cues["silver-works"] for each in sentences)


def _read_spells(passage: Passage, draft: CreatureDraft) -> Passage | None:
    """Returns the rest of the passage."""
    lists, rest = take_spell_lists(passage, draft.context.catalog)
    for spells in lists:
        if spells.is_a_book:
            draft.spell_book += spells.ids
        else:
            draft.add_spells(spells.ids)
        text = spells.text[:LONGEST_TEXT]
        if spells.are_stand_ins:
            draft.note_stand_ins(text)
            draft.traits += [_no_spells(100 - spells.chance)] if spells.chance < 100 else []
        elif spells.unknown:
            draft.traits.append(Special(name=_name_of_unknown(spells), text=text))
    draft.used_fields += [passage.source] if passage.source and lists and not rest else []
    return rest


def _name_of_unknown(spells: SpellList) -> str:
    if not spells.ids:
        return "Spells"
    if any(len(each.split()) > MOST_WORDS_IN_A_SPELL for each in spells.unknown):
        return "Spells (in part)"
    return opening_words(f"Spells: {', '.join(spells.unknown)}")


def _no_spells(chance: int) -> Special:
    mechanics = Mechanics(effects=(Become(state="silenced"),))
    return Special(name="Knows no spells", use="start", chance=chance, mechanics=mechanics)


def _build_defences(ability: Ability, defences: list[AnyEffect], draft: CreatureDraft) -> Built:
    earlier = [effect for trait in draft.traits for effect in trait.mechanics.effects]
    built, effects = Built(needs_no_special=True), list[AnyEffect]()
    for effect in (with_exceptions(each, defences) for each in ability.defences):
        if effect == HALF_FROM_SILVER and NEEDS_SILVER in (*earlier, *effects):
            # Silver is the only mundane thing that still gets through.
            effect = Resistance(to="mundane", takes="half")
        elif effect == HALF_FROM_SILVER or (isinstance(effect, Become) and draft.stats.spells):
            built.is_whole = False
            continue
        if effect not in (*earlier, *effects):
            effects.append(effect)
    for start in range(0, len(effects), MOST_EFFECTS):
        mechanics = Mechanics(effects=tuple(effects[start : start + MOST_EFFECTS]))
        name = "More defences" if start else "Defences"
        built.specials.append(Special(name=name, use="always", mechanics=mechanics))
    return built


def _build_known(ability: Ability, draft: CreatureDraft, creature: str) -> Built | None:
    """A bare name is the built-in special or spell that has it, if one does.

    A special of the built-in creature of the same name comes first, so that a ghoul spares elves.
    """
    names = {each.name.casefold() for each in ability.passages}
    if ability.text or len(names) > 1 or any(each.damage for each in ability.passages):
        return None
    catalog, name = draft.context.catalog, ability.name.casefold()
    if name == "spells" and draft.stats.spells:
        return Built(needs_no_special=True)
    kin = creature_called(creature, catalog)
    known = (*(kin.traits if kin else ()), *draft.context.specials.values())
    found = next((each for each in known if each.name.casefold() == name), None)
    is_misplaced = (
        found and ability.is_among_attacks and (found.use == "hit") != bool(ability.attacks)
    )
    if found is None or is_misplaced:
        spell_id = None if ability.outcomes or ability.attacks else spell_called(name, catalog)
        draft.add_spells([spell_id] if spell_id else [])
        return Built(needs_no_special=True) if spell_id else None
    own = [
        each.name for each in draft.stats.attacks if stems_of(each.name) & stems_of(found.attack)
    ]
    built = Built([replace(found, attack=each) for each in ability.attacks or own[:1] or [""]])
    if found.use != "text" and not ability.attacks:
        built.assumed.append("the built-in special of that name")
    elif "poison" in ability.cues:
        built.assumed.append("save or die")
    return built


def _build(ability: Ability, draft: CreatureDraft, creature: str) -> Built:
    key = next(iter(ability.outcomes), "")
    outcome = vocabulary().outcomes.get(key)
    if ability.is_unclear:
        return Built()
    if outcome and outcome.fact:
        return Built(needs_no_special=set_fact(outcome.fact, ability, draft))
    if key == "summon":
        return build_summoning(ability, draft, creature)
    if key == "split":
        return build_splitting(ability, draft)
    if ability.stands_alone:
        return build_standing(ability, draft.stats.morale)
    if "disease" in ability.cues and not ability.outcomes:
        return build_disease(ability, draft.stats.attacks)
    if not ability.outcomes and set_missile_range(ability, draft):
        return Built(needs_no_special=True)
    if not _is_a_rule(ability):
        return Built()
    return build_attack(ability, draft.stats.attacks, draft.stats.whole_hit_dice)


def _is_a_rule(ability: Ability) -> bool:
    """In running prose, a word such as "venomous" may be only colour."""
    is_presented = any(each.is_ability or each.attack for each in ability.passages)
    has_a_rule = ability.cues.keys() & {"save", "no-save", "victim"} or any(
        ability.outcomes.values()
    )
    return bool(is_presented or ability.has_a_telling_name or ability.trigger or has_a_rule)
