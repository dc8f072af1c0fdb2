"""What a hero or villain may be told to do. Each action is one of the kernel's own rules."""

from collections.abc import Iterator
from functools import partial

from wildshift.forecast.lineups.dice import from_kernel
from wildshift.forecast.lineups.super_profiles import build_stunt
from wildshift.kernel.lineup import PARTY
from wildshift.kernel.supers.abilities import Ability, AttackOption, Stunt, stunt_attacks
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Effect, JobKind, Knack, Limit
from wildshift.kernel.supers.rules import attacks, crowd, jobs, masters, recovery, teamwork
from wildshift.kernel.supers.stage import Job
from wildshift.kernel.supers.tactics.attacks import area_reach, help_from, in_sight
from wildshift.rules.figures import counted, signed
from wildshift.rules.supers.tags import STUNT_EFFECTS, StuntEffect
from wildshift.tracker.action import Action

MOST_SPREAD = 6
"""The most foes over whom an attack is offered to be spread."""
IMPROVISED: tuple[StuntEffect, ...] = (
    "area",
    "stuns",
    "entangles",
    "blinds",
    "moves",
    "pierces",
    "nullifies",
    "rallies",
    "heals",
)
_VERBS = {JobKind.OBJECTIVE: "Work on", JobKind.HAZARD: "Tackle", JobKind.BYSTANDERS: "Rescue"}


def conflict_actions(actor: SuperCombatant) -> list[Action]:
    """None that costs a point comes first, so Enter never spends one."""
    return sorted(_all_actions(actor), key=lambda action: action.group == "other")


def powers_may_change(actor: SuperCombatant) -> bool:
    """Whether the start of its coming turn could switch a Power on or off."""
    if actor.actions_left or actor.stage.round < 1:
        return False
    for power in actor.limited:
        limit = power.profile.limit
        warms_up = limit is Limit.SLOW and power.cut_out and actor.stage.round > 1
        runs_down = limit is Limit.BRIEF and not power.cut_out
        runs_down = runs_down and actor.stage.round > actor.rules.brief_rounds
        if limit is Limit.UNRELIABLE or warms_up or runs_down:
            return True
    return actor.nullified == 1


def about_stunt(actor: SuperCombatant, answer: str) -> str:
    """What the Stunt does, for an answer such as "Spend a point on Duck". Otherwise nothing."""
    named = (each for each in actor.stunts if answer == f"Spend a point on {each.name}")
    return next(map(_what_it_does, named), "")


def keep_the_action(actor: SuperCombatant) -> None:
    actor.actions_left += 1


def _all_actions(actor: SuperCombatant) -> Iterator[Action]:
    actor.update_mimicry()
    if actor.foes.standing:
        yield from _attacks(actor)
    if actor.side == PARTY:
        yield from (_work(actor, job) for job in actor.stage.jobs if job.is_open())
    yield from _stunts(actor)
    yield from _help(actor)
    yield from _others(actor)


def _attacks(actor: SuperCombatant) -> Iterator[Action]:
    """Bare hands are tucked away if a Power can do the same."""
    usable = filter(actor.can_use, actor.attack_options)
    options = sorted(usable, key=lambda each: -actor.attack_mod(each))
    powered = {each.physical for each in options if each.power.mod}
    for option in options:
        name = option.name[:1].upper() + option.name[1:]
        is_outdone = not option.power.mod and option.physical in powered
        group = "other" if is_outdone else ""
        yield Action(name, partial(_attack, actor, option), _about(actor, option), group)
    if len(in_sight(actor)) > 1:
        about = f"{signed(-actor.rules.spread_penalty)} for each further foe"
        yield Action("Spread an attack", partial(_spread, actor, options), about, "other")


def _about(actor: SuperCombatant, option: AttackOption) -> str:
    words = [_roll(actor, actor.attack_mod(option)), "physical" if option.physical else "mental"]
    if option.is_super_scale():
        words.append("super-scale")
    if option.area:
        words.append("area")
    if option.knack is not Knack.NONE:
        words.append(option.knack.value)
    return ", ".join(words)


def _roll(actor: SuperCombatant, mod: int) -> str:
    """The dice that it would roll, less what counts against every roll."""
    if actor.profile.weakness:
        mod -= actor.rules.weakness_penalty
    if actor.blinded:
        mod -= actor.rules.hampered_penalty
    return f"2d6 {signed(mod)}"


def _attack(actor: SuperCombatant, option: AttackOption) -> None:
    count = 1
    if option.area and (reach := area_reach(actor, option)) > 1:
        ways = (f"{reach} foes, for half the ranks each", "One foe")
        count = 1 if actor.choose(option.name, ways, 0) else reach
    attacks.attack(actor, option, count)


def _spread(actor: SuperCombatant, options: list[AttackOption]) -> None:
    option = options[actor.choose("Spread which attack?", tuple(each.name for each in options), 0)]
    most = area_reach(actor, option) if option.area else min(len(in_sight(actor)), MOST_SPREAD)
    counts = range(2, most + 1)
    chosen = actor.choose("Over how many?", tuple(f"{count} foes" for count in counts), 0)
    attacks.attack(actor, option, counts[chosen])


