"""The text of a Word file."""

import io
from typing import Any

import mammoth

from wildshift.errors import WildshiftError
from wildshift.exchange.formats.web_page import page_text


def word_text(data: bytes) -> str:
    try:
        converted = mammoth.convert_to_html(
            io.BytesIO(data),
            style_map="p[style-name='Title'] => h1:fresh",
            include_embedded_style_map=False,
            convert_image=lambda _: [],
            transform_document=_with_numbers_written,
        )
    except Exception:  # What is raised depends on which part of the file is broken.
        raise WildshiftError("It is a damaged Word file. Open it and save it again.") from None
    return page_text(converted.value)


def _with_numbers_written(document: Any) -> Any:
    """Write in the numbers that Word adds by itself, which may be the rooms'.

    Numbered headings count on throughout. Numbered paragraphs start again after each heading.
    """
    headings = items = 0
    for paragraph in document.children:
        is_heading = (getattr(paragraph, "style_name", None) or "").lower().startswith("heading")
        if is_heading:
            items = 0
        numbering = getattr(paragraph, "numbering", None)
        if numbering and numbering.is_ordered and (is_heading or numbering.level_index == "0"):
            if is_heading:
                headings += 1
            else:
                items += 1
            number = mammoth.documents.text(f"{headings if is_heading else items}. ")
            paragraph.children.insert(0, mammoth.documents.run([number]))
            paragraph.numbering = None
    return document
