"""How each side fights."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from wildshift.rules.encounter import MOST_COMBATANTS, Encounter
from wildshift.rules.tactics import Tactics
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import column, label, panel, scrolling

ROWS = {
    "Style": "How well it plays. Whatever you change below comes first.",
    "Targets": "Whom each attack goes for. Left at random, sharp play focuses fire.",
    "Spells": "Trouble is anyone down or at half hit points.",
    "Items": "Potions when badly hurt, oil when weapons fail, wands until it is won.",
    "Surprise": "A free first round.",
    "Frontage": "How many can fight in melee at once.",
    "Retreat": "The rest run once this many are out.",
    "Poor footing": "No save against a fall.",
}
TARGETS = {
    "random": "At random",
    "weakest": "Weakest first",
    "toughest": "Toughest first",
    "casters": "Casters first",
}
FANTASY_ONLY = ("Spells", "Items", "Frontage", "Poor footing")


def tactics_page(form: Form, encounter: Ref[Encounter]) -> QWidget:
    def is_conflict() -> bool:
        return form.context.game_in_view == "supers"

    def applies(name: str) -> bool:
        return name not in FANTASY_ONLY or not is_conflict()

    grid = QGridLayout()
    grid.setSpacing(10)
    grid.setColumnStretch(0, 1)
    columns = {
        "Party": encounter.at(lambda it: it.party_tactics),
        "Foes": encounter.at(lambda it: it.foe_tactics),
    }
    ours = form.label(lambda: "Team" if is_conflict() else "Party", "heading", wrap=False)
    grid.addWidget(ours, 0, 1)
    grid.addWidget(label("Foes", "heading"), 0, 2)
    fields = zip(*(_fields(form, side, tactics) for side, tactics in columns.items()), strict=True)
    for line, ((name, explanation), pair) in enumerate(zip(ROWS.items(), fields, strict=True), 1):
        words = column(label(name, "strong"), label(explanation, "caption", wrap=True), spacing=0)
        for place, widget in enumerate((panel(words), *pair)):
            grid.addWidget(form.shown_when(partial(applies, name), widget), line, place)
    calms = form.check(
        "Heroes try to calm a dangerous mob", encounter.at(lambda it: it.party_tactics.calms)
    )
    return scrolling(grid, form.shown_when(encounter.at(lambda it: it.crowd.size).get, calms))


def _fields(form: Form, side: str, tactics: Ref[Tactics]) -> list[QWidget]:
    def targets() -> dict[Any, str]:
        """Supers have no casters, so that choice shows only if it has been made already."""
        casters = form.context.game_in_view != "supers" or tactics.get().targets == "casters"
        return {key: words for key, words in TARGETS.items() if casters or key != "casters"}

    return [
        form.choice(
            f"{side}: style",
            tactics.at(lambda it: it.style),
            {"careless": "Careless", "typical": "Typical", "sharp": "Sharp"},
        ),
        form.choice(
            f"{side}: targets",
            tactics.at(lambda it: it.targets),
            targets,
        ),
        form.choice(
            f"{side}: spells",
            tactics.at(lambda it: it.spells),
            {"spend": "Spend freely", "in-trouble": "When in trouble", "save": "Save them"},
        ),
        form.choice(
            f"{side}: items",
            tactics.at(lambda it: it.items),
            {"use": "When worth it", "keep": "Keep them"},
        ),
        form.check(f"{side}: surprise", tactics.at(lambda it: it.surprise), labelled=False),
        form.number(
            f"{side}: frontage", tactics.at(lambda it: it.frontage), 1, MOST_COMBATANTS, "open"
        ),
        form.number(
            f"{side}: retreat", tactics.at(lambda it: it.retreat), 1, MOST_COMBATANTS, "never"
        ),
        form.check(f"{side}: poor footing", tactics.at(lambda it: it.poor_footing), labelled=False),
    ]
