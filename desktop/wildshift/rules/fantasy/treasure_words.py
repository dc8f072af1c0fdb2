"""Hoards and treasure types in a few words."""

from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.goods import Goods, Valuable, describe_carried
from wildshift.rules.fantasy.treasure import average_worth
from wildshift.rules.figures import counted

MOST_NAMED_IN_BRIEF = 2
_HOLDERS = {"lair": "lair", "individual": "each foe", "group": "group"}


def describe_worth(hoard: Goods) -> str:
    """Such as "Worth 1,250.5 gp, and 2 items"."""
    items = counted(sum(each.count for each in hoard.items), "item")
    worth = f"Worth {gold_text(hoard)}"
    if not hoard.items:
        return worth if hoard.gp_value else "Nothing of worth"
    return f"{worth}, and {items}" if hoard.gp_value else items


def gold_text(hoard: Goods) -> str:
    return f"{hoard.gp_value:,.2f}".rstrip("0").removesuffix(".") + " gp"


def summarise(hoard: Goods, catalog: Catalog) -> str:
    """A line each for its coins, gems, jewellery and items. Many valuables are only counted."""
    gems = [each for each in hoard.valuables if not each.jewellery]
    jewellery = [each for each in hoard.valuables if each.jewellery]
    lines = (
        str(hoard.coins),
        _in_brief(gems, "gems"),
        _in_brief(jewellery, "pieces of jewellery"),
        "; ".join(describe_carried(each, catalog) for each in hoard.items),
    )
    return "\n".join(filter(None, lines))


def type_titles(catalog: Catalog) -> dict[str, str]:
    """Each type as a GM would choose it, by key, such as "A: lair, about 18,000 gp"."""
    titles = {}
    for key, each in catalog.treasure_tables.types.items():
        worth = float(f"{average_worth(key, catalog):.2g}")
        about = f"about {worth:,g} gp" if worth else "magic only"
        if each.levels:
            levels = "–".join(map(str, dict.fromkeys(each.levels)))
            titles[key] = f"Unguarded, level {levels}: {about}"
        else:
            titles[key] = f"{key}: {_HOLDERS[each.held_by]}, {about}"
    return titles


def _in_brief(valuables: list[Valuable], noun: str) -> str:
    if len(valuables) <= MOST_NAMED_IN_BRIEF:
        return "; ".join(map(str, valuables))
    count, gp = sum(each.count for each in valuables), sum(v.gp * v.count for v in valuables)
    return f"{count:,} {noun} ({gp:,} gp in all)"
