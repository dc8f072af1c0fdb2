"""The manual, read offline in a window of its own."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QTextBrowser, QWidget

from wildshift.ui.theme import colours
from wildshift.ui.widgets.basics import column, hint, row
from wildshift_data import FOLDER

PICTURE_WIDTH, MARGIN = 680, 26
_PATH_ROLE = Qt.ItemDataRole.UserRole


def manual_folder() -> Path:
    """The copy that is packed with the app or, in a clone, the clone's own."""
    packed = FOLDER / "manual"
    return packed if packed.is_dir() else FOLDER.parent.parent


def pages() -> dict[str, str]:
    """Each page's title by its path, in the order of the README's table."""
    readme = (manual_folder() / "README.md").read_text(encoding="utf-8")
    listed = re.findall(r"^\| \[(.+?)\]\((docs/.+?\.md)\)", readme, re.MULTILINE)
    return {path: title for title, path in listed} | {"README.md": "About Wildshift"}


def anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def show_manual(window: QWidget, address: str) -> None:
    """Open the manual at an address such as "docs/rules.md#die-shift"."""
    manual = window.findChild(Manual) or Manual(window)
    manual.show()
    manual.go(address)
    manual.raise_()
    manual.activateWindow()


class Manual(QWidget):
    """A window that shows the manual's pages, with their contents and a search box."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self.page = "README.md"
        self._search = QLineEdit(placeholderText="Search the manual", clearButtonEnabled=True)
        self._search.setAccessibleName("Search the manual")
        self._search.textChanged.connect(self._filter_contents)
        self._search.returnPressed.connect(self._find_next)
        self._contents, self._nothing = QListWidget(), hint("No page has that.")
        self._contents.setAccessibleName("Contents")
        self._contents.setObjectName("contents")
        self._contents.ensurePolished()
        for path, title in pages().items():
            QListWidgetItem(title, self._contents).setData(_PATH_ROLE, path)
        self._contents.currentItemChanged.connect(self._turn_to)
        self.text = _MarkdownView()
        self.text.anchorClicked.connect(self._follow)
        for part in (self._search, self._contents):
            part.setFixedWidth(210)
        side = column(self._search, self._nothing, self._contents, margin=10)
        self._nothing.hide()
        self.setLayout(row(side, self.text, spacing=0))
        self.setWindowTitle("Wildshift manual")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(QSize(1000, 680).boundedTo(window.size() - QSize(80, 80)))
        QShortcut(QKeySequence.StandardKey.Find, self, self._search.setFocus)
        QShortcut(QKeySequence("Esc"), self, self.close)

    def go(self, address: str) -> None:
        self.page, _, heading = address.partition("#")
        self._contents.blockSignals(True)
        self._contents.setCurrentRow(list(pages()).index(self.page))
        self._contents.blockSignals(False)
        self.text.read(manual_folder() / self.page, heading)

    def _turn_to(self, item: QListWidgetItem | None) -> None:
        if item:
            self.go(item.data(_PATH_ROLE))
            self._find_next()

    def _follow(self, link: QUrl) -> None:
        """Follow a link if it leads to a page of the manual, and otherwise do nothing."""
        folder = manual_folder().resolve()
        target = ((folder / self.page).parent / link.path()).resolve() if link.path() else None
        found = [page for page in pages() if folder / page == target] if target else [self.page]
        if found and link.isRelative():
            self.go(f"{found[0]}#{link.fragment()}")

    def _filter_contents(self, words: str) -> None:
        matching = []
        for place, page in enumerate(pages()):
            text = " ".join((manual_folder() / page).read_text(encoding="utf-8").split())
            if words.strip().casefold() in text.casefold():
                matching.append(page)
            self._contents.setRowHidden(place, page not in matching)
        self._nothing.setVisible(not matching)
        if matching and words.strip():
            self.go(self.page if self.page in matching else matching[0])
            self._find_next()

    def _find_next(self) -> None:
        words = self._search.text().strip()
        if words and not self.text.find(words):
            self.text.moveCursor(QTextCursor.MoveOperation.Start)
            self.text.find(words)


class _MarkdownView(QTextBrowser):
    """Shows one page of the manual."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._folder = Path()
        self.setAccessibleName("Page")

    def read(self, path: Path, heading: str) -> None:
        self._folder = path.parent
        self.setMarkdown(path.read_text(encoding="utf-8"))
        document = self.document()
        document.setDocumentMargin(MARGIN)
        for block in _blocks(document):
            _style_block(block)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _style_table(frame)
        headings = (each for each in _blocks(document) if each.blockFormat().headingLevel())
        found = next((each for each in headings if anchor(each.text()) == heading), None)
        self.setTextCursor(QTextCursor(found or document.begin()))
        document.size()  # lays it all out, so that the scroll bar has its whole range
        top = document.documentLayout().blockBoundingRect(found).top() - 8 if found else 0
        self.verticalScrollBar().setValue(int(top))

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        scale = self.devicePixelRatioF()
        picture = QImage(str(self._folder / QUrl(name).path()))
        room = self.width() - 2 * MARGIN - 2 * self.verticalScrollBar().sizeHint().width()
        width = min(PICTURE_WIDTH, room)
        if picture.width() > width:
            smooth = Qt.TransformationMode.SmoothTransformation
            picture = picture.scaledToWidth(int(width * scale), smooth)
            picture.setDevicePixelRatio(scale)
        return picture


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _style_block(block: QTextBlock) -> None:
    cursor, spacing = QTextCursor(block), block.blockFormat()
    if spacing.headingLevel():
        spacing.setTopMargin(20 if block.blockNumber() else 0)
        spacing.setBottomMargin(6)
        face = QTextCharFormat()
        face.setFontFamilies(["Vollkorn"])
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(face)
    elif not (cursor.currentTable() or spacing.nonBreakableLines()):
        spacing.setTopMargin(4 if block.textList() else 9)
    spacing.setNonBreakableLines(False)
    cursor.setBlockFormat(spacing)


def _style_table(table: QTextTable) -> None:
    lines = table.format()
    lines.setBorder(0)
    lines.setBorderCollapse(True)
    lines.setCellSpacing(0)
    lines.setCellPadding(5)
    lines.setTopMargin(6)
    lines.setBottomMargin(10)
    table.setFormat(lines)
    for place in product(range(table.rows()), range(table.columns())):
        cell = table.cellAt(*place)
        under = cell.format().toTableCellFormat()
        under.setBottomBorder(1)
        under.setBottomBorderStyle(lines.BorderStyle.BorderStyle_Solid)
        under.setBottomBorderBrush(QColor(colours().line))
        under.setRightPadding(14)
        cell.setFormat(under)
