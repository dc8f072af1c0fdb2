"""Reading a text file however it was saved."""

import re
from pathlib import Path

from wildshift.errors import WildshiftError

LARGEST_FILE = 20_000_000
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
LOCKED = "It is locked with a password. Save a copy without one."

_FENCED = re.compile(r"\s*+```\w*\n(.+)```\s*", re.DOTALL)
_NOT_TEXT = {
    b"%PDF-": "It is a PDF, and not plain text.",
    b"PK\3\4": "It is a workbook, document or archive, and not plain text.",
    b"\xd0\xcf\x11\xe0": "It is an old Office file. Save it as .docx or .xlsx.",
    b"\x89PNG": "It is a picture. Wildshift reads only text.",
    b"\xff\xd8\xff": "It is a picture. Wildshift reads only text.",
    b"SQLite format": "It is a library or a backup, which is opened and not imported.",
    b"{\\rtf": "It is rich text. Save it as .docx or plain text.",
}


def read_bytes(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise WildshiftError(f"Can't read it: {error.strerror}.") from None


def read_text(path: Path) -> str:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252, with any line endings."""
    from charset_normalizer import from_bytes  # here, so that start-up doesn't wait for it

    data = read_bytes(path, LARGEST_FILE + 1)
    check_size(len(data))
    for signature, reason in _NOT_TEXT.items():
        if data.startswith(signature):
            raise WildshiftError(reason)
    # Stat blocks are full of symbols, which a low threshold takes for a wrong encoding. An
    # encoding that the text declares is ignored, since editors don't keep such lines up to date.
    text = from_bytes(data, cp_isolation=ENCODINGS, threshold=99, preemptive_behaviour=False).best()
    if text is None or "\0" in str(text):
        raise WildshiftError("It isn't text, or it holds NUL characters. Save it as UTF-8.")
    return tidied(str(text))


def tidied(text: str) -> str:
    """The text with plain line endings, and without a Markdown code fence around it."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    if not text.strip():
        raise WildshiftError("It is empty.")
    fenced = _FENCED.fullmatch(text)
    return fenced[1] if fenced and "```" not in fenced[1] else text


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise WildshiftError(f"It is larger than {LARGEST_FILE // 1_000_000} MB.")
