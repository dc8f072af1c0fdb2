"""What rolling a villain adds to rolling a hero: a tier, an archetype, tactics and a scheme."""

from msgspec.structs import replace

from wildshift.rules.supers import abilities, advice, explaining, parts, roll_up
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.chart import power_type, shares
from wildshift.rules.supers.concepts import general, slug
from wildshift.rules.supers.hero import TOP_MOD, AbilityT, Power, Quality, SubPower, Tier, Villain
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.stories import (
    archetype_of,
    choose_story,
    concept_of,
    costume_for,
    ranked_powers,
    story_of,
)
from wildshift.rules.tables import Table

POINTS: dict[Tier, tuple[int, int]] = {"goon": (0, 0), "second-class": (5, 10), "master": (5, 10)}
MASTERY = 2
"""What a master adds to each Power, and to the best two Qualities."""
GOON_RANKS = (1, 2, 2, 3)


def with_tier(villain: Villain, tier: Tier) -> Villain:
    points, most = POINTS[tier]
    return replace(villain, tier=tier, points=points, max_points=most)


def roll_powers(villain: Villain, casting: Casting) -> Villain:
    """An archetype gives its own powers and an extra. Any master has two, and higher ranks."""
    villain, archetype = roll_up.start_again(villain), archetype_of(villain, casting.catalog)
    is_master = villain.tier == "master"
    if archetype:
        villain = replace(villain, powers=archetype.powers)
        extras = casting.roller.pick_several(archetype.extras, 2 if is_master else 1, "Extra power")
    else:
        villain = abilities.roll_powers(villain, casting)
        extras = _masters_extras(villain, casting) if is_master else []
    villain = replace(villain, powers=(*villain.powers, *(Power(name=n, mod=2) for n in extras)))
    if not is_master:
        return villain
    powers = (
        replace(_raised_to_master(power), parts=tuple(map(_raised_to_master, power.parts)))
        for power in villain.powers
    )
    qualities = (_raised_to_master(each) if each.heightened else each for each in villain.qualities)
    return replace(villain, powers=tuple(powers), qualities=tuple(qualities), rolls=())


def roll_qualities(villain: Villain, casting: Casting) -> Villain:
    villain = abilities.roll_qualities(villain, casting)
    if villain.tier != "master":
        return villain
    best = [each for each in villain.qualities if not each.heightened][:2]
    qualities = (_raised_to_master(each) if each in best else each for each in villain.qualities)
    return replace(villain, qualities=tuple(qualities))


def roll_stunts(villain: Villain, casting: Casting) -> Villain:
    archetype = archetype_of(villain, casting.catalog)
    if archetype and archetype.stunts:
        return replace(villain, stunts=(casting.pick(archetype.stunts),))
    return explaining.roll_stunts(villain, casting)


def roll_origin(villain: Villain, casting: Casting) -> Villain:
    """The wound and the lines come with the origin."""
    villain, story = parts.roll_origin(villain, casting), story_of(villain, casting.catalog)
    return replace(villain, wound=story.wound, lines=story.lines) if story else villain


def roll_scheme(villain: Villain, casting: Casting) -> Villain:
    table = f"table/schemes-{parts.theme_of(villain, casting)}"
    return replace(villain, scheme=parts.told_or_rolled(villain, "scheme", table, casting))


def roll_tactics(villain: Villain, casting: Casting) -> Villain:
    """The story's words, and then what its ranks say."""
    catalog = casting.catalog
    story = story_of(villain, catalog)
    weapons = [each for each in advice.best_attack(villain, catalog) if isinstance(each, SubPower)]
    table = "table/villain-tactics" if weapons else "table/villain-wiles"
    named = [each.name for each in weapons or ranked_powers(villain)]
    habit = parts.told_or_rolled(villain, "tactics", table, casting)
    habit = habit.replace("…", named[0] if named else "cunning")
    villain = replace(villain, targets=story.targets if story else None)
    return replace(villain, tactics=" ".join([habit, *advice.habits(villain, catalog)]))


def roll_way_to_beat(villain: Villain, casting: Casting) -> Villain:
    """How to use the story's Weakness, if it still has that, and what its defences leave open."""
    story = story_of(villain, casting.catalog)
    ruse = story.beaten_by if story and story.weakness in villain.weaknesses else ""
    return replace(villain, beaten_by=f"{ruse} {advice.opening(villain, casting.catalog)}".strip())


def roll_goon(goon: Villain, casting: Casting) -> Villain:
    """A goon has one Quality, a name and a habit, and no story."""
    archetype = archetype_of(goon, casting.catalog)
    names = casting.shuffled((archetype and archetype.goons) or casting.rows("table/goons"))
    places = casting.shuffled(general().districts)
    names += [f"{name} from {place}" for place in places for name in names]
    quality = Quality(
        name=casting.roll_on("table/fighting"),
        mod=RANK_LADDERS[goon.ladder].mod(casting.roller.pick(GOON_RANKS, "Its rank")),
        tags=abilities.QUALITY_TAGS["fighting"],
    )
    return Villain(
        name=casting.free_name(names),
        qualities=(quality,),
        tactics=casting.roll_on("table/goon-tactics"),
    )


def _masters_extras(villain: Villain, casting: Casting) -> list[str]:
    """An attack and a defence from its chart, which its likely concept explains if possible."""
    catalog, held = casting.catalog, [each.name for each in ranked_powers(villain)]
    telling = choose_story(villain, casting, same_concept="concept" in villain.locked, gender=None)
    concept = concept_of(replace(villain, telling=telling))
    explained = concept.powers if concept else {}
    listed = shares(catalog.get_document(villain.chart, Table))
    types = [power_type(name, catalog) for name in listed if not costume_for(Power(name=name))]
    extras: list[str] = []
    for role in ("attack", "defence"):
        fitting = [each for each in types if each.conflict.role == role and not each.heightened]
        new = [each for each in fitting if each.name not in held]
        if options := [each for each in new if slug(each.name) in explained] or new:
            extras.append(casting.pick(options).name)
    return extras


def _raised_to_master(ability: AbilityT) -> AbilityT:
    return replace(ability, mod=min(TOP_MOD, ability.mod + MASTERY))
