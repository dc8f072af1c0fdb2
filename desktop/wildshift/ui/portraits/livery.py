"""A super's two colours as a sheet uses them, each with lettering that can be read on it."""

from dataclasses import dataclass

from PySide6.QtGui import QColor

from wildshift.rules.supers.look import Look
from wildshift.ui.portraits.palette import contrast, legible_on, mixed

LEAST_CONTRAST = 4.5
COMIC_FONT = "Bangers"


@dataclass(frozen=True)
class Livery:
    """The colours of a comic sheet."""

    main: str
    on_main: str
    title: str
    """For the name, on `main`: the trim colour, if that is legible."""
    trim: str
    on_trim: str
    dots: str
    """For the pattern on `main`. It takes nothing from the contrast of `on_main`."""
    wash: str
    """A pale tint, for behind dark text on paper."""


INK_SAVING = Livery("white", "black", "black", "white", "black", "white", "white")


def livery_of(look: Look) -> Livery:
    main, trim = (QColor(look.option(part).colour) for part in ("main", "trim"))
    on_main = legible_on(main)
    return Livery(
        main=main.name(),
        on_main=on_main.name(),
        title=(trim if contrast(trim, main) >= LEAST_CONTRAST else on_main).name(),
        trim=trim.name(),
        on_trim=legible_on(trim).name(),
        dots=mixed(main, legible_on(on_main), 0.3).name(),
        wash=mixed(QColor("white"), max(main, trim, key=QColor.hsvSaturation), 0.11).name(),
    )
