"""Roll ten heroes or villains, and keep the ones you like."""

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from wildshift.exchange.sheets import sheet_of
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.chart import charts
from wildshift.rules.supers.concepts import period_titles
from wildshift.rules.supers.generate import roll_whole
from wildshift.rules.supers.hero import PERIODS, Super
from wildshift.rules.supers.roll_look import look_of
from wildshift.ui.context import AppContext
from wildshift.ui.portraits.pictures import face_picture
from wildshift.ui.widgets.basics import button, column, hint, row
from wildshift.ui.widgets.dialog import Dialog
from wildshift.ui.widgets.inputs import DropDown
from wildshift.ui.widgets.sheet_view import SheetView
from wildshift.workspace.play.rolling import blank_super, for_this_table, period_of

BATCH = 10
FACE_SIDE = 46


class RollTenDialog(Dialog):
    """Rolls supers ten at a time, and adds the ticked ones to the library."""

    def __init__(self, context: AppContext, kind: str = "hero") -> None:
        super().__init__(context.window)
        self._context, self._kind = context, kind
        self._heroes: list[Super] = []
        self._casting = Casting(context.library, context.roller())
        """It lasts as long as the dialog, so that the next ten aren't the same people again."""
        many = "heroes" if kind == "hero" else "villains"
        self._period = DropDown("Period", period_titles())
        self._period.setCurrentIndex(PERIODS.index(period_of(context.workspace)))
        self._period.activated.connect(self._roll)
        self._chart = DropDown("Chart", charts(context.library))
        self._chart.activated.connect(self._roll)
        self._list, self._sheet = QListWidget(), SheetView()
        self._list.setAccessibleName(f"{many.capitalize()} rolled")
        self._list.setFixedWidth(380)
        self._list.setIconSize(QSize(FACE_SIDE, FACE_SIDE))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(self._show)
        self._list.itemChanged.connect(self._count)
        self._keep = button("Keep ticked", self._keep_ticked, "check", primary=True)
        more = button("Roll ten more", self._roll, "dice-multiple")
        self.setLayout(
            column(
                hint(f"Tick the {many} you like. They stay on the list when you roll again."),
                row(self._list, self._sheet),
                row(
                    self._chart, self._period, more, None, button("Cancel", self.reject), self._keep
                ),
                margin=14,
            )
        )
        self.setWindowTitle(f"Roll ten {many}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(940, 600)
        self._roll()

    def _ticked(self) -> list[Super]:
        states = (self._list.item(index).checkState() for index in range(self._list.count()))
        pairs = zip(self._heroes, states, strict=False)
        return [hero for hero, state in pairs if state == Qt.CheckState.Checked]

    def _roll(self) -> None:
        kept, context = self._ticked(), self._context
        blank = for_this_table(blank_super(self._kind, self._chart.chosen()), context.workspace)
        blank, rolled = replace(blank, period=self._period.chosen()), list[Super]()
        heroes = (roll_whole(blank, self._casting) for _ in range(BATCH))
        context.attempt(lambda: rolled.extend(heroes))
        self._list.clear()
        self._heroes = kept + rolled
        face_pixels = round(FACE_SIDE * self.devicePixelRatioF())
        for index, hero in enumerate(self._heroes):
            powers = ", ".join(dict.fromkeys(roll.result for roll in hero.rolls))
            item = QListWidgetItem(f"{hero.name}\u2028{powers}")
            item.setIcon(QPixmap.fromImage(face_picture(None, look_of(hero), face_pixels)))
            item.setCheckState(
                Qt.CheckState.Checked if index < len(kept) else Qt.CheckState.Unchecked
            )
            self._list.addItem(item)
        self._list.setCurrentRow(len(kept))
        self._count()

    def _show(self, index: int) -> None:
        if 0 <= index < len(self._heroes):
            self._sheet.show_sheet(sheet_of(self._heroes[index], self._context.sheet_context))

    def _count(self) -> None:
        self._keep.setEnabled(bool(self._ticked()))

    def _keep_ticked(self) -> None:
        self._context.create(lambda: self._context.workspace.add(*self._ticked())[0])
        self.accept()
