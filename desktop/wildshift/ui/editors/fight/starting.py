"""Starting a fight, or going back to the one that is under way."""

from collections.abc import Callable
from functools import partial

from wildshift.errors import quoted
from wildshift.rules.encounter import Encounter
from wildshift.rules.fight import Fight
from wildshift.ui.context import AppContext
from wildshift.ui.widgets.notice import Choices, Notice
from wildshift.workspace.play.running import start_fight


def run(
    context: AppContext, encounter: Callable[[], Encounter], source: str, stop: int | None = None
) -> None:
    def start() -> None:
        context.create(
            lambda: start_fight(context.workspace, encounter(), context.dice, source, stop)
        )

    for key, fight in context.library.every(Fight).items():
        if (fight.source, fight.stop) == (source, stop):
            words = f"{quoted(fight.name)} is under way, in round {max(1, fight.now.clock.round)}."
            choices: Choices = {
                "Go back to it": partial(context.opening.emit, key),
                "Start another": start,
            }
            Notice(context.window, "Already running", words, choices, leave="Cancel").open()
            return
    start()
