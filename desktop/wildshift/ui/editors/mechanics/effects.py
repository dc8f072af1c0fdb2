"""The list of effects of a spell or special, and the fields of each."""

from functools import partial
from typing import assert_never, cast, get_args

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.exchange.sheets.effects import HARMS, STATES, STATS, TAKES
from wildshift.rules.fantasy import effects
from wildshift.rules.fantasy.effects import (
    PLAYED,
    AnyEffect,
    Condition,
    Element,
    Harm,
    Stat,
    Takes,
    Use,
    stats_for,
)
from wildshift.ui.editors.mechanics.options import several
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import Item, captioned, column, label, panel, row

DICE_WIDTH = 62
CONDITION_NAMES: dict[Condition, str] = titled(*get_args(Condition))
HARM_NAMES: dict[Harm, str] = {
    harm: HARMS.get(harm, harm) for group in get_args(Harm) for harm in get_args(group)
}


def effect_rows(form: Form, listed: Ref[tuple[AnyEffect, ...]], use: Use) -> QWidget:
    return form.shown_when(listed.get, Rows(form, listed, "effect", partial(_row, use), shape=type))


def effect_picker(form: Form, listed: Ref[tuple[AnyEffect, ...]], use: Use) -> QWidget:
    blanks = {kind.__name__: cast(AnyEffect, kind()) for kind in PLAYED[use]}
    names = {name: name for name in blanks}
    return form.picker("Add an effect", lambda: names, lambda name: listed.append(blanks[name]))


def _row(use: Use, form: Form, item: Ref[AnyEffect], _: int) -> list[QWidget]:
    name = label(type(item.get()).__name__, "strong")
    name.setFixedWidth(88)
    return [panel(row(name, _fields(form, item, use), spacing=4))]


def _line(*items: Item) -> QLayout:
    return row(*items, None, spacing=4)


def _fields(form: Form, item: Ref[AnyEffect], use: Use) -> QLayout:  # noqa: C901
    match effect := item.get():
        case effects.Damage():
            return _damage(form, item.narrowed(effects.Damage))
        case effects.Heal():
            dice = item.narrowed(effects.Heal).at(lambda it: it.dice)
            return _line(form.text("Healing dice", dice, width=80))
        case effects.Disable():
            return _disable(form, item.narrowed(effects.Disable))
        case effects.Modifier():
            return _modifier(form, item.narrowed(effects.Modifier), use)
        case effects.Resistance():
            return _resistance(form, item.narrowed(effects.Resistance))
        case effects.Regeneration():
            amount = item.narrowed(effects.Regeneration).at(lambda it: it.amount)
            box = form.number("Hit points a round", amount, 1, 100)
            return _line(box, label("hit points a round"))
        case effects.Grapple():
            return _grapple(form, item.narrowed(effects.Grapple))
        case effects.Drain():
            return _drain(form, item.narrowed(effects.Drain))
        case effects.Become():
            state = item.narrowed(effects.Become).at(lambda it: it.state)
            return _line(form.choice("State", state, STATES))
        case effects.Immunity():
            condition = item.narrowed(effects.Immunity).at(lambda it: it.to)
            return _line(label("to being"), form.choice("Immune to", condition, CONDITION_NAMES))
        case effects.Dispel():
            ends = item.narrowed(effects.Dispel).at(lambda it: it.ends)
            return row(several("condition", CONDITION_NAMES)(form, "Ends only", ends))
        case effects.Summon():
            return _summon(form, item.narrowed(effects.Summon))
        case effects.Rise():
            rounds = item.narrowed(effects.Rise).at(lambda it: it.rounds)
            delay = form.text("Rounds until it rises", rounds, width=DICE_WIDTH)
            return _line(label("after"), delay, label("rounds"))
        case effects.Ward():
            return _ward(form, item.narrowed(effects.Ward))
        case _:
            assert_never(effect)


def _damage(form: Form, item: Ref[effects.Damage]) -> QLayout:
    times = form.choice(
        "How often",
        item.at(lambda it: it.times),
        {
            "once": "Once",
            "level": "For each level",
            "missiles": "As Magic Missile",
            "hit-points": "Its hit points",
        },
    )
    rounds = form.number("Rounds of damage", item.at(lambda it: it.rounds), 1, effects.MOST_ROUNDS)
    return column(
        _line(
            form.text("Damage dice", item.at(lambda it: it.dice), width=DICE_WIDTH),
            form.choice("Element", item.at(lambda it: it.element), titled(*get_args(Element))),
            times,
        ),
        _line(label("in each of"), rounds, label("rounds")),
        spacing=4,
    )


