"""Fitting rolled powers to a concept: how each works, their parts, a Limitation and Stunts."""

from math import ceil
from typing import TypeVar

from msgspec.structs import replace

from wildshift.rules.catalog import Catalog
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.chart import power_type, tags_of
from wildshift.rules.supers.concepts import Concept, Story, contradicts, power_words, slug
from wildshift.rules.supers.hero import Power, Quality, Stunt, SubPower, Super, SuperT, Villain
from wildshift.rules.supers.stories import concept_of, facts_of, ranked_powers, story_of

Ranked = TypeVar("Ranked", Power, Quality)

LIMITED = (True, True, False, False, False)
"""Two in five get a Limitation."""
SELFLESS = ("shields", "heals", "rallies", "solves")
"""Stunts that help others or work on objectives, which no villain is given."""
MOST_IN_THE_IDEA = 3


def explain(hero: SuperT, casting: Casting) -> SuperT:
    """Write the idea, and give the powers whatever notes, parts and Limitation they lack."""
    hero = replace(hero, powers=tuple(_with_parts(each, hero, casting) for each in hero.powers))
    concept, story = concept_of(hero), story_of(hero, casting.catalog)
    if not story:
        return hero
    if not concept:
        return replace(hero, powers=tuple(map(_plainly_noted, hero.powers)))
    notes = _notes(hero, concept)

    def noted(power: Ranked) -> Ranked:
        return replace(power, note=power.note or notes.get(power.name, ""))

    hero = replace(
        hero,
        concept=_idea(hero, story),
        powers=tuple(map(noted, hero.powers)),
        qualities=tuple(map(noted, hero.qualities)),
    )
    return _limited(hero, concept, story, casting)


def unexplained(hero: SuperT) -> SuperT:
    """Take back what its concept wrote on its powers, and leave what the player wrote."""
    concept = concept_of(hero)
    if not concept:
        return hero
    notes = _notes(hero, concept)

    def plain(power: Ranked) -> Ranked:
        return replace(power, note="") if power.note == notes.get(power.name) else power

    limitations = [each.text for each in concept.limitations]
    powers = (
        replace(each, limitation="", limit=None) if each.limitation in limitations else each
        for each in map(plain, hero.powers)
    )
    return replace(hero, powers=tuple(powers), qualities=tuple(map(plain, hero.qualities)))


def roll_stunts(hero: SuperT, casting: Casting) -> SuperT:
    """Two uses of the best power: one of its own, and one that the concept suggests."""
    powers, concept = ranked_powers(hero), concept_of(hero)
    if not powers:
        return replace(hero, stunts=())
    best = powers[0].name
    lists = (_stunts_of(best, casting.catalog), concept.stunts if concept else ())
    barred: list[str | None] = [*SELFLESS] if isinstance(hero, Villain) else []
    stunts = []
    for options in lists:
        if fitting := [each for each in options if each.does not in barred]:
            stunts.append(replace(casting.pick(fitting), power=best, signature=True))
            barred.append(stunts[-1].does)
    return replace(hero, stunts=tuple(stunts))


def _stunts_of(power_name: str, catalog: Catalog) -> list[Stunt]:
    known, words = power_type(power_name, catalog), power_words().get(slug(power_name))
    name, _, text = known.stunt.partition(": ")
    stunts = [Stunt(name=name, text=text, does=known.stunt_does)] if name else []
    return [*stunts, words.stunt] if words else stunts


def _notes(hero: Super, concept: Concept) -> dict[str, str]:
    """Each power's note, by name. The best that the concept doesn't explain gets its excuse."""
    notes, excuse = {}, concept.otherwise
    for name in (each.name for each in ranked_powers(hero)):
        words = power_words().get(slug(name))
        if slug(name) in concept.powers:
            notes[name] = concept.powers[slug(name)][1]
        elif words:
            note = words.note.format(interest=concept.interests[0])
            notes[name], excuse = f"{note} {excuse}".strip(), ""
    return notes


def _plainly_noted(power: Power) -> Power:
    """An archetype's powers get notes that suit anyone, where the charts' speak to a player."""

    def note(each: SubPower) -> str:
        words = power_words().get(slug(each.name))
        return each.note or (words.note.format(interest="crime") if words else "")

    parts = tuple(replace(part, note=note(part)) for part in power.parts)
    return replace(power, note=note(power), parts=parts)


def _idea(hero: Super, story: Story) -> str:
    """Such as "A drowned ferry hand, who flies and walks through walls." """
    known = (power_words().get(slug(each.name)) for each in ranked_powers(hero))
    deeds = [words.does for words in known if words][:MOST_IN_THE_IDEA]
    return f"{story.who}, who {listed(deeds)}." if deeds else f"{story.who}."


def listed(words: list[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def _with_parts(power: Power, hero: Super, casting: Casting) -> Power:
    """The parts are a Meta-Power's, which cost nothing, so that the rolled ranks stay as given."""
    words = power_words().get(slug(power.name))
    if power.form != "single" or not words or not words.kits:
        return power
    held = {each.name for each in hero.powers}
    fewest = min(sum(part.name in held for part in kit) for kit in words.kits)
    kits = [kit for kit in words.kits if sum(part.name in held for part in kit) == fewest]
    parts = (
        SubPower(name=part.name, note=part.note, mod=power.mod if part.full_rank else _half(power))
        for part in casting.pick(kits)
    )
    return replace(power, form="meta", parts=tuple(parts))


def _half(power: Power) -> int:
    return ceil(power.mod / 2)


def _limited(hero: SuperT, concept: Concept, story: Story, casting: Casting) -> SuperT:
    """A Limitation goes on the best Power. Attacking counts as one rank more."""
    if not hero.powers or any(each.limitation for each in hero.powers):
        return hero
    facts = [*facts_of(hero), story.job]
    fitting = [each for each in concept.limitations if not contradicts(each.text, facts)]
    if not fitting or not casting.pick(LIMITED):
        return hero
    chosen = casting.pick(fitting)
    best = max(hero.powers, key=lambda each: each.mod + tags_of(each, casting.catalog).attacks)
    limited = replace(best, limitation=chosen.text, limit=chosen.limit)
    return replace(hero, powers=tuple(limited if each is best else each for each in hero.powers))
