"""Exact duel odds by dynamic programming, sharing no code with the kernel."""

from functools import cache


def with_attack_roll(needed, damage):
    """Damage chances, 0 for a miss, from the lowest hitting face and an icepool die."""
    hit = (21 - min(max(needed, 2), 20)) / 20
    chances = {0: 1 - hit}
    for total in damage:
        dealt = max(total, 1)
        chances[dealt] = chances.get(dealt, 0) + hit * float(damage.probability(total))
    return chances


def always(damage):
    floored = damage.map(lambda total: max(total, 1))
    return {total: float(floored.probability(total)) for total in floored}


def duel(our_hp, our_damage, their_hp, their_damage, we_go_first=0.5):
    """The chance that we win, when who strikes first is decided afresh each round."""

    @cache
    def win(ours, theirs):
        total = 0
        for dealt, a in our_damage.items():
            for taken, b in their_damage.items():
                if dealt >= theirs:
                    total += a * b * (we_go_first if taken >= ours else 1)
                elif taken < ours and (dealt or taken):
                    total += a * b * win(ours - taken, theirs - dealt)
        return total / (1 - our_damage.get(0, 0) * their_damage.get(0, 0))

    return win(our_hp, their_hp)
