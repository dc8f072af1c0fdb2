"""A hoard, as a block of a sheet."""

from wildshift.exchange.sheets.model import Lines, filled
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.goods import Goods, describe_carried
from wildshift.rules.fantasy.treasure_words import gold_text


def hoard_lines(hoard: Goods, catalog: Catalog) -> Lines:
    lines = filled(
        ("Worth", gold_text(hoard) if hoard.gp_value else ""),
        ("Coins", str(hoard.coins)),
        ("Gems", "; ".join(str(each) for each in hoard.valuables if not each.jewellery)),
        ("Jewellery", "; ".join(str(each) for each in hoard.valuables if each.jewellery)),
        ("Items", "; ".join(describe_carried(each, catalog) for each in hoard.items)),
    )
    return Lines("Hoard", lines)
