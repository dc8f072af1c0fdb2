"""Whose turn it is: starting a round, moving on, and the GM's changes to the order."""

from itertools import chain, islice

from wildshift.combat import fight
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.rules.at_zero import abandon_the_fallen
from wildshift.combat.selection import Group
from wildshift.combat.tracker.bout import Bout
from wildshift.combat.tracker.conditions import count_down
from wildshift.errors import WildshiftError
from wildshift.rules.fight import Clock

TIE_RULES = {
    "side": "Each side rolls d6 every round, and a tie is rolled again.",
    "individual": "Each rolls d6 + Dexterity. A tie goes to the higher Dexterity, then to a d100.",
}


def waiting(clock: Clock) -> list[list[str]]:
    """This round's turns from the present one on, less those who have acted."""
    acted = set(clock.acted)
    return [[each for each in turn if each not in acted] for turn in clock.turns[clock.turn :]]


def up_next(clock: Clock) -> str | None:
    """None between rounds."""
    return next(chain.from_iterable(waiting(clock)), None)


def listed(bout: Bout) -> list[str]:
    """Everyone: those with a place in this round first."""
    return list(dict.fromkeys(chain(*bout.clock.turns, bout.everyone)))


def start_round(bout: Bout) -> None:
    """Within a side, the order that the GM has arranged holds from round to round."""
    if bout.result:
        raise WildshiftError("The fight is over.")
    places = {label: place for place, label in enumerate(listed(bout))}
    bout.consult(PARTY, FOES)
    turns = [
        sorted((one.label(0) for one in turn if one), key=places.__getitem__)
        for turn in fight.begin_round(bout.battle)
    ]
    bout.set_clock(turns=tuple(map(tuple, turns)), turn=0, acted=())


def play_side(bout: Bout) -> None:
    """With stock tactics, for as long as it is the same side's go."""
    side = bout.one(_actor(bout)).side
    while (label := up_next(bout.clock)) and (actor := bout.one(label)).side == side:
        bout.consult(*({PARTY} - {side}))
        playbook = bout.battle.playbook
        fight.act(actor, playbook.compulsions + playbook.actions)
        move_on(bout, after=label)


def move_on(bout: Bout, after: str | None = None) -> None:
    """To the next who can act, playing whatever ends each turn and the round on the way.

    The tracker does this after every command.
    """
    acted: tuple[str, ...] = (after,) if after else ()
    bout.consult(*({PARTY} & set(bout.referee.players)))
    while True:
        bout.set_clock(acted=tuple(dict.fromkeys(bout.clock.acted + acted)))
        if not (turns := waiting(bout.clock)):
            return
        if acted := tuple(turns[0][:1]):
            if bout.can_act(acted[0]):
                return
            continue
        fight.end_turn(bout.battle)
        bout.set_clock(turn=bout.clock.turn + 1)
        if len(turns) == 1:
            _end_round(bout)


def move(bout: Bout, label: str, places: int) -> None:
    """Earlier or later in this round."""
    turns, past = bout.clock.turns, set(bout.clock.acted)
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
    bout.set_clock(turns=tuple(tuple(islice(dealt, len(turn))) for turn in turns))


def swap_sides(bout: Bout) -> None:
    """The side whose go it is waits until the other has had its own."""
    clock, side = bout.clock, bout.one(_actor(bout)).side
    turns = clock.turns[clock.turn :]
    later = [turn for turn in turns if turn and bout.one(turn[0]).side == side]
    sooner = [turn for turn in turns if turn not in later]
    if not any(sooner):
        raise WildshiftError("The other side has no turn left in this round.")
    bout.set_clock(turns=(*clock.turns[: clock.turn], *sooner, *later))


def _actor(bout: Bout) -> str:
    if label := up_next(bout.clock):
        return label
    raise WildshiftError("The fight is over." if bout.result else "Roll initiative first.")


def _end_round(bout: Bout) -> None:
    fight.end_round(bout.battle)
    count_down(bout)
    if bout.result:
        Group(bout.battle, PARTY).first.report("result", won=bout.result == "win")
        abandon_the_fallen(bout.battle)
