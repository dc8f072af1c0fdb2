"""A table as a Foundry RollTable."""

import re
from typing import Any

from wildshift.dice import parse
from wildshift.dice.finding import DICE_IN_TEXT, dice_from
from wildshift.exchange.exporters.foundry_text import CORE_VERSION, inline_html, paragraphs_html
from wildshift.exchange.exporters.stat_block import formula
from wildshift.rules.tables import Row, Table

_DICE = re.compile(DICE_IN_TEXT)


def roll_table(table: Table) -> dict[str, Any]:
    return {
        "name": table.name,
        "description": paragraphs_html(table.notes),
        "formula": formula(parse(table.dice)) if table.dice else "",
        "replacement": True,
        "displayRoll": True,
        "_stats": {"coreVersion": CORE_VERSION},
        "results": [_result(row, rolls=bool(table.dice)) for row in table.rows],
    }


def _result(row: Row, *, rolls: bool) -> dict[str, Any]:
    """Dice in the result of a table that is rolled on become inline rolls."""
    low, high = sorted((row.low, row.high))
    text = inline_html(row.text)
    return {
        "type": "text",
        "name": "",
        "description": _DICE.sub(_inline_roll, text) if rolls else text,
        "range": [low, high],
        "weight": high - low + 1,
        "drawn": False,
    }


def _inline_roll(found: re.Match[str]) -> str:
    """Dice that Foundry would misread, such as d66 or 2d6 × 100, stay as they were written."""
    dice = dice_from(found[0])
    plain = dice and formula(dice) in (found[0], f"1{found[0]}")
    bracketed = found.string[found.start() - 1 : found.start()] == "["
    return f"[[{found[0]}]]" if plain and not bracketed else found[0]
