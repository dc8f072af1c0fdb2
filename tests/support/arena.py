"""Playing a round or two to look at one rule: with dice scripted by name, or many times over."""

import operator
from statistics import fmean, pstdev

from makers import creature
from wildshift.dice import Roll
from wildshift.forecast.lineups.dice import from_kernel
from wildshift.kernel import COMPILED
from wildshift.kernel.games import silent_battle
from wildshift.kernel.referee import Referee
from wildshift.kernel.runner import play_round
from wildshift.tracker.narration.battles import narrated_battle
from wildshift.tracker.table_referee import TableReferee

BATCH = 50_000 if COMPILED else 3_000
PARTY_FIRST = {"Party's initiative": 6, "Foes' initiative": 1}
DERIVED = {
    "attack_bonus": lambda one: one.attack_bonus(),
    "armour_bonus": lambda one: one.armour_bonus(),
    "lasting": lambda one: one.wounded + one.maimed,
    "held": lambda one: one.held_by is not None,
    "physical_defence": lambda one: one.physical.defence,
    "mob": lambda one: one.crowd.enraged,
}
"""What tests may read of a combatant, besides its attributes."""


def dummy(name="Dummy", hp=100, **fields):
    """Something that stands there and is hit."""
    return creature(name, hp=hp, damage="", **fields)


def reader(name):
    return DERIVED.get(name) or operator.attrgetter(name)


class Script(Referee):
    """Dice by what they are rolled for, as in `attack=[20, 3]` or `save=1`.

    A list is used up in order and a lone value repeats. A number stands for every die of the roll.
    Choices and targets are the stock ones, taking the first where stock tactics would roll.
    """

    def __init__(self, **dice):
        super().__init__()
        self.dice = {key.replace("_", " "): value for key, value in dice.items()}

    def roll(self, who, dice, why, subject):
        dice, why = from_kernel(dice), why.format(subject)
        return Roll(dice, self._faces(dice, why) if dice.pools else ()).total

    def choose(self, who, question, options, stock):
        return self.dice["choose"].pop(0) if self.dice.get("choose") else stock

    def pick(self, who, side, allowed, preferred, what):
        return preferred[0]

    def _faces(self, dice, why):
        keys = [key for key in self.dice if key in why.lower()]
        assert keys or why in PARTY_FIRST, f"no dice scripted for {why!r}"
        faces = self.dice[max(keys, key=len)] if keys else PARTY_FIRST[why]
        faces = faces.pop(0) if isinstance(faces, list) else faces
        return faces if isinstance(faces, tuple) else (faces,) * len(dice.sides)


class Played:
    """One fight with a log. `played.hp` lists everyone's hit points, and so on."""

    def __init__(self, lineup, referee):
        self.battle, self._narrator = narrated_battle(lineup, referee)
        self.battle.set_up()

    def play(self, rounds=1):
        for _ in range(rounds):
            play_round(self.battle)
        return self

    def __getattr__(self, name):
        return [reader(name)(one) for one in self.battle.everyone]

    @property
    def lines(self):
        return self._narrator.lines

    @property
    def log(self):
        return "\n".join(self.lines)


def script(lineup, rounds=1, **dice):
    """One fight. Every list of dice must be used up."""
    referee = Script(**dice)
    played = Played(lineup, referee).play(rounds)
    unused = {key: left for key, left in referee.dice.items() if isinstance(left, list) and left}
    assert not unused
    return played


def scripted(lineup, *answers):
    """A fight, yet to be played, whose rolls, targets and choices are the answers given."""
    tape = [answer if isinstance(answer, tuple) else (answer,) for answer in answers]
    return Played(lineup, TableReferee(tape))


class EachFight:
    """A value from each of many fights. Operators work fight by fight."""

    def __init__(self, values):
        self.values = list(values)

    def _with(self, operate, other):
        if isinstance(other, EachFight):
            return EachFight(map(operate, self.values, other.values))
        return EachFight(operate(value, other) for value in self.values)

    def __eq__(self, other):
        return self._with(operator.eq, other)

    def __ne__(self, other):
        return self._with(operator.ne, other)

    def __lt__(self, other):
        return self._with(operator.lt, other)

    def __gt__(self, other):
        return self._with(operator.gt, other)

    def __and__(self, other):
        return self._with(operator.and_, other)

    def __rsub__(self, other):
        return self._with(lambda value, whole: whole - value, other)

    def __bool__(self):
        raise TypeError("Say all() or any() of its values.")

    def where(self, wanted):
        pairs = zip(self.values, wanted.values, strict=True)
        return EachFight(value for value, keep in pairs if keep)


class Batch:
    """Many fights, stopped after some rounds. `batch.hp[1]` is one combatant's in each fight."""

    def __init__(self, lineup, rounds, fights):
        self._lineup, self._rounds, self._fights = lineup, rounds, fights

    def __getattr__(self, name):
        read = reader(name)
        rows = self._each(lambda everyone: list(map(read, everyone)))
        return [EachFight(column) for column in zip(*rows, strict=True)]

    def _each(self, read):
        """The same fights are played again for each thing that is read."""
        referee = Referee()
        battle, blank = (silent_battle(self._lineup, referee) for _ in range(2))
        for number in range(self._fights):
            referee.stream.start(1, number, 0)
            battle.copy_from(blank)
            battle.set_up()
            for _ in range(self._rounds):
                play_round(battle)
            yield read(battle.everyone)


def batch(lineup, rounds=1, fights=BATCH):
    return Batch(lineup, rounds, min(fights, BATCH))


def total(columns):
    """The sum over several combatants, in each fight."""
    return EachFight(map(sum, zip(*(each.values for each in columns), strict=True)))


def happens(each, chance):
    """Whether it happened as often as `chance` says, within four standard errors."""
    share, error = fmean(each.values), (float(chance * (1 - chance)) / len(each.values)) ** 0.5
    assert abs(share - chance) <= 4 * error, f"{share:.4f}, not {float(chance):.4f}"
    return True


def averages(each, mean):
    found = fmean(each.values)
    assert abs(found - mean) <= 4 * pstdev(each.values) / len(each.values) ** 0.5 + 1e-9, found
    return True
