"""The encounter builder: a party on one side, and foes on the other."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from wildshift.exchange.sheets.groups import summary
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import (
    MOST_COMBATANTS,
    Encounter,
    Member,
    Party,
    at_full,
    is_dead,
    sides,
    xp_total,
)
from wildshift.rules.fantasy.character import MOST_HIT_POINTS
from wildshift.rules.joining import join_encounter, with_more
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Super
from wildshift.ui.editors.encounter.field_page import field_page
from wildshift.ui.editors.encounter.prep_page import prep_page
from wildshift.ui.editors.encounter.tactics_page import tactics_page
from wildshift.ui.editors.members import (
    RANKS,
    allies,
    combatants,
    name_of,
    open_button,
    retainer_tick,
    start_tick,
)
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.forms.tabs import form_tabs
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    column,
    heading,
    panel,
    row,
    scrolling,
    tip,
)
from wildshift.ui.widgets.drop_zone import DropZone

HEADER = ("Number", "", "HP each", "Rank")
CONFLICT_HEADER = ("Number", "", "Fight", "Weakness")


def encounter_editor(form: Form, opened: OpenEntry[Encounter]) -> QWidget:
    pages = form_tabs(
        form,
        opened,
        {
            "Sides": _sides_page,
            "Field": field_page,
            "Scene": _scene_page,
            "Prep": prep_page,
            "Tactics": lambda inner, _: tactics_page(inner, opened.ref),
        },
    )
    form.watch(lambda: pages.setTabVisible(1, form.context.game_in_view != "supers"))
    form.watch(lambda: pages.setTabVisible(2, form.context.game_in_view == "supers"))
    return pages


def _scene_page(form: Form, opened: OpenEntry[Encounter]) -> QWidget:
    from wildshift.ui.editors.supers.scene_page import scene_page

    return scene_page(form, opened)


def _sides_page(form: Form, opened: OpenEntry[Encounter]) -> QWidget:
    ref, context, library = opened.ref, opened.context, opened.context.library

    def is_conflict() -> bool:
        return context.game_in_view == "supers"

    def group() -> str:
        return "team" if is_conflict() else "party"

    def roster() -> str:
        party = opened.document.party
        members = library.get_document(party, Party).members if party else ()
        return ", ".join(
            name_of(member, library) + _state_of(member, library) for member in members
        )

    def may_start_hurt() -> bool:
        if not is_conflict() or opened.document.start == "full":
            return True
        return any(at_full(who) != who for _, who in sides(opened.document, library).party)

    def how_to_add_foes() -> str:
        example = "6 goon" if is_conflict() else "6 goblin"
        return f"None yet. Type below, as in “{example}”, or drag one here from the library."

    xp = form.label(
        lambda: f"{xp_total(opened.document, library).value:,} XP", "strong", wrap=False
    )
    xp.setAccessibleName("XP total")
    form.watch(lambda: xp.setToolTip(tip(xp_total(opened.document, library).why)))
    edit_party = button("Edit party", lambda: context.opening.emit(opened.document.party))
    form.watch(lambda: edit_party.setText(f"Edit {group()}"))
    party = form.entry("Party", ref.at(lambda it: it.party), Party, "Nobody")
    rules = form.entry("Rule set", ref.at(lambda it: it.rules), RuleSet, "The library's rules")
    ours = column(
        row(
            column(form.label(lambda: group().capitalize(), "caption"), party, spacing=2),
            captioned(form.enabled_when(ref.at(lambda it: it.party).get, edit_party), " "),
            form.shown_when(
                lambda: opened.document.rules or not is_conflict(), panel(captioned(rules))
            ),
        ),
        form.shown_when(roster, form.label(roster)),
        form.shown_when(may_start_hurt, start_tick(form, ref.at(lambda it: it.start))),
        *_side(
            form,
            ref.at(lambda it: it.allies),
            "ally",
            "Add someone to the party's side",
            is_conflict,
        ),
    )
    theirs = column(
        row(heading("Foes"), None, form.shown_when(lambda: not is_conflict(), xp)),
        form.shown_when(
            lambda: not opened.document.foes,
            form.label(how_to_add_foes),
        ),
        *_side(form, ref.at(lambda it: it.foes), "foe", "Add a foe", is_conflict),
    )

    def join(side: Literal["allies", "foes"], ids: list[str]) -> None:
        opened.change(lambda encounter: join_encounter(encounter, side, ids, library))

    page = scrolling(
        DropZone("The party's side", ours, partial(join, "allies")),
        DropZone("The foes' side", theirs, partial(join, "foes")),
        heading("Notes"),
        form.paragraph(
            "Notes", ref.at(lambda it: it.notes), "The place, the stakes, what they want…", lines=4
        ),
    )
    return DropZone("Sides", column(page), partial(join, "foes"))


def _state_of(member: Member, catalog: Catalog) -> str:
    if is_dead(member.resolve(catalog)):
        return " (dead)"
    if member.absent:
        return " (absent)"
    return " (back)" if member.rank == "back" else ""


def _side(
    form: Form,
    members: Ref[tuple[Member, ...]],
    noun: str,
    invitation: str,
    is_conflict: Callable[[], bool],
) -> list[QWidget]:
    library = form.context.library

    def add(entry_id: str) -> None:
        found = library.find_document(entry_id)
        if isinstance(found, Party):
            members.set(members.get() + found.members)
        else:
            members.set(with_more(members.get(), entry_id, library, picker.count))

    def recruits() -> dict[str, str]:
        """A new encounter starts with the last party, so its game is open until it has foes."""
        settled = members.get() or is_conflict()
        game = form.context.game_in_view if settled else form.context.game
        listed = allies if noun == "ally" else combatants
        return listed(library, game) | library.names_in("party", game)

    def header() -> tuple[str, ...]:
        role = ("" if is_conflict() else "Retainer",) if noun == "ally" else ()
        return (*(CONFLICT_HEADER if is_conflict() else HEADER), *role)

    def fields(inner: Form, item: Ref[Member], _: int) -> list[QWidget]:
        role = [retainer_tick(inner, item)] if noun == "ally" and not is_conflict() else []
        return [*_member(inner, item), *role, open_button(inner, item)]

    def shape(member: Member) -> tuple[bool, bool]:
        return isinstance(member.resolve(form.context.library), Super), is_conflict()

    pager = Pager(form, "Allies shown" if noun == "ally" else "Foes shown", members.get)
    rows = Rows(form, members, noun, fields, header=header, stretch=1, shape=shape, pager=pager)
    picker = form.picker(invitation, recruits, add)
    if noun == "ally":
        picker.setPlaceholderText("Add an ally…")
    picker.counts = True
    return [pager.field, form.shown_when(members.get, rows), picker]


def _is_super(member: Ref[Member], form: Form) -> bool:
    return isinstance(member.get().resolve(form.context.library), Super)


def _member(form: Form, item: Ref[Member]) -> list[QWidget]:
    context = form.context

    def figures() -> str:
        what, hit_points, armour_class = summary(
            item.get().resolve(context.library), context.sheet_context
        )
        if _is_super(item, form):
            return f"{what} · Fight {hit_points.text}"
        return f"{what} · {hit_points.text} hp · AC {armour_class.text}"

    name = form.label(lambda: name_of(item.get(), context.library), "strong")
    return [
        form.number("Number", item.at(lambda it: it.count), 1, MOST_COMBATANTS),
        panel(column(name, form.label(figures, "caption"), spacing=0)),
        form.number("Hit points each", item.at(lambda it: it.hp), 1, MOST_HIT_POINTS, "usual"),
        form.check("Weakness applies", item.at(lambda it: it.weakened), labelled=False)
        if _is_super(item, form)
        else form.choice("Rank", item.at(lambda it: it.rank), RANKS),
    ]
