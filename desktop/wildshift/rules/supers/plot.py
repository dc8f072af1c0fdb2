"""How a villain's scheme plays out over the three scenes of an issue."""

from wildshift.rules.document import Line, Part, Text
from wildshift.rules.supers.tags import Task


class Plot(Part, frozen=True, kw_only=True):
    """The villain steals a prize, seizes a captive, and then carries out the scheme."""

    title: Line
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
