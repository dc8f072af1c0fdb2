"""Checking a zip archive, which is what Word files and workbooks are, before a library opens it."""

import io
import zipfile
import zlib

from wildshift.errors import WildshiftError
from wildshift.exchange.text_files import LOCKED

LARGEST_UNPACKED = 40_000_000
MOST_PARTS = 10_000
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".emf", ".wmf", ".webp")


def unpacked(data: bytes) -> dict[str, bytes]:
    """Its parts by name, without the pictures. No part unpacks to more than the size it states."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = [it for it in archive.infolist() if not it.filename.lower().endswith(_PICTURES)]
            _check(parts)
            found = {it.filename: archive.open(it).read(it.file_size) for it in parts}
    except WildshiftError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise WildshiftError("It is damaged, or was cut short as it was copied.") from None
    if b"encryption-data" in found.get("META-INF/manifest.xml", b""):
        raise WildshiftError(LOCKED)
    return found


def _check(parts: list[zipfile.ZipInfo]) -> None:
    if len(parts) > MOST_PARTS or sum(it.file_size for it in parts) > LARGEST_UNPACKED:
        most = f"{LARGEST_UNPACKED // 1_000_000} MB or {MOST_PARTS:,} parts"
        raise WildshiftError(f"It unpacks to more than {most}, pictures aside.")
    if any(it.flag_bits & 1 for it in parts):
        raise WildshiftError(LOCKED)
