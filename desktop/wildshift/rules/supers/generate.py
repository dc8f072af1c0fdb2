"""Whole heroes and villains in one click, and rolling any of their parts again."""

from collections.abc import Callable, Collection
from typing import Any

from msgspec.structs import replace

from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.ruleset import RankLadderName
from wildshift.rules.supers import abilities, costumes, explaining, naming, parts, villains
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.hero import Hero, Super, SuperT, Villain
from wildshift.rules.supers.rank_totals import quality_ranks_spent

Step = Callable[[Any, Casting], Any]

NEW_HERO = Hero(name="New hero")
NEW_VILLAIN = Villain(name="New villain")

HERO_STEPS: dict[str, Step] = {
    "powers": abilities.roll_powers,
    "concept": parts.roll_concept,
    "origin": parts.roll_origin,
    "motivation": parts.roll_motivation,
    "qualities": abilities.roll_qualities,
    "weakness": parts.roll_weakness,
    "stunt": explaining.roll_stunts,
    "face": costumes.roll_face,
    "uniform": costumes.roll_uniform,
    "alter ego": naming.roll_alter_ego,
    "name": naming.roll_name,
}
"""What rolls each part, in the order to call them. A step sees the kept parts as `locked`."""
VILLAIN_STEPS: dict[str, Step] = HERO_STEPS | {
    "powers": villains.roll_powers,
    "origin": villains.roll_origin,
    "qualities": villains.roll_qualities,
    "stunt": villains.roll_stunts,
    "tactics": villains.roll_tactics,
    "way to beat": villains.roll_way_to_beat,
    "scheme": villains.roll_scheme,
}
FOLLOWERS = {"powers": ("stunt", "tactics", "way to beat"), "weakness": ("way to beat",)}
"""The parts that speak of another, and so are rolled again with it."""
HAVE_TABLES = ("origin", "motivation", "weakness", "tactics", "scheme")
"""A story has one of each, so another must come from the general tables."""
FIELDS = {
    "powers": ("powers", "rolls"),
    "concept": ("concept", "telling"),
    "origin": ("origin", "wound", "lines"),
    "weakness": ("weaknesses",),
    "stunt": ("stunts",),
    "face": ("look",),
    "alter ego": ("alter_ego",),
    "way to beat": ("beaten_by",),
}
"""The fields of a villain that a part fills, where they aren't named as it is."""


def steps_for(hero: Super) -> dict[str, Step]:
    return VILLAIN_STEPS if isinstance(hero, Villain) else HERO_STEPS


def roll_hero(
    chart: str, catalog: Catalog, roller: Roller, ladder: RankLadderName = "house"
) -> Hero:
    return roll_whole(replace(NEW_HERO, chart=chart, ladder=ladder), Casting(catalog, roller))


def roll_whole(blank: SuperT, casting: Casting) -> SuperT:
    """Roll every part of one more super for a batch. `blank` has its chart, period and so on."""
    rolled = roll_parts(blank, steps_for(blank), casting)
    casting.add(rolled)
    return rolled


def roll_parts(hero: SuperT, wanted: Collection[str], casting: Casting) -> SuperT:
    """Roll these parts, so that they fit each other and those that are kept."""
    steps = steps_for(hero)
    rolled = replace(hero, locked=tuple(part for part in steps if part not in wanted))
    if isinstance(rolled, Villain) and rolled.tier == "goon":
        return replace(hero, **_goon_fields(rolled, wanted, casting))
    for part, step in steps.items():
        if part in wanted:
            rolled = step(rolled, casting)
    if "powers" in wanted and rolled.telling == hero.telling:
        rolled = explaining.explain(rolled, casting)
    return replace(rolled, locked=hero.locked)


def roll_another(hero: SuperT, catalog: Catalog, roller: Roller, *, part: str) -> SuperT:
    """Roll one part again, with any unlocked parts that depend on it."""
    casting = Casting(catalog, roller)
    unlocked = [each for each in steps_for(hero) if each not in hero.locked]
    if part == "concept":
        if "origin" in hero.locked:
            raise WildshiftError("The origin is locked, and the concept goes with it.")
        wanted = {"concept", *unlocked} - {"powers"}
        plain = replace(explaining.unexplained(hero), telling=None)
        return roll_parts(plain, wanted, casting)
    rolled = roll_parts(hero, [part], casting)
    if rolled == hero and part in HAVE_TABLES:
        rolled = _from_the_tables(hero, part, casting)
    followers = FOLLOWERS.get(part, ()) if hero.telling else ()
    return roll_parts(rolled, [each for each in followers if each in unlocked], casting)


def _from_the_tables(hero: SuperT, part: str, casting: Casting) -> SuperT:
    """Roll a part as if the super had no story and no archetype."""
    sources = ("telling", "archetype") if isinstance(hero, Villain) else ("telling",)
    rolled = roll_parts(replace(hero, **dict.fromkeys(sources)), [part], casting)
    return replace(rolled, **{field: getattr(hero, field) for field in sources})


def fill_in(hero: SuperT, catalog: Catalog, roller: Roller) -> SuperT:
    """Roll whatever is still missing, and leave alone what the player has made."""
    casting = Casting(catalog, roller)
    made = {
        "powers": True,
        "concept": hero.concept or hero.origin,
        "origin": hero.origin,
        "motivation": hero.motivation,
        "qualities": quality_ranks_spent(hero),
        "weakness": hero.weaknesses,
        "stunt": hero.stunts,
        "face": hero.look,
        "uniform": hero.uniform,
        "alter ego": hero.alter_ego,
        "name": not hero.name.startswith((NEW_HERO.name, NEW_VILLAIN.name)),
    }
    if isinstance(hero, Villain):
        made |= {"tactics": hero.tactics, "way to beat": hero.beaten_by, "scheme": hero.scheme}
    missing = [part for part, value in made.items() if not value]
    return roll_parts(abilities.spend_power_ranks(hero, casting), missing, casting)


def _goon_fields(goon: Villain, wanted: Collection[str], casting: Casting) -> dict[str, Any]:
    """Each wanted part is taken from a fresh goon, which leaves most of them empty."""
    fresh = villains.roll_goon(goon, casting)
    fields = (field for part in wanted for field in FIELDS.get(part, (part,)))
    return {field: getattr(fresh, field) for field in fields}
