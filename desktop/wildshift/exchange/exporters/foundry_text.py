"""Text for Foundry's fields."""

import re
from html import escape

CORE_VERSION = "13.341"
_COMMAND = re.compile(r"(\[(?=\[)|@(?=\w+\[))")
"""Foundry finds rolls and links in text, even escaped, unless a tag breaks them up."""


def inline_html(text: str) -> str:
    return "<br>".join(_COMMAND.sub(r"\1<wbr>", escape(line)) for line in text.splitlines())


def paragraphs_html(text: str) -> str:
    parts = re.split(r"\n\s*\n", text.strip())
    return "".join(f"<p>{inline_html(part)}</p>" for part in parts if part)


def plain_field(text: str) -> str:
    """For a name or the like, which Foundry shows as text in some places and as HTML in others."""
    return text.replace("<", "«").replace(">", "»")
