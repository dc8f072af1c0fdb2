"""Finding a block's class, level and ability scores."""

import re
from dataclasses import dataclass

from wildshift.exchange.importers.blocks.block import TextBlock
from wildshift.exchange.importers.built_ins import class_called
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.abilities import ABILITY_NAMES
from wildshift.rules.fantasy.classes import TOP_LEVEL

NEAREST_CLASSES = {
    **dict.fromkeys(("ranger", "paladin", "barbarian", "knight"), "fighter"),
    **dict.fromkeys(("illusionist", "necromancer", "sorcerer"), "magic-user"),
    **dict.fromkeys(("assassin", "bard"), "thief"),
    "druid": "cleric",
}
"""For classes that aren't built in."""
FEWEST_SCORES = 3
MOST_TITLE_WORDS = 8
LONGEST_SHEET = 5_000

_CLASS = r"(?P<class>(?:magic|fighting)[ -](?:user|man)|[a-z]{3,12})"
_LEVEL = r"(?P<level>[0-9]{1,2})(?![0-9d+])"
_RACES = "elf|dwarf|halfling|gnome"
_PEOPLE = (
    rf"(?:(?:lawful|neutral|chaotic|male|female|human|elven|dwarven|half-\w+|{_RACES}) ){{0,3}}"
)
_IN_WORDS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:\ban? )?\b(?:(?:level|lvl?)\.?:? ?|L){_LEVEL},? {_PEOPLE}{_CLASS}\b",
        rf"(?:\ban? )?\b{_LEVEL}(?:st|nd|rd|th)[ -](?:level|lvl) {_PEOPLE}{_CLASS}\b",
        rf"\b{_PEOPLE}{_CLASS},? \(?(?:level|lvl)\.?:? ?{_LEVEL}\)?",
        rf"(?:(?<=[,(\n:–—] )|(?<=[(\n])|(?<=- )|(?<=the )){_PEOPLE}{_CLASS} {_LEVEL}(?! ?HD)",
    )
)
_IN_SHORT = re.compile(rf"(?:(?<=, )|(?<=[(\n]))(?P<class>MU|Ftr|Th|Cl|[FCTMDEH])[ -]?{_LEVEL}\b")
_SCORE_NAMES = {
    name.lower(): f"{name}|{key}|{'ch' if key == 'cha' else key[0]}"
    for key, name in ABILITY_NAMES.items()
}
_SCORES = {
    name: re.compile(rf"(?<![\w'’])(?:{names})[*:.|\s]{{0,7}}([0-9]{{1,2}})(?![0-9d-])", re.I)
    for name, names in _SCORE_NAMES.items()
}
_SAVE_LETTERS = re.compile(r"\bD ?[0-9]+,? W ?[0-9]+,? P ?[0-9]+,? B ?[0-9]+,? S ?[0-9]+")
_SCORE_TABLE = re.compile(
    r"(?P<names>(?:(?:str|int|wis|dex|con|cha)[a-z]*+[^\w\n]*+){6})[^\w]*+(?P<scores>.*)", re.I
)


@dataclass(frozen=True)
class Identity:
    """Who a block says that someone is."""

    name: str
    """Without the class and level."""
    class_id: str
    level: int
    other_class: str = ""
    """The class as printed, if it had to be replaced by the nearest built-in one."""
    is_abbreviated: bool = False


def identity_of(block: TextBlock, name: str, catalog: Catalog) -> Identity | None:
    """The class and level must be in its name, its own fields, or a short line under the name."""
    lines = [line for line in block.lead.split("\n") if _is_a_title(line)]
    its_class, level = block.value("class") or "".join(lines[-1:]).strip(" ,"), block.value("level")
    lines += filter(_is_a_title, (f"{its_class} level {level}", its_class, f"level {level}"))
    text = "\n".join([name, *lines])
    for pattern in (*_IN_WORDS, _IN_SHORT):
        for found in pattern.finditer(text):
            printed, number = found["class"].lower(), int(found["level"])
            class_id = class_called(NEAREST_CLASSES.get(printed, printed), catalog)
            if class_id and 1 <= number <= TOP_LEVEL:
                rest = name[: found.start()] + name[found.end() :]
                other = printed if printed in NEAREST_CLASSES else ""
                return Identity(
                    _tidied(rest) or name, class_id, number, other, pattern is _IN_SHORT
                )
    return None


def ability_scores(block: TextBlock) -> dict[str, int]:
    """Those that are given, by their names in lower case."""
    text = _SAVE_LETTERS.sub("", block.source[:LONGEST_SHEET])
    if table := _SCORE_TABLE.search(text):
        figures = re.findall(r"(?<![-+−0-9])[0-9]{1,2}", table["scores"])
        pairs = zip(re.findall("[A-Za-z]+", table["names"]), figures, strict=False)
        text = " ".join(f"{name} {figure}" for name, figure in pairs)
    # Single letters, as in "S 15 I 9", count only where no score is named more fully.
    found = {name: list(pattern.finditer(text)) for name, pattern in _SCORES.items()}
    fullest = {name: max(hits, key=_letters_in) for name, hits in found.items() if hits}
    return (
        {name: int(hit[1]) for name, hit in fullest.items()}
        if len(fullest) >= FEWEST_SCORES
        else {}
    )


def _letters_in(found: re.Match[str]) -> int:
    return sum(map(str.isalpha, found[0]))


def _is_a_title(line: str) -> bool:
    return len(line.split()) <= MOST_TITLE_WORDS and not line.rstrip().endswith(".")


def _tidied(name: str) -> str:
    """What is left of a name once the class and level are cut out of it."""
    name = re.sub(r"\(\s*\)|\bthe $", "", name)
    return re.sub(r",? +\(", " (", name).strip(" ,:-–—(")
