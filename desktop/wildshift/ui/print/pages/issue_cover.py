"""The front cover of an issue: its title, the master villain, and the team along the foot."""

from wildshift.exchange.sheets.model import Cover, Inset, Sheet
from wildshift.ui.print.pages.blocks import shortened
from wildshift.ui.print.pages.comic_lettering import (
    balloon,
    caption,
    dotted,
    livery_for,
    name_strip,
    picture_strip,
)
from wildshift.ui.print.pages.strips import Placed, Strip, group, stack

GUTTER, INSET = 7, 16
TITLE_SIZE, BANNER_SIZE, NAME_SIZE = 76, 17, 10
BALLOON_SCALE = 1.6
LONGEST = 120
MOST_FACES, FEWEST_FACES = 6, 4
"""A small team's faces are no larger than those of four."""


def issue_cover(sheet: Sheet, cover: Cover, width: float, height: float) -> Strip:
    """The subtitle is the banner, the tagline is what the villain says, and each inset a hero."""
    livery = livery_for(cover)
    banner, _ = caption(shortened(sheet.subtitle, LONGEST), livery, width, BANNER_SIZE)
    title = name_strip(shortened(sheet.title, LONGEST), livery, width - 2 * INSET, TITLE_SIZE)
    top = banner.height + title.height + 2 * INSET
    faces = _faces([each for each in sheet.blocks if isinstance(each, Inset)], width)
    tall = height - top - faces.height - 2 * GUTTER
    placed: list[Placed] = [
        (0, 0, dotted(width, top, livery)),
        (0, 0, banner),
        (INSET, banner.height + INSET, title),
        (0, top + GUTTER, picture_strip(sheet.portrait, cover, width, tall)),
        (0, height - faces.height, faces),
    ]
    if sheet.tagline:
        words = shortened(sheet.tagline, LONGEST)
        speech = stack([balloon(words, 0.34 * width / BALLOON_SCALE, flipped=True)], BALLOON_SCALE)
        placed.append((INSET, top + GUTTER + INSET, speech))
    return group(height, placed)


def _faces(heroes: list[Inset], width: float) -> Strip:
    shown = heroes[:MOST_FACES]
    pitch = (width + GUTTER) / max(FEWEST_FACES, len(shown))
    side, left = pitch - GUTTER, (width + GUTTER - pitch * len(shown)) / 2
    placed: list[Placed] = []
    for place, hero in enumerate(shown):
        assert hero.cover
        name, _ = caption(shortened(hero.title, 40), livery_for(hero.cover), side, NAME_SIZE)
        x = left + place * pitch
        placed += [(x, 0, picture_strip(hero.portrait, hero.cover, side, side))]
        placed += [(x, side - name.height, name)]
    return group(side if shown else 0, placed)
