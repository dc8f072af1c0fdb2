"""Rolling a whole hero or villain again, keeping the parts that are locked."""

from typing import get_args

from PySide6.QtWidgets import QGridLayout, QWidget

from wildshift.exchange.sheets.supers import TIERS
from wildshift.rules.supers.concepts import period_titles
from wildshift.rules.supers.hero import Archetype, Super, Tier, Villain
from wildshift.rules.supers.villains import with_tier
from wildshift.rules.templates import random_parts, reroll_unlocked
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import Item, button, captioned, heading, hint, row, scrolling


def generate_page(form: Form, opened: OpenEntry[Super]) -> QWidget:
    locks = QGridLayout()
    for index, part in enumerate(random_parts(opened.document)):
        lock = form.check(part.capitalize(), opened.ref.at(lambda it: it.locked).holds(part))
        lock.setAccessibleName(f"Lock {part}")
        locks.addWidget(lock, *divmod(index, 3))
    again = button(
        "Reroll the rest", lambda: opened.roll(reroll_unlocked), "dice-multiple", primary=True
    )
    villain_fields = (
        _villain_fields(form, opened.ref.narrowed(Villain))
        if isinstance(opened.document, Villain)
        else []
    )
    words = hint(
        "Tick the parts that you like. The concept follows the powers, and the rest follow it."
    )
    period = form.choice("Period", opened.ref.at(lambda it: it.period), period_titles())
    return scrolling(
        *villain_fields,
        row(captioned(period), None),
        heading("Lock"),
        words,
        locks,
        row(again, None),
    )


def _villain_fields(form: Form, villain: Ref[Villain]) -> list[Item]:
    def set_tier(tier: Tier) -> None:
        villain.set(with_tier(villain.get(), tier))

    def about() -> str:
        chosen = villain.get().archetype
        return (
            form.context.library.get_document(chosen, Archetype).notes
            if chosen
            else "Its powers come from the chart."
        )

    tier = form.choice(
        "Tier",
        Ref(villain.at(lambda it: it.tier).get, set_tier),
        {each: TIERS[each] for each in get_args(Tier)},
    )
    archetype = form.entry("Archetype", villain.at(lambda it: it.archetype), Archetype, "Any")
    return [row(captioned(tier), captioned(archetype)), form.label(about)]
