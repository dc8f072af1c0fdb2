"""Making a PDF from the command line, with no display."""

import os

from wildshift.exchange.print.model import Paper, Printout
from wildshift.ui import preflight

PLATFORMS = "offscreen;minimal:enable_fonts"
"""Qt takes the first that is installed. Unless asked, the minimal one draws no text."""


def pdf_of(printout: Printout, paper: Paper) -> bytes:
    preflight.check_libraries()
    from PySide6.QtWidgets import QApplication

    from wildshift.ui.print.pages.paged_document import PagedDocument
    from wildshift.ui.theme import apply_theme

    if QApplication.instance() is None:
        # A desktop's own theme plug-in would look for the display.
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)
        QApplication(["wildshift", "-platform", PLATFORMS])
    apply_theme("light")
    return PagedDocument(printout, paper).pdf()
