"""Mishap and injury tables, whose rows read "Head: stunned 2, bleeding"."""

import re
from dataclasses import dataclass

from wildshift.dice import Dice, odds, parse
from wildshift.errors import WildshiftError, quoted, unknown
from wildshift.rules.fantasy.equipment import check_damage
from wildshift.rules.tables import Table

OUTCOMES = {
    "nothing": "no effect",
    "exposed": "the next attack against it gets +2",
    "falls": "spends its next action rising, and is attacked at +2 until then",
    "drops shield": "for the rest of the fight",
    "drops weapon": "spends its next action recovering it",
    "breakage": "on 1–2 in 6, mundane armour is 1 AC worse",
    "dazed": "stunned 1 round in a helmet, 2 without",
    "stunned": "for the number of rounds that follows",
    "weakened": "−2 to attack",
    "lamed": "−2 to Speed saves",
    "winded": "−2 to Body saves",
    "down": "out of the fight",
    "bleeding": "down, and losing 1 hit point a round",
    "broken": "a lasting wound",
    "maimed": "a lasting wound, for good",
    "dead": "at once",
}
_OUTCOME = re.compile(r"(?P<word>[a-z ]*?) ?(?P<amount>[1-9])?")


@dataclass(frozen=True)
class OutcomeTable:
    """A mishap or injury table whose rows have been checked and parsed."""

    dice: Dice
    texts: dict[int, str]
    outcomes: dict[int, dict[str, int]]
    """For each total, its outcomes and their amounts: "stunned 2" is 2, and the default is 1."""


def outcome_table(table: Table) -> OutcomeTable:
    try:
        check_damage(table.dice)
        dice = parse(table.dice)
        table.check_covers(odds(dice).ways)
        texts = {total: table.at(total) for total in odds(dice).ways}
        return OutcomeTable(
            dice, texts, {total: read_outcomes(text) for total, text in texts.items()}
        )
    except WildshiftError as error:
        raise WildshiftError(f"In the table {quoted(table.name)}: {error}") from None


def read_outcomes(text: str) -> dict[str, int]:
    outcomes = {}
    for phrase in text.rpartition(":")[2].lower().split(","):
        found = _OUTCOME.fullmatch(" ".join(phrase.split()).rstrip("."))
        if not found or found["word"] not in OUTCOMES:
            raise unknown("outcome", phrase.strip(), OUTCOMES)
        outcomes[found["word"]] = int(found["amount"] or 1)
    return outcomes
