"""Editing a weapon."""

from typing import get_args

from PySide6.QtWidgets import QWidget

from wildshift.rules.fantasy.equipment import MOST_COST, MOST_WEIGHT, SIZES, Edge, Weapon
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.widgets.basics import captioned, hint, row, scrolling


def weapon_editor(form: Form, opened: OpenEntry[Weapon]) -> QWidget:
    ref = opened.ref
    reach = form.number("Range in feet", ref.at(lambda it: it.range), 5, 5_000)
    thrown = form.number("Thrown range", ref.at(lambda it: it.thrown), 5, 500, "no")
    return scrolling(
        row(
            captioned(form.choice("Size", ref.at(lambda it: it.size), titled(*SIZES))),
            captioned(form.choice("Kind", ref.at(lambda it: it.edge), titled(*get_args(Edge)))),
            captioned(form.text("Damage", ref.at(lambda it: it.damage))),
            captioned(form.text("Damage with feats", ref.at(lambda it: it.feat_damage))),
        ),
        row(
            form.check("Light", ref.at(lambda it: it.light)),
            form.check("Two-handed", ref.at(lambda it: it.two_handed)),
            form.check("Missile", ref.at(lambda it: it.missile)),
            form.check("Slow", ref.at(lambda it: it.slow)),
            form.check("Reloads", ref.at(lambda it: it.reloads)),
            None,
            spacing=16,
        ),
        row(
            captioned(form.number("Cost in gp", ref.at(lambda it: it.cost), 0, MOST_COST)),
            captioned(form.number("Weight", ref.at(lambda it: it.weight), 0, MOST_WEIGHT)),
            captioned(form.text("Shoots", ref.at(lambda it: it.ammunition), "arrows")),
            captioned(form.enabled_when(lambda: opened.document.missile, reach)),
            captioned(form.enabled_when(lambda: not opened.document.missile, thrown)),
        ),
        hint("Size picks its die-shift die. With feats, a light weapon gets at most +1 Strength."),
        captioned(form.paragraph("Notes", ref.at(lambda it: it.notes))),
    )
