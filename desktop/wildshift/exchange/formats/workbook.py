"""The sheets of an .xlsx or .ods workbook, each as tab-separated text."""

import csv
import datetime
import io
import re
from collections.abc import Mapping

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from wildshift.errors import WildshiftError

MOST_CELLS = 5_000_000
"""In the rectangle from a sheet's first cell to its last, all of which the library allocates."""

_FILLED_CELL = re.compile(rb"""<(?:\w+:)?c [^<>]*?\br=["']([A-Z]+)(\d{1,9})["'][^<>]*+(?<!/)>""")
_ODS_ROW = re.compile(rb"<table:table-row\b")
_ODS_ROWS_REPEATED = re.compile(rb"""number-rows-repeated=["'](\d{1,12})""")
_ODS_CELL = re.compile(rb"<table:(?:covered-)?table-cell\b[^<>]*+>")
_ODS_CELLS_REPEATED = re.compile(rb"""number-columns-repeated=["'](\d{1,12})""")


def sheets_in(data: bytes, parts: Mapping[str, bytes]) -> dict[str, str]:
    """The sheets that hold anything, by name. `parts` are those of its archive."""
    extents = (
        _ods_cells(xml) if name == "content.xml" else _xlsx_cells(xml)
        for name, xml in parts.items()
    )
    if sum(extents) > MOST_CELLS:
        raise WildshiftError(
            f"Its sheets span more than {MOST_CELLS:,} cells. "
            "Look for a stray one, far from the rest."
        )
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            names = [it.name for it in book.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet]
            sheets = {name: book.get_sheet_by_name(name).to_python() for name in names}
    except (CalamineError, OSError):
        raise WildshiftError("It is a damaged workbook. Open it and save it again.") from None
    texts = {}
    for name, rows in sheets.items():
        text = io.StringIO()
        writer = csv.writer(text, delimiter="\t", lineterminator="\n")
        writer.writerows([_as_typed(cell) for cell in row] for row in rows)
        if text.getvalue().strip():
            texts[name] = text.getvalue()
    if not texts:
        raise WildshiftError("It is empty.")
    return texts


def _as_typed(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.12g}"
    if isinstance(cell, datetime.date):
        return cell.isoformat()[:10]
    return " ".join(str(cell).split())


def _xlsx_cells(xml: bytes) -> int:
    rows = columns = 0
    for letters, number in _FILLED_CELL.findall(xml):
        rows = max(rows, int(number))
        column = 0
        for letter in letters[:4]:
            column = column * 26 + letter - ord("A") + 1
        columns = max(columns, column)
    return rows * columns


def _ods_cells(xml: bytes) -> int:
    """Empty rows and cells that trail a sheet are repeated to its edge, and cost nothing."""
    total = 0
    for sheet in xml.split(b"<table:table ")[1:]:
        rows = columns = down = 0
        for row in _ODS_ROW.split(sheet)[1:]:
            down += _repeats(_ODS_ROWS_REPEATED, row)
            across = 0
            for cell in _ODS_CELL.findall(row):
                across += _repeats(_ODS_CELLS_REPEATED, cell)
                if b"value" in cell or not cell.endswith(b"/>"):
                    rows, columns = down, max(columns, across)
        total += rows * columns
    return total


def _repeats(pattern: re.Pattern[bytes], xml: bytes) -> int:
    found = pattern.search(xml)
    return int(found[1]) if found else 1
