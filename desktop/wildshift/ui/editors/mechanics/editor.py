"""Whom a spell or special affects, how they resist it, and what it does."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.exchange.sheets.mechanics import USES_OF_FIELDS
from wildshift.rules.fantasy.effects import Mechanics, Use
from wildshift.rules.fantasy.saves import SAVES, Save
from wildshift.ui.editors.mechanics.effects import effect_picker, effect_rows
from wildshift.ui.editors.mechanics.options import Option, OptionList, number, text, tick
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import captioned, column, row

Target = Literal["foes", "allies", "self"]
TARGETS: dict[Use, dict[Target, str]] = {
    "action": {"foes": "Foes", "allies": "Allies", "self": "The user"},
    "hit": {"foes": "Its victim", "self": "The user"},
    "struck": {"foes": "Its attacker", "self": "The user"},
    "death": {"foes": "Its foes", "self": "The user"},
}


def mechanics_editor(
    form: Form, mechanics: Ref[Mechanics], use: Use, triggers: Sequence[Option] = ()
) -> QLayout:
    """`triggers` are the options of the special that the mechanics belong to."""
    effects = mechanics.at(lambda it: it.effects)
    layout = column(
        row(*map(captioned, _common_fields(form, mechanics, use))),
        effect_rows(form, effects, use),
        spacing=6,
    )
    pickers = row(effect_picker(form, effects, use))
    every_option = (*triggers, *_options(mechanics))
    if offered := [each for each in every_option if use in USES_OF_FIELDS[each.field]]:
        options = OptionList(form, offered)
        layout.addWidget(options.rows)
        pickers.addWidget(options.picker)
    layout.addLayout(pickers)
    return layout


def _common_fields(form: Form, mechanics: Ref[Mechanics], use: Use) -> list[QWidget]:
    fields: list[QWidget] = []
    if use in TARGETS:
        fields.append(form.choice("Aimed at", mechanics.at(lambda it: it.target), TARGETS[use]))
    if use in USES_OF_FIELDS["count"]:
        count = form.text("How many", mechanics.at(lambda it: it.count), "All")
        fields.append(form.enabled_when(lambda: not mechanics.get().hit_dice, count))
    if use in USES_OF_FIELDS["save"]:
        saves: dict[Save | Literal["turning"] | None, str] = {None: "No save"}
        saves.update(titled(*SAVES).items())
        if use == "action":
            saves["turning"] = "Turning table"
        fields.append(form.choice("Save", mechanics.at(lambda it: it.save), saves))
    if use in USES_OF_FIELDS["rounds"]:
        fields.append(form.text("Rounds it lasts", mechanics.at(lambda it: it.rounds), "All fight"))
    return fields


def _options(mechanics: Ref[Mechanics]) -> list[Option]:
    return [
        Option("Range in feet", mechanics, "range", number(0, 5_000, "usual")),
        Option("Catches friends", mechanics, "area", tick),
        Option("Needs an attack roll", mechanics, "attack_roll", tick),
        Option("Bonus to that roll", mechanics, "attack_bonus", number(-10, 10)),
        Option("A save avoids damage", mechanics, "save_negates", tick),
        Option("Penalty to the save", mechanics, "save_penalty", number(-10, 10)),
        Option("Hit Dice affected in all", mechanics, "hit_dice", text("2d8")),
        Option("Affects up to HD", mechanics, "max_hit_dice", number(1, 100, "any")),
        Option("Affects", mechanics, "affects", _affects),
        Option("Only those called", mechanics, "only", text("dragon, large, flying")),
        Option("Never those called", mechanics, "never", text("elf, undead")),
    ]


def _affects(form: Form, name: str, ref: Ref[str]) -> QWidget:
    kinds = {"any": "Anything", "living": "The living", "person": "People", "undead": "Undead"}
    return form.choice(name, ref, kinds)
