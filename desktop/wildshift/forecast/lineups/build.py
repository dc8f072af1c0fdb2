"""Building a lineup: everything that a fight needs to know, worked out once from the library."""

from itertools import chain

from wildshift.errors import WildshiftError
from wildshift.forecast.lineups.conflicts import line_up_conflict
from wildshift.forecast.lineups.dice import to_kernel
from wildshift.forecast.lineups.fantasy_profiles import build_profile
from wildshift.forecast.lineups.house_rules import build_house_rules
from wildshift.forecast.lineups.servants import creature_for, servants_of
from wildshift.kernel.fantasy import lineup as kernel
from wildshift.kernel.fantasy.lineup import FantasyLineup
from wildshift.kernel.games import Lineup, lines_of
from wildshift.kernel.lineup import FOES, PARTY, SideTactics, SpellUse, Style, Targeting
from wildshift.kernel.supers.lineup import SupersLineup
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import MOST_COMBATANTS, Member, Sides
from wildshift.rules.field import Field
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Super
from wildshift.rules.tactics import Tactics


def line_up(sides: Sides, rules: RuleSet, catalog: Catalog) -> Lineup:
    sides.check_one_game()
    lines = [(member, who, PARTY) for member, who in sides.party]
    lines += [(member, who, FOES) for member, who in sides.foes]
    total = sum(member.count for member, _, _ in lines)
    if total > MOST_COMBATANTS:
        raise WildshiftError(f"A fight holds at most {MOST_COMBATANTS} combatants, not {total:,}.")
    tactics = (_tactics(sides.tactics[PARTY]), _tactics(sides.tactics[FOES]))
    if sides.supers:
        return line_up_conflict(sides, tactics, rules, catalog)
    profiles = tuple(
        build_profile(member, who, side, rules, catalog)
        for member, who, side in lines
        if not isinstance(who, Super)
    )
    wild_levels = {each.level for each in profiles if any(s.rolls_to_cast for s in each.slots)}
    house_rules = build_house_rules(rules, wild_levels, catalog)
    for servant in servants_of(profiles, chain(*house_rules.wild_lists.values())):
        creature = creature_for(servant)
        profile = build_profile(Member(own=creature), creature, FOES, rules, catalog)
        house_rules.servants[servant] = profile
    return FantasyLineup(house_rules, tactics, profiles, _field(sides.field))


def headcount(lineup: Lineup, side: int) -> int:
    return sum(line.count for line in lines_of(lineup) if line.side == side)


def check_both_sides(lineup: Lineup) -> None:
    """A supers scene with something else to do needs no foes."""
    if not headcount(lineup, PARTY):
        ours, one = ("team", "hero") if isinstance(lineup, SupersLineup) else ("party", "character")
        raise WildshiftError(f"There is nobody on the {ours}'s side. Add a {ours} or a {one}.")
    has_jobs = isinstance(lineup, SupersLineup) and lineup.jobs
    if not headcount(lineup, FOES) and not has_jobs:
        raise WildshiftError("There are no foes. Add at least one.")


def _field(field: Field) -> kernel.Field:
    """Outdoors, distances and speeds are both in yards, so the numbers work out the same."""
    rolls = field.rolls_surprise
    match field.distance:
        case "dungeon":
            return kernel.Field(distance_dice=to_kernel("2d6"), rolls_surprise=rolls)
        case "outdoors":
            far, near = to_kernel("4d6"), to_kernel("1d4")
            return kernel.Field(distance_dice=far, surprise_dice=near, rolls_surprise=rolls)
        case feet:
            return kernel.Field(distance=feet, rolls_surprise=rolls)


def _tactics(tactics: Tactics) -> SideTactics:
    focuses = tactics.style == "sharp" and tactics.targets == "random"
    return SideTactics(
        style=Style(tactics.style),
        targets=Targeting.FOCUSED if focuses else Targeting(tactics.targets),
        spells=SpellUse(tactics.spells),
        uses_items=tactics.items == "use" and tactics.style != "careless",
        surprise=tactics.surprise,
        frontage=tactics.frontage or 0,
        retreat_at=tactics.retreat or 0,
        poor_footing=tactics.poor_footing,
        calms=tactics.calms,
    )
