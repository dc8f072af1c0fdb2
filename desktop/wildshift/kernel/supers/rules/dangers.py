"""What the scene itself does: the mob, hazards, deadlines, and harm to bystanders."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.side import Side
from wildshift.kernel.supers.abilities import AttackOption
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Cost, JobKind, JobProfile
from wildshift.kernel.supers.rules import hits, rolls
from wildshift.kernel.supers.rules.teamwork import whoever_takes_it
from wildshift.kernel.supers.stage import Stage

THE_MOB: Final = "The mob"


def end_round(heroes: Side[SuperCombatant], stage: Stage) -> None:
    """The team's first member rolls the scene's dice."""
    roller = heroes.members[0]
    if stage.crowd.enraged and roller.foes.standing:
        _riot(roller, stage.crowd.mob_bonus())
    for job in stage.jobs:
        job.hands = 0
        if not job.is_open():
            continue
        if job.profile.kind is JobKind.HAZARD:
            _hazard_strikes(roller, job.profile)
        elif 0 < job.profile.deadline <= stage.round:
            job.failed = True
            _pay_for_failing(roller, job.profile)


def leave_undone(heroes: Side[SuperCombatant], stage: Stage) -> None:
    """Once the heroes are beaten, every clock runs out. Only bystanders are left to pay."""
    for job in stage.jobs:
        if job.is_open() and job.profile.deadline:
            job.failed = True
            heroes.members[0].log.deadline_passes(job.profile)
            if job.profile.cost is Cost.BYSTANDERS:
                _hurt_bystanders(heroes.members[0], "")


def go_astray(attacker: SuperCombatant, option: AttackOption) -> None:
    """A physical, super-scale attack that misses or fills an area threatens any bystanders."""
    if not attacker.stage.jobs or not option.physical or not option.is_super_scale():
        return
    if attacker.stage.first_open(JobKind.BYSTANDERS) is not None:
        _threaten_bystanders(attacker, f"{attacker.label}'s {option.name}", option.power_mod())


def _riot(roller: SuperCombatant, bonus: i64) -> None:
    """The enraged attack a random hero as one mob, and also fight each other."""
    if bonus:
        _attack_one_of(roller, roller.allies, THE_MOB, bonus, physical=True)
        _threaten_bystanders(roller, THE_MOB, bonus)


def _hazard_strikes(roller: SuperCombatant, hazard: JobProfile) -> None:
    """It attacks a hero and, if it strikes anyone, a foe as well."""
    _attack_one_of(roller, roller.allies, hazard.name, hazard.mod, physical=hazard.physical)
    if hazard.strikes_foes:
        _attack_one_of(roller, roller.foes, hazard.name, hazard.mod, physical=hazard.physical)
    if roller.stage.first_open(JobKind.BYSTANDERS) is not None:
        _threaten_bystanders(roller, hazard.name, hazard.mod)


def _pay_for_failing(roller: SuperCombatant, objective: JobProfile) -> None:
    roller.log.deadline_passes(objective)
    if objective.cost is Cost.BYSTANDERS:
        _hurt_bystanders(roller, "")
    elif objective.cost is Cost.BLAST:
        for hero in roller.allies.standing.copy():
            if hero.standing:
                _attack(roller, hero, "The blast", roller.rules.blast_mod, physical=True)
    elif objective.cost is Cost.ESCAPE:
        for foe in roller.foes.standing.copy():
            if not foe.held_at:
                foe.become(Status.FLED)
                foe.log.gets_away(foe)


def _attack_one_of(
    roller: SuperCombatant, side: Side[SuperCombatant], name: str, mod: i64, *, physical: bool
) -> None:
    if side.standing:
        _attack(roller, roller.pick(side, side.standing, name), name, mod, physical=physical)


def _attack(
    roller: SuperCombatant, target: SuperCombatant, name: str, mod: i64, *, physical: bool
) -> None:
    """These attacks are all of normal scale."""
    target = whoever_takes_it(target)
    dice = roller.roll(TWO_D6, "{}'s attack", name)
    margin = dice + mod - rolls.roll_defence(target, physical)
    bounces = physical and target.invulnerable
    target.log.threat_attacks(name, target, dice, mod, margin, bounces)
    if margin > 0 and not bounces:
        hits.land_from_nobody(target, margin)


def _threaten_bystanders(roller: SuperCombatant, cause: str, mod: i64) -> None:
    """They are hurt if 2d6 + MOD meets a TN, unless someone is protecting them."""
    stage = roller.stage
    if roller.roll(TWO_D6, "The threat to bystanders") + mod < roller.rules.bystander_tn:
        return
    guard, stage.guard = stage.guard, None
    if isinstance(guard, SuperCombatant) and guard.standing:
        guard.log.steps_in(guard, "the bystanders")
        _attack(roller, guard, cause, mod, physical=True)
    else:
        _hurt_bystanders(roller, cause)


def _hurt_bystanders(roller: SuperCombatant, cause: str) -> None:
    roller.stage.bystanders_hurt += 1
    roller.log.bystanders_hurt(cause)
