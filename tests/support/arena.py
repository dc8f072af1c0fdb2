"""Playing a round or two to look at one rule: with dice scripted by name, or in a large batch."""

import numpy as np

from makers import creature
from wildshift.combat.fight import muster, play, play_round
from wildshift.combat.narration import narrate
from wildshift.tracker.table_referee import Referee, StockReferee, Tape
from wildshift.tracker.table_referee import TableReferee
from wildshift.dice import Roll

BATCH = 100_000
PARTY_FIRST = {"Party's initiative": 6, "Foes' initiative": 1}


def dummy(name="Dummy", hp=100, **fields):
    """Something that stands there and is hit."""
    return creature(name, hp=hp, damage="", **fields)


class Script(Referee):
    """Dice by what they are rolled for, as in `attack=[20, 3]` or `save=1`.

    A list is used up in order and a lone value repeats. A number stands for every die of the roll.
    Choices and targets are the stock ones, taking the first where stock tactics would roll.
    """

    def __init__(self, **dice):
        self.dice = {key.replace("_", " "): value for key, value in dice.items()}

    def roll(self, who, dice, why):
        return np.array(
            [Roll(dice, self._faces(dice, why)).total for _ in range(len(who))], np.int16
        )

    def choose(self, who, question, options, stock):
        return who.each(self.dice["choose"].pop(0)) if self.dice.get("choose") else stock

    def pick(self, who, group, allowed, preferred, what):
        return preferred.argmax(axis=0)

    def _faces(self, dice, why):
        keys = [key for key in self.dice if key in why.lower()]
        assert keys or why in PARTY_FIRST, f"no dice scripted for {why!r}"
        faces = self.dice[max(keys, key=len)] if keys else PARTY_FIRST[why]
        faces = faces.pop(0) if isinstance(faces, list) else faces
        return faces if isinstance(faces, tuple) else (faces,) * len(dice.sides)


class Played:
    """A battle after some rounds. A field reads as an array by combatant, then by fight."""

    def __init__(self, battle, rounds):
        self.battle = battle
        for _ in range(rounds):
            play_round(battle)

    def __getattr__(self, name):
        blank = np.zeros_like(self.battle.fields["status"])
        values = self.battle.fields.get(name, blank)
        return values[:, 0].tolist() if self.battle.log is not None else values

    @property
    def log(self):
        return "\n".join(narrate(self.battle))


def script(lineup, rounds=1, **dice):
    """One fight. Every list of dice must be used up."""
    referee = Script(**dice)
    played = Played(muster(lineup, referee, log=True), rounds)
    unused = {key: left for key, left in referee.dice.items() if isinstance(left, list) and left}
    assert not unused
    return played


def batch(lineup, rounds=1, fights=BATCH):
    return Played(muster(lineup, StockReferee(np.random.default_rng(1)), fights), rounds)


def happens(mask, chance):
    """Whether it happened as often as `chance` says, within four standard errors."""
    error = (float(chance * (1 - chance)) / len(mask)) ** 0.5
    assert abs(mask.mean() - chance) <= 4 * error, f"{mask.mean():.4f}, not {float(chance):.4f}"
    return True


def averages(values, mean):
    assert abs(values.mean() - mean) <= 4 * values.std() / len(values) ** 0.5, values.mean()
    return True


def replays(lineup, fights):
    """Whether each fight of a batch, played alone from its tape, ends in the same state."""
    tape = Tape()
    for finished in play(muster(lineup, StockReferee(np.random.default_rng(1), tape), fights)):
        for column, number in enumerate(finished.numbers):
            answers = tape.of(number)
            referee = TableReferee(answers)
            *_, alone = play(muster(lineup, referee, log=True))
            assert _state(alone, 0) == _state(finished, column)
            assert referee.used == len(answers)
            assert narrate(alone)
    return True


def _state(battle, column):
    fields = {name: values[:, column].tolist() for name, values in battle.fields.items()}
    return battle.round, {name: values for name, values in fields.items() if any(values)}
