"""Editing an item."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, get_args

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.rules.fantasy.effects import Element
from wildshift.rules.fantasy.equipment import MOST_COST, MOST_PLUS, MOST_WEIGHT, Weapon
from wildshift.rules.fantasy.items import (
    MOST_ATTACK,
    MOST_MOVEMENT,
    MOST_SCROLL_SPELLS,
    AsArmour,
    AsWeapon,
    Bane,
    Category,
    Item,
    Spends,
    UsedBy,
    Worn,
)
from wildshift.ui.editors.mechanics import specials_editor
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import section
from wildshift.ui.widgets.basics import captioned, column, heading, hint, panel, row, scrolling

T = TypeVar("T")

SPENDS: dict[Spends, str] = {"nothing": "Nothing", "itself": "The item", "charge": "A charge"}


def item_editor(form: Form, opened: OpenEntry[Item]) -> QWidget:
    ref = opened.ref
    aliases = Ref(
        lambda: ", ".join(opened.document.aliases),
        lambda text: ref.at(lambda it: it.aliases).set(_listed(text)),
    )
    category = form.choice("Kind", ref.at(lambda it: it.category), titled(*get_args(Category)))
    users = form.choice("Used by", ref.at(lambda it: it.used_by), titled(*get_args(UsedBy)))
    charges = form.text("Charges when found", ref.at(lambda it: it.charges), "2d10")
    spells = form.number("Spells on it", ref.at(lambda it: it.spell_count), 0, MOST_SCROLL_SPELLS)
    strength = form.number("Gives Strength", ref.at(lambda it: it.strength), 3, 18, "no")
    move = form.number("Gives movement", ref.at(lambda it: it.move), 10, MOST_MOVEMENT, "no")
    attack = form.number("Gives attack bonus", ref.at(lambda it: it.attack), 1, MOST_ATTACK, "no")
    return scrolling(
        row(
            captioned(category),
            captioned(users),
            captioned(form.number("Cost in gp", ref.at(lambda it: it.cost), 0, MOST_COST)),
            captioned(form.number("Weight", ref.at(lambda it: it.weight), 0, MOST_WEIGHT)),
        ),
        row(
            form.check("Magical", ref.at(lambda it: it.magical)),
            form.check("Cursed", ref.at(lambda it: it.cursed)),
            None,
            spacing=16,
        ),
        captioned(form.paragraph("Description", ref.at(lambda it: it.notes))),
        captioned(form.text("Other names", aliases, "What you might type for it, with commas")),
        heading("In a fight"),
        _optional(form, "It is a weapon", ref.at(lambda it: it.as_weapon), AsWeapon, _weapon),
        _optional(form, "It is armour", ref.at(lambda it: it.as_armour), AsArmour, _armour),
        row(
            captioned(form.choice("A use spends", ref.at(lambda it: it.spends), SPENDS)),
            captioned(form.enabled_when(lambda: opened.document.spends == "charge", charges)),
            captioned(spells),
        ),
        row(captioned(strength), captioned(move), captioned(attack)),
        *specials_editor(form, ref.at(lambda it: it.powers), ref),
    )


def _listed(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def _optional(
    form: Form,
    name: str,
    part: Ref[T | None],
    kind: type[T],
    fields: Callable[[Form, Ref[T]], QLayout],
) -> QLayout:
    """A tick box that adds or removes a part, and the part's fields while it is there."""
    present = Ref(lambda: part.get() is not None, lambda on: part.set(kind() if on else None))
    build = partial(_in_panel, fields, part.narrowed(kind))
    return column(form.check(name, present), section(form, present.get, build), spacing=4)


def _in_panel(fields: Callable[[Form, Ref[T]], QLayout], part: Ref[T], form: Form) -> QWidget:
    return panel(fields(form, part))


def _plus(form: Form, name: str, plus: Ref[int]) -> QLayout:
    return captioned(form.number(name, plus, -MOST_PLUS, MOST_PLUS))


def _weapon(form: Form, part: Ref[AsWeapon]) -> QLayout:
    elements: dict[Element | None, str] = {None: "Its edge"}
    elements.update(titled(*get_args(Element)).items())
    return column(
        row(
            captioned(form.entry("Fights as", part.at(lambda it: it.weapon), Weapon)),
            _plus(form, "Plus", part.at(lambda it: it.plus)),
            captioned(form.choice("Hurts with", part.at(lambda it: it.element), elements)),
            captioned(form.check("Silver", part.at(lambda it: it.silver)), " "),
        ),
        _optional(form, "It has a bane", part.at(lambda it: it.bane), Bane, _bane),
    )


def _bane(form: Form, part: Ref[Bane]) -> QLayout:
    against = form.text("Against", part.at(lambda it: it.against), "dragon, troll")
    return column(
        row(_plus(form, "Bane's plus", part.at(lambda it: it.plus)), captioned(against)),
        hint("Words from a foe's name or specials, or “undead”, “regenerating” or “spell user”."),
    )


def _armour(form: Form, part: Ref[AsArmour]) -> QLayout:
    return row(
        captioned(form.choice("Worn as", part.at(lambda it: it.worn), titled(*get_args(Worn)))),
        _plus(form, "Armour's plus", part.at(lambda it: it.plus)),
        None,
    )
