"""Editing what a spell or special does, in the effect vocabulary."""

from collections.abc import Callable
from typing import get_args

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.exchange.sheets.mechanics import HARMS, STATS, TAKES, TIMES, describe_special
from wildshift.rules.fantasy import effects
from wildshift.rules.fantasy.effects import PLAYED, Condition, Element, Special, Use, stats_for
from wildshift.rules.fantasy.saves import SAVES
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import captioned, column, label, panel, row
from wildshift.workspace.storage.content import stock_specials

USES = {
    "text": "Words only",
    "action": "As an action",
    "hit": "On a hit",
    "always": "Always on",
    "ambush": "With surprise",
}
TARGETS = {"foes": "Foes", "allies": "Allies", "self": "The user"}
AFFECTS = {"any": "Anything", "living": "The living", "person": "People", "undead": "Undead"}
SAVE_CHOICES = {None: "No save"} | titled(*SAVES)


def specials_editor(form: Form, specials: Ref) -> list[QWidget]:
    stock = stock_specials()
    choices = {key: special.name for key, special in stock.items()} | {"own": "Something else"}
    return [
        Rows(form, specials, "special", _special, shape=lambda special: special.use),
        form.picker(
            "Add a special", lambda: choices, lambda key: specials.append(stock.get(key, Special()))
        ),
    ]


def mechanics_editor(form: Form, mechanics: Ref, use: Use) -> QLayout:
    layout = column(spacing=6)
    if use == "action":
        layout.addLayout(
            row(
                captioned(form.choice("Aimed at", mechanics["target"], TARGETS)),
                captioned(form.text("How many", mechanics["count"], "All")),
                captioned(form.text("Or Hit Dice", mechanics["hit_dice"], "2d8")),
            )
        )
    if use in ("action", "hit"):
        saves = SAVE_CHOICES | ({"turning": "Turning table"} if use == "action" else {})
        layout.addLayout(
            row(
                captioned(form.choice("Affects", mechanics["affects"], AFFECTS)),
                captioned(form.number("Up to HD", mechanics["max_hit_dice"], 1, 100, "any")),
                captioned(form.choice("Save", mechanics["save"], saves)),
                captioned(form.number("Penalty", mechanics["save_penalty"], -10, 10)),
            )
        )
    kinds = {kind.__name__: kind for kind in PLAYED[use]}

    def effect(inner: Form, item: Ref, _: int) -> list[QWidget]:
        kind = type(item.get())
        name = label(kind.__name__, "strong")
        name.setFixedWidth(88)
        return [panel(row(name, *_FIELDS[kind](inner, item, use), None, spacing=4))]

    def add(name: str) -> None:
        mechanics["effects"].append(kinds[name]())

    layout.addWidget(Rows(form, mechanics["effects"], "effect", effect, shape=type))
    layout.addWidget(form.picker("Add an effect", lambda: {name: name for name in kinds}, add))
    return layout


def _special(form: Form, item: Ref, _: int) -> list[QWidget]:
    use = item.get().use
    top = row(
        form.text("Special's name", item["name"], "Name"), form.choice("Use", item["use"], USES)
    )
    if use == "action":
        top.addWidget(form.number("Uses a fight", item["uses"], 1, 20, "at will"))
    if use == "hit":
        top.addWidget(form.text("With the attack", item["attack"], "Any melee", width=96))
    layout = column(
        top,
        form.paragraph("Description", item["text"], "In your words", lines=2),
        margin=8,
        spacing=6,
    )
    if use != "text":
        layout.addLayout(mechanics_editor(form, item["mechanics"], use))
    layout.addWidget(form.label(lambda: f"Forecast: {describe_special(item.get())}", "caption"))
    return [panel(layout, "card")]


def _damage(form: Form, item: Ref, use: Use) -> list[QWidget]:
    times = {key: words.split(",")[0].capitalize() for key, words in TIMES.items()}
    times |= {"missiles": "As Magic Missile", "hit-points": "Its hit points"}
    return [
        form.text("Damage dice", item["dice"], width=62),
        form.choice("Element", item["element"], titled(*get_args(Element))),
        form.choice("How often", item["times"], times),
    ]


def _disable(form: Form, item: Ref, use: Use) -> list[QWidget]:
    rounds = panel(
        row(label("for"), form.text("Rounds", item["rounds"], width=62), label("rounds"))
    )
    return [
        form.choice("Condition", item["condition"], titled(*get_args(Condition))),
        form.shown_when(lambda: item.get().condition in ("stunned", "confused"), rounds),
    ]


def _modifier(form: Form, item: Ref, use: Use) -> list[QWidget]:
    def stats() -> dict[str, str]:
        return {stat: STATS[stat] for stat in (*stats_for(use), item.get().stat)}

    return [
        form.text("Amount", item["amount"], width=62),
        form.choice("Changes", item["stat"], stats),
    ]


def _resistance(form: Form, item: Ref, use: Use) -> list[QWidget]:
    harms = HARMS | {element: element for element in get_args(Element)}
    return [
        form.choice("Takes", item["takes"], TAKES),
        label("from"),
        form.choice("From", item["to"], harms),
    ]


def _grapple(form: Form, item: Ref, use: Use) -> list[QWidget]:
    return [
        form.check("No damage", item["instead"]),
        form.text("Constriction", item["constriction"], "Squeeze", width=76),
        form.text("Damage for pulling free", item["tearing"], "Tearing", width=76),
    ]


_FIELDS: dict[type, Callable[[Form, Ref, Use], list[QWidget]]] = {
    effects.Damage: _damage,
    effects.Heal: lambda form, item, _: [form.text("Healing dice", item["dice"], width=80)],
    effects.Disable: _disable,
    effects.Modifier: _modifier,
    effects.Resistance: _resistance,
    effects.Regeneration: lambda form, item, _: [
        form.number("Hit points a round", item["amount"], 1, 100),
        label("hit points a round"),
    ],
    effects.Grapple: _grapple,
}
