"""Turning a file of any format into text that the importers read, with Markdown for its layout.

Each format's library is imported on first use.
"""

from pathlib import Path
from typing import NamedTuple

from wildshift.errors import WildshiftError
from wildshift.exchange.text_files import LOCKED, read_bytes, read_text
from wildshift.progress import Progress, no_progress

LARGEST_DOCUMENT = 200_000_000
"""For the formats that hold pictures, which are most of their size and are never read."""
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")


class FileText(NamedTuple):
    """The text of a file, or of one sheet of a workbook."""

    text: str
    title: str = ""
    """The sheet's name, if the workbook has several."""
    problem: str = ""
    """What part of the file couldn't be read."""


def texts_in(path: Path, progress: Progress = no_progress) -> list[FileText]:
    """A file is known by its first bytes, whatever it is called."""
    start = read_bytes(path, 1024)
    if start.lstrip().startswith(b"%PDF-"):
        from wildshift.exchange.formats.pdf import pdf_text

        text, problem = pdf_text(_whole(path), progress)
        return [FileText(text, problem=problem)]
    if start.startswith(b"PK\3\4"):
        return _in_archive(_whole(path))
    if start.startswith(_OLD_OFFICE) and _ENCRYPTED in _whole(path):
        raise WildshiftError(LOCKED)
    return [FileText(read_text(path))]


def _whole(path: Path) -> bytes:
    if path.stat().st_size > LARGEST_DOCUMENT:
        raise WildshiftError(f"It is larger than {LARGEST_DOCUMENT // 1_000_000} MB.")
    return read_bytes(path, LARGEST_DOCUMENT)


def _in_archive(data: bytes) -> list[FileText]:
    from wildshift.exchange.formats.archive import unpacked

    parts = unpacked(data)
    if any(name.startswith("word/") for name in parts):
        from wildshift.exchange.formats.word import word_text

        return [FileText(word_text(parts))]
    if "xl/workbook.xml" in parts or b"spreadsheet" in parts.get("mimetype", b""):
        from wildshift.exchange.formats.workbook import sheets_in

        sheets = sheets_in(data, parts)
        return [FileText(text, name if len(sheets) > 1 else "") for name, text in sheets.items()]
    raise WildshiftError(
        "It is an archive or a kind of document that Wildshift doesn't read. "
        "Unpack it, or save it as PDF, .docx, .xlsx or .ods."
    )
