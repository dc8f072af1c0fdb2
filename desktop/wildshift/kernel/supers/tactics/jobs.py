"""How stock tactics split a team between the foes and the scene's jobs."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.lineup import Style
from wildshift.kernel.supers.abilities import half
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.stage import Job
from wildshift.kernel.supers.tactics import points

USUAL_ROLL: Final = 7
FAIR_ROLL: Final = 10
"""While there are foes to fight, nobody tries a job that needs more than this on the dice."""
URGENT: Final = 100
TIMED: Final = 50
"""What being urgent, or only having a deadline, adds to a job's claim on a hero."""


def mod_for(one: SuperCombatant, job: Job) -> i64:
    mod = one.mod_for(job.profile.fits)
    if one.profile.weakness:
        mod -= one.rules.weakness_penalty
    return mod


def job_for(one: SuperCombatant) -> Job | None:
    """The job that has most need of this hero, or None if it should fight."""
    best: Job | None = None
    strongest: i64 = 0
    for job in one.stage.jobs:
        if job.is_open():
            claim = _claim(one, job)
            if claim > strongest:
                best, strongest = job, claim
    return best


def is_last_chance(one: SuperCombatant, job: Job) -> bool:
    return job.profile.deadline == one.stage.round and one.style is not Style.CARELESS


def wants_to_double(one: SuperCombatant, job: Job, ranks: i64) -> bool:
    if is_last_chance(one, job):
        return True
    return one.points > points.KEPT_BACK and min(ranks, job.ranks_left() - ranks) >= 2


def _claim(one: SuperCombatant, job: Job) -> i64:
    """0 is none. Otherwise it is higher the more pressing the job, and the better the hero fits."""
    mod = mod_for(one, job)
    ease = mod + TWO_D6.highest + 1 - job.profile.tn
    if ease <= 0 or (one.foes.standing and job.profile.tn - mod > FAIR_ROLL):
        return 0
    if _is_urgent(one, job):
        return ease + URGENT
    if job.profile.deadline:
        ease += TIMED
    if not one.foes.standing:
        return ease
    if one.style is Style.CARELESS or job.hands:
        return 0
    return ease if _team_can_spare_a_hand(one) and _is_best_left(one, job, mod) else 0


def _is_urgent(one: SuperCombatant, job: Job) -> bool:
    """Whether the best hand at it couldn't count on finishing in the rounds after this one.

    The careless notice only in the last round, and the sharp leave a round in hand.
    """
    if not job.profile.deadline:
        return False
    rounds_after = job.profile.deadline - one.stage.round
    if one.style is Style.CARELESS:
        return rounds_after <= 0
    if one.style is Style.SHARP:
        rounds_after -= 1
    best: i64 = 0
    for friend in one.allies.standing:
        best = max(best, USUAL_ROLL + mod_for(friend, job) - job.profile.tn)
    return job.ranks_left() > best * rounds_after


def _team_can_spare_a_hand(one: SuperCombatant) -> bool:
    """No more than half of the team leaves the fight for what isn't urgent."""
    hands: i64 = 0
    for job in one.stage.jobs:
        hands += job.hands
    return hands < half(len(one.allies.standing))


def _is_best_left(one: SuperCombatant, job: Job, mod: i64) -> bool:
    """It leaves a job to those who act after it and fit it better, if there are enough of them."""
    unattended: i64 = 0
    for each in one.stage.jobs:
        if each.is_open() and not each.hands:
            unattended += 1
    for friend in one.allies.standing:
        if friend.place > one.place and mod_for(friend, job) > mod:
            unattended -= 1
    return unattended > 0
