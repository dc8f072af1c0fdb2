"""Reading a text file however it was saved."""

import codecs
from pathlib import Path

from wildshift.errors import WildshiftError

LARGEST_FILE = 20_000_000


def read_text(path: Path) -> str:
    """UTF-8 or UTF-16 by their marks, or else Windows-1252, with any line endings."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise WildshiftError(f"Can't read it: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise WildshiftError(f"It is larger than {LARGEST_FILE // 1_000_000} MB.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise WildshiftError("It isn't text. Save it as UTF-8.")
