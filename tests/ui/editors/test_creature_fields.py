"""The creature editor reaches every field of a creature, but for those listed here."""

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QTabWidget,
    QToolButton,
    QWidget,
)

from gm import CONTROL, Key
from makers import creature
from wildshift.rules.fantasy.creature import Creature, Detail
from wildshift.rules.fantasy.effects import Special

NOT_EDITED = {
    "template": "set by Save as template",
    "copy_of": "set when a built-in creature is copied",
    "hp_per_die": "typing hit points takes its place",
    "attack_adjust": "typing an attack bonus takes its place",
    "stated_ac": "kept from an import",
    "stated_morale": "kept from an import",
    "original": "kept from an import, and shown read-only",
}
SAMPLE = creature(
    traits=(Special(name="Stench"),),
    spells=("spell/sleep",),
    details=(Detail(name="Disguise", table="table/names"),),
    printed={"Speed": "30 ft"},
)
"""It has an item in each list, so that the list's rows are built."""


def change(gm, widget):
    """Make some change with an input. Any other widget is left alone."""
    keys = gm.qtbot
    if isinstance(widget, QCheckBox):
        keys.keyClick(widget, Key.Key_Space)
    elif isinstance(widget, QComboBox):
        keys.keyClick(widget, Key.Key_Up if widget.currentIndex() else Key.Key_Down)
    elif isinstance(widget, QSpinBox):
        keys.keyClick(widget, Key.Key_Up)
    elif isinstance(widget, QLineEdit | QPlainTextEdit):
        keys.keyClick(widget, Key.Key_A, CONTROL)
        keys.keyClicks(widget, "3")
    elif isinstance(widget, QToolButton) and widget.accessibleName().startswith("Remove"):
        keys.keyClick(widget, Key.Key_Space)


def test_every_field_of_a_creature_can_be_edited(gm):
    context, changed = gm.window.context, set()
    context.add(lambda: SAMPLE)
    tabs = gm.window.page.findChild(QTabWidget)
    for tab in range(tabs.count()):
        gm.tab(tabs.tabText(tab))
        page = tabs.currentWidget().findChildren(QWidget)
        for name in dict.fromkeys(each.accessibleName() for each in [gm.find("Name"), *page]):
            for widget in gm.every(name)[:1] if name else ():
                change(gm, widget)
                context.flushing.emit()
                changed |= {
                    field
                    for field in Creature.__struct_fields__
                    if getattr(gm.document, field) != getattr(SAMPLE, field)
                }
                gm.window.page.opened.change(lambda _: SAMPLE)
    assert changed == set(Creature.__struct_fields__) - set(NOT_EDITED), (
        "Give the field a widget in ui/editors/creature.py, or list it in NOT_EDITED"
    )
