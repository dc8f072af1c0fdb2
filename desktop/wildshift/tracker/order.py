"""Whose turn it is: starting a round, moving on, and the GM's changes to the order."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from wildshift.errors import WildshiftError
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.fight import FightClock
from wildshift.tracker.conditions import count_down
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.roster import bring_in_the_summoned


def initiative_rule(fight: LiveFight) -> str:
    if fight.individual_initiative:
        return "Each rolls d6 + Dexterity. A tie goes to the higher Dexterity, then to a d100."
    return "Each side rolls d6 every round, and a tie is rolled again."


def waiting(clock: FightClock) -> list[list[str]]:
    """This round's turns from the present one on, less those who have acted."""
    acted = set(clock.acted)
    return [[each for each in turn if each not in acted] for turn in clock.turns[clock.turn :]]


def up_next(clock: FightClock) -> str | None:
    """None between rounds."""
    return next(chain.from_iterable(waiting(clock)), None)


def listed(fight: LiveFight) -> list[str]:
    """Everyone: those with a place in this round first."""
    return list(dict.fromkeys(chain(*fight.clock.turns, fight.everyone)))


def start_round(fight: LiveFight) -> None:
    """Within a side, the order that the GM has arranged holds from round to round."""
    if fight.result:
        raise WildshiftError("The fight is over.")
    last_round = fight.clock.turns
    fight.consult(PARTY, FOES)
    turns = [[one.label for one in turn] for turn in fight.battle.begin_round()]
    fight.set_clock(turns=tuple(_arranged(turn, last_round) for turn in turns), turn=0, acted=())


def play_side(fight: LiveFight) -> None:
    """With stock tactics, for as long as it is the same side's go."""
    side = fight.one(_actor(fight)).side
    while (label := up_next(fight.clock)) and (actor := fight.one(label)).side == side:
        fight.consult(*({PARTY} - {side}))
        fight.battle.act(actor)
        move_on(fight, after=label)


def move_on(fight: LiveFight, after: str | None = None) -> None:
    """To the next who can act, playing whatever ends each turn and the round on the way.

    The tracker does this after every command.
    """
    if after:
        _mark_acted(fight, after)
    fight.consult(*({PARTY} & set(fight.referee.players)))
    _settle_the_summoned(fight)
    while turns := waiting(fight.clock):
        for label in turns[0]:
            if fight.can_act(label):
                return
            _mark_acted(fight, label)
        fight.battle.end_turn()
        _settle_the_summoned(fight)
        fight.set_clock(turn=fight.clock.turn + 1)
        if len(turns) == 1:
            _end_round(fight)


def move(fight: LiveFight, label: str, places: int) -> None:
    """Earlier or later in this round."""
    turns, past = fight.clock.turns, set(fight.clock.acted)
    order = [*chain(*turns)]
    if label not in order or label in past:
        raise WildshiftError(f"{label} has no turn left in this round to move.")
    old = order.index(label)
    step, new = (1 if places > 0 else -1), old + places
    while 0 <= new < len(order) and order[new] in past:
        new += step
    if not 0 <= new < len(order):
        raise WildshiftError(f"{label} is already {'last' if places > 0 else 'next'}.")
    order[old], order[new] = order[new], order[old]
    dealt = iter(order)
    fight.set_clock(turns=tuple(tuple(islice(dealt, len(turn))) for turn in turns))


def swap_sides(fight: LiveFight) -> None:
    """The side whose go it is waits until the other has had its own."""
    clock, side = fight.clock, fight.one(_actor(fight)).side
    turns = clock.turns[clock.turn :]
    later = [turn for turn in turns if turn and fight.one(turn[0]).side == side]
    sooner = [turn for turn in turns if turn not in later]
    if not any(sooner):
        raise WildshiftError("The other side has no turn left in this round.")
    fight.set_clock(turns=(*clock.turns[: clock.turn], *sooner, *later))


def _arranged(turn: list[str], last_round: Iterable[Sequence[str]]) -> tuple[str, ...]:
    """Those who shared a turn last round keep the order that they had in it.

    Someone who had a turn apart, as with a slow weapon, goes back to their usual place.
    """
    arranged = list(turn)
    for earlier in last_round:
        together = [label for label in earlier if label in turn]
        for place, label in zip(sorted(map(turn.index, together)), together, strict=True):
            arranged[place] = label
    return tuple(arranged)


def _actor(fight: LiveFight) -> str:
    if label := up_next(fight.clock):
        return label
    raise WildshiftError("The fight is over." if fight.result else "Roll initiative first.")


def _mark_acted(fight: LiveFight, label: str) -> None:
    if label not in fight.clock.acted:
        fight.set_clock(acted=(*fight.clock.acted, label))


def _settle_the_summoned(fight: LiveFight) -> None:
    bring_in_the_summoned(fight)
    fight.battle.dismiss_the_masterless()


def _end_round(fight: LiveFight) -> None:
    fight.battle.end_round()
    _settle_the_summoned(fight)
    count_down(fight)
    if fight.result:
        fight.narrator.fight_ends(won=fight.result == "win")
        fight.battle.finish()
