"""Dice: their notation, rolling them, and their exact odds."""

from wildshift.dice.expression import Dice, Pool, die
from wildshift.dice.notation import parse
from wildshift.dice.odds import Odds, mean, odds
from wildshift.dice.rolling import RandomRoller, RecordingRoller, Roll, Roller, read_faces

__all__ = [
    "Dice",
    "Odds",
    "Pool",
    "RandomRoller",
    "RecordingRoller",
    "Roll",
    "Roller",
    "die",
    "mean",
    "odds",
    "parse",
    "read_faces",
]
