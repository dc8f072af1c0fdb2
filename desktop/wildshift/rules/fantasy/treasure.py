"""Rolling hoards: the treasure types A to V, and unguarded treasure by dungeon level."""

from collections import Counter

from wildshift.dice import Roller, die, mean, parse
from wildshift.errors import check_range
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.goods import Carried, Coins, Goods, Valuable, combined
from wildshift.rules.fantasy.magic_items import roll_magic_find
from wildshift.rules.treasure_tables import Find, GemGrade, TreasureTables

MOST_CARRIERS = 500


def roll_hoard(
    treasure_type: str, catalog: Catalog, roller: Roller, *, basic: bool = False, carriers: int = 1
) -> Goods:
    """`basic` picks the magic tables for levels 1 to 3.

    A type that individuals carry is rolled once for each of `carriers`. Real dice are asked for
    each line's chance and amount and for the magic items, but not for each gem or carrier.
    """
    tables = catalog.treasure_tables
    finds = tables.type_named(treasure_type).finds
    if carriers != 1 and is_individual(treasure_type, catalog):
        check_range("The number of foes who carry it", carriers, 0, MOST_CARRIERS)
        finds, roller = finds * carriers, roller.for_details()
    coins, gems, pieces = Coins(), 0, 0
    items: tuple[Carried, ...] = ()
    for find in finds:
        if not _is_there(find, roller):
            continue
        for coin, dice in find.coins.items():
            coins += Coins(**{coin: roller.roll(parse(dice), f"Number of {coin}").total})
        if find.gems:
            gems += roller.roll(parse(find.gems), "Number of gems").total
        if find.jewellery:
            pieces += roller.roll(parse(find.jewellery), "Pieces of jewellery").total
        for magic in find.magic:
            items += roll_magic_find(magic, catalog, roller, basic=basic)
    details = roller.for_details()
    valuables = _roll_gems(gems, tables, details) + _roll_jewellery(pieces, tables, details)
    stacked = combined(Goods(), Goods(items=items), catalog).items
    return Goods(coins=coins, valuables=valuables, items=stacked)


def is_individual(treasure_type: str, catalog: Catalog) -> bool:
    """Whether each monster carries its own."""
    return catalog.treasure_tables.type_named(treasure_type).held_by == "individual"


def average_worth(treasure_type: str, catalog: Catalog) -> float:
    """The exact mean in gold pieces, with magic items counting for nothing."""
    tables = catalog.treasure_tables
    gems = _gems_by_face(tables)
    a_gem, a_piece = sum(gem.gp for gem in gems) / len(gems), mean(parse(tables.jewellery_gp))
    total = 0.0
    for find in tables.type_named(treasure_type).finds:
        amounts = [(dice, Coins(**{coin: 1}).in_copper / 100) for coin, dice in find.coins.items()]
        amounts += [(find.gems, a_gem), (find.jewellery, float(a_piece))]
        total += find.chance / 100 * sum(mean(parse(dice)) * gp for dice, gp in amounts if dice)
    return total


def _is_there(find: Find, roller: Roller) -> bool:
    if find.chance == 100:
        return True
    others = {"gems": find.gems, "jewellery": find.jewellery, "magic": find.magic}
    what = " and ".join([*find.coins, *(name for name, amount in others.items() if amount)])
    return roller.roll(die(100), f"Any {what}, on {find.chance} or less").total <= find.chance


def _gems_by_face(tables: TreasureTables) -> list[GemGrade]:
    return [grade for grade in tables.gems for _ in range(grade.faces)]


def _roll_gems(count: int, tables: TreasureTables, roller: Roller) -> tuple[Valuable, ...]:
    """Each has its own roll. Those of the same worth share a name and a line, dearest first."""
    if not count:
        return ()
    by_face = _gems_by_face(tables)
    faces = roller.roll(die(len(by_face), count), "Worth of each gem").faces
    counts = Counter(by_face[face - 1] for face in faces)
    return tuple(
        Valuable(name=roller.pick(grade.names, "Kind of gem"), gp=grade.gp, count=counts[grade])
        for grade in sorted(counts, key=lambda grade: -grade.gp)
    )


def _roll_jewellery(count: int, tables: TreasureTables, roller: Roller) -> tuple[Valuable, ...]:
    """Grouped as gems are. No two lines have the same form."""
    dice = parse(tables.jewellery_gp)
    counts = Counter(roller.roll(dice, "Worth of jewellery").total for _ in range(count))
    forms = roller.pick_several(tables.jewellery_forms, len(counts), "Form of jewellery")
    lines = []
    for gp, form in zip(sorted(counts, reverse=True), forms, strict=True):
        grade = next(grade for grade in tables.jewellery_grades if gp <= grade.up_to)
        name = f"{roller.pick(grade.names, 'Make of jewellery')} {form}"
        lines.append(Valuable(name=name, gp=gp, count=counts[gp], jewellery=True))
    return tuple(lines)
