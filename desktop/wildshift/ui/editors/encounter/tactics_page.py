"""How each side fights."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from wildshift.rules.encounter import MOST_COMBATANTS, sides
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import column, heading, label, panel, scrolling

TARGETS = {
    "random": "At random",
    "weakest": "Weakest first",
    "toughest": "Toughest first",
    "casters": "Casters first",
}
SPELLS = {"spend": "Spend freely", "in-trouble": "When in trouble", "save": "Save them"}
ROWS = {
    "Targets": "Whom each attack goes for, by what they have left.",
    "Spells": "Trouble is anyone down or at half hit points.",
    "Surprise": "A free first round, and a chance to backstab.",
    "Frontage": "How many can fight in melee at once.",
    "Retreat": "The rest run once this many are out.",
    "Poor footing": "No save against a fall.",
}
FANTASY_ONLY = ("Spells", "Frontage", "Poor footing")


def tactics_page(form: Form, encounter: Ref) -> QWidget:
    def applies(name: str) -> bool:
        return name not in FANTASY_ONLY or not sides(encounter.get(), form.desk.library).supers

    grid = QGridLayout()
    grid.setSpacing(10)
    grid.setColumnStretch(0, 1)
    columns = {"Party": "party_tactics", "Foes": "foe_tactics"}
    for place, side in enumerate(columns, start=1):
        grid.addWidget(heading(side), 0, place)
    fields = zip(
        *(_fields(form, side, encounter[key]) for side, key in columns.items()), strict=True
    )
    for line, ((name, explanation), pair) in enumerate(zip(ROWS.items(), fields, strict=True), 1):
        words = column(label(name, "strong"), label(explanation, "caption", wrap=True), spacing=0)
        for place, widget in enumerate((panel(words), *pair)):
            grid.addWidget(form.shown_when(partial(applies, name), widget), line, place)
    calms = form.check("Heroes try to calm a dangerous mob", encounter["party_tactics"]["calms"])
    return scrolling(grid, form.shown_when(encounter["crowd"]["size"].get, calms))


def _fields(form: Form, side: str, tactics: Ref) -> list[QWidget]:
    return [
        form.choice(f"{side}: targets", tactics["targets"], TARGETS),
        form.choice(f"{side}: spells", tactics["spells"], SPELLS),
        form.check(f"{side}: surprise", tactics["surprise"], labelled=False),
        form.number(f"{side}: frontage", tactics["frontage"], 1, MOST_COMBATANTS, "open"),
        form.number(f"{side}: retreat", tactics["retreat"], 1, MOST_COMBATANTS, "never"),
        form.check(f"{side}: poor footing", tactics["poor_footing"], labelled=False),
    ]