def _disable(form: Form, item: Ref[effects.Disable]) -> QLayout:
    dice = form.text("Rounds", item.at(lambda it: it.rounds), width=DICE_WIDTH)
    rounds = panel(row(label("for"), dice, label("rounds")))
    return _line(
        form.choice("Condition", item.at(lambda it: it.condition), CONDITION_NAMES),
        form.shown_when(lambda: item.get().condition in ("stunned", "confused"), rounds),
    )


def _modifier(form: Form, item: Ref[effects.Modifier], use: Use) -> QLayout:
    def stats() -> dict[Stat, str]:
        return {stat: STATS[stat] for stat in (*stats_for(use), item.get().stat)}

    line = row(
        form.text("Amount", item.at(lambda it: it.amount), width=DICE_WIDTH),
        form.choice("Changes", item.at(lambda it: it.stat), stats),
        spacing=4,
    )
    if use == "always":
        line.addWidget(form.text("Against", item.at(lambda it: it.against), "any foe"))
    else:
        line.addStretch(1)
    return line


def _resistance(form: Form, item: Ref[effects.Resistance]) -> QLayout:
    takes: dict[Takes, str] = {each: TAKES[each] for each in get_args(Takes)}
    exceptions: dict[Harm | None, str] = {None: "with no exception"}
    exceptions.update((harm, f"except {name}") for harm, name in HARM_NAMES.items())
    return column(
        _line(
            form.choice("Takes", item.at(lambda it: it.takes), takes),
            label("from"),
            form.choice("From", item.at(lambda it: it.to), HARM_NAMES),
        ),
        _line(form.choice("Except", item.at(lambda it: it.unless), exceptions)),
        spacing=4,
    )


def _grapple(form: Form, item: Ref[effects.Grapple]) -> QLayout:
    squeeze = form.text("Damage a round", item.at(lambda it: it.constriction), "None")
    tearing = form.text("Damage for pulling free", item.at(lambda it: it.tearing), "None")
    return row(
        column(
            captioned(squeeze),
            form.check("Hit does no damage", item.at(lambda it: it.instead)),
            form.check("Stops attacking", item.at(lambda it: it.latches)),
            spacing=4,
        ),
        column(
            captioned(tearing),
            form.check("Can be escaped", item.at(lambda it: it.escape)),
            form.check("Swallows", item.at(lambda it: it.swallows)),
            spacing=4,
        ),
    )


def _drain(form: Form, item: Ref[effects.Drain]) -> QLayout:
    what = form.choice(
        "Drains", item.at(lambda it: it.what), {"levels": "levels", "strength": "Strength"}
    )
    return _line(form.number("Amount drained", item.at(lambda it: it.amount), 1, 10), what)


def _ward(form: Form, item: Ref[effects.Ward]) -> QLayout:
    against = form.text("Spells stopped", item.at(lambda it: it.against), "any spell")
    chance = form.number("Percent of spells stopped", item.at(lambda it: it.chance), 1, 100)
    return column(
        row(against, chance, label("% of the time"), spacing=4),
        _line(
            form.check("Stops areas too", item.at(lambda it: it.stops_areas)),
            form.check("Throws it back", item.at(lambda it: it.reflects)),
        ),
        spacing=4,
    )


def _summon(form: Form, item: Ref[effects.Summon]) -> QLayout:
    count = form.text("Number summoned", item.at(lambda it: it.count), width=DICE_WIDTH)
    name = form.text("Their name", item.at(lambda it: it.name))
    delay = form.text("Rounds of delay", item.at(lambda it: it.delay), width=DICE_WIDTH)
    hit_dice = form.text("Their Hit Dice", item.at(lambda it: it.hit_dice), width=DICE_WIDTH)
    armour_class = form.number("Their AC", item.at(lambda it: it.ac), -20, 20)
    damage = form.text("Their damage", item.at(lambda it: it.damage), "1d4, 1d4")
    return column(
        row(captioned(count, "Number"), captioned(name, "Name"), captioned(delay, "Delay")),
        row(
            captioned(hit_dice, "Hit Dice"),
            captioned(armour_class, "AC"),
            captioned(damage, "Damage of each attack"),
        ),
        _line(
            form.check("Only magic hurts them", item.at(lambda it: it.needs_magic)),
            form.check("They replace it", item.at(lambda it: it.replaces)),
        ),
        spacing=4,
    )
