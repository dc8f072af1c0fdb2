"""Making an encounter of a wandering-monster row: "Goblin (2d4)", "an ogre and 1-6 wolves"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import gcd

from msgspec.structs import replace

from wildshift.dice import Roller, odds, parse
from wildshift.dice.finding import DICE_IN_TEXT, dice_from
from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.rules.adventure import MOST_WANDERERS, Wanderer
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.encounter import MOST_COMBATANTS, Encounter, Member, Members, Party
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.games import game_of
from wildshift.rules.room_edits import with_number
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
        """An encounter with the row's numbers rolled. If its game has one party, that is used."""
        text = with_tables_rolled(text, table, self._catalog, roller)
        foes = tuple(self._rolled(foe, roller) for foe in self.foes_in(text))
        if not foes:
            raise WildshiftError(
                f"{quoted(text)} names no creature in the library. Import or make one first."
            )
        names = (f"{foe.resolve(self._catalog).name} ({foe.count})" for foe in foes)
        game = game_of(Encounter(name="Foes", foes=foes), self._catalog)
        every_party = self._catalog.every(Party)
        parties = [
            key for key, it in every_party.items() if game_of(it, self._catalog) in (game, None)
        ]
        return Encounter(
            name=", ".join(names)[:LONGEST_LINE],
            notes=f"From {table.name}: {text[:LONGEST_ROW]}",
            party=parties[0] if len(parties) == 1 else None,
            foes=foes,
        )

    def foes_in(self, text: str) -> Members:
        """Those whom a row names. Where it gives dice for a count, they are kept as `appearing`."""
        return tuple(self._foes(text[:LONGEST_ROW]))

    def wanderers(self, table: Table) -> tuple[Wanderer, ...]:
        """A table's rows, each as likely as its dice make it."""
        if not table.dice or not table.rows:
            raise WildshiftError(f"{quoted(table.name)} has nothing to roll.")
        check_range("The number of rows", len(table.rows), 1, MOST_WANDERERS)
        ways = odds(parse(table.dice)).ways
        weights = [
            sum(count for total, count in ways.items() if row.low <= total <= row.high)
            for row in table.rows
        ]
        common = gcd(*weights) or 1
        return tuple(
            Wanderer(weight=weight // common, foes=self.foes_in(row.text), text=row.text)
            for row, weight in zip(table.rows, weights, strict=True)
            if weight
        )

    def _foes(self, text: str) -> Iterator[Member]:
        if creature := _written_out(text):
            lead = _BLOCK.split(text)[0]
            yield _counted(Member(own=creature), re.search(rf"{_COUNT}\b", lead, re.IGNORECASE))
            return
        floor = 0
        for mention in self._mentions(text):
            before = _COUNT_BEFORE.search(text[max(floor, mention.start - 80) : mention.start])
            after = None if before else _COUNT_AFTER.match(text, mention.end)
            floor = after.end() if after else mention.end
            yield _counted(Member(entry=mention.entry_id), before or after)

    def _rolled(self, foe: Member, roller: Roller) -> Member:
        if not foe.appearing:
            return foe
        total = roller.roll(parse(foe.appearing), foe.resolve(self._catalog).name).total
        return replace(foe, count=min(max(total, 1), MOST_COMBATANTS), appearing="")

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


def _counted(foe: Member, count: re.Match[str] | None) -> Member:
    dice = dice_from(str(_SPELT.get(count[1].lower(), count[1]))) if count else None
    return with_number(foe, dice) if dice else foe
