"""The wording of the rules reference, which is kept as data."""

from collections.abc import Iterable
from functools import cache

import rtoml

from wildshift.exchange.sheets.model import Cell, Lines
from wildshift_data import FOLDER


def rule_lines(title: str, keys: Iterable[str], **figures: object) -> Lines:
    """The rules with these keys, with `figures` filled into their text."""
    rules = (_rules()[key] for key in keys)
    return Lines(title, [(label, Cell(text.format(**figures))) for label, text in rules])


@cache
def _rules() -> dict[str, list[str]]:
    return rtoml.loads((FOLDER / "sheets/reference.toml").read_text(encoding="utf-8"))
