"""Playing a forecast's fights again through the tracker, which saves and reloads at every step."""

import re

from makers import CATALOG
from wildshift.dice import Roll
from wildshift.forecast.lineups.build import line_up
from wildshift.forecast.lineups.dice import from_kernel
from wildshift.kernel.referee import Referee
from wildshift.kernel.runner import play_out
from wildshift.rules.fight import CombatantState
from wildshift.tracker import order
from wildshift.tracker.narration.battles import narrated_battle
from wildshift.tracker.saving import saved_combatant
from wildshift.tracker.table_referee import TableReferee
from wildshift.tracker.tracker import Tracker


class Recorder(Referee):
    """The stock referee, noting its answers as a GM would give them."""

    def __init__(self, number):
        super().__init__()
        self.stream.start(1, number, 0)
        self.answers = []

    def roll(self, who, dice, why, subject):
        dice = from_kernel(dice)
        faces = tuple(self.stream.below(sides) + 1 for sides in dice.sides)
        if faces:
            self.answers.append(faces)
        return Roll(dice, faces).total

    def choose(self, who, question, options, stock):
        self.answers.append((stock,))
        return stock

    def pick(self, who, side, allowed, preferred, what):
        target = preferred[self.stream.below(len(preferred))]
        self.answers.append((side.members.index(target),))
        return target


def replays_in_the_tracker(sides, rules, fights):
    """Whether each fight has the same log and end when it is stepped through with the same dice.

    A fight in which someone is summoned is compared up to the round of the summoning. The tracker
    adds newcomers to its roster as it does reinforcements, and then asks for dice in another order.
    """
    lineup = line_up(sides, rules, CATALOG)
    for number in range(fights):
        recorder = Recorder(number)
        battle, narrator = narrated_battle(lineup, recorder)
        battle.set_up()
        play_out(battle)
        rounds = [place for place, line in enumerate(narrator.lines) if line.startswith("Round ")]
        summonings = [place for place, line in enumerate(narrator.lines) if SUMMONED.search(line)]
        expected = narrator.lines
        if summonings:
            *rounds, cut = [place for place in rounds if place < summonings[0]]
            expected = expected[:cut]
        referee = TableReferee(recorder.answers)
        tracker = Tracker.begin("Replay", sides, rules, CATALOG, referee)
        for _ in rounds:
            assert tracker.take("Roll", order.start_round, referee) is None
            while order.up_next(tracker.now.clock):
                assert tracker.take("Play", order.play_side, referee) is None
        told = [line for step in tracker.fight.steps for line in step.log]
        if battle.round:
            assert [line for line in told if not line.startswith(ENDINGS)] == expected
        if not summonings:
            assert not battle.round or states(tracker.look().battle) == states(battle)
            assert referee.used == len(recorder.answers)
    return True


ENDINGS = tuple(f"The {who} has {end}." for who in ("party", "team") for end in ("won", "lost"))
SUMMONED = re.compile(" is joined by | splits into ")


def states(battle):
    return [saved_combatant(one, CombatantState()) for one in battle.everyone]
