"""Playing a batch of fights from the first round to the last."""

from collections.abc import Callable, Iterator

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

MOST_ROUNDS = 100


def muster(lineup: Lineup, referee: Referee, fights: int = 1, *, log: bool = False) -> Battle:
    """A battle at its start, with hit points rolled and spells in memory."""
    battle = Battle(lineup, playbook_for(lineup), referee, np.arange(fights))
    battle.log = [] if log else None
    for profile, rows in lineup.lines():
        for one in Group(battle, profile.side, rows=rows):
            one.status = Status.STANDING
            one.hp = one.full_hp = np.maximum(one.roll(profile.hit_points, "Hit points"), 1)
            for rule in battle.playbook.set_up:
                rule(one)
    return battle


def play(battle: Battle, checkpoint: Callable[[], None] = lambda: None) -> Iterator[Battle]:
    """Play every fight out. After each round, yield the fights that ended in it.

    `checkpoint` is called before each combatant acts, and may raise to stop a long round.
    """
    while battle.size:
        play_round(battle, checkpoint)
        over = beaten(battle, PARTY) | beaten(battle, FOES) | (battle.round == MOST_ROUNDS)
        finished = battle.only(over)
        abandon_the_fallen(finished)
        yield finished
        if some(over):
            battle = battle.only(~over)


def play_round(battle: Battle, checkpoint: Callable[[], None] = lambda: None) -> None:
    battle.round += 1
    Group(battle, PARTY).first.report("round", number=battle.round)
    ambusher = battle.lineup.ambusher if battle.round == 1 else None
    for turn in battle.playbook.turns(battle) if ambusher is None else surprise(battle, ambusher):
        for actor in turn:
            checkpoint()
            _act(actor.where(actor.standing & _opposed(actor)) if actor else actor)
        for rule in battle.playbook.after_turn:
            rule(battle)
    for rule in battle.playbook.after_round:
        rule(battle)


def beaten(battle: Battle, side: int) -> Bools:
    return ~anyone(Group(battle, side).standing)


def _opposed(actor: Selection) -> Bools:
    """Nobody acts in a fight that has been won earlier in the round."""
    if actor.size * 8 < actor.battle.size:
        return anyone(actor.foes().standing)
    return anyone(Group(actor.battle, 1 - actor.side).standing).take(actor.fights)


def _act(actor: Selection) -> None:
    for action in actor.battle.playbook.actions:
        if not actor.size:
            return
        actor = action(actor)
