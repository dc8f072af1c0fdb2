"""Rolling a hero's powers a step at a time. Each step returns a new hero.

The pool of ranks is whatever the hero hasn't spent, so rolling and free editing can be mixed.
"""

from math import ceil
from typing import TypeVar

from msgspec.structs import replace

from wildshift.dice import Roller, parse
from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import Catalog
from wildshift.rules.supers.chart import CHART_DICE, power_type, result
from wildshift.rules.supers.hero import Power, PowerRoll, Quality, Super, SuperT
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import HEIGHTENED_RATE, power_budget, power_ranks_spent
from wildshift.rules.tables import Table

Ranked = TypeVar("Ranked", bound=Power | Quality)


def ranks_left(hero: Super) -> int:
    return max(0, power_budget(hero) - power_ranks_spent(hero))


def pending(hero: Super) -> PowerRoll | None:
    """The roll that is waiting for its ranks."""
    return hero.rolls[-1] if hero.rolls and hero.rolls[-1].ranks is None else None


def offers(hero: Super, catalog: Catalog) -> dict[int, int]:
    """For the pending roll, the MOD that each legal number of ranks would give.

    It is empty if the player must roll again.
    """
    roll = pending(hero)
    return _offers(hero, roll.result, catalog) if roll else {}


def _offers(hero: Super, name: str, catalog: Catalog) -> dict[int, int]:
    heightened = power_type(name, catalog).heightened
    owned = (q for q in hero.qualities if q.heightened) if heightened else hero.powers
    held = next((each.mod for each in owned if each.name == name), None)
    ladder = RANK_LADDERS[hero.ladder]

    def cost(mod: int) -> int:
        if heightened:
            return ceil(ladder.quality_cost(mod) / HEIGHTENED_RATE)
        return ladder.power_cost(mod)

    paid, lowest = (0, 0) if held is None else (cost(held), max(0, ladder.mod(held)))
    by_cost = {cost(mod) - paid: mod for mod in ladder.names if mod >= lowest}
    legal = {ranks: mod for ranks, mod in by_cost.items() if ranks <= ranks_left(hero)}
    return legal if any(legal) else {}


def can_roll(hero: Super, catalog: Catalog) -> bool:
    return ranks_left(hero) > 0 and not offers(hero, catalog)


def roll_power(hero: SuperT, catalog: Catalog, roller: Roller) -> SuperT:
    return with_dice(hero, roller.roll(parse(CHART_DICE), "Power chart").faces, catalog)


def with_dice(hero: SuperT, dice: tuple[int, ...], catalog: Catalog) -> SuperT:
    if not ranks_left(hero):
        raise WildshiftError("Every power rank is spent.")
    if not can_roll(hero, catalog):
        raise WildshiftError("Give the last roll its ranks first.")
    found = result(catalog.get_document(hero.chart, Table), dice)
    settled = hero.rolls[:-1] if pending(hero) else hero.rolls
    roll = PowerRoll(dice=(dice[0], dice[1], dice[2]), result=found)
    return replace(hero, rolls=(*settled, roll))


def assign(hero: SuperT, ranks: int, catalog: Catalog) -> SuperT:
    """Give the pending roll its ranks. A repeat adds to what is already held."""
    roll, offered = pending(hero), offers(hero, catalog)
    if roll is None or ranks not in offered:
        raise WildshiftError(f"That power can't take {ranks} ranks.")
    hero = replace(hero, rolls=(*hero.rolls[:-1], replace(roll, ranks=ranks)))
    return _with_mod(hero, roll.result, offered[ranks], catalog)


def reassignments(hero: Super, catalog: Catalog) -> list[tuple[str, int]]:
    """After the discard, each power still held with each number of ranks that it could take."""
    if pending(hero) or not any(roll.discarded for roll in hero.rolls):
        return []
    held = dict.fromkeys(roll.result for roll in hero.rolls if not roll.discarded)
    return [(name, ranks) for name in held for ranks in _offers(hero, name, catalog) if ranks]


def reassign(hero: SuperT, name: str, ranks: int, catalog: Catalog) -> SuperT:
    """Give ranks to a power that is already held. They are recorded on its last roll."""
    if (name, ranks) not in reassignments(hero, catalog):
        raise WildshiftError(f"{quoted(name)} can't take {ranks} more ranks.")
    rolls = list(hero.rolls)
    last = max(place for place, roll in enumerate(rolls) if roll.result == name)
    rolls[last] = replace(rolls[last], ranks=(rolls[last].ranks or 0) + ranks)
    mod = _offers(hero, name, catalog)[ranks]
    return _with_mod(replace(hero, rolls=tuple(rolls)), name, mod, catalog)


def _with_mod(hero: SuperT, name: str, mod: int, catalog: Catalog) -> SuperT:
    if power_type(name, catalog).heightened:
        quality = Quality(name=name, mod=mod, heightened=True)
        return replace(hero, qualities=_raised(hero.qualities, quality))
    return replace(hero, powers=_raised(hero.powers, Power(name=name, mod=mod)))


def discardable(hero: Super) -> list[str]:
    """The rolled powers that the one discard could take."""
    if any(roll.discarded for roll in hero.rolls):
        return []
    return list(dict.fromkeys(roll.result for roll in hero.rolls))


def discard(hero: SuperT, name: str) -> SuperT:
    """Give up a power, once. Its ranks go back to the pool."""
    if name not in discardable(hero):
        raise WildshiftError(f"{quoted(name)} can't be discarded: a hero discards one power, once.")
    return replace(
        hero,
        rolls=tuple(
            replace(roll, ranks=roll.ranks or 0, discarded=True) if roll.result == name else roll
            for roll in hero.rolls
        ),
        powers=tuple(power for power in hero.powers if power.name != name),
        qualities=tuple(q for q in hero.qualities if not (q.heightened and q.name == name)),
    )


def start_again(hero: SuperT) -> SuperT:
    """Clear everything that power ranks paid for."""
    qualities = tuple(quality for quality in hero.qualities if not quality.heightened)
    return replace(hero, rolls=(), powers=(), qualities=qualities)


def _raised(held: tuple[Ranked, ...], gained: Ranked) -> tuple[Ranked, ...]:
    for index, old in enumerate(held):
        if old.name == gained.name and _paid_by_powers(old):
            return (*held[:index], replace(old, mod=gained.mod), *held[index + 1 :])
    return (*held, gained)


def _paid_by_powers(ability: Power | Quality) -> bool:
    return isinstance(ability, Power) or ability.heightened
