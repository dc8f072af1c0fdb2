"""A sheet as HTML, in the subset that Qt's text engine lays out. All text is escaped."""

from collections.abc import Callable, Mapping
from functools import cache
from urllib.parse import quote

from wildshift.dice import Odds
from wildshift.exchange.sheets.long_words import with_break_points
from wildshift.exchange.sheets.model import Sheet
from wildshift_data import FOLDER

MOST_BARS = 24


def to_html(
    sheet: Sheet,
    colours: Mapping[str, str],
    livery: Mapping[str, str] | None = None,
    name_size: int = 28,
) -> str:
    """Write a sheet. Explanations are `why:` links, and the viewer draws the images.

    With a `livery`, which has a super's colours, it is set like a comic, with the name in
    letters of `name_size` pixels.
    """
    return _template()(sheet=sheet, colour=colours, livery=livery, name_size=name_size)


@cache
def _template() -> Callable[..., str]:
    """The template's render function. Jinja is imported here to keep start-up quick."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined
    from markupsafe import Markup

    def breaks(text: str) -> Markup:
        return Markup("<br>").join(with_break_points(line) for line in text.splitlines())

    environment = Environment(
        loader=FileSystemLoader(FOLDER / "sheets"), autoescape=True, undefined=StrictUndefined
    )
    environment.filters.update(
        kind=lambda block: type(block).__name__,
        address=lambda text: quote(text, safe=""),
        breaks=breaks,
        bars=_bars,
    )
    return environment.get_template("sheet.html").render


def _bars(odds: Odds) -> str:
    """Heights from 0 to 100, thinned to fit a small picture."""
    ways = list(odds.ways.values())
    shown = ways[:: -(-len(ways) // MOST_BARS)]
    return ",".join(str(100 * each // max(ways)) for each in shown)
