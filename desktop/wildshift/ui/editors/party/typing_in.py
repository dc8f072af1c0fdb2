"""Typing in a group that already exists: a character to a row, with its scores and gear below."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wildshift.rules.encounter import Member, Party
from wildshift.rules.fantasy import character_builder as builder
from wildshift.rules.fantasy.abilities import ABILITIES, typed_abilities
from wildshift.rules.fantasy.character import MOST_HIT_POINTS, MOST_XP, Character
from wildshift.rules.fantasy.equipment import ARMOURS, Weapon
from wildshift.rules.fantasy.goods import Goods, describe_goods
from wildshift.rules.fantasy.outfit import receive
from wildshift.ui.editors.character.fields import class_field, level_field, override
from wildshift.ui.editors.goods import goods_field
from wildshift.ui.editors.members import library_picker, name_of, retainer_tick
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import (
    button,
    column,
    label,
    order_tabs,
    panel,
    row,
    scrolling,
    tip,
)
from wildshift.workspace.storage.library import Library

HEADER = ("Name", "Class", "Level", "HP", "AC", "Armour", "Shield", "Weapon", "Retainer")
ORDER_OF_SCORES = " ".join(each.capitalize() for each in ABILITIES)


class TypingInPage(QWidget):
    """A grid of the party's characters, in which Tab goes through all that a player reads out."""

    def __init__(self, form: Form, opened: OpenEntry[Party]) -> None:
        super().__init__()
        self._opened, library = opened, form.context.library
        members = opened.ref.at(lambda it: it.members)
        pager = Pager(form, "Members shown", members.get, per_page=12)
        self._grid = Rows(
            form,
            members,
            "member",
            _member,
            under=_scores_and_gear,
            header=HEADER,
            empty="Nobody yet. Type in each player's character, or add some from the library.",
            shape=lambda member: (member.entry, _has_fields(member, library)),
            pager=pager,
        )
        add = button(
            "Type in a character", self.add_character, "account-plus-outline", primary=True
        )
        page = scrolling(pager.field, self._grid, row(add, library_picker(form, members)))
        self.setLayout(column(page))
        form.watch(lambda: order_tabs(self))

    def add_character(self) -> None:
        context = self._opened.context
        recruit = builder.blank_character("class/fighter", context.library)
        if context.attempt(lambda: context.workspace.add_to_party(self._opened.id, recruit)):
            self._grid.focus_last()


def _has_fields(member: Member, library: Library) -> bool:
    entry = library.find_entry(member.entry or "")
    return entry is not None and not entry.trashed and isinstance(entry.document, Character)


def _opened(form: Form, member: Member) -> OpenEntry[Character] | None:
    if member.entry and _has_fields(member, form.context.library):
        return OpenEntry(form.context, member.entry, Character)
    return None


def _member(form: Form, member: Ref[Member], _: int) -> list[QWidget]:
    fields: list[QWidget]
    if opened := _opened(form, member.get()):
        fields = _character(form, opened)
    else:
        name = form.label(lambda: name_of(member.get(), form.context.library), "")
        fields = [name, *(label() for _ in HEADER[1:-1])]
    return [*fields, retainer_tick(form, member)]


def _character(form: Form, opened: OpenEntry[Character]) -> list[QWidget]:
    def main_weapon() -> str:
        return next((each.weapon for each in opened.document.weapons), "weapon/unarmed")

    def arm(weapon: str) -> None:
        opened.save(builder.with_main_weapon(opened.document, weapon))

    return [
        form.text("Character name", opened.ref.at(lambda it: it.name)),
        class_field(form, opened),
        level_field(form, opened),
        override(form, opened, "Hit points", lambda it: it.hp, 1, MOST_HIT_POINTS),
        override(form, opened, "AC", lambda it: it.ac, -20, 20),
        form.choice("Armour", opened.ref.at(lambda it: it.armour), titled(*ARMOURS)),
        form.check("Shield", opened.ref.at(lambda it: it.shield), labelled=False),
        form.entry("Weapon", Ref(main_weapon, arm), Weapon),
    ]


def _scores_and_gear(form: Form, member: Ref[Member], _: int) -> QWidget:
    library, opened = form.context.library, _opened(form, member.get())
    if opened is None:
        return label()

    def scores_in_order() -> str:
        return " ".join(str(opened.document.abilities.score(each)) for each in ABILITIES)

    def set_scores(text: str) -> None:
        opened.save(replace(opened.document, abilities=typed_abilities(text)))

    def add(goods: Goods) -> None:
        opened.save(receive(opened.document, goods, library))

    def carried() -> str:
        return describe_goods(opened.document.goods, library)

    scores = form.text("Scores", Ref(scores_in_order, set_scores), ORDER_OF_SCORES, width=134)
    scores.setToolTip(tip(ORDER_OF_SCORES))
    gear = goods_field(form.context, add)
    gear.editingFinished.connect(gear.submit)
    fields = row(
        label(ORDER_OF_SCORES, "caption"),
        scores,
        label("XP", "caption"),
        form.number("XP", opened.ref.at(lambda it: it.xp), 0, MOST_XP),
        gear,
        spacing=6,
    )
    layout = column(fields, form.shown_when(carried, form.label(carried, "caption")), spacing=2)
    layout.setContentsMargins(0, 0, 0, 10)
    return panel(layout)
