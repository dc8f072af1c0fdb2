"""The built-in content for dungeons. It is read when first needed."""

from functools import cache

import rtoml

from wildshift.rules.dungeon_tables import DungeonTables
from wildshift.rules.encounter import Members
from wildshift.rules.kinds import convert
from wildshift.rules.stock_party import party_at_level
from wildshift.workspace.storage.content import shipped_content
from wildshift_data import FOLDER


@cache
def dungeon_tables() -> DungeonTables:
    return convert(rtoml.loads((FOLDER / "dungeons.toml").read_text("utf-8")), DungeonTables)


@cache
def stock_party(level: int) -> Members:
    return party_at_level(dungeon_tables().party, level, shipped_content())
