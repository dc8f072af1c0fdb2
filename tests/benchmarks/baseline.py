"""The speed baseline: four ogres against eight gnolls, as anyone would write it in plain Python."""

import random
from dataclasses import dataclass

ASCENDING_AC = 14


@dataclass(frozen=True)
class Kind:
    number: int
    hit_dice: int
    hp_bonus: int
    attack: int
    damage_bonus: int


OGRES, GNOLLS = Kind(4, 4, 1, 4, 2), Kind(8, 2, 0, 1, 0)


def hit_points(kind, source):
    return [
        kind.hp_bonus + sum(source.randint(1, 8) for _ in range(kind.hit_dice))
        for _ in range(kind.number)
    ]


def take_turn(kind, attackers, defenders, source):
    for _ in attackers:
        if not defenders:
            return
        if source.randint(1, 20) + kind.attack >= ASCENDING_AC:
            victim = source.randrange(len(defenders))
            defenders[victim] -= source.randint(1, 6) + kind.damage_bonus
            if defenders[victim] <= 0:
                defenders.pop(victim)


def ogres_win_rate(fights, seed=1):
    source, wins = random.Random(seed), 0
    for _ in range(fights):
        ogres, gnolls = hit_points(OGRES, source), hit_points(GNOLLS, source)
        while ogres and gnolls:
            ogres_first = source.random() < 0.5
            if ogres_first:
                take_turn(OGRES, ogres, gnolls, source)
            take_turn(GNOLLS, gnolls, ogres, source)
            if not ogres_first:
                take_turn(OGRES, ogres, gnolls, source)
        wins += bool(ogres)
    return wins / fights
