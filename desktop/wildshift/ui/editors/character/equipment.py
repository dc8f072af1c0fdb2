"""What a character wears, wields and carries."""

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.rules.fantasy import character_builder as builder
from wildshift.rules.fantasy import outfit
from wildshift.rules.fantasy.character import Character, Wielded
from wildshift.rules.fantasy.equipment import ARMOURS, MOST_PLUS, Weapon
from wildshift.rules.fantasy.goods import Goods, describe_goods
from wildshift.rules.fantasy.goods_text import read_goods
from wildshift.ui.editors.character.fields import numbers_of
from wildshift.ui.editors.goods import goods_editor
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import button, captioned, heading, hint, panel, row, scrolling

LONGEST_OFFER = 200


def equipment_page(form: Form, opened: OpenEntry[Character]) -> QWidget:
    """Its armour and usual weapons."""

    def worn_instead() -> str:
        worn = [item.name for item in numbers_of(opened).items_in_use if item.as_armour]
        return f"Worn instead, from the pack: {', '.join(worn)}." if worn else ""

    def wielded_instead() -> str:
        held = [item.name for item in numbers_of(opened).items_in_use if item.as_weapon]
        return f"Wielded first, from the pack: {', '.join(held)}." if held else ""

    return scrolling(
        heading("Armour"),
        _armour(form, opened),
        form.shown_when(worn_instead, form.label(worn_instead, "strong")),
        heading("Weapons"),
        Rows(
            form,
            opened.ref.at(lambda it: it.weapons),
            "weapon",
            _weapon,
            header=("Kind", "Magic", "Name"),
            empty="Bare hands.",
            new=Wielded,
            ordered=True,
        ),
        form.shown_when(wielded_instead, form.label(wielded_instead, "strong")),
        hint(
            "A forecast uses the first melee weapon, or from the back rank the first missile. "
            "If that can't hurt the foes, it changes to one that can."
        ),
        row(
            button("Roll equipment", lambda: opened.roll(builder.roll_equipment), "dice-5-outline"),
            hint("It replaces the pack and the purse too."),
        ),
    )


def pack_page(form: Form, opened: OpenEntry[Character]) -> QWidget:
    """Its items, its purse, and gear in words."""
    library = opened.context.library

    def add(goods: Goods) -> None:
        opened.save(outfit.receive(opened.document, goods, library))

    def in_use(place: int) -> Ref[bool]:
        return Ref(
            lambda: opened.document.goods.items[place].in_use,
            lambda on: opened.save(outfit.with_in_use(opened.document, place, library, in_use=on)),
        )

    def load() -> str:
        weight, feet = numbers_of(opened).load.value, numbers_of(opened).movement.value
        return f"In all it weighs {weight:,} coins. Movement is {feet} feet a turn."

    return scrolling(
        goods_editor(form, opened.ref.at(lambda it: it.goods), add, in_use),
        form.label(load),
        heading("Other gear"),
        form.paragraph("Gear", opened.ref.at(lambda it: it.gear), "Anything else, in words"),
        _offer(form, opened),
    )


def _offer(form: Form, opened: OpenEntry[Character]) -> QWidget:
    """Offers to turn the gear text into items, if any of it is recognised."""
    library, words = opened.context.library, hint()
    words.setAccessibleName("Recognised gear")
    convert = button(
        "Turn into items",
        lambda: opened.change(lambda who: outfit.with_gear_as_items(who, library)),
    )
    offer = panel(row(words, convert, margin=8), "notice")
    last_read = ""

    def refresh() -> None:
        nonlocal last_read
        if last_read != opened.document.gear:
            last_read = opened.document.gear
            found = describe_goods(read_goods(last_read, library).goods, library)
            cut = found if len(found) <= LONGEST_OFFER else f"{found[:LONGEST_OFFER]}…"
            words.setText(f"Recognised: {cut}" if found else "")
        offer.setVisible(bool(words.text()))

    form.watch(refresh)
    return offer


def _plus(form: Form, name: str, place: Ref[int]) -> QWidget:
    return form.number(name, place, -MOST_PLUS, MOST_PLUS)


def _armour(form: Form, opened: OpenEntry[Character]) -> QLayout:
    ref = opened.ref
    shield_plus = _plus(form, "Shield's magic", ref.at(lambda it: it.shield_plus))
    return row(
        captioned(form.choice("Armour", ref.at(lambda it: it.armour), titled(*ARMOURS)), "Worn"),
        captioned(_plus(form, "Armour's magic", ref.at(lambda it: it.armour_plus)), "Magic"),
        None,
        captioned(form.check("Shield", ref.at(lambda it: it.shield)), " "),
        captioned(form.enabled_when(lambda: opened.document.shield, shield_plus), "Magic"),
        None,
        captioned(form.check("Helmet", ref.at(lambda it: it.helmet)), " "),
    )


def _weapon(form: Form, item: Ref[Wielded], _: int) -> list[QWidget]:
    return [
        form.entry("Weapon", item.at(lambda it: it.weapon), Weapon),
        _plus(form, "Weapon's magic", item.at(lambda it: it.plus)),
        form.text("Weapon's name", item.at(lambda it: it.name), "If it has one"),
    ]
