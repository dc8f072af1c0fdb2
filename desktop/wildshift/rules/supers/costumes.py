"""Rolling a super's face and uniform to suit their story."""

from collections.abc import Sequence

from msgspec.structs import replace

from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.concepts import general, periods
from wildshift.rules.supers.hero import Super, SuperT
from wildshift.rules.supers.look import COSTUME_PARTS, PERSON_PARTS, uniform_text
from wildshift.rules.supers.roll_look import colour_in, look_of, roll_look, wishes_in
from wildshift.rules.supers.stories import (
    archetype_of,
    concept_of,
    costume_for,
    ranked_powers,
    story_of,
)

KEPT_WITH_THE_FACE = (*PERSON_PARTS, "pose")
USUAL_AGES = ("young", "adult")
GENDERS = ("woman", "man")


def kept_gender(hero: Super) -> str | None:
    """Its gender, if a part that is being kept depends on that."""
    depends = not {"face", "name", "alter ego"}.isdisjoint(hero.locked)
    return look_of(hero).gender if depends and look_of(hero).gender in GENDERS else None


def roll_face(hero: SuperT, casting: Casting) -> SuperT:
    story = story_of(hero, casting.catalog)
    wishes = _wishes(hero, casting)
    if "uniform" in hero.locked:
        wishes |= _as_now(hero, COSTUME_PARTS)
    wishes["gender"] = [(story and story.gender) or kept_gender(hero) or casting.pick(GENDERS)]
    wishes["age"] = [story.age] if story and story.age else USUAL_AGES
    return replace(hero, look=roll_look(hero, casting.roller, wishes))


def roll_uniform(hero: SuperT, casting: Casting) -> SuperT:
    """The portrait's costume and the words for it. The face stays."""
    wishes = _wishes(hero, casting) | _as_now(hero, KEPT_WITH_THE_FACE)
    archetype = archetype_of(hero, casting.catalog)
    if archetype and archetype.uniforms:
        text = casting.pick(archetype.uniforms)
        wishes |= wishes_in(text)
        return replace(hero, look=roll_look(hero, casting.roller, wishes), uniform=text)
    concept, story = concept_of(hero), story_of(hero, casting.catalog)
    only_name = story.names[0] if story and len(story.names) == 1 else ""
    name = hero.name if "name" in hero.locked else only_name
    own_colour = casting.roll_on("table/colours") if casting.is_replaced("table/colours") else ""
    if colours := colour_in(name) or colour_in(own_colour):
        wishes["main"] = colours
    touches = [*(concept.touches if concept else ()), *periods()[hero.period].touches]
    if worn := [costume for costume in map(costume_for, ranked_powers(hero)) if costume]:
        wishes |= {"costume": worn, "headgear": (), "collar": ["none"]}
        touches = []
    look = roll_look(hero, casting.roller, wishes)
    words = [uniform_text(look), casting.pick(touches)] if touches else [uniform_text(look)]
    if casting.is_replaced("table/uniforms"):
        words = [casting.roll_on("table/uniforms")]
        look = look_of(replace(hero, look=None, uniform=words[0]))
    return replace(hero, look=look, uniform=" ".join(words))


def _wishes(hero: Super, casting: Casting) -> dict[str, Sequence[str]]:
    concept, story = concept_of(hero), story_of(hero, casting.catalog)
    return {**general().look, **(concept.look if concept else {}), **(story.look if story else {})}


def _as_now(hero: Super, parts: Sequence[str]) -> dict[str, Sequence[str]]:
    look = look_of(hero)
    return {part: [getattr(look, part)] for part in parts}
