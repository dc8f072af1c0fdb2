"""Rolling a super's Powers and Qualities in one click."""

from msgspec.structs import replace

from wildshift.errors import WildshiftError
from wildshift.rules.supers import roll_up
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.concepts import Words, contradicts, general, mentions, periods
from wildshift.rules.supers.hero import Quality, Super, SuperT, Villain
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import QUALITY_RANKS
from wildshift.rules.supers.stories import concept_of, facts_of, story_of
from wildshift.rules.supers.tags import Tags

RANK_SPREAD = (1, 2, 2, 2, 3, 3, 3, 4, 4, 6)
"""How many ranks a rolled power asks for. Most heroes end up with two to four powers."""
QUALITY_TAGS = {
    "fighting": Tags(role="both"),
    "temperaments": Tags(role="both", realm="mental", helps=("talk",)),
    "jobs": Tags(helps=("search",)),
    "connections": Tags(helps=("search", "talk")),
    "interests": Tags(helps=("search",)),
}
"""The kinds of Quality, named as their tables are, in the order that a super gets them."""
MAIN_QUALITIES = 4
"""A fifth is only an interest, and gets the lowest rank."""
TAGGED_BY_NAME = ("jobs", "interests")
MOST_ROLLS = 500


def roll_powers(hero: SuperT, casting: Casting) -> SuperT:
    return spend_power_ranks(roll_up.start_again(hero), casting)


def spend_power_ranks(hero: SuperT, casting: Casting) -> SuperT:
    for _ in range(MOST_ROLLS):
        if not roll_up.ranks_left(hero):
            return hero
        if offered := roll_up.offers(hero, casting.catalog):
            wanted = casting.roller.pick(RANK_SPREAD, "How many ranks")
            nearest = min(filter(None, offered), key=lambda ranks: abs(ranks - wanted))
            hero = roll_up.assign(hero, nearest, casting.catalog)
        else:
            hero = roll_up.roll_power(hero, casting.catalog, casting.roller)
    raise WildshiftError("This chart has too few powers to spend every rank on.")


def roll_qualities(hero: SuperT, casting: Casting) -> SuperT:
    """A way of fighting, a temperament, a job and so on, which share the ranks at random."""
    spread = casting.roller.pick(
        RANK_LADDERS[hero.ladder].quality_spreads, f"How the {QUALITY_RANKS} Quality ranks divide"
    )
    main, least = spread[:MAIN_QUALITIES], spread[MAIN_QUALITIES:]
    mods = [*casting.roller.pick_several(main, len(main), "Ranks for the next Quality"), *least]
    hero = replace(hero, qualities=tuple(each for each in hero.qualities if each.heightened))
    told, rolled = _told_qualities(hero, casting), []
    for kind, mod in zip(QUALITY_TAGS, mods, strict=False):
        table = table_for(hero, kind)
        options = [name for name in told.get(kind, ()) if name]
        if options and not casting.is_replaced(table):
            name = casting.pick(options)
        else:
            name = casting.roll_on(table, facts_of(hero))
        rolled.append(Quality(name=name, mod=mod, tags=_tags(kind, name)))
    qualities = sorted([*rolled, *hero.qualities], key=lambda quality: -quality.mod)
    return replace(hero, qualities=tuple(qualities))


def table_for(hero: Super, name: str) -> str:
    """The id of a table. Heroes and villains share three, and have their own of the rest."""
    if name in ("jobs", "fighting", "interests"):
        return f"table/{name}"
    return f"table/{'villain' if isinstance(hero, Villain) else 'hero'}-{name}"


def _tags(kind: str, name: str) -> Tags:
    """A job or an interest helps with the tasks that its name suggests."""
    tasks = tuple(task for task, words in general().helps.items() if mentions(name, words))
    return Tags(helps=tasks) if tasks and kind in TAGGED_BY_NAME else QUALITY_TAGS[kind]


def _told_qualities(hero: Super, casting: Casting) -> dict[str, Words]:
    """The choices that its story and concept give for each kind of Quality."""
    story, concept = story_of(hero, casting.catalog), concept_of(hero)
    told: dict[str, Words] = {}
    if story:
        told["jobs"], told["temperaments"] = (story.job,), (story.temperament,)
        told["fighting"], told["connections"] = (story.fighting,), (story.connection,)
    if story and concept:
        pastimes = (*concept.interests, *casting.shuffled(periods()[hero.period].interests)[:2])
        told["interests"] = tuple(e for e in pastimes if not contradicts(e, [story.weakness]))
    return told
