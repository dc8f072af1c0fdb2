"""Finding the built-in creature or class that a name in a text means."""

import re
from functools import lru_cache

from wildshift.rules.catalog import Catalog, is_shipped, loosely
from wildshift.rules.fantasy.creature import Creature

OTHER_CLASS_NAMES = {
    "fighter": "f ftr fig warrior fightingman",
    "magicuser": "m mu mage wizard wiz",
    "cleric": "c cl clr priest priestess",
    "thief": "t th thf rogue",
    "dwarf": "d dw",
    "elf": "e",
    "halfling": "h",
}

_ENDING = re.compile(r"(?:ves|ies|f|y|e?s|e)$")


def class_called(name: str, catalog: Catalog) -> str | None:
    """The id of the class with this name or abbreviation."""
    wanted = loosely(name)
    for class_id, title in catalog.names("class").items():
        names = [loosely(title), *OTHER_CLASS_NAMES.get(loosely(title), "").split()]
        if wanted in names and is_shipped(class_id):
            return class_id
    return None


def creature_called(name: str, catalog: Catalog) -> Creature | None:
    """The name may be a plural."""
    creature_id = _creature_ids(catalog).get(_without_ending(name))
    return catalog.get_document(creature_id, Creature) if creature_id else None


@lru_cache(maxsize=1)
def _creature_ids(catalog: Catalog) -> dict[str, str]:
    return {_without_ending(name): key for key, name in catalog.names("creature").items()}


def _without_ending(name: str) -> str:
    return _ENDING.sub("", name.casefold().strip().removeprefix("normal "))
