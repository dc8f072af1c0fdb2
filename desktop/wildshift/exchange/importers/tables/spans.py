"""The rolls that a row covers: 7, 01-05, 96–00, "2 or less", 12+."""

import re
from dataclasses import dataclass

from wildshift.exchange.importers.dates import range_behind_date
from wildshift.exchange.importers.page import plain_figures

_NUMBER = r"-?[0-9]{1,4}"
_SPAN = re.compile(
    rf"(?:(?P<under><=?|≤|up to|less than|under|below)|(?P<over>>=?|≥|more than|over|above))? ?"
    rf"(?P<low>{_NUMBER})(?:\.0(?![0-9]))?(?:"
    rf"(?P<down> ?(?:or|and|&) (?:less|lower|under|below|fewer)\b|-(?=\s|$)(?! ?[0-9]))|"
    rf"(?P<up> ?(?:or|and|&) (?:more|higher|over|above|up|greater|better)\b|\+(?![0-9]))|"
    rf"(?:--?|\.\.| to |/| ?- ?(?=[0-9]+(?:[.:)\t]|$| [^a-z])))(?P<high>{_NUMBER})(?![0-9d]))?%?",
    re.IGNORECASE,
)
_PAIR = re.compile(r"([0-9]{1,3})(?:, ?| or )([0-9]{1,3})(?=[\s:.)]|$)")
_AFTER = re.compile(r"[.:)\]]?\s++(?:[-=:] )?|[.:)\]](?=[^\W\d])")


@dataclass(frozen=True)
class Span:
    """The lowest and highest roll that a table's row covers."""

    low: int | None
    high: int | None
    """An end that is None is open."""

    @property
    def ends(self) -> list[int]:
        return [end for end in (self.low, self.high) if end is not None]


def span_of(cell: str) -> Span | None:
    """The span that is the whole of a cell."""
    found = _SPAN.fullmatch(
        _with_dashes(range_behind_date(cell) or cell[:40]).strip().rstrip(".:)")
    )
    return _span(found) if found else None


def numbered(line: str) -> tuple[Span, str] | None:
    """The span that a line starts with, and the rest of the line."""
    plain = _with_dashes(line[:60])
    found = _SPAN.match(plain, 1 if plain.startswith(("(", "[")) else 0)
    after = _AFTER.match(plain, found.end()) if found else None
    if not (found and after and line[after.end() :].strip()):
        return None
    return _span(found), line[after.end() :].strip()


def _with_dashes(text: str) -> str:
    """The text with "9, 10" and "11 or 12" written as ranges. Its length is unchanged."""
    found = _PAIR.match(text)
    if found and int(found[2]) == int(found[1]) + 1:
        text = f"{found[1]}-{found[2]}".ljust(found.end()) + text[found.end() :]
    return plain_figures(text)


def _span(found: re.Match[str]) -> Span:
    low = _total(found["low"])
    if bound := found["under"] or found["over"]:
        step = 0 if bound.lower() in ("<=", "≤", ">=", "≥", "up to") else 1
        return Span(None, low - step) if found["under"] else Span(low + step, None)
    if found["down"] or found["up"]:
        return Span(None, low) if found["down"] else Span(low, None)
    if not found["high"]:
        return Span(low, low)
    high = 10 if found["high"] == "0" and 0 < low < 10 else _total(found["high"])
    return Span(0 if found["low"] == "00" and high < low else low, high)


def _total(digits: str) -> int:
    """Percentile dice show 00 for a hundred."""
    return {"00": 100, "000": 1_000}.get(digits) or int(digits)
