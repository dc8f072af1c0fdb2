"""Labels, buttons and layouts in the house style. Text is always plain."""

from collections.abc import Callable, Iterator
from html import escape
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from wildshift.ui.icons import ICON_GREY, icon

Item = QWidget | QLayout | None
"""In a row or column, None is space that stretches."""


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(40)
    return made


def hint(text: str = "") -> QLabel:
    return label(text, "hint", wrap=True)


def heading(text: str) -> QLabel:
    made = label(text, "heading")
    made.setContentsMargins(0, 6, 0, 0)
    return made


def tip(text: str) -> str:
    """Plain text made safe for a tooltip, which Qt reads as rich text."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def no_mnemonic(text: str) -> str:
    """Text for a button or menu, where Qt would otherwise read "&" as a shortcut."""
    return text.replace("&", "&&")


def button(
    text: str, pressed: Callable[[], object], symbol: str = "", *, primary: bool = False
) -> QPushButton:
    made = QPushButton(no_mnemonic(text))
    made.setAccessibleName(text)
    made.setAutoDefault(False)
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    made.setProperty("role", "primary" if primary else "")
    if symbol:
        made.setIcon(icon(symbol, "white" if primary else ICON_GREY))
    made.clicked.connect(lambda: pressed())
    return made


def menu_button(text: str, menu: QMenu, symbol: str = "") -> QPushButton:
    made = button(text, lambda: None, symbol)
    made.setProperty("role", "menu")
    made.setMenu(menu)
    # The menu takes the mouse, so the button never hears it leave, and would stay lit.
    menu.aboutToHide.connect(lambda: made.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False))
    return made


def small_button(name: str, pressed: Callable[[], object], symbol: str) -> QToolButton:
    made = QToolButton()
    made.setIcon(icon(symbol))
    made.setAccessibleName(name)
    made.setToolTip(tip(name))
    made.clicked.connect(lambda: pressed())
    return made


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def captioned(field: QWidget, caption: str = "") -> QBoxLayout:
    """A field under its name."""
    return column(label(caption or field.accessibleName(), "caption"), field, spacing=2)


def panel(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def scrolling(*items: Item, role: str = "", margin: int = 14) -> QScrollArea:
    """A column that starts at the top and scrolls when it must."""
    content = column(*items, margin=margin)
    content.addStretch(1)
    return scrolling_if_cramped(panel(content, role))


def scrolling_if_cramped(content: QWidget) -> QScrollArea:
    """`content` fills the area, and scrolls only when it can be squeezed no further."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def tabs(pages: dict[str, QWidget]) -> QTabWidget:
    made = QTabWidget()
    made.tabBar().setAccessibleName("Sections")
    for title, page in pages.items():
        made.addTab(page, title)
    return made


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().polish(widget)


def discard(widget: QWidget) -> None:
    widget.hide()
    widget.deleteLater()


def order_tabs(root: QWidget) -> None:
    """Make Tab follow the layout. Qt's own order is that of creation."""
    for earlier, later in pairwise(_focusable(root)):
        QWidget.setTabOrder(earlier, later)


def _focusable(item: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(item, QLayout):
        for child in filter(None, map(item.itemAt, range(item.count()))):
            yield from _focusable(child.widget() or child.layout())
    elif isinstance(item, QTabWidget):
        yield item.tabBar()
        yield from _focusable(item.cornerWidget())
        for index in range(item.count()):
            yield from _focusable(item.widget(index))
    elif isinstance(item, QScrollArea):
        yield from _focusable(item.widget())
    elif item is not None and item.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield item
    elif item is not None:
        yield from _focusable(item.layout())


def _filled(layout: QBoxLayout, items: tuple[Item, ...], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout
