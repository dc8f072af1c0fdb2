"""Undoing a spreadsheet's habit of taking a range such as 3-5 for a date."""

import re

from wildshift.errors import quoted
from wildshift.exchange.importers.found import Guess

_MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec"
_PART = rf"([0-9]{{1,2}}|{'|'.join(re.findall('...', _MONTHS))})"
_DATE = re.compile(rf"(20[0-9]{{2}}-)?{_PART}[-/.]{_PART}([-/.]20[0-9]{{2}})?")


def range_behind_date(cell: str) -> str:
    """The range, such as "3-5", that a spreadsheet turned into this date, or else "".

    The lower number is put first, so the order of day and month doesn't matter.
    """
    found = _DATE.fullmatch(cell.lower()) if len(cell) <= 11 else None
    if not found or not (found[1] or found[4] or found[2].isalpha() != found[3].isalpha()):
        return ""
    ends = (int(end) if end.isdigit() else _MONTHS.index(end) // 3 + 1 for end in found.group(2, 3))
    return "-".join(map(str, sorted(ends)))


def date_guess(about: str, cell: str, typed: str = "") -> Guess:
    typed = typed or range_behind_date(cell)
    message = f"{quoted(cell)} is taken as {typed}, which a spreadsheet made into a date."
    return Guess(about, message, cell)
