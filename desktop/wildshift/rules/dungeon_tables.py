"""What a dungeon is stocked with, and the stock party that it is measured against."""

from wildshift.rules.document import Part
from wildshift.rules.stock_party import StockMember
from wildshift.rules.traps import Trap


class DungeonTables(Part, frozen=True, kw_only=True):
    """All of the built-in `dungeons.toml`."""

    party: tuple[StockMember, ...]
    places: dict[str, str]
    """Each room's name and text."""
    details: tuple[str, ...]
    oddities: tuple[str, ...]
    name_starts: tuple[str, ...]
    name_ends: tuple[str, ...]
    traps: tuple[Trap, ...]
    monster_tables: dict[str, str]

    def monster_table(self, level: int) -> str:
        first = max(start for start in map(int, self.monster_tables) if start <= level)
        return self.monster_tables[str(first)]
