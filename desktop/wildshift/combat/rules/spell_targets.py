"""Whom a spell or special action can reach, and whom it does."""

import numpy as np

from wildshift.combat.arrays import ALWAYS, Bools, Ints, anyone, count, running_total, some
from wildshift.combat.battle import Status
from wildshift.combat.fields import Combatants
from wildshift.combat.rules.targets import favoured, lowest
from wildshift.combat.selection import Group, Selection
from wildshift.dice import parse
from wildshift.rules.fantasy.effects import Damage, Disable, Heal, Mechanics, Modifier
from wildshift.rules.fantasy.turning import HARDEST, turning_base


def does(mechanics: Mechanics, effect: type) -> bool:
    return any(isinstance(each, effect) for each in mechanics.effects)


def side_for(user: Selection, mechanics: Mechanics) -> Group:
    return user.foes() if mechanics.target == "foes" else user.allies()


def affected(combatants: Combatants, mechanics: Mechanics) -> Bools:
    """Those of the right kind and size."""
    right = ALWAYS if mechanics.affects == "any" else combatants.fixed(mechanics.affects) == 1
    return (
        right & (combatants.hit_dice <= mechanics.max_hit_dice) if mechanics.max_hit_dice else right
    )


def turning_needed(user: Selection, undead: Combatants) -> Ints:
    return turning_base(user.profile.level) + 2 * undead.turning_column


def eligible(user: Selection, name: str, mechanics: Mechanics) -> Bools:
    """Those on whom it would have some effect."""
    group = side_for(user, mechanics)
    if does(mechanics, Heal):
        status = group.status
        present = (status == Status.STANDING) | (status == Status.DOWN)
        treatable = (group.disabled == 0) | (group.bleeding == 1)
        marked: Bools = present & treatable & (group.hp < group.full_hp)
    else:
        marked = group.standing
    if all(isinstance(effect, Modifier) for effect in mechanics.effects):
        marked &= group.mark(name) == 0
    if mechanics.target == "self":
        marked &= group.is_one(user)
    if mechanics.save == "turning":
        marked &= turning_needed(user, group) <= HARDEST
    right = affected(group, mechanics)
    return marked if right is ALWAYS else marked & right


def reached(user: Selection, name: str, mechanics: Mechanics, allowed: Bools, times: Ints) -> Bools:
    """Those that it does reach. Every user has someone `allowed`; `times` multiplies the number."""
    group = side_for(user, mechanics)
    area = mechanics.target == "foes" and (mechanics.hit_dice or mechanics.count != "1")
    if area and user.battle.referee.aiming:
        caught = _caught(user, name, group, allowed)
        if caught is not None and not mechanics.hit_dice:
            return caught
        allowed = allowed if caught is None else caught
    if mechanics.hit_dice:
        budget = user.roll(parse(mechanics.hit_dice), f"{name}: Hit Dice affected") * times
        user.report("reaches", name=name, number=budget, what=("Hit Die", "Hit Dice"))
        return _weakest_first(group, allowed, budget, at_least_one=mechanics.save == "turning")
    if not mechanics.count or mechanics.target == "self":
        return allowed
    wanted = user.roll(parse(mechanics.count), f"{name}: number affected") * times
    if user.battle.log is not None and parse(mechanics.count).pools:
        user.report("reaches", name=name, number=wanted, what=("target", "targets"))
    chosen = allowed & (count(allowed) <= wanted)
    wanted = np.where(anyone(chosen), 0, wanted)
    while some(choosing := wanted > 0):
        chooser, left = user.where(choosing), (allowed & ~chosen).compress(choosing, axis=1)
        within = side_for(chooser, mechanics)
        target = chooser.pick(within, left, _best(chooser, within, left, mechanics), name)
        chosen[target.who - group.rows.start, choosing.nonzero()[0]] = True
        wanted -= 1
    return chosen


def _caught(user: Selection, name: str, group: Group, allowed: Bools) -> Bools | None:
    """At the table, the GM knows who stands where. None leaves it to the spell's own dice."""
    labels = {place: one.label(0) for place, one in enumerate(group) if allowed[place, 0]}
    if len(labels) < 2:
        return None
    caught, question = np.zeros_like(allowed), f"{name}: who is in the way?"
    ways = ("Let the dice decide", "All of them", "Pick them out")
    if (way := user.choose(question, ways, stock=0).item()) < 2:
        return allowed if way else None
    while labels:
        enough = ("Nobody else",) if some(caught) else ()
        chosen = user.choose(question, (*enough, *labels.values()), stock=0).item() - len(enough)
        if chosen < 0:
            break
        caught[place := list(labels)[chosen], 0] = True
        del labels[place]
    return caught


def _best(user: Selection, group: Group, allowed: Bools, mechanics: Mechanics) -> Bools:
    """Healing goes to the worst off, and one big curse to a caster or else the toughest foe."""
    if does(mechanics, Heal):
        return lowest(group.hp, allowed)
    if mechanics.count != "1" or mechanics.target != "foes":
        return allowed
    if does(mechanics, Disable):
        return favoured(group, favoured(group, allowed, "casters"), "toughest")
    return favoured(group, allowed, user.tactics.targets if does(mechanics, Damage) else "toughest")


def _weakest_first(group: Group, allowed: Bools, budget: Ints, *, at_least_one: bool) -> Bools:
    sizes = np.array([group.battle.lineup.combatants[row].hit_dice for row in group.rows])
    order = sizes.argsort(kind="stable")
    cost = allowed[order] * sizes[order, np.newaxis]
    spent = running_total(cost)
    within = (spent <= budget) | (at_least_one & (running_total(allowed[order]) == 1))
    taken: Bools = allowed & within[order.argsort()]
    return taken
