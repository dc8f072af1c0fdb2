"""Playing a fight from round to round with stock tactics."""

from typing import Final

from wildshift.kernel.actor import A
from wildshift.kernel.battle import Battle

MOST_ROUNDS: Final = 100


def play_out(battle: Battle[A], turns_left: list[list[A]] | None = None) -> None:
    """Play until a side has lost, or for MOST_ROUNDS. `turns_left` finishes a round under way."""
    last_round = battle.round + MOST_ROUNDS
    if turns_left:
        play_turns(battle, turns_left)
    while not battle.is_over() and battle.round < last_round:
        if battle.is_deadlocked():
            battle.go_to_round(last_round)
        else:
            play_round(battle)
    battle.finish()


def play_round(battle: Battle[A]) -> None:
    play_turns(battle, battle.begin_round())


def play_turns(battle: Battle[A], turns: list[list[A]]) -> None:
    for turn in turns:
        for one in turn:
            if one.standing and not battle.is_over():
                battle.act(one)
        battle.end_turn()
    battle.end_round()
