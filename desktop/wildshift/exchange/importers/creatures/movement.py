"""Reading how fast a creature moves. Wildshift counts in feet a turn."""

import re

from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.rules.document import LONGEST_LINE

ROUNDS_OF_MOVEMENT = 3
FEET_A_ROUND = {"double near": "80'", "near": "40'", "close": "10'"}

_FEET = re.compile(r"(?<![0-9(])([0-9]{1,3})(?![0-9])(?:['’]| ?f(?:ee)?t\.?)?")
_TURNING_DISTANCE = re.compile(r" ?\([0-9]{1,2}['’]\)")


def read_move(draft: CreatureDraft) -> None:
    move = draft.block.value("move")
    if not move or len(move) > LONGEST_LINE // 2:
        return
    if draft.game.moves_by_the_round:
        draft.stats.move = _by_the_turn(move)
    else:
        draft.stats.move = move
        draft.fully_read.add("move")


def _by_the_turn(move: str) -> str:
    for distance, feet in FEET_A_ROUND.items():
        move = re.sub(distance, feet, move, flags=re.IGNORECASE)
    move = _TURNING_DISTANCE.sub("", move)
    return _FEET.sub(lambda feet: f"{int(feet[1]) * ROUNDS_OF_MOVEMENT}'", move)[:LONGEST_LINE]
