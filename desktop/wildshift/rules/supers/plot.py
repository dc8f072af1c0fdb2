"""How a villain's scheme plays out over the three scenes of an issue."""

from wildshift.rules.document import Line, Part, Text
from wildshift.rules.supers.tags import Task


class Plot(Part, frozen=True, kw_only=True):
    """The scheme, and the prize and the captive that the scenes before it turn on."""

    title: Line
    shape: Line = "heist"
    """The key of the built-in pair of scenes that lead up to the last."""
    scheme: Text = ""
    prize: Line
    prize_place: Line
    """This and `finale_place` are keys of built-in places."""
    captive: Line
    """Who they are, such as "the harbour pilot"."""
    captive_name: Line = ""
    """It is rolled for each issue."""
    finale: Line
    """Where the last scene is, in words."""
    finale_place: Line
    objective: Line
    """What stops the scheme."""
    fits: tuple[Task, ...]
