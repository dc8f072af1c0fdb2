"""The events that both games report.

An event is a method, so mypy checks its name and details. These do nothing, and so cost a forecast
nothing. The narrators in `wildshift.tracker.narration` override them to put each into words.
"""

from mypy_extensions import i64, mypyc_attr

from wildshift.kernel.actor import Actor


@mypyc_attr(allow_interpreted_subclasses=True)
class Log:
    """Hears what happens in a fight."""

    def round_begins(self, number: i64) -> None: ...
    def surprise(self, side: i64) -> None: ...
    def side_initiative(self, party_roll: i64, foes_roll: i64) -> None: ...
    def loses_action(self, who: Actor) -> None: ...
    def drops(self, who: Actor) -> None: ...
    def retreats(self, who: Actor) -> None: ...
