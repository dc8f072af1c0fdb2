"""An adventure's party, and its encounters and rests in order."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wildshift.exchange.sheets.groups import foes_in_brief
from wildshift.rules.adventure import RESTS, Adventure, Stop
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.encounter import Encounter
from wildshift.rules.joining import join_adventure
from wildshift.ui.desk import OpenEntry
from wildshift.ui.editors.fight import starting
from wildshift.ui.editors.members import start_tick
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    column,
    heading,
    panel,
    row,
    scrolling,
    small_button,
    tip,
)
from wildshift.ui.widgets.drop_zone import DropZone
from wildshift.workspace.play.running import rest_party


def adventure_editor(form: Form, opened: OpenEntry[Adventure]) -> QWidget:
    ref, desk, stops = opened.ref, opened.desk, opened.ref["stops"]

    def add_rest() -> None:
        desk.attempt(lambda: stops.append(Stop(rest="night")))

    page = scrolling(
        row(
            captioned(form.entry("Party", ref["party"], "party", "No party")),
            captioned(form.entry("Rule set", ref["rules"], "ruleset", "Each encounter's own")),
        ),
        form.paragraph("Notes", ref["notes"], "The hook, the patron, the twist…", lines=2),
        row(heading("The way through"), None, start_tick(form, ref["start"])),
        Rows(
            form,
            stops,
            "stop",
            partial(_stop, opened),
            empty="Nothing yet. Add encounters in the order that the party will meet them.",
            shape=lambda stop: stop.rest is None,
            ordered=True,
        ),
        row(
            form.picker(
                "Add an encounter",
                lambda: desk.library.names("encounter"),
                lambda key: stops.append(Stop(encounter=key)),
            ),
            button("Add a rest", add_rest, "campfire"),
        ),
    )
    return DropZone(
        "Stops",
        column(page),
        lambda ids: opened.change(lambda adventure: join_adventure(adventure, ids, desk.library)),
    )


def _stop(opened: OpenEntry[Adventure], form: Form, item: Ref, place: int) -> list[QWidget]:
    done = form.check("Done", item["done"])
    done.setToolTip(tip("The forecast leaves out what has been played."))
    notes = form.text("Notes on this stop", item["notes"], "Notes")
    notes.setMaxLength(LONGEST_TEXT)
    fields = _rest(opened, form, item) if item.get().rest else _encounter(opened, form, item, place)
    top = row(fields[0], done, *fields[1:], spacing=6)
    top.setStretch(0, 1)
    return [panel(column(top, notes, margin=8, spacing=4), "card")]


def _rest(opened: OpenEntry[Adventure], form: Form, item: Ref) -> list[QWidget]:
    desk = opened.desk

    def rest() -> None:
        party, nights = opened.document.travellers(desk.library), int(item.get().rest == "night")
        rest_party(desk.workspace, party, nights, desk.roller())
        item["done"].set(True)

    take = button("Rest", partial(desk.attempt, rest), "campfire")
    take.setToolTip(tip("Apply it to the characters' sheets now, and tick it as done."))
    return [form.choice("Kind of rest", item["rest"], RESTS), take]


def _encounter(opened: OpenEntry[Adventure], form: Form, item: Ref, place: int) -> list[QWidget]:
    desk, library = opened.desk, opened.desk.library

    def today() -> Encounter:
        """At the table, the party is always as the last room left it."""
        encounter = opened.document.encounter_at(item.get(), library)
        assert encounter
        notes = "\n\n".join(filter(None, (encounter.notes, item.get().notes)))
        return replace(encounter, start="present", notes=notes)

    title = form.label(lambda: item.get().title(library), "strong")
    foes = form.label(lambda: foes_in_brief(item.get().resolve(library), library), "caption")
    edit = small_button("Open", lambda: desk.opening.emit(item.get().encounter), "open-in-app")
    return [
        panel(column(title, foes, spacing=0)),
        form.enabled_when(lambda: item.get().encounter, edit),
        button("Run", lambda: starting.run(desk, today, opened.id, place), "play"),
    ]
