"""`roll treasure`: hoards by treasure type or dungeon level."""

import argparse

from wildshift.cli.parsing import Output
from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.goods import Goods, describe_carried, item_of
from wildshift.rules.fantasy.treasure import roll_hoard
from wildshift.rules.fantasy.treasure_words import describe_worth


def roll_treasure(options: argparse.Namespace, catalog: Catalog, roller: Roller) -> Output:
    if (options.type is None) == (options.level is None):
        raise WildshiftError(
            "Give either --type, from A to V, or a dungeon --level for unguarded treasure."
        )
    if options.save:
        raise WildshiftError("--save can't keep treasure. Roll it on an encounter's Prep tab.")
    key = options.type
    if key is None:
        key = catalog.treasure_tables.unguarded_type(options.level)
    hoards = [roll_hoard(key, catalog, roller, basic=options.basic) for _ in range(options.count)]
    if "json" in options:
        return Output([_to_data(hoard, catalog) for hoard in hoards], "")
    return Output(None, "\n\n".join(_to_text(hoard, catalog) for hoard in hoards))


def _to_data(hoard: Goods, catalog: Catalog) -> dict[str, object]:
    pieces = [each for each in hoard.valuables for _ in range(each.count)]
    items = [each for each in hoard.items for _ in range(each.count)]
    return {
        "gp_value": round(hoard.gp_value, 2),
        "coins": hoard.coins.counts,
        "gems": [{"name": each.name, "gp": each.gp} for each in pieces if not each.jewellery],
        "jewellery": [{"name": each.name, "gp": each.gp} for each in pieces if each.jewellery],
        "magic": [item_of(each, catalog).name for each in items],
        "magic_details": [describe_carried(each, catalog) for each in hoard.items],
    }


def _to_text(hoard: Goods, catalog: Catalog) -> str:
    items = (describe_carried(each, catalog) for each in hoard.items)
    lines = filter(None, (str(hoard.coins), *map(str, hoard.valuables), *items))
    return "\n  ".join((describe_worth(hoard), *lines))
