"""Rolling the concept, and the parts of a super's story that heroes and villains both have."""

from msgspec.structs import replace

from wildshift.rules.supers.abilities import table_for
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.chart import power_type
from wildshift.rules.supers.costumes import kept_gender
from wildshift.rules.supers.explaining import explain, unexplained
from wildshift.rules.supers.hero import Super, SuperT, Theme
from wildshift.rules.supers.stories import (
    archetype_of,
    choose_story,
    concept_of,
    facts_of,
    ranked_powers,
    story_of,
)


def roll_concept(hero: SuperT, casting: Casting) -> SuperT:
    """Choose a story for the powers. A kept origin keeps it, and kept powers their concept."""
    if hero.telling and "origin" in hero.locked:
        return hero
    keeps_powers = "powers" in hero.locked and concept_of(hero) is not None
    telling = choose_story(hero, casting, same_concept=keeps_powers, gender=kept_gender(hero))
    archetype = archetype_of(hero, casting.catalog)
    idea = archetype.notes.partition("\n")[0][:200] if archetype else ""
    told = explain(replace(unexplained(hero), telling=telling, concept=idea), casting)
    return replace(told, powers=hero.powers) if keeps_powers else told


def roll_weakness(hero: SuperT, casting: Casting) -> SuperT:
    text = told_or_rolled(hero, "weakness", table_for(hero, "weaknesses"), casting)
    return replace(hero, weaknesses=(text,))


def roll_motivation(hero: SuperT, casting: Casting) -> SuperT:
    text = told_or_rolled(hero, "motivation", table_for(hero, "motivations"), casting)
    return replace(hero, motivation=text)


def roll_origin(hero: SuperT, casting: Casting) -> SuperT:
    table = f"table/origins-{theme_of(hero, casting)}"
    return replace(hero, origin=told_or_rolled(hero, "origin", table, casting))


def told_or_rolled(hero: Super, field: str, table_id: str, casting: Casting) -> str:
    """A field of its story, unless it has no story or the GM has replaced the table."""
    story = story_of(hero, casting.catalog)
    if story and not casting.is_replaced(table_id):
        return str(getattr(story, field))
    return casting.roll_on(table_id, [*facts_of(hero), hero.motivation, hero.origin])


def theme_of(hero: Super, casting: Casting) -> Theme:
    powers = ranked_powers(hero)
    return power_type(powers[0].name if powers else "", casting.catalog).theme
