"""Working on objectives, hazards and rescues."""

from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Effect, JobKind
from wildshift.kernel.supers.rules import rolls
from wildshift.kernel.supers.rules.points import agrees_to_spend, pull_stunt
from wildshift.kernel.supers.stage import Job, Stage
from wildshift.kernel.supers.tactics import jobs as planning
from wildshift.kernel.supers.tactics import points


def work_on(one: SuperCombatant, job: Job) -> None:
    """A roll that meets the TN works off its margin in ranks, and at least 1."""
    profile = job.profile
    quality = rolls.chosen(one, one.best_for(profile.fits, power=False), power=False)
    power = rolls.chosen(one, one.best_for(profile.fits, power=True), power=True)
    mods = rolls.using(one, quality) + rolls.using(one, power) + rolls.take_boost(one)
    margin = rolls.roll(one, mods, "The task: {}", job.name) - profile.tn
    one.log.works_on(one, profile)
    job.hands += 1
    if margin < 0:
        margin += rolls.gain_by_luck(one)
    left, last_chance = job.ranks_left(), planning.is_last_chance(one, job)
    short = left - margin if left > 1 else -margin
    if short > 0 and (margin < 0 or short <= one.rules.point_bonus):
        way = points.way_to_make_up(one, short) if last_chance else points.KEEP
        margin += rolls.gain_by_point(one, short, "finishing it", way)
    if margin < 0:
        one.log.progress(profile, 0, left)
        return
    ranks = max(1, margin)
    stunt = one.stunt_that(Effect.SOLVES)
    if stunt is not None and ranks < left:
        wanted = planning.wants_to_double(one, job, ranks)
        if agrees_to_spend(one, "The work could be doubled", stunt.name, wanted=wanted):
            pull_stunt(one, stunt)
            ranks *= 2
    job.worked += min(ranks, left)
    one.log.progress(profile, min(ranks, left), job.ranks_left())


def work_remains(heroes: list[SuperCombatant], stage: Stage) -> bool:
    """Whether a clock is running, or some hero could still do a job that needs doing.

    With the foes beaten, bystanders need saving only from a hazard.
    """
    for job in stage.jobs:
        profile = job.profile
        if not job.is_open():
            continue
        if profile.deadline:
            return True
        if profile.kind is JobKind.BYSTANDERS and stage.first_open(JobKind.HAZARD) is None:
            continue
        for one in heroes:
            if planning.mod_for(one, job) + TWO_D6.highest >= profile.tn:
                return True
    return False
