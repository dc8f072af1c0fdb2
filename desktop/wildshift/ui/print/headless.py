"""Making PDFs and pictures from the command line, with no display."""

import os
import sys
from collections.abc import Mapping

from wildshift.exchange.print.model import Paper, Printout
from wildshift.ui import preflight
from wildshift.workspace.exporting.export import Portraits
from wildshift.workspace.exporting.pictures import Pictured

PLATFORMS = "windows" if sys.platform == "win32" else "offscreen;minimal:enable_fonts"
"""Qt takes the first that is installed. Unless asked, the minimal one draws no text.

On Windows, only its own platform finds the system's fonts, and that one needs no display.
"""


def pdf_of(printout: Printout, paper: Paper, *, save_ink: bool = False) -> bytes:
    _start_qt()
    from wildshift.ui.print.pages.paged_document import PagedDocument

    return PagedDocument(printout, paper, save_ink=save_ink).pdf()


def portraits_of(pictured: Mapping[str, Pictured], form: str) -> Portraits:
    _start_qt()
    from wildshift.ui.portraits.files import portrait_files

    return portrait_files(pictured, form)


def _start_qt() -> None:
    preflight.check_libraries()
    from PySide6.QtWidgets import QApplication

    from wildshift.ui.theme import apply_theme

    if QApplication.instance() is None:
        # A desktop's own theme plug-in would look for the display.
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)
        QApplication(["wildshift", "-platform", PLATFORMS])
    apply_theme("light")
