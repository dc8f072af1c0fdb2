"""Markdown and Obsidian notes, without the markup that the importers would take for text."""

import html
import re

_WEB_PAGE = re.compile(
    r"\s*+(?:<\?xml[^<>]*+>\s*+)?(?:<!--[^<>]*+>\s*+)*+"
    r"<(?:!doctype html|(?:html|head|meta|body|article|section|div|table|h[1-6]|p|ul|ol)[\s>])",
    re.IGNORECASE,
)
_HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
_TABLE = re.compile(r"^<table\b(?:(?!</?table).)*+</table>", re.MULTILINE | re.DOTALL)
_LEFT_OUT = re.compile(
    r"!\[\[[^\[\]\n]*+\]\]|!\[[^\[\]\n]*+\]\([^()\n]*+\)"  # pictures
    r"|<!--[^<>]*+>|^</?(?:details|div|center)\b[^<>\n]*+>|^<summary>.*+"
    r"|</?(?:su[bp]|span|small|font|u)\b[^<>\n]*+>"
    r"|(?<=^> )\[![\w-]++\][-+]? ?"  # a callout's kind
    r"| \^[a-z0-9]{6}$",  # a block's id
    re.MULTILINE,
)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|\n]*+\|)?([^\[\]|\n]++)\]\]")
_DICE_ROLLER = re.compile(r"`dice: ?([^`\n]++)`")
_ENTITY = re.compile(r"(?<!\\)&(?:[a-z]{2,8}|#[0-9]{1,6}|#x[0-9a-f]{1,5});")


def plain_notes(text: str) -> str:
    """Text that is a whole web page is converted as one."""
    if _WEB_PAGE.match(text) and ("</html>" in text.lower() or not _HEADING.search(text)):
        return _from_html(text)
    text = _TABLE.sub(lambda found: _from_html(found[0]), text)
    text = _WIKI_LINK.sub(r"\1", _LEFT_OUT.sub("", text))
    return _ENTITY.sub(lambda found: html.unescape(found[0]), _DICE_ROLLER.sub(r"\1", text))


def _from_html(text: str) -> str:
    from wildshift.exchange.formats.web_page import page_text

    return page_text(text)
