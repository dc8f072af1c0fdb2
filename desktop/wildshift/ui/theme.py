"""Colours and type. Fusion with our own palettes looks the same on every desktop."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from wildshift_data import FOLDER

Role = QPalette.ColorRole


@dataclass(frozen=True)
class Colours:
    """The colours of one theme. The style sheet and the sheets use them by these names."""

    window: str
    paper: str
    panel: str
    line: str
    edge: str
    rim: str
    """The border of a field or a tick box, at a contrast of 3:1 with its background."""
    text: str
    muted: str
    accent: str
    fill: str
    tint: str
    warning: str
    alarm: str


LIGHT = Colours(
    window="#f5f4f1",
    paper="#ffffff",
    panel="#efedf4",
    line="#e0dee3",
    edge="#c4c2cb",
    rim="#878493",
    text="#211f29",
    muted="#625f6e",
    accent="#5340b8",
    fill="#5b48c4",
    tint="#e6e2f8",
    warning="#9a3d0c",
    alarm="#fdeee3",
)
DARK = Colours(
    window="#1b1b21",
    paper="#24242c",
    panel="#2f2f3a",
    line="#35353f",
    edge="#50505e",
    rim="#7f7e90",
    text="#e9e8ef",
    muted="#a8a6b6",
    accent="#b3a7ff",
    fill="#6553d0",
    tint="#37325a",
    warning="#f5a872",
    alarm="#3d2a1e",
)
THEMES = {"system": "System", "light": "Light", "dark": "Dark"}

_ROLES = {
    "window": (Role.Window, Role.Button),
    "paper": (Role.Base, Role.ToolTipBase),
    "panel": (Role.AlternateBase,),
    "text": (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText, Role.HighlightedText),
    "muted": (Role.PlaceholderText,),
    "accent": (Role.Link, Role.Accent),
    "tint": (Role.Highlight,),
}


def apply_theme(theme: str) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if not application.styleSheet():
        application.setStyle("Fusion")
        for path in sorted((FOLDER / "fonts").glob("*.?tf")):
            QFontDatabase.addApplicationFont(str(path))
        font = QFont("Inter")
        font.setPixelSize(13)
        font.setFeature(QFont.Tag("lnum"), 1)  # or Vollkorn's 1 looks like an I
        application.setFont(font)
    system_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if theme == "dark" or (theme == "system" and system_dark) else LIGHT
    palette = QPalette(QColor(chosen.window))
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, QColor(getattr(chosen, name)))
    for role in _ROLES["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(chosen.muted))
    style = Template((FOLDER / "style/window.qss").read_text(encoding="utf-8"))
    sheet = style.substitute(asdict(chosen), images=(FOLDER / "style").as_posix())
    if sheet != application.styleSheet():
        application.setPalette(palette)
        font = application.font()
        application.setStyleSheet(sheet)
        application.setFont(font)  # On Windows, menus and lists lose it to the style sheet.


def drop_style_cache() -> None:
    """Free the few kilobytes that Qt keeps for each deleted drop-down, by setting the style."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.setStyleSheet(application.styleSheet())


def colours() -> Colours:
    """The colours of the theme in use."""
    return DARK if QApplication.palette().window().color().name() == DARK.window else LIGHT
