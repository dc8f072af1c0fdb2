"""Adding abilities to a creature: as specials that are played, as listed ones, or as notes."""

import textwrap

from msgspec.structs import replace

from wildshift.errors import quoted
from wildshift.exchange.importers.abilities.ability import Ability
from wildshift.exchange.importers.abilities.building import Built
from wildshift.exchange.importers.abilities.danger import Danger
from wildshift.exchange.importers.abilities.passages import LONGEST_NAME, Passage
from wildshift.exchange.importers.abilities.reading import SIGNS_OF_A_FIGHT, is_background
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.exchange.importers.found import Guess
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.fantasy.effects import Special

ABOUT = "Special"


def add_played(ability: Ability, built: Built, draft: CreatureDraft) -> None:
    for special in built.specials:
        name = _name_of(ability) if ability.name else special.name
        text = ability.text[:LONGEST_TEXT] or (special.text if name == special.name else "")
        if any(_does_the_same(each, special) for each in draft.traits):
            continue
        is_told = any(each.text == text and each.name != name for each in draft.traits)
        draft.traits.append(replace(special, name=name, text="" if is_told else text))
        for assumed in built.assumed:
            message = f"{quoted(name)} is taken as {assumed}."
            draft.guesses.append(Guess(ABOUT, message, ability.name or ability.sentences[0]))
    if built.specials or (built.needs_no_special and not ability.text):
        _mark_as_used(ability, draft)


def _does_the_same(first: Special, second: Special) -> bool:
    """An ability that is told of twice is played once."""
    return first.use != "text" and replace(first, name=second.name, text=second.text) == second


def add_listed(abilities: list[Ability], understood: set[Passage], draft: CreatureDraft) -> None:
    """What was left of one named passage is listed together."""
    listed: dict[str, list[str]] = {}
    for ability in abilities:
        in_part = bool(ability.name) and not understood.isdisjoint(ability.passages)
        if _is_worth_listing(ability, in_part=in_part):
            name = f"{_name_of(ability)} (in part)" if in_part else _name_of(ability)
            if not ability.name and (played := _played_from(ability.text, draft)):
                name = f"{played.name} (in part)"
            whole = [each.text for each in ability.passages if each.name and not in_part]
            listed.setdefault(name, []).extend(whole if any(whole) else ability.sentences)
            _mark_as_used(ability, draft)
    for name, texts in listed.items():
        text = " ".join(dict.fromkeys(texts)).strip()
        is_its_name = text.rstrip(".") == name.removesuffix(" (in part)")
        draft.traits.append(Special(name=name, text="" if is_its_name else text[:LONGEST_TEXT]))


def _played_from(text: str, draft: CreatureDraft) -> Special | None:
    """The special that was made from these words, if there is one."""
    played = (each for each in draft.traits if each.use != "text")
    return next((each for each in played if text and text in each.text), None)


def _is_worth_listing(ability: Ability, *, in_part: bool) -> bool:
    if ability.is_unclear or ability.outcomes or ability.defences:
        return True
    if ability.danger is Danger.CERTAIN:
        return True
    if in_part or all(each.replaces_attacks for each in ability.passages):
        return False
    if ability.danger or "poison" in ability.cues:
        return True
    if ability.name and (ability.trigger or ability.cues.keys() & SIGNS_OF_A_FIGHT):
        return True
    return any(each.is_ability for each in ability.passages)


def _mark_as_used(ability: Ability, draft: CreatureDraft) -> None:
    for passage in ability.passages:
        draft.used_fields += [passage.source] if passage.source else []
        if passage.replaces_attacks:
            draft.other_attacks.pop(passage.name, None)


def _name_of(ability: Ability) -> str:
    """One that has no name is known by its opening words."""
    name = opening_words(ability.name or ability.text)
    return name[:1].upper() + name[1:] if name[:2].isalpha() else name


def opening_words(text: str) -> str:
    """As many as fit in a name."""
    return textwrap.shorten(text.rstrip(". "), LONGEST_NAME, placeholder="…")


def keep_the_rest(passages: list[Passage], draft: CreatureDraft) -> None:
    """Attacks that aren't played are listed. Abilities that made no special go to the notes."""
    for passage in passages:
        is_a_bullet = passage.source is not None and passage.source.bullet
        is_unused = (
            passage.source not in draft.used_fields if is_a_bullet else is_background(passage)
        )
        if passage.is_ability and is_unused:
            draft.block.prose.append(": ".join(filter(None, (passage.name, passage.text))))
    stats, is_described = draft.stats, any(each.text for each in passages)
    if stats.specials and is_described and not (draft.traits or stats.spells or stats.limbs):
        text = "The star by its Hit Dice marks one, but none was found in its description."
        draft.traits.append(Special(name="A special ability that wasn't read", text=text))
    if draft.other_attacks:
        text = "; ".join(draft.other_attacks.values())
        draft.traits.insert(0, Special(name="Other attacks", text=text))
    draft.traits = list(dict.fromkeys(draft.traits))
