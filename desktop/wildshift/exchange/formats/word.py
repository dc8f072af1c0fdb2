"""The text of a Word file."""

import io
import zipfile
from collections.abc import Mapping

import mammoth

from wildshift.errors import WildshiftError
from wildshift.exchange.formats.web_page import page_text
from wildshift.exchange.formats.word_numbering import with_numbers_written


def word_text(parts: Mapping[str, bytes]) -> str:
    """`parts` are those of its archive."""
    try:
        converted = mammoth.convert_to_html(
            _packed(with_numbers_written(parts)),
            style_map="p[style-name='Title'] => h1:fresh",
            include_embedded_style_map=False,
            convert_image=lambda _: [],
        )
    except Exception:  # What is raised depends on which part of the file is broken.
        raise WildshiftError("It is a damaged Word file. Open it and save it again.") from None
    return page_text(converted.value)


def _packed(parts: Mapping[str, bytes]) -> io.BytesIO:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data
