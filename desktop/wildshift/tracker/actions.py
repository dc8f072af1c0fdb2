"""What a combatant may be told to do. Each action is one of the kernel's own rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from wildshift.errors import WildshiftError
from wildshift.forecast.lineups.dice import from_kernel
from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import AttackRule
from wildshift.kernel.fantasy.profile import Routine, Strike
from wildshift.kernel.fantasy.rules import bleeding, casting, grapples, pools, weapons
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules import attacks, crowd, recovery
from wildshift.rules.figures import signed
from wildshift.tracker.helpless import helpless_foes, strike_the_helpless
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.narration.narrator import why_not_standing
from wildshift.tracker.order import move_on
from wildshift.tracker.saving import AnyCombatant

STOCK = "Let the app choose"


@dataclass(frozen=True)
class Action:
    """One thing that the GM can pick for whoever is up."""

    name: str
    run: Callable[[], object]
    about: str = ""
    group: str = ""
    """Actions of one group, such as "item", share a line of the list, which opens to show them."""


def actions_of(fight: LiveFight, label: str) -> list[Action]:
    """The likeliest comes first."""
    actor = fight.one(label)
    do_nothing = partial(fight.narrator.passes, actor)
    if actor.lost_actions:
        return [Action("Lose the action", do_nothing, _why_lost(actor))]
    own = _in_conflict(actor) if isinstance(actor, SuperCombatant) else _in_combat(fight, actor)
    return [
        *own,
        Action("Something else", do_nothing, "it only takes the turn"),
        Action("Flee", partial(_flee, actor)),
        Action(STOCK, partial(fight.battle.take_stock_action, actor), "stock tactics"),
    ]


def take_action(fight: LiveFight, label: str, place: int) -> None:
    """`place` is its place in `actions_of`. It may be out of turn, if the GM says so."""
    actor = fight.one(label)
    if not fight.can_act(label):
        raise WildshiftError("The fight is over." if actor.standing else why_not_standing(actor))
    action = actions_of(fight, label)[place]
    if isinstance(actor, Combatant):
        grapples.release_if_holder_fell(actor)
    fight.consult(PARTY, FOES)
    if fight.battle.starts_turn(actor):
        fight.consult(PARTY, FOES, aiming=action.name != STOCK)
        action.run()
    move_on(fight, after=label)


def _why_lost(actor: AnyCombatant) -> str:
    if actor.lost_actions > actor.recovery_actions():
        return "stunned"
    return "getting up" if actor.prone else "finding a weapon"


def _flee(actor: AnyCombatant) -> None:
    actor.become(Status.FLED)
    actor.log.retreats(actor)


def _in_combat(fight: LiveFight, actor: Combatant) -> Iterator[Action]:
    if ambush := weapons.ambush_open_to(actor):
        yield Action(ambush.name, partial(weapons.make_attack, actor, ambush), _odds(actor, ambush))
    if actor.can_pool and actor.in_melee:
        join = partial(pools.join_pool, actor)
        yield Action("Join a pool", join, "it strikes when the turn ends")
    if actor.foes.standing and not actor.arm_useless:
        yield from _attacks(actor)
    if helpless_foes(actor):
        strike = partial(strike_the_helpless, actor, fight.narrator)
        yield Action("Strike the helpless", strike, "attack one, or slay it")
    yield from _magic(actor)
    if actor.held_by and actor.held_by.standing:
        about = f"d20, {actor.profile.strength} or less"
        yield Action("Pull free", partial(grapples.pull_free, actor), about)
    if patients := bleeding.bleeding_allies(actor):
        yield Action("Bind wounds", partial(bleeding.bind_wounds, actor, patients))


def _attacks(actor: Combatant) -> Iterator[Action]:
    """A character chooses a weapon, and a creature between its melee and missile routines."""
    profile = actor.profile
    routines: list[Routine] = [(weapon,) for weapon in profile.weapons]
    routines = routines or [each for each in (profile.melee, profile.missiles) if each]
    for routine in sorted(routines, key=lambda each: each[0].missile == actor.in_melee):
        lasts = _last_of_each_kind(routine)
        names = (f"{each.name} ×{each.number}" if each.number > 1 else each.name for each in lasts)
        about = _odds(actor, *lasts)
        if not (actor.in_melee or routine[0].missile):
            about += ", if you let it reach"
        yield Action(", ".join(names), partial(weapons.attack_with, actor, routine), about)


def _last_of_each_kind(routine: Routine) -> list[Strike]:
    """An attack that is made several times is in a routine once for each, numbered from 1."""
    lasts: list[Strike] = []
    for strike in routine:
        if strike.number > 1:
            lasts.pop()
        lasts.append(strike)
    return lasts


def _odds(actor: Combatant, *strikes: Strike) -> str:
    if actor.rules.attack is AttackRule.DIE_SHIFT:
        ladder = actor.rules.ladder
        dice = (from_kernel(ladder.at(each.shifts).dice) + each.extra for each in strikes)
        return f"{', '.join(each.pretty() for each in dice)} before armour"
    return ", ".join(
        f"{signed(each.bonus)} for {(from_kernel(each.dice) + each.extra).pretty()}"
        for each in strikes
    )


def _magic(actor: Combatant) -> Iterator[Action]:
    """A spell that is in several slots is offered once."""
    held = [(memory, memory.spell) for memory in actor.memory if memory.spell]
    keys = [spell.key for _, spell in held]
    for key in dict.fromkeys(keys):
        memory, spell = held[keys.index(key)]
        about = [f"{keys.count(key)} left"] if keys.count(key) > 1 else []
        if not spell.is_played:
            about.append("you rule on its effect")
        name = spell.name if memory.slot.special else f"Cast {spell.name}"
        yield Action(name, partial(casting.use_magic, actor, memory), ", ".join(about))


def _in_conflict(actor: SuperCombatant) -> Iterator[Action]:
    for option in sorted(actor.attack_options, key=lambda each: -actor.attack_mod(each)):
        realm = "physical" if option.physical else "mental"
        scale = ", super-scale" if option.is_super_scale() else ""
        about = f"2d6 {signed(actor.attack_mod(option))}, {realm}{scale}"
        name = option.name[:1].upper() + option.name[1:]
        yield Action(name, partial(attacks.attack, actor, option), about)
    if actor.points > 0 and recovery.ranks_to_regain(actor, second_wind=True):
        about = f"a point, for {from_kernel(actor.rules.second_wind).pretty()} ranks"
        yield Action("Second Wind", partial(recovery.take_second_wind, actor), about)
    if actor.crowd.size and actor.rage_power:
        yield Action("Enrage the crowd", partial(crowd.incite, actor))
    if actor.crowd.enraged:
        yield Action("Calm the mob", partial(crowd.calm, actor))
