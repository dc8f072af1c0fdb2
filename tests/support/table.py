"""A fight in the tracker, with a GM who answers every question as told or as suggested."""

from functools import partial

from makers import CATALOG, rules, sides_of
from wildshift.dice import RandomRoller
from wildshift.forecast.encounter import forecast
from wildshift.tracker import order
from wildshift.tracker.actions import actions_of, take_action
from wildshift.tracker.cards import cards
from wildshift.tracker.table_referee import TableReferee
from wildshift.tracker.tracker import Tracker


class Table:
    def __init__(self, party, foes, preset="classic", crowd=(0, 0), seed=1, field=None, **switches):
        self.dice = RandomRoller(seed)
        sides, referee = (
            sides_of(party, foes, crowd=crowd, field=field),
            TableReferee([], self.dice),
        )
        self.tracker = Tracker.begin("Test", sides, rules(preset, **switches), CATALOG, referee)

    def ask(self, command, *answers):
        """With real dice and just these answers. Returns the question that it stops at, if any."""
        tape = [each if isinstance(each, tuple) else (each,) for each in answers]
        referee = TableReferee(tape, self.dice, players=(0, 1), real_dice=True)
        pending = self.tracker.take("Step", command, referee)
        return pending and pending.question

    def do(self, command, *arguments, choose=lambda question: question.suggested, **named):
        """The app rolls."""
        answers = []
        while True:
            referee = TableReferee(answers, self.dice, players=(0, 1))
            step = lambda live: command(live, *arguments, **named)  # noqa: E731
            if (pending := self.tracker.take("Step", step, referee)) is None:
                return
            answers.append((choose(pending.question),))

    def action(self, label, name):
        names = [each.name for each in actions_of(self.live, label)]
        return partial(take_action, label=label, place=names.index(name))

    def odds(self, fights):
        return forecast(self.tracker.lineup, fights, 1, resumption=self.tracker.resumption())

    def party_first(self):
        assert self.ask(order.start_round, 6, 1) is None

    @property
    def live(self):
        return self.tracker.look()

    @property
    def up(self):
        return order.up_next(self.tracker.now.clock)

    @property
    def cards(self):
        return {card.label: card for card in cards(self.live)}

    @property
    def log(self):
        return self.tracker.fight.taken[-1].log
