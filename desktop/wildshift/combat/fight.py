"""Playing a batch of fights from the first round to the last."""

from collections.abc import Iterator

import numpy as np

from wildshift.combat.arrays import Bools, anyone
from wildshift.combat.battle import Battle, Status
from wildshift.combat.lineup import Lineup
from wildshift.combat.playbook import playbook_for
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.referee import Referee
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
            for index, slot in enumerate(profile.slots):
                one.memorise(index, lineup.spellbook.number(slot.spell))
    return battle


def play(battle: Battle) -> Iterator[Battle]:
    """Play every fight out. After each round, yield the fights that ended in it."""
    while battle.size:
        play_round(battle)
        over = beaten(battle, PARTY) | beaten(battle, FOES) | (battle.round == MOST_ROUNDS)
        yield battle.only(over)
        if over.any():
            battle = battle.only(~over)


def play_round(battle: Battle) -> None:
    battle.round += 1
    Group(battle, PARTY).first.report("round", number=battle.round)
    for turn in battle.playbook.turns(battle):
        for actor in turn:
            _act(actor.where(actor.standing))
        for rule in battle.playbook.after_turn:
            rule(battle)


def beaten(battle: Battle, side: int) -> Bools:
    return ~anyone(Group(battle, side).standing)


def _act(actor: Selection) -> None:
    for action in actor.battle.playbook.actions:
        if actor:
            actor = action(actor)
