"""Editing an archetype: the powers and the lists that its villains are rolled from."""

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.errors import WildshiftError
from wildshift.rules.supers.hero import Archetype, Power, Stunt
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.ui.editors.rolling import roll_and_open
from wildshift.ui.editors.supers.conflict_page import TARGETS
from wildshift.ui.editors.supers.editor import stunt_fields
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import button, captioned, heading, hint, row, scrolling, tabs


def archetype_editor(form: Form, opened: OpenEntry[Archetype]) -> QWidget:
    ref, ladder = opened.ref, RANK_LADDERS["house"]

    def power(inner: Form, item: Ref[Power], _: int) -> list[QWidget]:
        ranks = {mod: ladder.name(mod) for mod in ladder.names}
        return [
            inner.text("Power name", item.at(lambda it: it.name), "Power"),
            inner.choice("Power rank", item.at(lambda it: it.mod), ranks),
        ]

    def lines(name: str, listed: Ref[tuple[str, ...]], *, may_be_empty: bool = False) -> QLayout:
        def write(text: str) -> None:
            items = tuple(filter(None, map(str.strip, text.splitlines())))
            if not items and not may_be_empty:
                raise WildshiftError(f"{name} needs at least one line to roll on.")
            listed.set(items)

        return captioned(form.paragraph(name, Ref(lambda: "\n".join(listed.get()), write)))

    def roll() -> None:
        opened.context.flushing.emit()  # saving may copy a built-in archetype, and change opened.id
        roll_and_open(opened.context, "villain", archetype=opened.id)

    powers = scrolling(
        row(
            captioned(form.choice("Goes for", ref.at(lambda it: it.targets), TARGETS)),
            None,
            captioned(button("Roll a villain", roll, "dice-multiple", primary=True), " "),
        ),
        heading("Powers at second class"),
        Rows(form, ref.at(lambda it: it.powers), "Power", power, new=Power),
        lines("Extra powers, one to a line", ref.at(lambda it: it.extras)),
        heading("Stunts, of which each has one"),
        Rows(form, ref.at(lambda it: it.stunts), "Stunt", stunt_fields, new=Stunt),
        captioned(form.paragraph("Notes", ref.at(lambda it: it.notes), lines=2)),
    )
    story = scrolling(
        hint("One to a line. In lists of the same length, first lines go together, and so on."),
        lines("Names", ref.at(lambda it: it.aliases)),
        lines("Names for goons", ref.at(lambda it: it.goons), may_be_empty=True),
        lines("Jobs", ref.at(lambda it: it.jobs)),
        lines("Weaknesses", ref.at(lambda it: it.weaknesses)),
        lines("Motivations", ref.at(lambda it: it.motivations)),
        lines("Wounds", ref.at(lambda it: it.wounds), may_be_empty=True),
        lines("Origins", ref.at(lambda it: it.origins)),
        lines("Uniforms", ref.at(lambda it: it.uniforms), may_be_empty=True),
        lines("Tactics", ref.at(lambda it: it.tactics)),
        lines("Schemes", ref.at(lambda it: it.schemes)),
        lines("Ways to beat them", ref.at(lambda it: it.defeats), may_be_empty=True),
        lines("Things to say", ref.at(lambda it: it.lines), may_be_empty=True),
    )
    return tabs({"Powers": powers, "Story": story})
