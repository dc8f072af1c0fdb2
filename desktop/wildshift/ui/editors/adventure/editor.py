"""An adventure's party, and its encounters and rests in order."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wildshift.exchange.sheets.groups import foes_in_brief
from wildshift.rules.adventure import RESTS, Adventure, Stop
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.encounter import Encounter, Party
from wildshift.rules.joining import join_adventure
from wildshift.rules.ruleset import RuleSet
from wildshift.ui.editors.fight import starting
from wildshift.ui.editors.members import start_tick
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.pager import Pager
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

STOPS_A_PAGE = 20


def adventure_editor(form: Form, opened: OpenEntry[Adventure]) -> QWidget:
    ref, context, stops = opened.ref, opened.context, opened.ref.at(lambda it: it.stops)

    def add_rest() -> None:
        context.attempt(lambda: stops.append(Stop(rest="night")))

    pager = Pager(form, "Stops shown", stops.get, per_page=STOPS_A_PAGE)
    page = scrolling(
        row(
            captioned(form.entry("Party", ref.at(lambda it: it.party), Party, "No party")),
            captioned(
                form.entry("Rule set", ref.at(lambda it: it.rules), RuleSet, "Each encounter's own")
            ),
        ),
        form.paragraph(
            "Notes", ref.at(lambda it: it.notes), "The hook, the patron, the twist…", lines=2
        ),
        row(heading("The way through"), None, start_tick(form, ref.at(lambda it: it.start))),
        pager.field,
        Rows(
            form,
            stops,
            "stop",
            partial(_stop, opened),
            empty="Nothing yet. Add encounters in the order that the party will meet them.",
            shape=lambda stop: stop.rest is None,
            ordered=True,
            pager=pager,
        ),
        row(
            form.picker(
                "Add an encounter",
                lambda: context.library.names("encounter"),
                lambda key: stops.append(Stop(encounter=key)),
            ),
            button("Add a rest", add_rest, "campfire"),
        ),
    )
    return DropZone(
        "Stops",
        column(page),
        lambda ids: opened.change(
            lambda adventure: join_adventure(adventure, ids, context.library)
        ),
    )


def _stop(opened: OpenEntry[Adventure], form: Form, item: Ref[Stop], place: int) -> list[QWidget]:
    done = form.check("Done", item.at(lambda it: it.done))
    done.setToolTip(tip("The forecast leaves out what has been played."))
    notes = form.text("Notes on this stop", item.at(lambda it: it.notes), "Notes")
    notes.setMaxLength(LONGEST_TEXT)
    fields = _rest(opened, form, item) if item.get().rest else _encounter(opened, form, item, place)
    top = row(fields[0], done, *fields[1:], spacing=6)
    top.setStretch(0, 1)
    return [panel(column(top, notes, margin=8, spacing=4), "card")]


def _rest(opened: OpenEntry[Adventure], form: Form, item: Ref[Stop]) -> list[QWidget]:
    context = opened.context

    def rest() -> None:
        party, nights = (
            opened.document.party_members(context.library),
            int(item.get().rest == "night"),
        )
        rest_party(context.workspace, party, nights, context.roller())
        item.at(lambda it: it.done).set(True)

    take = button("Rest", partial(context.attempt, rest), "campfire")
    take.setToolTip(tip("Apply it to the characters' sheets now, and tick it as done."))
    return [form.choice("Kind of rest", item.at(lambda it: it.rest), RESTS), take]


def _encounter(
    opened: OpenEntry[Adventure], form: Form, item: Ref[Stop], place: int
) -> list[QWidget]:
    context, library = opened.context, opened.context.library

    def today() -> Encounter:
        """The encounter to run, with the party's present wounds and spells."""
        encounter = opened.document.encounter_at(item.get(), library)
        assert encounter
        notes = "\n\n".join(filter(None, (encounter.notes, item.get().notes)))
        return replace(encounter, start="present", notes=notes)

    def foes_met() -> str:
        encounter = item.get().resolve(library)
        return foes_in_brief(encounter, library) if encounter else ""

    title = form.label(lambda: item.get().title(library), "strong")
    foes = form.label(foes_met, "caption")
    edit = small_button("Open", lambda: context.opening.emit(item.get().encounter), "open-in-app")
    return [
        panel(column(title, foes, spacing=0)),
        form.enabled_when(lambda: item.get().encounter, edit),
        button("Run", lambda: starting.run(context, today, opened.id, place), "play"),
    ]
