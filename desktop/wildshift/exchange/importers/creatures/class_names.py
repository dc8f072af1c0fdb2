"""Telling which built-in class a name or an abbreviation means."""

from wildshift.rules.catalog import Catalog, is_shipped, loosely

OTHER_NAMES = {
    "fighter": "f ftr fig warrior fightingman",
    "magicuser": "m mu mage wizard wiz",
    "cleric": "c cl clr priest priestess",
    "thief": "t th thf rogue",
    "dwarf": "d dw",
    "elf": "e",
    "halfling": "h",
}


def class_called(name: str, catalog: Catalog) -> str | None:
    """The class's id."""
    wanted = loosely(name)
    for class_id, title in catalog.names("class").items():
        names = [loosely(title), *OTHER_NAMES.get(loosely(title), "").split()]
        if wanted in names and is_shipped(class_id):
            return class_id
    return None
