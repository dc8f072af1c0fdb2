"""A table from its rows: which dice it is rolled with, and what is wrong with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from wildshift.dice import Dice, die, parse
from wildshift.dice.finding import DICE_IN_TEXT, dice_from
from wildshift.dice.notation import COMMON_SIDES, MOST_SIDES
from wildshift.errors import WildshiftError, quoted
from wildshift.exchange.importers.found import Guess, ReadDocument, within_limit
from wildshift.exchange.importers.tables.spans import Span
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.kinds import validated
from wildshift.rules.tables import Row, Table

_DICE = re.compile(DICE_IN_TEXT)
_KEEPING = re.compile(r",? (?:and )?(?:take|keep|use)\w{0,3} (?:the )?([lh])(?:ow|igh)", re.I)
_DICE_IN_NAME = re.compile(rf"[(\[](?:roll )?{DICE_IN_TEXT}[)\]]|^{DICE_IN_TEXT}:? ", re.IGNORECASE)


@dataclass
class RawTable:
    """A table's rows as they were found, before its dice are known or its rows checked."""

    name: str
    source: str
    rows: list[tuple[Span, str]] = field(default_factory=list)
    heading: str = ""
    """The header of the column of rolls. Dice named here are always used."""
    notes: str = ""
    """The text around the table. Dice named here are used if they fit the rows."""
    guesses: list[Guess] = field(default_factory=list)
    lines: range = range(0)


def dice_named(text: str) -> str:
    found = _DICE.search(text[:2_000])
    if not found:
        return ""
    kept = _KEEPING.match(text, found.end())
    written = found[0].lower().replace("d%", "d100") + (f"k{kept[1].lower()}1" if kept else "")
    return written if dice_from(written) else ""


def read_table(found: RawTable) -> ReadDocument:
    guesses = list(found.guesses)
    name = " ".join(_DICE_IN_NAME.sub("", found.name[:LONGEST_LINE]).split()) or found.name
    try:
        spans = _with_zeros_placed([span for span, _ in found.rows])
        written = _dice(found, spans, guesses)
        dice = parse(written)
        rows = tuple(
            _row(span, within_limit(text, guesses), dice, guesses)
            for span, (_, text) in zip(spans, found.rows, strict=True)
        )
        notes = within_limit(found.notes, guesses)
        table = validated(Table(name=name[:LONGEST_LINE], notes=notes, dice=written, rows=rows))
    except WildshiftError as error:
        raise WildshiftError(f"Can't read the table {quoted(name)}. {error}") from None
    guesses += (Guess("Rows", fault) for fault in table.faults())
    return ReadDocument(table, found.source, tuple(guesses), found.lines)


def _with_zeros_placed(spans: list[Span]) -> list[Span]:
    """Read a first row of 00 as zero, and a last row of 0 after a 9 as ten."""
    if len(spans) > 1 and spans[0] == Span(100, 100) and spans[1].low == 1:
        return [Span(0, 0), *spans[1:]]
    if len(spans) > 1 and spans[-1] == Span(0, 0) and spans[-2].high == 9:
        return [*spans[:-1], Span(10, 10)]
    return spans


def _dice(found: RawTable, spans: Sequence[Span], guesses: list[Guess]) -> str:
    ends = [end for span in spans for end in span.ends]
    low, high = 1 if spans[0].low is None and min(ends) > 3 else min(ends), max(ends)
    digits = len(str(high))
    in_order = (
        low >= 11 and digits in (2, 3) and all(set(str(end)) <= set("123456") for end in ends)
    )
    in_order &= len(str(low)) == digits and high > int("3" * digits)
    if named := dice_named(found.heading) or dice_named(found.name):
        if (low, high, parse(named)) == (0, 99, die(100)):
            return "d100-1"
        return named if not in_order or parse(named).highest >= high else "d" + "6" * digits
    if in_order:
        return "d" + "6" * digits
    for named in map(dice_named, _DICE.findall(found.notes[-2_000:])):
        if named and (parse(named).lowest, parse(named).highest) == (low, high):
            return named
    if high - low >= MOST_SIDES:
        raise WildshiftError(f"It runs from {low:,} to {high:,}; the largest die is a d1000.")
    if low == 1 and high not in (66, 666):
        return f"d{high}"
    dice = _spanning(low, high)
    guesses.append(Guess("Dice", f"None are named, so rows {low} to {high} are rolled on {dice}."))
    return dice


def _spanning(low: int, high: int) -> str:
    if 1 < low <= 4 and high % low == 0 and high // low in COMMON_SIDES:
        return f"{low}d{high // low}"
    sides = high - low + 1
    if sides in (66, 666):
        # A d66 would be read as digits, so an even roll needs two dice of other sizes.
        return f"(d6-1)x{sides // 6}+d{sides // 6}{low - 1:+}".removesuffix("+0")
    return str(die(sides) + (low - 1))


def _row(span: Span, text: str, dice: Dice, guesses: list[Guess]) -> Row:
    low = min(dice.lowest, *span.ends) if span.low is None else span.low
    high = max(dice.highest, low) if span.high is None else span.high
    if low > high:
        guesses.append(Guess("Rows", f"{low}-{high} runs backwards, and is taken as {high}–{low}."))
    return Row(low=min(low, high), high=max(low, high), text=text)
