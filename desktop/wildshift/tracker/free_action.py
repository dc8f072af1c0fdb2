"""Anything that the rules have no action for: the GM's own words, roll and effect."""

from dataclasses import dataclass
from functools import partial

from wildshift.dice import parse
from wildshift.errors import WildshiftError
from wildshift.forecast.lineups.dice import to_kernel
from wildshift.kernel.dice import D20
from wildshift.kernel.fantasy.rules.attack_roll import lowest_hit
from wildshift.tracker import checks, conditions, overrides
from wildshift.tracker.actions import take_turn
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.weapons import routines_of

NO_ROLL, ATTACK_ROLL, OWN_DICE = "No roll", "Attack roll", "Dice of your own"
NO_EFFECT, DAMAGE, HEALING, CONDITION = EFFECTS = ("No effect", "Damage", "Healing", "Condition")


@dataclass(frozen=True, kw_only=True)
class FreeAction:
    """What someone tries, how it is decided, and what it does to its targets if it works."""

    actor: str
    words: str
    takes_turn: bool = False
    roll: str = NO_ROLL
    """One of `rolls_for`. The targets make a save, and the actor makes any other."""
    bonus: int = 0
    dice: str = ""
    """For `OWN_DICE`."""
    effect: str = NO_EFFECT
    amount: str = ""
    """A number or dice, for damage or healing."""
    condition: str = ""
    rounds: int | None = None
    targets: tuple[str, ...] = ()


def rolls_for(fight: LiveFight) -> tuple[str, ...]:
    if fight.supers:
        return NO_ROLL, OWN_DICE
    return NO_ROLL, ATTACK_ROLL, *checks.CHECK_ROLLS, *checks.SAVE_ROLLS, OWN_DICE


def improvise(fight: LiveFight, action: FreeAction) -> None:
    _check(fight, action)
    if action.takes_turn:
        take_turn(fight, action.actor, partial(_play, fight, action))
    else:
        _play(fight, action)


def _check(fight: LiveFight, action: FreeAction) -> None:
    """Refuse a mistake before any die is asked for."""
    if not action.words.strip():
        raise WildshiftError(f"Say what {action.actor} does.")
    checks.check_bonus(action.bonus)
    if action.roll == OWN_DICE:
        if not action.dice.strip():
            raise WildshiftError("Type the dice to roll, such as 2d6+1.")
        overrides.check_amount(parse(action.dice), "The roll")
    if action.effect in (DAMAGE, HEALING):
        overrides.read_amount(action.amount)
        for label in action.targets:
            overrides.living(fight, label)
    if action.effect == CONDITION:
        conditions.check_condition(action.condition, action.rounds)
    is_aimed = action.roll == ATTACK_ROLL or action.roll in checks.SAVE_ROLLS
    if (is_aimed or action.effect != NO_EFFECT) and not action.targets:
        raise WildshiftError("Tick at least one target.")


def _play(fight: LiveFight, action: FreeAction) -> None:
    """A save halves damage and avoids the rest, as with a spell. Dice are rolled once for all."""
    actor = fight.one(action.actor)
    fight.narrator.improvises(actor, action.words.strip())
    affected = _affected(fight, action)
    halved = []
    if action.effect == DAMAGE and action.roll in checks.SAVE_ROLLS:
        halved = [label for label in action.targets if label not in affected]
    if action.effect == CONDITION:
        for label in affected:
            conditions.inflict(fight, label, action.condition, action.rounds)
    elif action.effect != NO_EFFECT and (affected or halved):
        dice = overrides.read_amount(action.amount)
        amount = overrides.roll_amount(fight, actor, dice, action.effect)
        change = overrides.hurt if action.effect == DAMAGE else overrides.heal
        for label in affected:
            change(fight, label, amount)
        for label in halved if amount > 1 else ():
            change(fight, label, amount // 2)


def _affected(fight: LiveFight, action: FreeAction) -> list[str]:
    """Make the roll, and return the targets on whom the action works."""
    targets = list(action.targets)
    if save := checks.SAVE_ROLLS.get(action.roll):
        return [each for each in targets if not checks.makes_save(fight, each, save, action.bonus)]
    if ability := checks.CHECK_ROLLS.get(action.roll):
        return targets if checks.makes_check(fight, action.actor, ability, action.bonus) else []
    if action.roll == ATTACK_ROLL:
        return [each for each in targets if _hits(fight, action, each)]
    if action.roll == OWN_DICE:
        return targets if _is_ruled_to_work(fight, action) else []
    return targets


def _hits(fight: LiveFight, action: FreeAction, label: str) -> bool:
    """A d20 with the bonus of the weapon in hand, under any rule set."""
    actor, target = (checks.fantasy_combatant(fight, each) for each in (action.actor, label))
    in_hand = next(iter(routines_of(fight, actor).values()), None)
    bonus = (in_hand[0].bonus if in_hand else 0) + actor.attack_bonus() + action.bonus
    needed = lowest_hit(target.profile.armour_class + target.armour_bonus(), bonus)
    roll = actor.roll(D20, "Attack on {}", label)
    fight.narrator.tries_to_hit(actor, target, needed, roll)
    return roll >= needed


def _is_ruled_to_work(fight: LiveFight, action: FreeAction) -> bool:
    actor, dice = fight.one(action.actor), parse(action.dice)
    total = actor.roll(to_kernel(dice), "The attempt")
    fight.narrator.rolls(actor, dice, total)
    if action.effect == NO_EFFECT:
        return True
    works = actor.choose(f"Does {total} succeed?", ("It works", "It fails"), 0) == 0
    fight.narrator.ruled(works=works)
    return works
