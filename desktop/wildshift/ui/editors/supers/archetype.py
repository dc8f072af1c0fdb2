"""Editing an archetype: the powers and the lists that its villains are rolled from."""

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.errors import WildshiftError
from wildshift.rules.supers.hero import Archetype, Power, Stunt
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.ui import creation_menus
from wildshift.ui.desk import OpenEntry
from wildshift.ui.editors.supers.conflict_page import TARGETS
from wildshift.ui.editors.supers.editor import stunt_fields
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import button, captioned, heading, hint, row, scrolling, tabs

LISTS = {
    "aliases": "Names",
    "goons": "Names for goons",
    "jobs": "Jobs",
    "weaknesses": "Weaknesses",
    "motivations": "Motivations",
    "origins": "Origins",
    "uniforms": "Uniforms",
    "tactics": "Tactics",
    "schemes": "Schemes",
}
MAY_BE_EMPTY = ("goons", "uniforms")


def archetype_editor(form: Form, opened: OpenEntry[Archetype]) -> QWidget:
    ref, ladder = opened.ref, RANK_LADDERS["house"]

    def power(inner: Form, item: Ref, _: int) -> list[QWidget]:
        ranks = {mod: ladder.name(mod) for mod in ladder.names}
        return [
            inner.text("Power name", item["name"], "Power"),
            inner.choice("Power rank", item["mod"], ranks),
        ]

    def lines(field: str, name: str) -> QLayout:
        def write(text: str) -> None:
            items = tuple(filter(None, map(str.strip, text.splitlines())))
            if not items and field not in MAY_BE_EMPTY:
                raise WildshiftError(f"{name} needs at least one line to roll on.")
            ref[field].set(items)

        return captioned(form.paragraph(name, Ref(lambda: "\n".join(ref[field].get()), write)))

    def roll() -> None:
        opened.desk.flushing.emit()  # which may move a built-in one on to the GM's copy
        creation_menus.roll(opened.desk, "villain", archetype=opened.id)

    powers = scrolling(
        row(
            captioned(form.choice("Goes for", ref["targets"], TARGETS)),
            None,
            captioned(button("Roll a villain", roll, "dice-multiple", primary=True), " "),
        ),
        heading("Powers at second class"),
        Rows(form, ref["powers"], "Power", power, new=Power),
        lines("extras", "Extra powers, one to a line"),
        heading("Stunts, of which each has one"),
        Rows(form, ref["stunts"], "Stunt", stunt_fields, new=Stunt),
        captioned(form.paragraph("Notes", ref["notes"], lines=2)),
    )
    story = scrolling(
        hint("One to a line. Each villain gets one of each."), *map(lines, LISTS, LISTS.values())
    )
    return tabs({"Powers": powers, "Story": story})
