"""A table as a Foundry RollTable."""

import re
from collections.abc import Mapping
from typing import Any

from wildshift.dice import parse
from wildshift.dice.finding import DICE_IN_TEXT, dice_from
from wildshift.exchange.exporters.foundry_text import (
    CORE_VERSION,
    inline_html,
    paragraphs_html,
    plain_field,
)
from wildshift.exchange.exporters.stat_block import formula
from wildshift.rules.catalog import Catalog
from wildshift.rules.table_rolls import TableIndex, names_in, split_at_names
from wildshift.rules.tables import Row, Table

_DICE = re.compile(DICE_IN_TEXT)


def roll_table(table: Table, catalog: Catalog | None = None) -> dict[str, Any]:
    """With a catalog, the other tables that its rows name become links."""
    links = _links(table, catalog) if catalog else {}
    return {
        "name": plain_field(table.name),
        "description": paragraphs_html(table.notes),
        "formula": formula(parse(table.dice)) if table.dice else "",
        "replacement": True,
        "displayRoll": True,
        "_stats": {"coreVersion": CORE_VERSION},
        "results": [_result(row, links, rolls=bool(table.dice)) for row in table.rows],
    }


def _links(table: Table, catalog: Catalog) -> dict[str, str]:
    """Foundry finds a table by its exact name. One that a link can't hold stays as text."""
    index, links = TableIndex(catalog, [table]), {}
    for written in names_in(table):
        found = index.find(written)
        if found and re.fullmatch(r"[\w ,:'’()-]+", found.name):
            links[written] = f"@RollTable[{found.name}]"
    return links


def _result(row: Row, links: Mapping[str, str], *, rolls: bool) -> dict[str, Any]:
    """Dice in the result of a table that is rolled on become inline rolls."""
    low, high = sorted((row.low, row.high))
    description = ""
    for text, named in split_at_names(row.text, links):
        if named in links:
            description += links[named]
        elif rolls:
            description += _DICE.sub(_inline_roll, inline_html(text))
        else:
            description += inline_html(text)
    return {
        "type": "text",
        "name": "",
        "description": description,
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
