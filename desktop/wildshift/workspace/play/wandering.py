"""Making an encounter of a wandering-monster row: "Goblin (2d4)", "an ogre and 1-6 wolves"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from wildshift.dice import Roller
from wildshift.dice.finding import DICE_IN_TEXT, dice_from
from wildshift.errors import WildshiftError, quoted
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.encounter import MOST_COMBATANTS, Encounter, Member
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.table_rolls import with_tables_rolled
from wildshift.rules.tables import Table

MOST_NAME_WORDS = 6
LONGEST_ROW = 4 * LONGEST_LINE
"""How much of a row is read."""

_NUMBERS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_SPELT = {word: n for n, word in enumerate(_NUMBERS, start=1)} | {"pair": 2, "dozen": 12}
_COUNT = rf"({DICE_IN_TEXT}|(?<![0-9d])[0-9]+(?:[-–][0-9]+)?|\b(?:{'|'.join(_SPELT)}))"
_COUNT_BEFORE = re.compile(rf"{_COUNT} ?[x×]? (?:(?!and |with |or )[^\W\d]+,? ){{0,2}}$", re.I)
_COUNT_AFTER = re.compile(rf"\)?(?: ?[(\[,:] ?| ?[x×] ?| ){_COUNT}(?= ?(?:[)\],;.]|$| and ))", re.I)
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
_BLOCK = re.compile(r"\b(?:AC|HD)\b")
_PLURALS = (("men", "man"), ("ves", "f"), ("ies", "y"), ("ie", "y"), ("ae", "a"), ("ss", "ss"))

Key = tuple[str, ...]


@dataclass(frozen=True)
class _Mention:
    """Where a row names a library entry."""

    entry_id: str
    start: int
    end: int


class Bestiary:
    """Finds the library's creatures and villains in a table's rows. The user's own come first."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def has_foes(self, text: str) -> bool:
        return any(self._mentions(text)) or _written_out(text) is not None

    def encounter(self, text: str, table: Table, roller: Roller) -> Encounter:
        """An encounter with the row's numbers rolled. If the library has one party, it is used."""
        text = with_tables_rolled(text, table, self._catalog, roller)
        foes = tuple(self._foes(text[:LONGEST_ROW], roller))
        if not foes:
            raise WildshiftError(
                f"{quoted(text)} names no creature in the library. Import or make one first."
            )
        names = (f"{foe.resolve(self._catalog).name} ({foe.count})" for foe in foes)
        parties = list(self._catalog.names("party"))
        return Encounter(
            name=", ".join(names)[:LONGEST_LINE],
            notes=f"From {table.name}: {text[:LONGEST_ROW]}",
            party=parties[0] if len(parties) == 1 else None,
            foes=foes,
        )

    def _foes(self, text: str, roller: Roller) -> Iterator[Member]:
        if creature := _written_out(text):
            lead = _BLOCK.split(text)[0]
            count = re.search(rf"{_COUNT}\b", lead, re.IGNORECASE)
            yield Member(own=creature, count=_rolled(count, creature.name, roller))
            return
        floor = 0
        for mention in self._mentions(text):
            before = _COUNT_BEFORE.search(text[max(floor, mention.start - 80) : mention.start])
            after = None if before else _COUNT_AFTER.match(text, mention.end)
            floor = after.end() if after else mention.end
            name = text[mention.start : mention.end]
            yield Member(entry=mention.entry_id, count=_rolled(before or after, name, roller))

    def _mentions(self, text: str) -> Iterator[_Mention]:
        """Each name in the text, longest first. Word order is free, as in "Beetle, Fire"."""
        words = list(_WORD.finditer(text[:LONGEST_ROW]))
        stems, at = [_stem(word[0]) for word in words], 0
        while at < len(words):
            ends = range(min(len(words), at + MOST_NAME_WORDS), at, -1)
            end = next((n for n in ends if tuple(sorted(stems[at:n])) in self._ids), None)
            if end:
                entry_id = self._ids[tuple(sorted(stems[at:end]))]
                yield _Mention(entry_id, words[at].start(), words[end - 1].end())
            at = end or at + 1

    @cached_property
    def _ids(self) -> dict[Key, str]:
        names = self._catalog.names("villain") | self._catalog.names("creature")
        # "Goblin 2" is a goblin only if there is no plain one.
        ordered = sorted(names.items(), key=lambda pair: not pair[1][-1].isdigit())
        return {tuple(sorted(map(_stem, _WORD.findall(name)))): key for key, name in ordered}


def _stem(word: str) -> str:
    word = word.casefold()
    for plural, single in _PLURALS:
        if word.endswith(plural):
            return word.removesuffix(plural) + single
    return word.removesuffix("s").removesuffix("e").removesuffix("s")


def _written_out(text: str) -> Creature | None:
    """The creature whose stat block is in the row itself."""
    if len(text) > LONGEST_ROW or not _BLOCK.search(text):
        return None
    # The readers are slow to import, and few rows need them.
    from wildshift.workspace.importing.reading import read_paste

    found = (imported.entry.document for imported in read_paste(text).imported_entries)
    return next((each for each in found if isinstance(each, Creature)), None)


def _rolled(count: re.Match[str] | None, name: str, roller: Roller) -> int:
    dice = dice_from(str(_SPELT.get(count[1].lower(), count[1]))) if count else None
    if not dice:
        return 1
    total = roller.roll(dice, name).total if dice.pools else dice.bonus
    return min(max(total, 1), MOST_COMBATANTS)
