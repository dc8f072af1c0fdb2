"""Editing a spell or discipline."""

from typing import get_args

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.rules.fantasy.spells import TOP_SPELL_LEVEL, Spell, SpellList
from wildshift.ui.editors.mechanics import mechanics_editor
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import captioned, heading, row, scrolling, tip


def spell_editor(form: Form, opened: OpenEntry[Spell]) -> QWidget:
    levels = opened.ref.at(lambda it: it.levels)

    def level_on(spell_list: SpellList) -> QLayout:
        def write(level: int | None) -> None:
            changed = levels.get() | {spell_list: level}
            levels.set({name: each for name, each in changed.items() if each})

        place = Ref(lambda: levels.get().get(spell_list), write)
        return captioned(
            form.number(f"{spell_list.capitalize()} level", place, 1, TOP_SPELL_LEVEL, "none")
        )

    def has_effects() -> bool:
        return bool(opened.document.mechanics.effects)

    reverse = form.check("A reversed spell", opened.ref.at(lambda it: it.reversed))
    reverse.setToolTip(tip("It can be chosen, but is never rolled at random."))
    improvised = form.check("Only as a wild spell", opened.ref.at(lambda it: it.improvised))
    improvised.setToolTip(tip("It is too feeble for its caster to choose in a fight."))
    useless = form.check("No use in a fight", opened.ref.at(lambda it: it.no_use_in_a_fight))
    useless.setToolTip(tip("Forecasts won't list it as not simulated."))
    return scrolling(
        row(*map(level_on, get_args(SpellList)), None, spacing=16),
        row(
            captioned(form.text("Range", opened.ref.at(lambda it: it.range), "120'")),
            captioned(form.text("Duration", opened.ref.at(lambda it: it.duration), "6 turns")),
            captioned(reverse, " "),
        ),
        captioned(form.paragraph("Description", opened.ref.at(lambda it: it.notes))),
        heading("In a forecast"),
        mechanics_editor(form, opened.ref.at(lambda it: it.mechanics), "action"),
        form.shown_when(has_effects, improvised),
        form.shown_when(lambda: not has_effects(), useless),
    )
