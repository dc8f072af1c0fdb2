"""Editing what a spell or special does, in the effect vocabulary."""

from functools import partial
from typing import Literal, assert_never, cast, get_args

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.exchange.sheets.mechanics import HARMS, STATS, TAKES, describe_special
from wildshift.rules.fantasy import effects
from wildshift.rules.fantasy.effects import (
    PLAYED,
    AnyEffect,
    Condition,
    Element,
    Harm,
    Mechanics,
    Special,
    Stat,
    Use,
    stats_for,
)
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.saves import SAVES, Save
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import captioned, column, label, panel, row
from wildshift.workspace.storage.content import stock_specials

FIELDS_A_LINE = 3
USES: dict[Use, str] = {
    "text": "Words only",
    "action": "As an action",
    "hit": "On a hit",
    "always": "Always on",
    "ambush": "With surprise",
}


def specials_editor(
    form: Form, specials: Ref[tuple[Special, ...]], item: Ref[Item] | None = None
) -> list[QWidget]:
    """`item` is the one whose powers they are, if any."""
    stock = stock_specials()
    choices = {key: special.name for key, special in stock.items()} | {"own": "Something else"}
    return [
        Rows(form, specials, "special", partial(_special, item), shape=lambda special: special.use),
        form.picker(
            "Add a special", lambda: choices, lambda key: specials.append(stock.get(key, Special()))
        ),
    ]


def mechanics_editor(form: Form, mechanics: Ref[Mechanics], use: Use) -> QLayout:
    layout = column(spacing=6)
    if use == "action":
        layout.addLayout(_target_fields(form, mechanics))
    if use in ("action", "hit"):
        layout.addLayout(_save_fields(form, mechanics, use))
        layout.addLayout(_lasting_fields(form, mechanics, use))
    blanks = {kind.__name__: cast(AnyEffect, kind()) for kind in PLAYED[use]}

    def effect(inner: Form, item: Ref[AnyEffect], _: int) -> list[QWidget]:
        name = label(type(item.get()).__name__, "strong")
        name.setFixedWidth(88)
        fields = _effect_fields(inner, item, use)
        lines = column(row(*fields[:FIELDS_A_LINE], None, spacing=4), spacing=4)
        if fields[FIELDS_A_LINE:]:
            lines.addLayout(row(*fields[FIELDS_A_LINE:], None, spacing=4))
        return [panel(row(name, lines, spacing=4))]

    def add(name: str) -> None:
        mechanics.at(lambda it: it.effects).append(blanks[name])

    layout.addWidget(Rows(form, mechanics.at(lambda it: it.effects), "effect", effect, shape=type))
    layout.addWidget(form.picker("Add an effect", lambda: {name: name for name in blanks}, add))
    return layout


def _target_fields(form: Form, mechanics: Ref[Mechanics]) -> QLayout:
    target = form.choice(
        "Aimed at",
        mechanics.at(lambda it: it.target),
        {"foes": "Foes", "allies": "Allies", "self": "The user"},
    )
    count = form.text("How many", mechanics.at(lambda it: it.count), "All")
    hit_dice = form.text("Or Hit Dice", mechanics.at(lambda it: it.hit_dice), "2d8")
    return row(*map(captioned, (target, count, hit_dice)))


def _save_fields(form: Form, mechanics: Ref[Mechanics], use: Use) -> QLayout:
    saves: dict[Save | Literal["turning"] | None, str] = {None: "No save"}
    saves.update(titled(*SAVES).items())
    if use == "action":
        saves["turning"] = "Turning table"
    affects = form.choice(
        "Affects",
        mechanics.at(lambda it: it.affects),
        {"any": "Anything", "living": "The living", "person": "People", "undead": "Undead"},
    )
    limit = form.number("Up to HD", mechanics.at(lambda it: it.max_hit_dice), 1, 100, "any")
    save = form.choice("Save", mechanics.at(lambda it: it.save), saves)
    penalty = form.number("Penalty", mechanics.at(lambda it: it.save_penalty), -10, 10)
    return row(*map(captioned, (affects, limit, save, penalty)))


def _lasting_fields(form: Form, mechanics: Ref[Mechanics], use: Use) -> QLayout:
    rounds = form.text("Rounds it lasts", mechanics.at(lambda it: it.rounds), "All fight", width=96)
    fields = [captioned(rounds)]
    if use == "action":
        must_hit = form.check("Needs an attack roll", mechanics.at(lambda it: it.attack_roll))
        fields.append(captioned(must_hit, " "))
    return row(*fields, None, spacing=16)