def _work(actor: SuperCombatant, job: Job) -> Action:
    profile = job.profile
    about = f"{_roll(actor, actor.mod_for(profile.fits))}, TN {profile.tn}"
    name = f"{_VERBS[profile.kind]}: {job.name}"
    return Action(name, partial(jobs.work_on, actor, job), about, "job")


def _stunts(actor: SuperCombatant) -> Iterator[Action]:
    """Those that answer a hit or double a task are offered when that happens."""
    for stunt in actor.stunts:
        if _can_be_an_action(actor, stunt):
            about = f"a point: {_what_it_does(stunt)}"
            yield Action(stunt.name, partial(_pull, actor, stunt), about, "stunt")
    if actor.points > 0 and actor.foes.standing and _powers_to_improvise_with(actor):
        about = f"a point, with a Power at {counted(actor.rules.improvised_ranks, 'rank')} lower"
        yield Action("Improvise a stunt", partial(_improvise, actor), about, "stunt")


def _what_it_does(stunt: Stunt) -> str:
    does = stunt.knack if stunt.effect is Effect.KNACK else stunt.effect
    return STUNT_EFFECTS[does.value].lower()


def _can_be_an_action(actor: SuperCombatant, stunt: Stunt) -> bool:
    if not actor.can_pull(stunt):
        return False
    if stunt.effect is Effect.HEALS:
        return bool(teamwork.hurt_friends(actor))
    if stunt.effect is Effect.RALLIES:
        return bool(actor.friends())
    return stunt.attacks and bool(actor.foes.standing)


def _pull(actor: SuperCombatant, stunt: Stunt) -> None:
    if stunt.effect is Effect.HEALS:
        teamwork.heal(actor, stunt)
    elif stunt.effect is Effect.RALLIES:
        teamwork.rally(actor, stunt)
    else:
        usable = filter(actor.can_use, stunt_attacks(stunt, actor.attack_options))
        option = max(usable, key=actor.attack_mod)
        attacks.attack(actor, option, area_reach(actor, option) if option.area else 1)


def _lowered(actor: SuperCombatant) -> int:
    return actor.rules.improvised_ranks * actor.rules.mod_per_rank


def _powers_to_improvise_with(actor: SuperCombatant) -> list[Ability]:
    powers = (each for each in actor.traits if each.profile.is_power and each.profile.tasks)
    return [each for each in powers if each.mod >= _lowered(actor)]


def _improvise(actor: SuperCombatant) -> None:
    powers = _powers_to_improvise_with(actor)
    names = tuple(f"{each.name} {signed(each.mod - _lowered(actor))}" for each in powers)
    power = powers[actor.choose("A stunt with which Power?", names, 0) if powers[1:] else 0]
    name, place = f"an improvised {power.name} stunt", actor.abilities.index(power)
    ideas = {
        STUNT_EFFECTS[does]: Stunt(build_stunt(name, does, place, _lowered(actor)), actor.abilities)
        for does in IMPROVISED
    }
    possible = tuple(words for words, stunt in ideas.items() if _can_be_an_action(actor, stunt))
    _pull(actor, ideas[possible[actor.choose("What does it do?", possible, 0)]])


def _help(actor: SuperCombatant) -> Iterator[Action]:
    if actor.healing.uses_left() > 0 and teamwork.hurt_friends(actor):
        about = f"d6 {signed(actor.healing.mod)}, {counted(actor.healing.uses_left(), 'use')} left"
        yield Action(f"Heal with {actor.healing.name}", partial(teamwork.heal, actor, None), about)
    if actor.friends():
        about = f"{signed(help_from(actor))} on a friend's next roll"
        yield Action("Team up", partial(_team_up, actor), about, "help")
        yield Action("Protect a friend", partial(_protect, actor), "take their next attack", "help")
    are_in_danger = actor.stage.first_open(JobKind.BYSTANDERS) or actor.crowd.mob_bonus()
    if actor.side == PARTY and are_in_danger:
        shelter = partial(teamwork.protect_bystanders, actor)
        yield Action("Protect the bystanders", shelter, "take what would hurt them", "help")


def _team_up(actor: SuperCombatant) -> None:
    teamwork.team_up(actor, actor.pick(actor.allies, actor.friends(), "Team up"))


def _protect(actor: SuperCombatant) -> None:
    teamwork.protect(actor, actor.pick(actor.allies, actor.friends(), "Protect"))


def _others(actor: SuperCombatant) -> Iterator[Action]:
    if actor.crowd.enraged:
        yield Action("Calm the mob", partial(crowd.calm, actor))
    if actor.points > 0 and actor.ranks_to_regain(second_wind=True):
        about = f"a point, for {from_kernel(actor.rules.second_wind).pretty()} ranks"
        yield Action("Second Wind", partial(recovery.take_second_wind, actor), about)
    if actor.profile.is_master and actor.foes.standing:
        yield Action("Take the way out", partial(masters.break_away, actor), "against a chase")
    if actor.crowd.enraged < actor.crowd.size and actor.rage.mod:
        yield Action("Enrage the crowd", partial(crowd.incite, actor), group="other")
    if actor.hiding.mod and not actor.unseen:
        yield Action("Hide", partial(attacks.hide, actor), f"with {actor.hiding.name}", "other")
