"""What the start page says of each game, and the things that it offers to do."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wildshift.rules.games import Game
from wildshift.ui.context import AppContext
from wildshift.ui.editors.rolling import roll_an_issue, roll_and_open, roll_team
from wildshift.ui.importing.actions import open_import_dialog
from wildshift.ui.shell import creation_menus


class Start(NamedTuple):
    """One thing that a click does."""

    title: str
    about: str
    icon: str
    run: Callable[[AppContext], object]


class GameCard(NamedTuple):
    """The words of one game's card."""

    title: str
    about: str
    colour: str
    """Of its icons. It has enough contrast on both themes."""
    starts: tuple[Start, ...]


def _roll(kind: str) -> Callable[[AppContext], None]:
    return partial(roll_and_open, kind=kind)


CARDS: dict[Game, GameCard] = {
    "fantasy": GameCard(
        "Old-school fantasy",
        "Each fight is played thousands of times under your house rules, so you know which room "
        "will kill the party before they open the door.",
        "#b5722a",
        (
            Start("Make a fighter", "Armed and ready to play", "sword", _roll("fighter")),
            Start("Make a magic-user", "With a book of spells", "wizard-hat", _roll("magic-user")),
            Start("Summon a Mind Devil", "No two are alike", "jellyfish", _roll("mind-devil")),
            Start(
                "Prep an encounter",
                "Add foes, and watch the odds",
                "sword-cross",
                partial(creation_menus.new_encounter, game="fantasy"),
            ),
            Start(
                "Stock a dungeon",
                "To the risk that you choose",
                "map",
                creation_menus.stock_a_dungeon,
            ),
            Start("Import a module", "From a PDF, or your notes", "import", open_import_dialog),
        ),
    ),
    "supers": GameCard(
        "Truth & Justice",
        "Roll up heroes and villains with a name, a face and a reason. Then put them in a scene, "
        "and see who saves the day.",
        "#e0443a",
        (
            Start("Roll a hero", "Powers, costume and origin", "lightning-bolt", _roll("hero")),
            Start("Roll a villain", "With a scheme and a flaw", "domino-mask", _roll("villain")),
            Start("Roll a team", "Four heroes with one cause", "shield-star", roll_team),
            Start("Choose from ten", "Keep the heroes you like", "cards", creation_menus.roll_ten),
            Start(
                "Stage a scene",
                "Add villains, and watch the odds",
                "city-variant",
                partial(creation_menus.new_encounter, game="supers"),
            ),
            Start(
                "Roll an issue", "A villain and three scenes", "book-open-variant", roll_an_issue
            ),
        ),
    ),
}
