"""Clicks and keys. They go to the window, so Qt routes them as it would a person's."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea
from shiboken6 import isValid

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, CONTROL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier


def click(widget, point=None, modifier=PLAIN):
    window, place = _reach(widget, point)
    QTest.mouseClick(window, LEFT, modifier, place)


def double_click(widget, point=None):
    window, place = _reach(widget, point)
    QTest.mouseDClick(window, LEFT, PLAIN, place)


def right_click(widget, point):
    window, place = _reach(widget, point)
    QTest.mouseClick(window, RIGHT, PLAIN, place)
    if isValid(widget) and not QApplication.activePopupWidget():
        reason = QContextMenuEvent.Reason.Mouse
        QApplication.sendEvent(widget, QContextMenuEvent(reason, point, widget.mapToGlobal(point)))


def hover(widget, point):
    QTest.mouseMove(*_reach(widget, point))
    if isValid(widget):
        event = QHelpEvent(QHelpEvent.Type.ToolTip, point, widget.mapToGlobal(point))
        QApplication.sendEvent(widget, event)


def drop(widget, data):
    point, action = widget.rect().center().toPointF(), Qt.DropAction.CopyAction
    entering = QDragEnterEvent(point, action, data, LEFT, PLAIN)
    QApplication.sendEvent(widget, entering)
    if entering.isAccepted():
        QApplication.sendEvent(widget, QDropEvent(point, action, data, LEFT, PLAIN))


def press(key, modifier=PLAIN):
    if window := QApplication.focusWindow():
        QTest.keyClick(window, key, modifier)


def type_over(field, text):
    """It is pasted, since a test can't press a key for every letter."""
    _reach(field, None)
    field.setFocus(Qt.FocusReason.MouseFocusReason)
    QApplication.clipboard().setText(text)
    press(Qt.Key.Key_A, CONTROL)
    if text:
        press(Qt.Key.Key_V, CONTROL)
    else:
        press(Qt.Key.Key_Backspace)


def _reach(widget, point):
    """Scroll to a point of a widget, and give its window and its place there."""
    point = widget.rect().center() if point is None else point
    parent = widget
    while not parent.isWindow():
        parent = parent.parentWidget()
        if isinstance(parent, QScrollArea) and parent.widget().isAncestorOf(widget):
            parent.ensureVisible(*widget.mapTo(parent.widget(), point).toTuple())
    # QTest takes the corner to mean the middle, and warns of a point outside the window.
    place = widget.mapTo(parent, point)
    x, y = min(place.x(), parent.width() - 1), min(place.y(), parent.height() - 1)
    return parent.windowHandle(), QPoint(max(x, 1), max(y, 1))
