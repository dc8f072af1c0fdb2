"""Spending MAX on new ranks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import loosely
from wildshift.rules.supers.concepts import general
from wildshift.rules.supers.hero import (
    TOP_MOD,
    Ability,
    AbilityT,
    Advance,
    Hero,
    Power,
    Quality,
    SubPower,
)
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import power_ranks_spent, quality_ranks_spent

Kind = Literal["Quality", "Power"]


@dataclass(frozen=True)
class Offer:
    """One step up that a hero could buy, and the hero with it, before it is paid for."""

    advance: Advance
    raised: Hero


def offers(hero: Hero) -> Iterator[Offer]:
    """One for each Power, part of a suit and Quality that can go higher, affordable or not."""
    for place, power in enumerate(hero.powers):
        for ability, whole in _raised_powers(power, hero):
            powers = (*hero.powers[:place], whole, *hero.powers[place + 1 :])
            yield _offer(hero, replace(hero, powers=powers), ability)
    for place, quality in enumerate(hero.qualities):
        if quality.mod < TOP_MOD:
            raised = _raised(quality, hero)
            qualities = (*hero.qualities[:place], raised, *hero.qualities[place + 1 :])
            yield _offer(hero, replace(hero, qualities=qualities), raised)


def offer_of_new(hero: Hero, kind: Kind, name: str) -> Offer:
    """A Quality or Power that the hero lacks, one step above Average."""
    name, mod = name.strip(), RANK_LADDERS[hero.ladder].step
    if kind == "Power":
        power = Power(name=name, mod=mod)
        return _offer(hero, replace(hero, powers=(*hero.powers, power)), power)
    quality = Quality(name=name, mod=mod)
    return _offer(hero, replace(hero, qualities=(*hero.qualities, quality)), quality)


def buy_new(hero: Hero, kind: Kind, name: str) -> Hero:
    if not name.strip():
        raise WildshiftError(f"Give the new {kind} a name.")
    held: list[Power | Quality] = [*hero.powers, *hero.qualities]
    if any(loosely(each.name) == loosely(name) for each in held):
        raise WildshiftError(f"{hero.name} has {quoted(name)} already. Raise it instead.")
    return buy(offer_of_new(hero, kind, name))


def buy(offer: Offer) -> Hero:
    """MAX can't be spent down to nothing, and points above the new MAX are lost."""
    hero, advance = offer.raised, offer.advance
    left = hero.max_points - advance.cost
    if left < 1:
        raise WildshiftError(
            f"That costs {advance.cost} MAX. {hero.name} has {hero.max_points}, and must keep 1."
        )
    advances = (*hero.advances, advance)
    return replace(hero, max_points=left, points=min(hero.points, left), advances=advances)


def describe(advance: Advance, hero: Hero) -> str:
    """Such as "Flight to Remarkable [+3], for 4 MAX"."""
    rank = RANK_LADDERS[hero.ladder].name(advance.mod)
    return f"{advance.name} to {rank}, for {advance.cost} MAX"


def _offer(hero: Hero, raised: Hero, ability: Ability) -> Offer:
    """A Heightened Quality is priced as any Quality is, but counts against the Powers' budget."""
    prices = general().max_for_a_rank
    power_ranks = power_ranks_spent(raised) - power_ranks_spent(hero)
    quality_ranks = quality_ranks_spent(raised) - quality_ranks_spent(hero)
    if isinstance(ability, Quality):
        cost = prices["Quality"] * RANK_LADDERS[hero.ladder].step
    else:
        cost = prices["Power"] * max(1, power_ranks)
    kind: Kind = "Quality" if isinstance(ability, Quality) and not ability.heightened else "Power"
    ranks = power_ranks + quality_ranks
    advance = Advance(kind=kind, name=ability.name, mod=ability.mod, ranks=ranks, cost=cost)
    return Offer(advance, raised)


def _raised_powers(power: Power, hero: Hero) -> Iterator[tuple[SubPower, Power]]:
    """What rises, and the whole Power after it. A Meta-Power's best parts rise with it."""
    if power.mod < TOP_MOD:
        whole = _raised(power, hero)
        if power.form == "meta":
            best = max((part.mod for part in power.parts), default=0)
            parts = (_raised(e, hero) if e.mod == best < whole.mod else e for e in power.parts)
            whole = replace(whole, parts=tuple(parts))
        yield whole, whole
    for place, part in enumerate(power.parts):
        if power.form == "suit" and part.mod < TOP_MOD:
            raised = _raised(part, hero)
            suit = (*power.parts[:place], raised, *power.parts[place + 1 :])
            yield raised, replace(power, parts=suit)


def _raised(ability: AbilityT, hero: Hero) -> AbilityT:
    ladder = RANK_LADDERS[hero.ladder]
    return replace(ability, mod=ladder.mod(ability.mod) + ladder.step)
