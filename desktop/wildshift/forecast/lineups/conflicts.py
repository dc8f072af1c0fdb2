"""A supers conflict, its rules and its scene, as the kernel plays them."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec.structs import asdict

from wildshift.forecast.lineups.dice import to_kernel
from wildshift.forecast.lineups.super_profiles import ANY_TASK, build_super_profile, task_bits
from wildshift.kernel.lineup import FOES, PARTY, SideTactics
from wildshift.kernel.supers.lineup import ConflictRules, Cost, JobKind, JobProfile, SupersLineup
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Sides
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.scene import Hazard, Job, Objective
from wildshift.rules.supers.tags import GETTING_AWAY, GIVING_CHASE

UNEXPLOITED_WEAKNESSES = "Weaknesses: those that the scene doesn't exploit"


def line_up_conflict(
    sides: Sides, tactics: tuple[SideTactics, SideTactics], rules: RuleSet, catalog: Catalog
) -> SupersLineup:
    profiles = tuple(
        build_super_profile(member, who, side, rules, sides.scene.exploits, catalog)
        for side, lines in ((PARTY, sides.party), (FOES, sides.foes))
        for member, who in lines
        if isinstance(who, Super)
    )
    return SupersLineup(
        rules=_rules(rules, catalog),
        tactics=tactics,
        profiles=profiles,
        crowd_size=sides.crowd.size,
        enraged=sides.crowd.enraged,
        jobs=tuple(map(_job, sides.scene.jobs)),
        head_start=sides.scene.head_start,
        unplayed=tuple(_unplayed(sides)),
    )


def _rules(rules: RuleSet, catalog: Catalog) -> ConflictRules:
    numbers = catalog.conflict_numbers
    figures = asdict(numbers)
    figures["second_wind"] = to_kernel(numbers.second_wind)
    return ConflictRules(
        name=rules.name,
        mod_per_rank=RANK_LADDERS[rules.ranks].step,
        scale_adds_tn=rules.scale_adds == "tn",
        flight_tasks=task_bits(GETTING_AWAY),
        chase_tasks=task_bits(GIVING_CHASE),
        **figures,
    )


def _job(job: Job) -> JobProfile:
    plain = JobProfile(
        name=job.name or "An unnamed task",
        kind=JobKind.BYSTANDERS,
        tn=job.tn,
        ranks=job.ranks,
        fits=task_bits(job.fits) or ANY_TASK,
    )
    if isinstance(job, Objective):
        deadline, cost = job.rounds or 0, Cost(job.cost)
        return replace(
            plain, kind=JobKind.OBJECTIVE, deadline=deadline, cost=cost, stakes=job.stakes
        )
    if isinstance(job, Hazard):
        physical, anyone = job.realm == "physical", job.strikes == "anyone"
        return replace(
            plain, kind=JobKind.HAZARD, mod=job.mod, physical=physical, strikes_foes=anyone
        )
    return plain


def _unplayed(sides: Sides) -> Iterator[str]:
    everyone = sides.party + sides.foes
    unticked = [who for member, who in everyone if isinstance(who, Super) and not member.weakened]
    if any(each not in sides.scene.exploits for who in unticked for each in who.weaknesses):
        yield UNEXPLOITED_WEAKNESSES
