"""Reading a text file however it was saved."""

import codecs
import re
from pathlib import Path

from wildshift.errors import WildshiftError

LARGEST_FILE = 20_000_000

_FENCED = re.compile(r"\s*+```\w*\n(.+)```\s*", re.DOTALL)
_NOT_TEXT = {
    b"%PDF-": "It is a PDF. Copy its text and paste that, or save the text in a file.",
    b"PK\3\4": "It is a workbook, document or archive. Save it as CSV or plain text.",
    b"\xd0\xcf\x11\xe0": "It is an Office file. Save it as CSV or plain text.",
    b"\x89PNG": "It is a picture. Wildshift reads only text.",
    b"\xff\xd8\xff": "It is a picture. Wildshift reads only text.",
    b"SQLite format": "It is a library or a backup, which is opened and not imported.",
    b"{\\rtf": "It is rich text. Save it as plain text.",
}


def read_text(path: Path) -> str:
    """UTF-8, UTF-16, or else Windows-1252, with any line endings."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise WildshiftError(f"Can't read it: {error.strerror}.") from None
    check_size(len(data))
    for signature, reason in _NOT_TEXT.items():
        if data.startswith(signature):
            raise WildshiftError(reason)
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return tidied(text)
    raise WildshiftError("It isn't text, or it holds NUL characters. Save it as UTF-8.")


def tidied(text: str) -> str:
    """With plain line endings, and out of the Markdown fence that it may have been copied in."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if not text.strip():
        raise WildshiftError("It is empty.")
    fenced = _FENCED.fullmatch(text)
    return fenced[1] if fenced and "```" not in fenced[1] else text


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise WildshiftError(f"It is larger than {LARGEST_FILE // 1_000_000} MB.")


def _encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    for encoding, high_bytes in (("utf-16-le", data[1:200:2]), ("utf-16-be", data[:200:2])):
        if high_bytes.count(0) > 0.8 * len(high_bytes):
            return (encoding,)
    return ("utf-8-sig", "cp1252")
