"""Rolling up a new entry from a menu or a button."""

from wildshift.rules.supers.hero import Tier
from wildshift.ui.context import AppContext
from wildshift.workspace.play.rolling import roll_up


def roll_and_open(
    context: AppContext,
    kind: str,
    *,
    chart: str | None = None,
    tier: Tier = "second-class",
    archetype: str | None = None,
) -> None:
    """Roll up a character, hero, villain or creature, and open it."""
    ladder = context.workspace.rules.ranks
    context.add(
        lambda: roll_up(
            kind,
            context.library,
            context.roller(),
            ladder=ladder,
            chart=chart,
            tier=tier,
            archetype=archetype,
        )
    )
