"""Heroes and villains as the kernel plays them."""

from collections.abc import Iterator
from dataclasses import replace

from wildshift.dice import Dice
from wildshift.forecast.lineups.lines import build_line
from wildshift.kernel.lineup import Targeting
from wildshift.kernel.supers.lineup import AbilityProfile, Knack, SuperProfile
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.hero import Quality, SubPower, Super
from wildshift.rules.supers.ladders import RANK_LADDERS, RankLadder
from wildshift.rules.supers.rank_totals import derived_fight, fight
from wildshift.rules.supers.tags import Tags

_PLAYED = {knack.value for knack in Knack}


def _is_played(tags: Tags) -> bool:
    return tags.knack in _PLAYED if tags.knack else tags.role != "none"


def build_super_profile(
    member: Member, who: Super, side: int, rules: RuleSet, catalog: Catalog
) -> SuperProfile:
    ladder = RANK_LADDERS[rules.ranks]
    total = max(1, member.hp or fight(who, ladder).value)
    spare = max(0, total - derived_fight(who, ladder).value)
    signatures = [stunt for stunt in who.stunts if stunt.signature]
    unplayed = [each.name for each in _rolled_with(who) if not _is_played(tags_of(each, catalog))]
    unplayed += [stunt.name for stunt in who.stunts if not stunt.signature]
    unplayed += [each.limitation for each in who.powers if each.limit]
    line = build_line(member, side, who.name, Dice(bonus=total))
    return SuperProfile(
        line=replace(line, unplayed=tuple(name for name in unplayed if name)),
        abilities=_abilities(who, spare, ladder, catalog),
        points=who.points,
        max_points=who.max_points,
        stunt=next((each.name or "a Stunt" for each in signatures if not each.gains), None),
        growth_stunt=next((each.name or "a Stunt" for each in signatures if each.gains), None),
        penalty=catalog.conflict_numbers.weakness_penalty if member.weakened else 0,
        targets=Targeting(who.targets) if who.targets else None,
    )


def _rolled_with(who: Super) -> Iterator[Quality | SubPower]:
    """A Meta-Power or a suit rolls with its parts only."""
    yield from who.qualities
    for power in who.powers:
        yield from (power,) if power.form == "single" else power.parts


def _abilities(
    who: Super, spare: int, ladder: RankLadder, catalog: Catalog
) -> tuple[AbilityProfile, ...]:
    """Saved conflicts know an ability by its place here, so the order must not change."""

    def build(source: Quality | SubPower, *, mends: bool = True) -> AbilityProfile:
        tags, is_power = tags_of(source, catalog), not isinstance(source, Quality)
        return _ability(source.name, tags, ladder.steps(source.mod), is_power=is_power, mends=mends)

    found = [_ability("Fight", Tags(), spare, is_power=False, mends=True)]
    found += map(build, who.qualities)
    for power in who.powers:
        mends = power.second_wind
        if power.form == "single":
            found.append(build(power, mends=mends))
            continue
        whole = len(found) if power.form == "meta" else None
        ranks = ladder.steps(power.mod)
        found.append(_ability(power.name, Tags(), ranks, is_power=True, mends=mends))
        found += (replace(build(part, mends=mends), capped_by=whole) for part in power.parts)
    gains = (gain for stunt in who.stunts if stunt.signature for gain in stunt.gains)
    return (*found, *(replace(build(gain), ranks=0) for gain in gains))


def _ability(name: str, tags: Tags, ranks: int, *, is_power: bool, mends: bool) -> AbilityProfile:
    return AbilityProfile(
        name=name,
        is_power=is_power,
        attacks=tags.attacks,
        defends=tags.defends,
        physical=tags.realm == "physical",
        super_scale=tags.scale == "super",
        knack=Knack(tags.knack) if tags.knack in _PLAYED else Knack.NONE,
        ranks=ranks,
        most_ranks=ranks,
        capped_by=None,
        mends=mends,
    )
