"""Making profiles of heroes and villains."""

from collections.abc import Iterator

from msgspec.structs import replace

from wildshift.combat.profiles import Profile
from wildshift.combat.supers.abilities import Ability, Talents
from wildshift.dice import Dice
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.hero import Quality, SubPower, Super
from wildshift.rules.supers.ladders import RANK_LADDERS, RankLadder
from wildshift.rules.supers.ranks import derived_fight, fight
from wildshift.rules.supers.tags import Tags


def super_profile(member: Member, hero: Super, rules: RuleSet, catalog: Catalog) -> Profile:
    """Hit points stand for Fight."""
    ladder, numbers = RANK_LADDERS[rules.ranks], catalog.conflict_numbers
    total = max(1, member.hp or fight(hero, ladder).value)
    abilities = _abilities(hero, ladder, catalog, total - derived_fight(hero, ladder).value)
    signatures = [stunt for stunt in hero.stunts if stunt.signature]
    talents = Talents(
        abilities=abilities,
        losing_order=_losing_order(abilities),
        step=ladder.step,
        points=hero.points,
        max_points=hero.max_points,
        stunt=next((each.name or "a Stunt" for each in signatures if not each.gains), None),
        growth=next((each.name or "a Stunt" for each in signatures if each.gains), None),
        penalty=numbers.weakness_penalty * member.weakened,
        targets=hero.targets,
        numbers=numbers,
    )
    unplayed = [each.name for each in _rolled_with(hero) if not tags_of(each, catalog).matters]
    unplayed += [stunt.name for stunt in hero.stunts if not stunt.signature]
    return Profile(
        name=hero.name,
        hit_points=Dice(bonus=total),
        talents=talents,
        unplayed=tuple(filter(None, unplayed)),
    )


def _rolled_with(hero: Super) -> Iterator[Quality | SubPower]:
    """A Meta-Power or a suit rolls with its parts only."""
    yield from hero.qualities
    for power in hero.powers:
        yield from (power,) if power.form == "single" else power.parts


def _abilities(
    hero: Super, ladder: RankLadder, catalog: Catalog, spare: int
) -> tuple[Ability, ...]:
    def ability(
        source: Quality | SubPower,
        *,
        whole: int | None = None,
        mends: bool = True,
        grows: bool = False,
    ) -> Ability:
        steps = ladder.steps(source.mod)
        return Ability(
            name=source.name,
            tags=tags_of(source, catalog),
            power=not isinstance(source, Quality),
            steps=0 if grows else steps,
            most=steps,
            capped_by=whole,
            mends=mends,
        )

    # The ranks that an override adds belong to no ability, and are lost first.
    found = [
        Ability(name="Fight", tags=Tags(), power=False, steps=max(0, spare), most=max(0, spare))
    ]
    found += map(ability, hero.qualities)
    for power in hero.powers:
        if power.form == "single":
            found.append(ability(power, mends=power.second_wind))
            continue
        whole = len(found) if power.form == "meta" else None
        found.append(ability(replace(power, tags=Tags()), mends=power.second_wind))
        found += (ability(part, whole=whole, mends=power.second_wind) for part in power.parts)
    found += (
        ability(gain, grows=True) for each in hero.stunts if each.signature for gain in each.gains
    )
    return tuple(found)


def _losing_order(abilities: tuple[Ability, ...]) -> tuple[int, ...]:
    """First what does nothing, then what something better stands in for, then the rest."""

    def worth(place: int) -> int:
        own = abilities[place]
        if own.tags.knack:
            return 3
        if any(part.capped_by == place and part.tags.matters for part in abilities):
            return 3
        rivals = (
            other
            for index, other in enumerate(abilities)
            if (other.most, -index) > (own.most, -place)
            and (other.power, other.tags.realm) == (own.power, own.tags.realm)
        )
        outdone = any(other.tags.role in ("both", own.tags.role) for other in rivals)
        return 0 if not own.tags.matters else 1 if outdone else 2

    holders = (
        place for place, each in enumerate(abilities) if each.capped_by is None and each.most
    )
    return tuple(
        sorted(holders, key=lambda place: (worth(place), place > 0, not abilities[place].mends))
    )
