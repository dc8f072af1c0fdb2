"""Joining abilities that tell of the same thing, in different parts of a block."""

from collections.abc import Iterable

from wildshift.exchange.importers.abilities.ability import (
    DAMAGES,
    HOLDS,
    PENALTIES,
    Ability,
    stems_of,
)

SHORTEST_STEM = 4
ONE_OF_A_KIND = ("breath", "gaze", "trample", "aura")
"""Triggers that a creature has only one of, unless each is described in full."""


def joined(abilities: Iterable[Ability]) -> list[Ability]:
    """For example, "bite (1d3 + poison)" joins the sentence that says what the poison does."""
    kept: list[Ability] = []
    for ability in sorted(abilities, key=lambda each: not each.text):
        is_alike = _is_described_twice if ability.text else _is_named_by
        alike = [each for each in kept if is_alike(each, ability)]
        if not alike:
            kept.append(ability)
        elif ability.text:
            _absorb(alike[0], ability)
        elif ability.alternative:
            # One entry among the attacks may be explained in several passages.
            for other in [*alike[1:], ability]:
                _absorb(alike[0], other)
            kept = [each for each in kept if each not in alike[1:]]
        else:
            for each in alike:
                _absorb(each, ability)
    return kept


def _is_described_twice(first: Ability, second: Ability) -> bool:
    if first.defences or second.defences or first.is_unclear or second.is_unclear:
        return False
    if first.stands_alone or second.stands_alone:
        return first.outcomes.keys() == second.outcomes.keys()
    if first.trigger and second.trigger and first.trigger != second.trigger:
        return False
    if "save" in first.cues and "save" in second.cues:
        return False
    if first.outcomes and second.outcomes:
        return bool(first.effects) and first.effects == second.effects
    if "or-else" in first.cues and not first.outcomes and second.name and second.outcomes:
        # As in "save or dance", followed by a passage called Dancing.
        return f" or {second.name[:SHORTEST_STEM].lower()}" in first.words
    return _share_a_subject(first, second)


def _is_named_by(ability: Ability, mention: Ability) -> bool:
    """Whether a few words in a list, or beside an attack, stand for this ability."""
    if ability.defences or mention.defences or mention.is_unclear:
        return False
    if ability.stands_alone or mention.stands_alone:
        is_named_again = not mention.outcomes and mention.name == ability.name
        return is_named_again or ability.outcomes.keys() == mention.outcomes.keys()
    if not ability.text and not (ability.is_among_attacks or mention.is_among_attacks):
        return False
    if not ability.text and ability.attacks and mention.attacks:
        return ability.name.lower() == mention.name.lower()
    shares_a_name = _share_a_name(ability, mention)
    if ability.is_unclear:
        is_the_whole = ability.text == ability.passages[0].text
        return is_the_whole and (shares_a_name or _share_a_subject(ability, mention))
    triggers = {each.trigger or ("hit" if each.attacks else "") for each in (ability, mention)}
    if len(triggers - {""}) > 1:
        return shares_a_name and not (mention.outcomes and ability.outcomes)
    return shares_a_name or _share_a_subject(ability, mention)


def _share_a_name(ability: Ability, mention: Ability) -> bool:
    """The words beside an attack are explained by any passage that uses one of them."""
    own, named = _name_stems(ability), _name_stems(mention)
    if not (ability.text and mention.is_among_attacks):
        return bool(own and named) and (named <= own or (own <= named and not ability.text))
    if mention.alternative and not ability.name and named & stems_of(ability.words):
        return True
    only_hinders = bool(ability.outcomes) and ability.outcomes.keys() <= PENALTIES
    if mention.attacks and "poison" not in mention.cues and (only_hinders or not mention.outcomes):
        return bool(named & stems_of(ability.words))
    return bool(named & own)


def _share_a_subject(first: Ability, second: Ability) -> bool:
    return (
        bool(first.effects & second.effects or (first.effects & HOLDS and second.effects & HOLDS))
        or ("poison" in first.cues and "poison" in second.cues)
        or (first.trigger == second.trigger and first.trigger in ONE_OF_A_KIND)
    )


def _name_stems(ability: Ability) -> set[str]:
    return stems_of(" ".join(each.name for each in ability.passages))


def _absorb(ability: Ability, other: Ability) -> None:
    """A few words beside an attack can't overrule a passage that says what happens."""
    is_clearer = other.text and other.has_a_telling_name and not ability.has_a_telling_name
    if not ability.name or is_clearer or not (ability.text or other.is_among_attacks):
        ability.name = other.name
    is_told = ability.text and ability.outcomes.keys() - DAMAGES and not other.text
    ability.add(other, {} if is_told else other.outcomes)
    ability.passages += other.passages
    ability.sentences += other.sentences
