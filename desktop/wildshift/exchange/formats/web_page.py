"""The text of a saved web page. Nothing that it refers to is fetched."""

import re
import warnings

from bs4 import BeautifulSoup, ParserRejectedMarkup, Tag, UnusualUsageWarning
from markdownify import MarkdownConverter

from wildshift.errors import WildshiftError

warnings.filterwarnings("ignore", category=UnusualUsageWarning)

_NOT_CONTENT = ("title", "script", "style", "nav", "noscript", "svg", "template", "select")
_TABLE_PARTS = ("thead", "tbody", "tfoot", "tr", "td", "th")
_PARAGRAPH = re.compile(r"<p(?=[\s>])", re.IGNORECASE)
_LEFT_OPEN = {
    "li": r"(?:<li|</[ou]l)\b(?:(?!</?(?:li|ol|ul)\b).)*+(?=<li\b)",
    "td": r"<td\b(?:(?!</?t(?:[dhr]|able)\b).)*+(?=<t[dhr]\b)",
    "th": r"<th\b(?:(?!</?t(?:[dhr]|able)\b).)*+(?=<t[dhr]\b)",
    "tr": r"<tr\b(?:(?!</?t(?:r|able)\b).)*+(?=<tr\b)",
}
"""For each tag, what runs up to the next of its kind without being closed."""


class _Converter(MarkdownConverter):
    """The library's own counts a list's items again for each one, which is slow in a long list."""

    def convert_li(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        mark = f"{el['value']}." if el.has_attr("value") else "-"
        return f"{mark} {text.strip()}\n" if text.strip() else ""


def page_text(html: str) -> str:
    converter = _Converter(
        heading_style="atx",
        wrap=True,  # A line break in the file is only a space.
        wrap_width=None,
        strip=["a", "img", "pre", "code"],
        escape_asterisks=False,
        escape_underscores=False,
        table_infer_header=True,
    )
    try:
        page = BeautifulSoup(_with_tags_closed(html), "html.parser")
        for tag in page.find_all(_NOT_CONTENT):
            tag.extract()
        for numbered_list in page.find_all("ol"):
            _number_items(numbered_list)
        for table in page.find_all("table"):
            if table.find(("table", "h1", "h2", "h3", "h4")) or len(table("td", limit=2)) == 1:
                _unwrap_layout(table)
        text = converter.convert_soup(page)
    except (RecursionError, ParserRejectedMarkup):
        raise WildshiftError("Its HTML is too broken to read. Copy its text instead.") from None
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in text.split("\n")))


def _with_tags_closed(html: str) -> str:
    """HTML lets some tags be left open, which this parser would nest in one another."""
    for tag, left_open in _LEFT_OPEN.items():
        html = re.sub(left_open, rf"\g<0></{tag}>", html, flags=re.IGNORECASE | re.DOTALL)
    return _PARAGRAPH.sub("</p><p", html)


def _number_items(numbered_list: Tag) -> None:
    """The list may say where it starts, and any item may give its own number."""
    number = _number(numbered_list.get("start"), 1)
    for item in numbered_list.find_all("li", recursive=False):
        number = _number(item.get("value"), number)
        item["value"] = str(number)
        number += 1


def _number(written: object, otherwise: int) -> int:
    return int(str(written)) if re.fullmatch("[0-9]{1,6}", str(written)) else otherwise


def _unwrap_layout(table: Tag) -> None:
    """A table that only places text on the page has no rows and columns to read."""
    for part in table.find_all(_TABLE_PARTS, recursive=False):
        _unwrap_layout(part)
    table.name = "div"
