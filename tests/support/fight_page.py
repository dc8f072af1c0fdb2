"""Reading and working the tracker's page, for a `GM`."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidgetItemIterator

from gm import LEFT, Key


def keys(gm, text):
    for key in text:
        gm.press(Key.Key_Return if key == "\n" else key)


def turn(gm):
    return gm.find("Turn").text()


def log(gm):
    return gm.find("Log").toPlainText()


def items(view):
    """Every line of the order by its name, even those in a closed fold."""
    return {each.value().text(0): each.value() for each in QTreeWidgetItemIterator(view)}


def rows(view):
    return {name: [item.text(n) for n in (1, 2, 3)] for name, item in items(view).items()}


def pick_out(gm, label, modifier=Qt.KeyboardModifier.NoModifier):
    view = gm.find("Order")
    item = items(view)[label]
    view.scrollToItem(item)
    gm.qtbot.mouseClick(view.viewport(), LEFT, modifier, view.visualItemRect(item).center())


def offered(gm):
    return [each.name for each in gm.find("Choices").choices]


def take(gm, *names):
    """Click each of these in turn in the list of choices."""
    for name in names:
        view = gm.find("Choices")
        item = view.item(offered(gm).index(name))
        gm.qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualItemRect(item).center())
