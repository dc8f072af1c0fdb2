"""Counting a super's ranks: those spent from its budgets, and its Fight."""

from collections.abc import Iterator
from math import ceil

from wildshift.rules.figures import ZERO, Figure, counted
from wildshift.rules.supers.hero import Hero, Power, Quality, Super
from wildshift.rules.supers.ladders import RANK_LADDERS, RankLadder

POWER_RANKS = 6
QUALITY_RANKS = 10
HEIGHTENED_RATE = 2


def target_number(mod: int) -> int:
    return 7 + mod


def counted_mods(power: Power) -> list[int]:
    """The MODs that cost ranks and add to Fight. A suit's parts do; a Meta-Power's don't."""
    return [power.mod, *(part.mod for part in power.parts if power.form == "suit")]


def power_ranks_spent(hero: Super) -> int:
    ladder = RANK_LADDERS[hero.ladder]
    powers = sum(ladder.power_cost(mod) for power in hero.powers for mod in counted_mods(power))
    heightened = (ladder.quality_cost(each.mod) for each in hero.qualities if each.heightened)
    return powers + sum(ceil(cost / HEIGHTENED_RATE) for cost in heightened)


def quality_ranks_spent(hero: Super) -> int:
    ladder = RANK_LADDERS[hero.ladder]
    return sum(ladder.quality_cost(each.mod) for each in hero.qualities if not each.heightened)


def power_budget(hero: Super) -> int:
    return POWER_RANKS + _ranks_bought(hero, "Power")


def quality_budget(hero: Super) -> int:
    return QUALITY_RANKS + _ranks_bought(hero, "Quality")


def _ranks_bought(hero: Super, kind: str) -> int:
    advances = hero.advances if isinstance(hero, Hero) else ()
    return sum(each.ranks for each in advances if each.kind == kind)


def derived_fight(hero: Super, ladder: RankLadder = RANK_LADDERS["house"]) -> Figure:
    total = ZERO.plus(sum(ladder.steps(quality.mod) for quality in hero.qualities), "Qualities")
    for power in hero.powers:
        total = total.plus(sum(map(ladder.steps, counted_mods(power))), power.name or "a Power")
    return total if total.why else Figure(0, "Nothing is above Average")


def fight(hero: Super, ladder: RankLadder = RANK_LADDERS["house"]) -> Figure:
    """The super's Fight. One set by hand is scaled from the super's own ladder to `ladder`."""
    scaled = hero.fight and ceil(hero.fight * RANK_LADDERS[hero.ladder].step / ladder.step)
    return derived_fight(hero, ladder).overridden(scaled)


def free_powers(hero: Super) -> list[str]:
    """The rolled powers that are kept at Average for no ranks."""
    rolled = {roll.result for roll in hero.rolls if roll.ranks == 0 and not roll.discarded}
    held: list[Power | Quality] = [*hero.powers, *hero.qualities]
    return [each.name for each in held if each.name in rolled and each.mod == 0]


def ranks_lost(hero: Super) -> int:
    """Since its last rest."""
    return sum(ranks for _, ranks in hero.lost_ranks)


def warnings(hero: Super) -> Iterator[str]:
    """Broken budgets, which only heroes have, and parts that outrank their Meta-Power."""
    if isinstance(hero, Hero):
        for what, spent, budget in (
            ("Power", power_ranks_spent(hero), power_budget(hero)),
            ("Quality", quality_ranks_spent(hero), quality_budget(hero)),
        ):
            if spent > budget:
                yield f"{counted(spent - budget, f'{what} rank')} over the budget of {budget}."
        if len(free := free_powers(hero)) > 1:
            yield f"{len(free)} powers cost no ranks: {', '.join(free)}. One is the usual limit."
    for power in hero.powers:
        for part in power.parts:
            if power.form == "meta" and part.mod > power.mod:
                yield f"{part.name} outranks {power.name}, which caps it."
