"""Ranks, budgets and Fight."""

from collections.abc import Iterator

from wildshift.rules.figures import ZERO, Figure, counted
from wildshift.rules.supers.hero import Hero, Power, Super

RANK_NAMES = ("Average", "Good", "Excellent", "Remarkable", "Incredible", "Amazing", "Monstrous")
POWER_RANKS = 6
QUALITY_RANKS = 10
HEIGHTENED_RATE = 2


def rank_name(mod: int) -> str:
    return f"{RANK_NAMES[mod]} [+{mod}]"


def target_number(mod: int) -> int:
    return 7 + mod


def power_cost(power: Power) -> int:
    """A Meta-Power counts once; a suit counts its own rank and its parts."""
    return power.mod + (sum(part.mod for part in power.parts) if power.form == "suit" else 0)


def power_ranks_spent(hero: Super) -> int:
    heightened = (quality.mod for quality in hero.qualities if quality.heightened)
    return sum(map(power_cost, hero.powers)) + sum(-(-mod // HEIGHTENED_RATE) for mod in heightened)


def quality_ranks_spent(hero: Super) -> int:
    return sum(quality.mod for quality in hero.qualities if not quality.heightened)


def derived_fight(hero: Super) -> Figure:
    total = ZERO.plus(sum(quality.mod for quality in hero.qualities), "Qualities")
    for power in hero.powers:
        total = total.plus(power_cost(power), power.name or "unnamed Power")
    return total if total.why else Figure(0, "Nothing is above Average")


def fight(hero: Super) -> Figure:
    return derived_fight(hero).overridden(hero.fight)


def warnings(hero: Super) -> Iterator[str]:
    """Broken budgets, which only heroes have, and parts that outrank their Meta-Power."""
    if isinstance(hero, Hero):
        for what, spent, budget in (
            ("Power", power_ranks_spent(hero), POWER_RANKS),
            ("Quality", quality_ranks_spent(hero), QUALITY_RANKS),
        ):
            if spent > budget:
                yield f"{counted(spent - budget, f'{what} rank')} over the budget of {budget}."
    for power in hero.powers:
        for part in power.parts:
            if power.form == "meta" and part.mod > power.mod:
                yield f"{part.name} outranks {power.name}, which caps it at +{power.mod}."
