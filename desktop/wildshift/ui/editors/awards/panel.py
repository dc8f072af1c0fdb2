"""The loot on the left, and on the right what everyone would get."""

from PySide6.QtWidgets import QWidget

from wildshift.rules.awards import Award, Settlement
from wildshift.ui.context import AppContext
from wildshift.ui.editors.awards.loot_column import Findings, LootColumn
from wildshift.ui.editors.awards.shares_column import shares_column
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import order_tabs, row, scrolling


class AwardPanel(QWidget):
    """Edits an award, and shows it worked out. It changes nothing in the library."""

    def __init__(self, context: AppContext, award: Award, findings: Findings) -> None:
        super().__init__()
        self._context, self._form = context, Form(context)
        self._settlement = Settlement(award, context.library)
        ref = Ref(lambda: self._settlement.award, self._settle)
        self._loot = LootColumn(self._form, ref, lambda: self._settlement, findings)
        shares = shares_column(self._form, ref, lambda: self._settlement)
        layout = row(scrolling(self._loot, margin=8), scrolling(shares, margin=8), spacing=12)
        layout.setStretch(0, 4)
        layout.setStretch(1, 5)
        self.setLayout(layout)
        context.changed.connect(self._refresh)
        self._refresh()

    def award(self) -> Award:
        """The award as it is shown. Loot that is typed in but not yet added is refused."""
        self._loot.check_nothing_is_waiting()
        return self._settlement.award

    def focus_loot(self) -> None:
        self._loot.setFocus()

    def _settle(self, award: Award) -> None:
        self._settlement = Settlement(award, self._context.library)

    def _refresh(self) -> None:
        self._form.refresh()
        order_tabs(self.window())
