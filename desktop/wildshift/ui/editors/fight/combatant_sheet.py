"""The sheet of the combatant who is selected in a fight."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from wildshift.exchange.sheets import SheetContext
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.rules.supers.hero import Super
from wildshift.tracker.aftermath import lost_ranks
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.theme import colours
from wildshift.ui.widgets.sheet_view import SheetView

NARROWEST = 340
"""Any narrower, and a sheet's tables break their words. It scrolls sideways instead."""


class CombatantSheet(SheetView):
    """Shows the fight's own copy of a combatant, under the fight's own rules."""

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self._shown: object = None
        self.document().setDocumentMargin(12)
        self.setLineWrapMode(self.LineWrapMode.FixedPixelWidth)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, policy = self.viewport().width(), Qt.ScrollBarPolicy
        self.setLineWrapColumnOrWidth(max(NARROWEST, width))
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if width < NARROWEST else policy.ScrollBarAlwaysOff
        )
        super().resizeEvent(event)

    def show_combatant(self, label: str) -> None:
        runner, library = self._runner, self._runner.context.library
        if label not in runner.live.everyone:
            return
        entrant = runner.live.entrant_of(label)
        who = entrant.member.resolve(library)
        one = runner.live.one(label)
        if isinstance(who, Super) and isinstance(one, SuperCombatant):
            who = replace(who, points=one.points, lost_ranks=lost_ranks(one))
        if self._shown != (shown := (who, colours())):
            self._shown = shown
            context = SheetContext(runner.tracker.fight.rules, library)
            self.show_document(who, context, library.portrait(entrant.source or ""))
            self.verticalScrollBar().setValue(0)
