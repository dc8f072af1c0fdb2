"""Whom a spell or special action reaches, of those that it could affect."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.actor import Status, remove
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.affecting import is_right_kind
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.reach import side_aimed_at, would_catch_friends
from wildshift.kernel.fantasy.rules.effects import Casting
from wildshift.kernel.fantasy.spell import Aim
from wildshift.kernel.fantasy.tactics.targets import spell_targets

WAYS_TO_AIM: Final[tuple[str, ...]] = ("Let the dice decide", "All of them", "Pick them out")
NOBODY_ELSE: Final = "Nobody else"
EVERY_FOE: Final = "Every foe"


def reached(casting: Casting, allowed: list[Combatant]) -> list[Combatant]:
    """With no map, an area is a number of foes. At the table the GM may say who is in it."""
    user, spell = casting.user, casting.spell
    is_area = spell.aim is Aim.FOES and (spell.hit_dice is not None or not spell.has_one_target)
    caught = _caught(casting, allowed) if is_area and user.referee.aims_by_hand() else None
    if spell.hit_dice is not None:
        return _weakest_first(casting, spell.hit_dice, caught or allowed)
    if caught is not None:
        return caught
    if spell.count is None or spell.aim is Aim.SELF:
        return allowed
    return _so_many(casting, spell.count, allowed)


def friends_caught(casting: Casting, foes: list[Combatant]) -> list[Combatant]:
    """An area thrown into a melee catches one friend for every two foes there, rounding up."""
    user, spell = casting.user, casting.spell
    engaged = [
        foe for foe in foes if foe.side != user.side and would_catch_friends(user, spell, foe)
    ]
    left = [one for one in user.allies.front_line if is_right_kind(one, spell)]
    caught: list[Combatant] = []
    while left and 2 * len(caught) < len(engaged):
        caught.append(user.referee.pick(user, user.allies, left, left, spell.name))
        remove(left, caught[-1])
    return caught


def _so_many(casting: Casting, dice: Dice, allowed: list[Combatant]) -> list[Combatant]:
    user, spell = casting.user, casting.spell
    wanted = _roll_extent(casting, dice, "{}: number affected")
    if dice.pools:
        user.log.reaches_targets(spell, wanted)
    if wanted >= len(allowed):
        return allowed
    side = side_aimed_at(user, spell)
    if wanted == 1:
        preferred = spell_targets(user, spell, allowed)
        return [user.referee.pick(user, side, allowed, preferred, spell.name)]
    left = allowed.copy()
    chosen: list[Combatant] = []
    for _target in range(wanted):
        target = user.referee.pick(user, side, left, spell_targets(user, spell, left), spell.name)
        remove(left, target)
        chosen.append(target)
    return chosen


def _weakest_first(casting: Casting, dice: Dice, allowed: list[Combatant]) -> list[Combatant]:
    """As many as the Hit Dice rolled will cover. Turning always reaches at least one."""
    budget = _roll_extent(casting, dice, "{}: Hit Dice affected")
    casting.user.log.reaches_hit_dice(casting.spell, budget)
    chosen: list[Combatant] = []
    for target in sorted(allowed, key=lambda one: one.profile.hit_dice):
        budget -= target.profile.hit_dice
        if budget < 0 and (chosen or not casting.spell.turns_undead):
            break
        chosen.append(target)
    return chosen


def _roll_extent(casting: Casting, dice: Dice, why: str) -> i64:
    """Double effect doubles it, for a spell with no damage or healing to double."""
    spell = casting.spell
    extent = casting.user.roll(dice, why, spell.name)
    return extent * 2 if casting.doubled and not (spell.damages or spell.heals) else extent


def _caught(casting: Casting, allowed: list[Combatant]) -> list[Combatant] | None:
    """Those whom the GM says are in the way. None leaves it to the spell's own dice."""
    bystanders = _bystanders(casting, allowed)
    if len(allowed) + len(bystanders) < 2:
        return None
    user, question = casting.user, f"{casting.spell.name}: who is in the way?"
    way = user.choose(question, WAYS_TO_AIM, stock=0)
    if way < 2:
        return allowed if way else None
    left = allowed + bystanders
    caught: list[Combatant] = []
    while left:
        foes = [one for one in left if one in allowed]
        enough = [NOBODY_ELSE] if caught else []
        options = enough + [one.label for one in left] + ([EVERY_FOE] if len(foes) > 1 else [])
        place = user.choose(question, tuple(options), stock=0) - len(enough)
        if place < 0:
            break
        caught += foes if place == len(left) else [left[place]]
        left = [one for one in left if one not in caught]
    return caught


def _bystanders(casting: Casting, allowed: list[Combatant]) -> list[Combatant]:
    """The others whom an area could catch: friends and, if it does damage, the helpless."""
    user, spell = casting.user, casting.spell
    if spell.turns_undead:
        return []
    found: list[Combatant] = []
    for one in user.allies.members + user.foes.members:
        is_there = one.status is not Status.DEAD and one.status is not Status.FLED
        is_exposed = one.standing or (is_there and spell.damages)
        if is_exposed and is_right_kind(one, spell) and one not in allowed:
            found.append(one)
    return found