def _special(owner: Ref[Item] | None, form: Form, item: Ref[Special], _: int) -> list[QWidget]:
    def summary() -> str:
        return f"Forecast: {describe_special(item.get(), owner.get() if owner else None)}"

    def has_its_own_limit() -> bool:
        return owner is None or owner.get().spends == "nothing"

    use = item.get().use
    top = row(
        form.text("Special's name", item.at(lambda it: it.name), "Name"),
        form.choice("Use", item.at(lambda it: it.use), USES),
    )
    if use == "action":
        uses = form.number("Uses a fight", item.at(lambda it: it.uses), 1, 20, "at will")
        top.addWidget(form.shown_when(has_its_own_limit, uses))
    if use == "hit":
        top.addWidget(
            form.text("With the attack", item.at(lambda it: it.attack), "Any melee", width=96)
        )
    layout = column(
        top,
        form.paragraph("Description", item.at(lambda it: it.text), "In your words", lines=2),
        margin=8,
        spacing=6,
    )
    if use != "text":
        layout.addLayout(mechanics_editor(form, item.at(lambda it: it.mechanics), use))
    layout.addWidget(form.label(summary, "caption"))
    return [panel(layout, "card")]


def _effect_fields(form: Form, item: Ref[AnyEffect], use: Use) -> list[QWidget]:
    match effect := item.get():
        case effects.Damage():
            return _damage(form, item.narrowed(effects.Damage))
        case effects.Heal():
            dice = item.narrowed(effects.Heal).at(lambda it: it.dice)
            return [form.text("Healing dice", dice, width=80)]
        case effects.Disable():
            return _disable(form, item.narrowed(effects.Disable))
        case effects.Modifier():
            return _modifier(form, item.narrowed(effects.Modifier), use)
        case effects.Resistance():
            return _resistance(form, item.narrowed(effects.Resistance))
        case effects.Regeneration():
            amount = item.narrowed(effects.Regeneration).at(lambda it: it.amount)
            return [form.number("Hit points a round", amount, 1, 100), label("hit points a round")]
        case effects.Grapple():
            return _grapple(form, item.narrowed(effects.Grapple))
        case _:
            assert_never(effect)


def _damage(form: Form, item: Ref[effects.Damage]) -> list[QWidget]:
    return [
        form.text("Damage dice", item.at(lambda it: it.dice), width=62),
        form.choice("Element", item.at(lambda it: it.element), titled(*get_args(Element))),
        form.choice(
            "How often",
            item.at(lambda it: it.times),
            {
                "once": "Once",
                "level": "For each level",
                "missiles": "As Magic Missile",
                "hit-points": "Its hit points",
            },
        ),
        label("in each of"),
        form.number("Rounds of damage", item.at(lambda it: it.rounds), 1, effects.MOST_ROUNDS),
        label("rounds"),
    ]


def _disable(form: Form, item: Ref[effects.Disable]) -> list[QWidget]:
    rounds = panel(
        row(
            label("for"),
            form.text("Rounds", item.at(lambda it: it.rounds), width=62),
            label("rounds"),
        )
    )
    return [
        form.choice("Condition", item.at(lambda it: it.condition), titled(*get_args(Condition))),
        form.shown_when(lambda: item.get().condition in ("stunned", "confused"), rounds),
    ]


def _modifier(form: Form, item: Ref[effects.Modifier], use: Use) -> list[QWidget]:
    def stats() -> dict[Stat, str]:
        return {stat: STATS[stat] for stat in (*stats_for(use), item.get().stat)}

    return [
        form.text("Amount", item.at(lambda it: it.amount), width=62),
        form.choice("Changes", item.at(lambda it: it.stat), stats),
    ]


def _resistance(form: Form, item: Ref[effects.Resistance]) -> list[QWidget]:
    harms = {harm: HARMS.get(harm, harm) for group in get_args(Harm) for harm in get_args(group)}
    exceptions = {None: "with no exception"} | {harm: f"except {harms[harm]}" for harm in harms}
    return [
        form.choice(
            "Takes",
            item.at(lambda it: it.takes),
            {each: TAKES[each] for each in ("none", "half", "one-less", "double")},
        ),
        label("from"),
        form.choice("From", item.at(lambda it: it.to), harms),
        form.choice("Except", item.at(lambda it: it.unless), exceptions),
    ]


def _grapple(form: Form, item: Ref[effects.Grapple]) -> list[QWidget]:
    return [
        form.check("No damage", item.at(lambda it: it.instead)),
        form.text("Constriction", item.at(lambda it: it.constriction), "Squeeze", width=76),
        form.text("Damage for pulling free", item.at(lambda it: it.tearing), "Tearing", width=76),
    ]
