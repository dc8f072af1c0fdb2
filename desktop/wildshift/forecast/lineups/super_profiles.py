"""Heroes and villains as the kernel plays them."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from wildshift.dice import Dice
from wildshift.forecast.lineups.lines import build_line
from wildshift.kernel.lineup import Targeting
from wildshift.kernel.supers.lineup import (
    NO_ABILITY,
    AbilityProfile,
    Effect,
    Knack,
    Limit,
    StuntProfile,
    SuperProfile,
)
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.hero import Power, Quality, Stunt, SubPower, Super, Villain
from wildshift.rules.supers.ladders import RANK_LADDERS, RankLadder
from wildshift.rules.supers.rank_totals import derived_fight, fight
from wildshift.rules.supers.stunts import as_played
from wildshift.rules.supers.tags import ON_HIT_KNACKS, TASKS, StuntEffect, Tags, Task

ANY_TASK = 1 << len(TASKS)
"""The bit that every ability has, if it can be rolled with."""


def task_bits(tasks: Iterable[Task]) -> int:
    return sum(1 << list(TASKS).index(task) for task in set(tasks))


def build_super_profile(
    member: Member,
    who: Super,
    side: int,
    rules: RuleSet,
    exploits: Collection[str],
    catalog: Catalog,
) -> SuperProfile:
    """`exploits` are the Weaknesses and Limitations that bite in this scene."""
    ladder = RANK_LADDERS[rules.ranks]
    total = max(1, member.hp or fight(who, ladder).value)
    spare = max(0, total - derived_fight(who, ladder).value)
    abilities = _with_losses(_abilities(who, spare, ladder, exploits, catalog), who)
    stunts = [as_played(each, catalog) for each in who.stunts if not each.gains]
    lowered = catalog.conflict_numbers.improvised_ranks * ladder.step
    line = build_line(member, side, who.name, Dice(bonus=total))
    tier = who.tier if isinstance(who, Villain) else None
    return SuperProfile(
        line=replace(line, unplayed=tuple(_unplayed(who, stunts, abilities, exploits, catalog))),
        abilities=abilities,
        points=who.points,
        max_points=who.max_points,
        stunts=tuple(
            build_stunt(
                each.name or "a Stunt",
                each.does or "bonus",
                _place_of(each.power, abilities),
                0 if each.signature else lowered,
            )
            for each in stunts
            if each.does or each.signature
        ),
        growth_stunt=next((each.name or "a Stunt" for each in who.stunts if each.gains), ""),
        weakness=_biting_weakness(member, who, exploits),
        is_goon=tier == "goon",
        is_master=tier == "master" and rules.master_villains,
        targets=Targeting(who.targets) if who.targets else None,
    )


def build_stunt(name: str, does: StuntEffect, ability: int, lowered: int) -> StuntProfile:
    """`ability` is the place of the one that it uses."""
    is_knack = does in ON_HIT_KNACKS
    return StuntProfile(
        name=name,
        effect=Effect.KNACK if is_knack else Effect(does),
        knack=Knack(does) if is_knack else Knack.NONE,
        ability=ability,
        lowered=0 if ability == NO_ABILITY else lowered,
    )


def _place_of(name: str, abilities: Sequence[AbilityProfile]) -> int:
    """A Stunt of a suit or a Meta-Power uses its best attacking part."""
    for place, ability in enumerate(abilities):
        if place and name and ability.name.casefold() == name.casefold():
            parts = [n for n, part in enumerate(abilities) if part.part_of == place]
            return max(
                parts, key=lambda n: (abilities[n].attacks, abilities[n].ranks), default=place
            )
    return NO_ABILITY


def _biting_weakness(member: Member, who: Super, exploits: Collection[str]) -> str:
    biting = [each for each in who.weaknesses if each and (member.weakened or each in exploits)]
    return next(iter(biting), "a Weakness" if member.weakened else "")


def _unplayed(
    who: Super,
    stunts: Sequence[Stunt],
    abilities: Sequence[AbilityProfile],
    exploits: Collection[str],
    catalog: Catalog,
) -> Iterator[str]:
    for ability in who.rolls_with:
        if ability.name and not tags_of(ability, catalog).matters:
            yield ability.name
    for stunt in stunts:
        if stunt.name and not stunt.does:
            yield f"{stunt.name} (played as a stronger attack)" if stunt.signature else stunt.name
    if not any(each.knack is Knack.FEEDS for each in abilities):
        yield from (stunt.name for stunt in who.stunts if stunt.gains and stunt.name)
    for power in who.powers:
        for each in (power, *power.parts):
            is_repair = each is power and not power.second_wind
            if each.limitation and not (each.limit or each.limitation in exploits or is_repair):
                yield f"the Limitation of {each.name}"


def _abilities(
    who: Super, spare: int, ladder: RankLadder, exploits: Collection[str], catalog: Catalog
) -> list[AbilityProfile]:
    """Saved conflicts know an ability by its place here, so the order must not change."""

    def build(source: Quality | SubPower, tags: Tags | None = None) -> AbilityProfile:
        ability = _ability(source.name, tags or tags_of(source, catalog), ladder.steps(source.mod))
        if isinstance(source, Quality):
            return ability
        limit = "exploited" if source.limitation and source.limitation in exploits else source.limit
        limitation = source.limitation or f"the Limitation of {source.name}"
        return replace(ability, is_power=True, limit=Limit(limit or "none"), limitation=limitation)

    def with_parts(power: Power, place: int) -> list[AbilityProfile]:
        """A suit defends with its own rank."""
        if power.form == "single":
            return [build(power)]
        whole = build(power, Tags(role="defence" if power.form == "suit" else "none"))
        capped = power.form == "meta"
        parts = (replace(build(part), part_of=place, capped=capped) for part in power.parts)
        return [replace(whole, tasks=0), *parts]

    found = [AbilityProfile(name="Fight", ranks=spare, most_ranks=spare)]
    found += map(build, who.qualities)
    for power in who.powers:
        found += (replace(each, mends=power.second_wind) for each in with_parts(power, len(found)))
    gains = (gain for stunt in who.stunts if stunt.signature for gain in stunt.gains)
    return [*found, *(replace(build(gain), ranks=0) for gain in gains)]


def _ability(name: str, tags: Tags, ranks: int) -> AbilityProfile:
    return AbilityProfile(
        name=name,
        attacks=tags.attacks,
        defends=tags.defends,
        physical=tags.realm == "physical",
        super_scale=tags.scale == "super",
        knack=Knack(tags.knack or "none"),
        area=tags.area,
        tasks=task_bits(tags.tasks) | ANY_TASK,
        ranks=ranks,
        most_ranks=ranks,
    )


def _with_losses(abilities: Sequence[AbilityProfile], who: Super) -> tuple[AbilityProfile, ...]:
    """The abilities, less the ranks that earlier scenes took from them."""
    owed: Counter[str] = Counter()
    for name, ranks in who.lost_ranks:
        owed[name] += ranks
    found = []
    for ability in abilities:
        lost = 0 if ability.capped else min(ability.ranks, owed[ability.name])
        owed[ability.name] -= lost
        found.append(replace(ability, lost=lost))
    return tuple(found)
