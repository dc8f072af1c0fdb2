"""The specials of a creature, class or item, and when each comes into play."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wildshift.exchange.sheets.mechanics import describe_special
from wildshift.rules.fantasy.effects import Special, Use
from wildshift.rules.fantasy.items import Item
from wildshift.ui.editors.mechanics.editor import mechanics_editor
from wildshift.ui.editors.mechanics.effects import HARM_NAMES
from wildshift.ui.editors.mechanics.options import Option, number, several, tick
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import column, panel, row
from wildshift.workspace.storage.content import stock_specials

USES: dict[Use, str] = {
    "text": "Words only",
    "action": "As an action",
    "hit": "On a hit",
    "always": "Always on",
    "start": "At the start",
    "ambush": "With surprise",
    "charge": "On a charge",
    "aura": "As an aura",
    "gaze": "As a gaze",
    "struck": "When struck",
    "death": "When killed",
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


def _special(owner: Ref[Item] | None, form: Form, item: Ref[Special], _: int) -> list[QWidget]:
    def summary() -> str:
        return f"Forecast: {describe_special(item.get(), owner.get() if owner else None)}"

    def has_its_own_limit() -> bool:
        return owner is None or owner.get().spends == "nothing"

    use, uses = item.get().use, item.at(lambda it: it.uses)
    top = row(
        form.text("Special's name", item.at(lambda it: it.name), "Name"),
        form.choice("Use", item.at(lambda it: it.use), USES),
    )
    if use == "action":
        limit = form.number("Uses a fight", uses, 1, 20, "at will")
        top.addWidget(form.shown_when(has_its_own_limit, limit))
    elif use in ("aura", "gaze"):
        top.addWidget(form.check("Every round", uses.flag(off=1, on=None)))
    elif use == "hit":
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
        mechanics = item.at(lambda it: it.mechanics)
        layout.addLayout(mechanics_editor(form, mechanics, use, _triggers(item)))
    layout.addWidget(form.label(summary, "caption"))
    return [panel(layout, "card")]


def _triggers(special: Ref[Special]) -> list[Option]:
    return [
        Option("Percent chance", special, "chance", number(1, 100)),
        Option("First use is certain", special, "opens", tick),
        Option("Can attack as well", special, "free", tick),
        Option("Once for each target", special, "once_each", tick),
        Option("Needs a group of", special, "needs_company", number(1, 100)),
        Option("Hits needed in a round", special, "needs_hits", number(1, 10)),
        Option("Attack roll needed", special, "needs_roll", number(2, 20, "any")),
        Option("Or a hit by a margin of", special, "needs_margin", number(1, 19, "none")),
        Option("Only when struck by", special, "struck_by", several("harm", HARM_NAMES)),
        Option("Not when struck by", special, "not_struck_by", several("harm", HARM_NAMES)),
    ]
