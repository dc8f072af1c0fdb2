"""Playing a batch of fights from the first round to the last."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat

import numpy as np

from wildshift.combat.arrays import Bools, anyone, some
from wildshift.combat.battle import Battle, Status
from wildshift.combat.lineup import Lineup
from wildshift.combat.playbook import playbook_for
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.referee import Referee
from wildshift.combat.rules.at_zero import abandon_the_fallen
from wildshift.combat.rules.initiative import surprise
from wildshift.combat.selection import Group, Selection
from wildshift.dice import Dice

MOST_ROUNDS = 100


Checkpoint = Callable[[], object]
"""Called before each combatant acts. It may raise to stop a long round."""
Turns = Iterable[Iterable[Selection]]


def muster(lineup: Lineup, referee: Referee, fights: int = 1, *, log: bool = False) -> Battle:
    """A battle at its start, with hit points rolled and spells in memory."""
    battle = Battle(lineup, playbook_for(lineup), referee, np.arange(fights))
    battle.log = [] if log else None
    for profile, rows in lineup.lines():
        rolled = chain(profile.rolled_hp, repeat(None))
        for one, hit_points in zip(Group(battle, profile.side, rows=rows), rolled, strict=False):
            ready(one, hit_points)
    return battle


def ready(one: Selection, hit_points: int | None = None) -> None:
    dice = Dice(bonus=hit_points) if hit_points else one.profile.hit_points
    one.status = Status.STANDING
    one.hp = one.full_hp = np.maximum(one.roll(dice, "Hit points"), 1)
    for rule in one.battle.playbook.set_up:
        rule(one)


def play(
    battle: Battle, checkpoint: Checkpoint = lambda: None, unplayed: Turns | None = None
) -> Iterator[Battle]:
    """Play every fight out. After each round, yield the fights that ended in it.

    `unplayed` is what is left of a round that is under way.
    """
    last = battle.round + MOST_ROUNDS
    while battle.size:
        play_round(battle, checkpoint, unplayed)
        over = beaten(battle, PARTY) | beaten(battle, FOES) | (battle.round == last)
        finished, unplayed = battle.only(over), None
        abandon_the_fallen(finished)
        yield finished
        if some(over):
            battle = battle.without(over)


def play_round(
    battle: Battle, checkpoint: Checkpoint = lambda: None, unplayed: Turns | None = None
) -> None:
    for turn in begin_round(battle) if unplayed is None else unplayed:
        for actor in turn:
            checkpoint()
            act(able(actor), battle.playbook.compulsions + battle.playbook.actions)
        end_turn(battle)
    end_round(battle)


def begin_round(battle: Battle) -> Turns:
    battle.round += 1
    Group(battle, PARTY).first.report("round", number=battle.round)
    ambusher = battle.lineup.ambusher if battle.round == 1 else None
    return battle.playbook.turns(battle) if ambusher is None else surprise(battle, ambusher)


def able(actor: Selection) -> Selection:
    standing = actor.where(actor.standing) if actor else actor
    return standing.where(_opposed(standing)) if standing else standing


def act(actor: Selection, actions: Iterable[Callable[[Selection], Selection]]) -> Selection:
    """Returns those who found nothing to do."""
    for action in actions:
        if not actor.size:
            break
        actor = action(actor)
    return actor


def end_turn(battle: Battle) -> None:
    for rule in battle.playbook.after_turn:
        rule(battle)


def end_round(battle: Battle) -> None:
    for rule in battle.playbook.after_round:
        rule(battle)


def beaten(battle: Battle, side: int) -> Bools:
    return ~anyone(Group(battle, side).standing)


def _opposed(actor: Selection) -> Bools:
    """Nobody acts in a fight that has been won earlier in the round."""
    if actor.size * 8 < actor.battle.size:
        return anyone(actor.foes().standing)
    return anyone(Group(actor.battle, 1 - actor.side).standing).take(actor.fights)
