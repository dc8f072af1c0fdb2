"""The party grid: type in a group that already exists, a character to a row."""

from functools import partial

from PySide6.QtWidgets import QWidget

from wildshift.rules.encounter import Member, Party
from wildshift.rules.fantasy import character_builder as builder
from wildshift.rules.fantasy.character import MOST_HIT_POINTS, Character
from wildshift.rules.fantasy.equipment import ARMOURS, Weapon
from wildshift.rules.joining import join_party
from wildshift.rules.supers.hero import Super
from wildshift.ui.editors.character.fields import class_field, level_field, override
from wildshift.ui.editors.members import RANKS, combatants, henchman_tick, name_of, open_button
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import button, captioned, column, label, row, scrolling, tip
from wildshift.ui.widgets.drop_zone import DropZone
from wildshift.workspace.play.running import rest_party
from wildshift.workspace.storage.library import Library

HEADER = (
    "Name",
    "Class",
    "Level",
    "HP",
    "AC",
    "Armour",
    "Shield",
    "Weapon",
    "Rank",
    "Here",
    "Hench",
)


def party_editor(form: Form, opened: OpenEntry[Party]) -> QWidget:
    context, members = opened.context, opened.ref.at(lambda it: it.members)

    def header() -> tuple[str, ...]:
        """The column titles. A team of heroes doesn't get the fantasy ones."""
        team = all(isinstance(each.resolve(context.library), Super) for each in members.get())
        return tuple(title if not team or title in ("Name", "Here") else "" for title in HEADER)

    pager = Pager(form, "Members shown", members.get, per_page=20)
    grid = Rows(
        form,
        members,
        "member",
        _member,
        header=header,
        empty="Nobody yet. Type in each player's character, or add some from the library.",
        shape=lambda member: (member.entry, _has_fields(member, context.library)),
        ordered=True,
        pager=pager,
    )

    def type_in() -> None:
        recruit = builder.blank_character("class/fighter", context.library)
        if context.attempt(lambda: context.workspace.add_to_party(opened.id, recruit)):
            grid.focus_last()

    def rest() -> None:
        rest_party(context.workspace, opened.document.members, 1, context.roller())

    def not_yet_in() -> dict[str, str]:
        present = {member.entry for member in opened.document.members}
        return {
            key: name for key, name in combatants(context.library).items() if key not in present
        }

    page = scrolling(
        pager.field,
        grid,
        row(
            button("Type in a character", type_in, "account-plus-outline", primary=True),
            form.picker(
                "Add from the library", not_yet_in, lambda key: members.append(Member(entry=key))
            ),
            button("A night's rest", partial(context.attempt, rest), "campfire"),
        ),
        captioned(form.paragraph("Notes", opened.ref.at(lambda it: it.notes), lines=2)),
    )
    return DropZone(
        "Members",
        column(page),
        lambda ids: opened.change(lambda party: join_party(party, ids, context.library)),
    )


def _has_fields(member: Member, library: Library) -> bool:
    entry = library.find_entry(member.entry or "")
    return entry is not None and not entry.trashed and isinstance(entry.document, Character)


def _member(form: Form, item: Ref[Member], _: int) -> list[QWidget]:
    member, library = item.get(), form.context.library
    fields: list[QWidget]
    if member.entry and _has_fields(member, library):
        fields = _character(form, OpenEntry(form.context, member.entry, Character))
    else:
        name = form.label(lambda: name_of(item.get(), library), "")
        fields = [name, *(label() for _ in HEADER[1:-3])]
    here = form.check(
        "Here tonight", item.at(lambda it: it.absent).flag(off=True, on=False), labelled=False
    )
    here.setToolTip(tip("Untick someone who is absent tonight, and forecasts leave them out."))
    if isinstance(member.resolve(library), Super):
        fields[1] = form.check("Weakness applies", item.at(lambda it: it.weakened))
        return [*fields, label(), here, label(), open_button(form, item)]
    rank = form.choice("Rank", item.at(lambda it: it.rank), RANKS)
    return [*fields, rank, here, henchman_tick(form, item), open_button(form, item)]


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
