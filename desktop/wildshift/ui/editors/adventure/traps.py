"""The traps and hazards of a room."""

from PySide6.QtWidgets import QWidget

from wildshift.exchange.sheets.adventure import trap_words
from wildshift.rules.fantasy.saves import SAVES, Save
from wildshift.rules.traps import ALWAYS, Trap
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.growing_text import growing_text
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import captioned, column, panel, row, tip

CHANCES = {chance: f"{chance} in 6" for chance in range(1, ALWAYS)} | {ALWAYS: "Always"}
SAVE_NAMES: dict[Save | None, str] = {None: "No save", **{s: s.capitalize() for s in SAVES}}
ONLY_WORDS = "Give it damage, or tick Kills, for the forecast to play it."


def trap_card(form: Form, trap: Ref[Trap], _: int) -> list[QWidget]:
    top = row(
        form.text("Trap's name", trap.at(lambda it: it.name)),
        form.choice("Springs on", trap.at(lambda it: it.chance), CHANCES),
    )
    top.setStretch(0, 1)
    victims = form.text("Catches", trap.at(lambda it: it.victims), "All", width=60)
    victims.setToolTip(tip("A number or dice. If it is empty, everyone is caught."))
    attack = form.number("Attack", trap.at(lambda it: it.attack), -10, 30, "Hits")
    attack.setToolTip(tip("The bonus to its attack roll. If it is empty, it can't miss."))
    save = trap.at(lambda it: it.save)
    figures = row(
        captioned(victims),
        captioned(attack),
        captioned(form.text("Damage", trap.at(lambda it: it.damage), "None")),
        captioned(form.choice("Save", save, SAVE_NAMES)),
        spacing=6,
    )
    halves = form.check("A save halves the damage", trap.at(lambda it: it.save_halves))
    words = form.label(lambda: trap_words(trap.get()) or ONLY_WORDS, "caption")
    words.setAccessibleName("What the trap does")
    card = column(
        top,
        growing_text(
            form, "Trap's text", trap.at(lambda it: it.text), "What sets it off…", range(1, 7)
        ),
        figures,
        row(
            form.check("Kills", trap.at(lambda it: it.kills)),
            form.enabled_when(save.get, halves),
            None,
        ),
        form.text("Also", trap.at(lambda it: it.unplayed), "Whatever else it does, in words"),
        words,
        margin=8,
        spacing=4,
    )
    return [panel(card, "card")]
