"""What a combatant may be told to do. Each action is one of the kernel's own rules."""

from collections.abc import Callable, Iterator
from functools import partial

from wildshift.errors import WildshiftError
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.reach import in_reach
from wildshift.kernel.fantasy.rules import (
    bleeding,
    casting,
    grapples,
    movement,
    pools,
    waking,
    weapons,
)
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.tracker.action import Action
from wildshift.tracker.conflict_actions import conflict_actions, keep_the_action, powers_may_change
from wildshift.tracker.helpless import helpless_foes, strike_the_helpless
from wildshift.tracker.item_actions import item_actions
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.moving import distance_off, fall_back
from wildshift.tracker.narration.narrator import why_not_standing
from wildshift.tracker.order import move_on
from wildshift.tracker.parley import flee, surrender
from wildshift.tracker.saving import AnyCombatant
from wildshift.tracker.weapons import attack, damage_summary, routines_of, target_to_repeat

STOCK = "Let the app choose"
BEGIN = "Begin the turn"


def actions_of(fight: LiveFight, label: str) -> list[Action]:
    """The likeliest comes first."""
    actor = fight.one(label)
    wait = partial(fight.narrator.passes, actor)
    if actor.lost_actions:
        return [Action("Lose the action", wait, _why_lost(actor))]
    if isinstance(actor, SuperCombatant) and actor.controlled:
        return [Action("Turn on a friend", wait, "under another's control")]
    if isinstance(actor, SuperCombatant) and powers_may_change(actor):
        return [Action(BEGIN, partial(keep_the_action, actor), "and see which Powers work")]
    own = conflict_actions(actor) if isinstance(actor, SuperCombatant) else _in_combat(fight, actor)
    return [
        *own,
        Action("Wait", wait, "it only takes the turn", "other"),
        Action("Flee", partial(flee, fight, [label]), group="other"),
        Action("Surrender", partial(surrender, fight, [label]), group="other"),
        Action(STOCK, partial(fight.battle.take_stock_action, actor), "stock tactics"),
    ]


def take_action(fight: LiveFight, label: str, place: int) -> None:
    """`place` is its place in `actions_of`. It may be out of turn, if the GM says so."""
    action = actions_of(fight, label)[place]
    actor, run = fight.one(label), action.run
    if isinstance(actor, SuperCombatant) and action.name != BEGIN:
        run = partial(_run_if_still_possible, fight, actor, action)
    take_turn(fight, label, run, aiming=action.name != STOCK)


def _run_if_still_possible(fight: LiveFight, actor: SuperCombatant, action: Action) -> None:
    """The start of a super's turn can use its last point, or heal what it meant to heal."""
    keep_the_action(actor)  # For the moment, so that it is offered what it can do in mid-turn.
    if any(each.name == action.name for each in actions_of(fight, actor.label)):
        actor.actions_left -= 1
        action.run()
    else:
        fight.narrator.must_choose_again(actor, action.name)


def take_turn(
    fight: LiveFight, label: str, run: Callable[[], object], *, aiming: bool = True
) -> None:
    """Spend a combatant's turn on `run`, unless it turns out to be stunned or confused."""
    actor = fight.one(label)
    if not fight.can_act(label):
        raise WildshiftError("The fight is over." if actor.standing else why_not_standing(actor))
    if isinstance(actor, Combatant):
        grapples.release_if_holder_fell(actor)
    fight.consult(PARTY, FOES)
    if fight.battle.starts_turn(actor):
        fight.consult(PARTY, FOES, aiming=aiming)
        run()
    move_on(fight, after=None if actions_left(fight, label) else label)


def actions_left(fight: LiveFight, label: str) -> int:
    """Of a turn of several actions that it has begun, as a master villain's is."""
    actor = fight.one(label)
    return actor.actions_left if isinstance(actor, SuperCombatant) else 0


def _why_lost(actor: AnyCombatant) -> str:
    if actor.lost_actions > actor.recovery_actions():
        return "stunned"
    return "getting up" if actor.prone else "finding a weapon"


def _in_combat(fight: LiveFight, actor: Combatant) -> Iterator[Action]:
    if ambush := weapons.ambush_open_to(actor):
        about = damage_summary(actor, (ambush,))
        yield Action(ambush.name, partial(weapons.attack_with, actor, (ambush,)), about)
    if actor.can_pool and actor.in_melee:
        join = partial(pools.join_pool, actor)
        yield Action("Join a pool", join, "it strikes when the turn ends")
    if actor.foes.standing and not actor.arm_useless:
        yield from _attacks(fight, actor)
    if helpless_foes(actor):
        strike = partial(strike_the_helpless, actor, fight.narrator)
        yield Action("Strike the helpless", strike, "attack one, or slay it")
    yield from _magic(actor)
    yield from item_actions(actor)
    if sleepers := waking.sleeping_allies(actor):
        yield Action("Wake a sleeper", partial(waking.wake, actor, sleepers))
    if actor.allies.distance and actor.profile.speed:
        yield from _moves(fight, actor)
    if actor.held_by and actor.held_by.standing and grapples.can_pull_free(actor):
        about = f"d20, {actor.profile.strength} or less"
        yield Action("Pull free", partial(grapples.pull_free, actor), about)
    if patients := bleeding.bleeding_allies(actor):
        yield Action("Bind wounds", partial(bleeding.bind_wounds, actor, patients))


def _moves(fight: LiveFight, actor: Combatant) -> Iterator[Action]:
    if distance_off(actor):
        about = f"{min(actor.profile.speed, distance_off(actor))} {fight.narrator.unit}"
        yield Action("Advance", partial(movement.move, actor, actor.profile.speed), about, "other")
    yield Action("Fall back", partial(fall_back, actor), group="other")


def _attacks(fight: LiveFight, actor: Combatant) -> Iterator[Action]:
    """The first repeats its last attack, if that saves being asked for the target."""
    routines = routines_of(fight, actor)
    if target := target_to_repeat(fight, actor):
        name, routine = next(iter(routines.items()))
        again = partial(attack, fight, actor, name, target)
        yield Action(f"{name} at {target}", again, damage_summary(actor, routine))
    for name, routine in routines.items():
        about = damage_summary(actor, routine)
        if distance_off(actor) and not routine[0].missile:
            reaches = distance_off(actor) <= actor.profile.speed
            about = f"close in, then {about}" if reaches else "advance, still out of reach"
        elif routine[0].missile and not in_reach(actor, routine[0]):
            about = "advance, and shoot if in range"
        elif not (actor.in_melee or routine[0].missile):
            about += ", if you let it reach"
        yield Action(name, partial(attack, fight, actor, name), about)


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
        group = "" if memory.slot.special else "spell"
        yield Action(name, partial(casting.use_magic, actor, memory), ", ".join(about), group)
