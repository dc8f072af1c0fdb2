"""Whole heroes and villains in one click. Each step returns a new one."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.ruleset import RankLadderName
from wildshift.rules.supers import roll_up
from wildshift.rules.supers.chart import power_type
from wildshift.rules.supers.hero import Hero, PowerType, Quality, Stunt, Super, Villain
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import QUALITY_RANKS, quality_ranks_spent
from wildshift.rules.supers.tags import Tags
from wildshift.rules.tables import roll_different, roll_on

S = TypeVar("S", bound=Super)

RANK_SPREAD = (1, 2, 2, 2, 3, 3, 3, 4, 4, 6)
"""How many ranks a rolled power asks for. Most heroes end up with two to four powers."""
QUALITY_TAGS = {
    "fighting": Tags(role="both"),
    "temperaments": Tags(role="both", realm="mental"),
    "jobs": Tags(),
    "interests": Tags(),
    "connections": Tags(),
}
MOST_ROLLS = 500
NEW_HERO = Hero(name="New hero")
NEW_VILLAIN = Villain(name="New villain")


def roll_hero(
    chart: str, catalog: Catalog, roller: Roller, ladder: RankLadderName = "house"
) -> Hero:
    return fill_in(replace(NEW_HERO, chart=chart, ladder=ladder), catalog, roller)


def fill_in(hero: S, catalog: Catalog, roller: Roller) -> S:
    """Roll whatever is still missing, and leave alone what the player has made."""
    steps: list[tuple[object, Callable[[S, Catalog, Roller], S]]] = [
        (quality_ranks_spent(hero), roll_qualities),
        (hero.weaknesses, roll_weakness),
        (hero.motivation, roll_motivation),
        (hero.origin, roll_origin),
        (hero.uniform, roll_uniform),
        (hero.stunts, roll_stunt),
        (hero.alter_ego, roll_alter_ego),
        (not hero.name.startswith((NEW_HERO.name, NEW_VILLAIN.name)), roll_name),
    ]
    hero = spend_power_ranks(hero, catalog, roller)
    for done, step in steps:
        hero = hero if done else step(hero, catalog, roller)
    return hero


def roll_powers(hero: S, catalog: Catalog, roller: Roller) -> S:
    return spend_power_ranks(roll_up.start_again(hero), catalog, roller)


def spend_power_ranks(hero: S, catalog: Catalog, roller: Roller) -> S:
    for _ in range(MOST_ROLLS):
        if not roll_up.ranks_left(hero):
            return hero
        if offered := roll_up.offers(hero, catalog):
            wanted = roller.pick(RANK_SPREAD, "How many ranks")
            nearest = min(filter(None, offered), key=lambda ranks: abs(ranks - wanted))
            hero = roll_up.assign(hero, nearest, catalog)
        else:
            hero = roll_up.roll_power(hero, catalog, roller)
    raise WildshiftError("This chart has too few powers to spend every rank on.")


def roll_qualities(hero: S, catalog: Catalog, roller: Roller, *, job: str | None = None) -> S:
    """A job, a way of fighting, a temperament and so on, which share the ranks at random."""
    spread = roller.pick(
        RANK_LADDERS[hero.ladder].quality_spreads, f"How the {QUALITY_RANKS} Quality ranks divide"
    )
    mods = roller.pick_several(spread, len(spread), "Ranks for the next Quality")
    rolled = [
        Quality(
            name=job if job and table == "jobs" else roll_on(_table(hero, table), catalog, roller),
            mod=mod,
            tags=tags,
        )
        for (table, tags), mod in zip(QUALITY_TAGS.items(), mods, strict=False)
    ]
    kept = [quality for quality in hero.qualities if quality.heightened]
    return replace(hero, qualities=tuple(sorted(rolled + kept, key=lambda quality: -quality.mod)))


def roll_weakness(hero: S, catalog: Catalog, roller: Roller) -> S:
    return replace(hero, weaknesses=(roll_on(_table(hero, "weaknesses"), catalog, roller),))


def roll_motivation(hero: S, catalog: Catalog, roller: Roller) -> S:
    return replace(hero, motivation=roll_on(_table(hero, "motivations"), catalog, roller))


def roll_origin(hero: S, catalog: Catalog, roller: Roller) -> S:
    return replace(
        hero, origin=roll_on(f"table/origins-{best_power(hero, catalog).theme}", catalog, roller)
    )


def roll_uniform(hero: S, catalog: Catalog, roller: Roller) -> S:
    main, trim = roll_different("table/colours", 2, catalog, roller)
    cut = roll_on("table/uniforms", catalog, roller)
    emblem = best_power(hero, catalog).emblem or "a plain star"
    return replace(hero, uniform=f"{cut}, in {main} and {trim}, with {emblem} as its emblem.")


def roll_stunt(hero: S, catalog: Catalog, roller: Roller) -> S:
    """The stunt that goes with the best power."""
    name, _, text = best_power(hero, catalog).stunt.partition(": ")
    return replace(hero, stunts=(Stunt(name=name, text=text, signature=True),) if name else ())


def roll_alter_ego(hero: S, catalog: Catalog, roller: Roller) -> S:
    names = (roll_on(f"table/{table}", catalog, roller) for table in ("first-names", "surnames"))
    return replace(hero, alter_ego=" ".join(names))


def roll_name(hero: S, catalog: Catalog, roller: Roller, *, aliases: Sequence[str] = ()) -> S:
    """Roll an alias that fits the best power, and a style for it such as "Captain …"."""
    alias = roller.pick(aliases or best_power(hero, catalog).aliases or ("Enigma",), "Alias")
    style = roll_on(_table(hero, "styles"), catalog, roller)
    return replace(hero, name=style.replace("…", alias))


def _table(hero: Super, name: str) -> str:
    """The id of a table. Heroes and villains share three, and have their own of the rest."""
    if name in ("jobs", "fighting", "interests"):
        return f"table/{name}"
    return f"table/{'villain' if isinstance(hero, Villain) else 'hero'}-{name}"


def best_power(hero: Super, catalog: Catalog) -> PowerType:
    ranked = [(power.mod, power.name) for power in hero.powers]
    ranked += [(quality.mod // 2, quality.name) for quality in hero.qualities if quality.heightened]
    return power_type(max(ranked, key=lambda pair: pair[0], default=(0, ""))[1], catalog)
