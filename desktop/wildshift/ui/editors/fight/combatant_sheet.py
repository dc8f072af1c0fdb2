"""The sheet of the combatant who is selected in a fight."""

import dataclasses

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from wildshift.exchange.sheets import Sheet, SheetContext, sheet_or_problem
from wildshift.exchange.sheets.fighting import armour_class_stat, hit_points_stat
from wildshift.exchange.sheets.model import Cell, Stats
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.equipment import ascending
from wildshift.rules.figures import Figure, plain, signed
from wildshift.rules.supers.hero import Super
from wildshift.tracker.aftermath import as_it_stands, lost_ranks
from wildshift.ui.editors.fight.runner import Runner
from wildshift.ui.theme import colours
from wildshift.ui.widgets.sheet_view import SheetView

NARROWEST = 340
"""Any narrower, and a sheet's tables break their words. It scrolls sideways instead."""
SHORT_NAMES = {"Armour class": "AC", "Armour shifts": "Shifts"}
"""In so narrow a sheet, the full names would wrap."""


class CombatantSheet(SheetView):
    """Shows the fight's own copy of a combatant as it stands now, under the fight's own rules."""

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self._shown: object = None
        self._label = ""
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
        if isinstance(who, Character):
            who = as_it_stands(runner.live, label, who, library)
        context = SheetContext(runner.tracker.fight.rules, library)
        figures = _present_figures(one, context) if isinstance(one, Combatant) else {}
        if self._shown != (shown := (who, figures, colours())):
            self._shown = shown
            sheet = sheet_or_problem(who, context)
            if figures:
                sheet = _with_figures(sheet, figures, has_xp=not isinstance(who, Character))
            portrait = library.portrait(entrant.source or "")
            self.show_sheet(dataclasses.replace(sheet, portrait=portrait))
        if label != self._label:
            self._label = label
            self.verticalScrollBar().setValue(0)


def _present_figures(one: Combatant, context: SheetContext) -> dict[str, Cell]:
    """Its hit points and, if the fight has changed it, its armour class."""
    left = Cell(plain(one.hp), aside=f"of {one.full_hp}" if one.hp != one.full_hp else "")
    figures = [hit_points_stat(left, context)]
    if bonus := one.armour_bonus():
        usual = ascending(one.profile.armour_class)
        why = f"Usually {plain(usual)}, and {signed(-bonus)} for now"
        figures.append(armour_class_stat(Figure(usual - bonus, why), context))
    return dict(figures)


def _with_figures(sheet: Sheet, figures: dict[str, Cell], *, has_xp: bool) -> Sheet:
    """With these among its headline numbers, and without the name, which stands above it.

    A creature's XP is what it is worth. A character's has no bearing on a fight, and no room.
    """
    blocks = list(sheet.blocks)
    if blocks and isinstance(headline := blocks[0], Stats):
        cells = dict(headline.content) | figures
        if not has_xp:
            del cells["XP"]
        blocks[0] = Stats("", [(SHORT_NAMES.get(name, name), cell) for name, cell in cells.items()])
    return dataclasses.replace(sheet, title="", blocks=blocks)
