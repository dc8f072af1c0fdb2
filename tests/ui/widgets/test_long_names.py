"""A name that is too long for its place shows its start, and then an ellipsis."""

from gm import Key
from makers import character, creature, many
from wildshift.rules.encounter import Encounter, Party
from wildshift.ui.widgets.elided_label import ElidedLabel

LONG = "Sir Bartholomew Fitzwilliam-Harrowgate the Younger, of the Broken Lantern, and his friends"


def is_shortened(widget):
    shown = widget.shown_text()
    return shown.endswith("…") and len(shown) > 10 and LONG.startswith(shown[:-1])


def test_in_a_drop_down_a_tile_and_the_tracker(gm):
    (party,) = gm.workspace.add(Party(name=LONG, members=(many(1, character(name=LONG)),)))
    gm.window.context.add(lambda: Encounter(name=LONG, party=party, foes=(many(1, creature()),)))
    assert is_shortened(gm.find("Party"))
    assert gm.find("Rank").shown_text() == "Front"
    gm.click("Run")
    assert is_shortened(gm.find("Selected"))
    gm.tool("Start page")
    gm.settle()
    assert is_shortened(gm.find(LONG).findChild(ElidedLabel))


def test_in_a_field_that_has_been_left(gm):
    gm.type("Name", LONG, then=Key.Key_Tab)
    assert (gm.document.name, gm.find("Name").cursorPosition()) == (LONG, 0)
