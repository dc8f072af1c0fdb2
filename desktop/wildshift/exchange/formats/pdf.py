"""The text of a PDF: its words and where they stand, put back in the order of reading."""

import ctypes
import math
import re
from collections import defaultdict
from contextlib import closing

import pypdfium2
from pypdfium2 import raw

from wildshift.errors import WildshiftError
from wildshift.exchange.formats.pdf_columns import Column, Word, columns_of
from wildshift.exchange.formats.pdf_margins import without_running_heads
from wildshift.exchange.formats.pdf_paragraphs import paragraphs_of
from wildshift.exchange.text_files import LARGEST_FILE, LOCKED
from wildshift.progress import Progress

MOST_PAGES = 600
MOST_CHARACTERS_A_PAGE = 100_000
FEWEST_WORDS = 3
"""A page with fewer, such as only its number, is a picture."""
EXTRACTING = 0.7
"""The share of the time that goes in fetching the words."""

UNKNOWN = "\ufffd"

_UNKNOWN_IN_A_RANGE = re.compile(f"(?<=[0-9]){UNKNOWN}(?=[0-9])")
# PDFium puts one of these marks for a hyphen that ends a line, and runs the two halves together.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_MARKS = str.maketrans({"\x02": "-", "\ufffe": "-", "\xad": "-", "\0": "", "\uf0b7": "•"})
_BOLD = re.compile(rb"bold|black|heavy|demi|-medi?\b|bx\d", re.IGNORECASE)


def pdf_text(data: bytes, progress: Progress) -> tuple[str, str]:
    """The text, and a warning if most of the pages have none."""
    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            pages = _pages(document, lambda share: progress(share * EXTRACTING))
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise WildshiftError(LOCKED) from None
        raise WildshiftError("It is a damaged PDF, or was cut short as it was copied.") from None
    pictures = sum(sum(map(len, page)) < FEWEST_WORDS for page in pages)
    if pictures == len(pages):
        raise WildshiftError(
            "It is a scan: its pages are pictures, with no text. "
            "Run it through text recognition (OCR) first."
        )
    columns: list[Column] = []
    for number, page in enumerate(without_running_heads(pages)):
        progress(EXTRACTING + (1 - EXTRACTING) * number / len(pages))
        columns += (column for words in page for column in columns_of(words))
    problem = f"{pictures} of its {len(pages)} pages are pictures with no text, and weren't read."
    return paragraphs_of(columns), problem if pictures > len(pages) / 2 else ""


def _pages(document: pypdfium2.PdfDocument, progress: Progress) -> list[list[list[Word]]]:
    if len(document) > MOST_PAGES:
        raise WildshiftError(f"It has {len(document):,} pages, and the most is {MOST_PAGES}.")
    pages, characters = [], 0
    for number in range(len(document)):
        progress(number / len(document))
        with closing(document[number]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars()
            if characters > LARGEST_FILE or text.count_chars() > MOST_CHARACTERS_A_PAGE:
                raise WildshiftError(f"It has too much text to read, by page {number + 1}.")
            pages.append(_words(text.raw))
    return pages


def _characters(page: object) -> str:
    """One for each of PDFium's, with a mark for any that its font gives no meaning.

    Between figures that is taken for the dash of a range, which fonts often draw specially.
    """
    places = range(raw.FPDFText_CountChars(page))
    codes = (raw.FPDFText_GetUnicode(page, n) for n in places)
    text = [chr(code) if code < 0xD800 or 0xE000 <= code <= 0x10FFFF else " " for code in codes]
    unmapped = [n for n in places if raw.FPDFText_HasUnicodeMapError(page, n) == 1]
    # An old font may give no meanings at all, and use the usual codes.
    if len(unmapped) < len(text) / 4:
        for n in unmapped:
            text[n] = UNKNOWN
    return _UNKNOWN_IN_A_RANGE.sub("-", "".join(text))


def _words(page: object) -> list[list[Word]]:
    """A page's words, in a list for each direction that they run in, the commonest first."""
    text = _characters(page)
    matrix, box, font = raw.FS_MATRIX(), raw.FS_RECTF(), ctypes.create_string_buffer(200)
    x, y = ctypes.c_double(), ctypes.c_double()
    directions = defaultdict(list)
    for word in _WORD.finditer(text):
        first, last = word.start(), word.end() - 1
        raw.FPDFText_GetMatrix(page, first, matrix)
        raw.FPDFText_GetCharOrigin(page, first, x, y)
        raw.FPDFText_GetLooseCharBox(page, last, box)
        raw.FPDFText_GetFontInfo(page, first, font, len(font), None)
        size = abs(raw.FPDFText_GetFontSize(page, first)) * math.hypot(matrix.a, matrix.b)
        if not math.isfinite(
            size + x.value + y.value + box.left + box.right + box.top + box.bottom
        ):
            continue
        quarters = round(math.atan2(matrix.b, matrix.a) / (math.pi / 2)) % 4
        upright = (-1j) ** quarters
        start = complex(x.value, y.value) * upright
        corners = complex(box.left, box.bottom) * upright, complex(box.right, box.top) * upright
        right = max(start.real, *(corner.real for corner in corners))
        is_bold = _BOLD.search(font.value) is not None
        directions[quarters].append(
            Word(
                word[0].translate(_MARKS),
                start.real,
                right,
                -start.imag,
                max(size, 1),
                is_bold,
                first,
            )
        )
    return sorted(directions.values(), key=len, reverse=True)
