"""Telling from a block's style how its game counts armour and movement."""

import re
from dataclasses import dataclass

from wildshift.exchange.importers.blocks.block import TextBlock

_ABILITY_BONUSES = re.compile(r"\bS [-+][0-9], D [-+][0-9]")


@dataclass(frozen=True)
class GameStyle:
    """What is certain about the game that a block was written for."""

    ascending_ac: bool = False
    unarmoured_is_eleven: bool = False
    moves_by_the_round: bool = False


def style_of(block: TextBlock) -> GameStyle:
    labels = {field.label.lower() for field in block.fields}
    if labels & {"save as", "no. of attacks"} or {"#at", "dam"} <= labels:
        # Basic Fantasy shares these labels with older games, whose AC descends.
        ascends = re.match("1[1-9]|2[0-9]", block.value("ac")) is not None
        return GameStyle(unarmoured_is_eleven=True, moves_by_the_round=ascends)
    is_dcc = block.get("actions") or block.value("save").lower().startswith("fort")
    is_shadowdark = "near" in block.value("move").lower() or _ABILITY_BONUSES.search(block.source)
    if is_dcc or is_shadowdark:
        return GameStyle(ascending_ac=True, moves_by_the_round=True)
    return GameStyle()
