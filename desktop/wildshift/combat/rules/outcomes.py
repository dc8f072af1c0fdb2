"""What each word in a mishap or injury table does, and whom it can be done to."""

from collections.abc import Callable, Iterator

import numpy as np

from wildshift.combat.arrays import ALWAYS, Bools, Ints
from wildshift.combat.battle import Status
from wildshift.combat.selection import Selection
from wildshift.dice import die
from wildshift.rules.fantasy.outcomes import OUTCOMES

D6 = die(6)
BROKEN, MAIMED = 1, 2
WORDS = tuple(OUTCOMES)

Amount = Ints | int


def roll_on(table_id: str, victim: Selection, why: str) -> tuple[Ints, Ints]:
    """The totals rolled, and what they call for, as OUTCOMES × victims."""
    lineup = victim.battle.lineup
    table = lineup.tables.outcomes[table_id]
    roll = victim.roll(table.dice, why)
    return roll, lineup.outcome_amounts[table_id].take(roll - min(table.texts), axis=1)


def announce(victim: Selection, kind: str, table_id: str, roll: Ints) -> None:
    if victim.battle.log is not None:
        texts = victim.battle.lineup.tables.outcomes[table_id].texts
        rows = np.array([texts[total] for total in roll.tolist()], object)
        victim.report(kind, roll=roll, text=rows)


def called_for(amounts: Ints) -> Iterator[tuple[str, Ints, Ints]]:
    """Each word that came up, with the places of those who rolled it and their amounts."""
    for index in np.maximum.reduce(amounts, axis=1).nonzero()[0].tolist():
        row = amounts[index]
        places = row.nonzero()[0]
        yield WORDS[index], places, row[places]


def can_suffer(victim: Selection, word: str) -> Bools:
    return _APPLIES[word](victim) if word in _APPLIES else ALWAYS


def suffer(victim: Selection, word: str, amount: Amount = 1) -> None:
    if victim.size and word != "nothing":
        _EFFECTS[word](victim, amount)


def stun(victim: Selection, rounds: Amount) -> None:
    """Getting up and finding a weapon come after the stun is over."""
    if victim:
        owed = victim.prone + victim.disarmed + rounds
        victim.lost_actions = np.maximum(victim.lost_actions, owed)


def kill(victim: Selection) -> None:
    if not victim:
        return
    victim.status, victim.dropped = Status.DEAD, 1
    victim.where(victim.bleeding == 1).bleeding = 0
    victim.report("dies")


def knock_out(victim: Selection) -> None:
    falling = victim.where(victim.status < Status.DOWN)
    falling.status, falling.dropped = Status.DOWN, 1
    falling.report("drops")


def leave_mark(victim: Selection, severity: int) -> None:
    victim.lasting = np.maximum(victim.lasting, severity)


def _fall(victim: Selection, _: Amount) -> None:
    falling = victim.where(victim.prone == 0)
    falling.prone = 1
    falling.lost_actions += 1
    falling.armour_mod -= 2


def _drop_shield(victim: Selection, _: Amount) -> None:
    victim.shieldless = 1
    victim.armour_mod -= victim.shield


def _drop_weapon(victim: Selection, _: Amount) -> None:
    victim.disarmed = 1
    victim.lost_actions += 1


def _test_armour(victim: Selection, _: Amount) -> None:
    broken = victim.where(victim.roll(D6, "Breakage") <= 2)
    broken.armour_broken += 1
    broken.armour_mod -= 1
    broken.report("armour breaks")


def _go_down(victim: Selection, _: Amount) -> None:
    victim.disabled = 1
    knock_out(victim)


def _bleed(victim: Selection, _: Amount) -> None:
    knock_out(victim)
    bleeder = victim.where(victim.status == Status.DOWN)
    bleeder.bleeding = 1
    bleeder.report("bleeds")


def _weaken(victim: Selection, _: Amount) -> None:
    victim.weakened += 1
    victim.attack_mod -= 2


def _lower(field: str) -> Callable[[Selection, Amount], None]:
    return lambda victim, _: setattr(victim, field, getattr(victim, field) - 2)


_APPLIES: dict[str, Callable[[Selection], Bools]] = {
    "falls": lambda victim: victim.jointed == 1,
    "drops shield": lambda victim: (victim.shield != 0) & (victim.shieldless == 0),
    "drops weapon": lambda victim: (victim.armed == 1) & (victim.disarmed == 0),
    "breakage": lambda victim: victim.armour_broken < victim.breakable_armour,
    "dazed": lambda victim: victim.jointed == 1,
}
_EFFECTS: dict[str, Callable[[Selection, Amount], None]] = {
    "exposed": lambda victim, _: setattr(victim, "exposed", 1),
    "falls": _fall,
    "drops shield": _drop_shield,
    "drops weapon": _drop_weapon,
    "breakage": _test_armour,
    "dazed": lambda victim, rounds: stun(victim, rounds + 1 - victim.helmet),
    "stunned": stun,
    "weakened": _weaken,
    "lamed": _lower("speed_mod"),
    "winded": _lower("body_mod"),
    "down": _go_down,
    "bleeding": _bleed,
    "broken": lambda victim, _: leave_mark(victim, BROKEN),
    "maimed": lambda victim, _: leave_mark(victim, MAIMED),
    "dead": lambda victim, _: kill(victim),
}
