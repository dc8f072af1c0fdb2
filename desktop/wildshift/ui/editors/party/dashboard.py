"""How a party stands today, a member to a row, in marching order."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QMenu, QWidget

from wildshift.exchange.sheets.groups import party_in_brief, summary
from wildshift.exchange.sheets.model import Cell
from wildshift.rules.encounter import Member, Members, Party, is_dead, living
from wildshift.rules.fantasy.character import Character
from wildshift.rules.joining import usual_rank
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.rank_totals import fight, ranks_lost
from wildshift.rules.supers.roll_look import look_of
from wildshift.ui.editors.members import RANKS, library_picker, name_of, open_button
from wildshift.ui.editors.party.cells import CHARACTER_TITLES, cell_label, character_cells
from wildshift.ui.editors.party.retainers import retainers_section
from wildshift.ui.editors.rolling import roll_an_issue, roll_character_for, roll_recruit
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows, section
from wildshift.ui.portraits.pictures import face_picture
from wildshift.ui.widgets.actions import live_menu
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    column,
    label,
    menu_button,
    no_mnemonic,
    order_tabs,
    panel,
    row,
    scrolling,
    tip,
)
from wildshift.workspace.play.rolling import encounter_against
from wildshift.workspace.play.running import rest_party

FANTASY_HEADER = ("Marching order", *CHARACTER_TITLES, "Rank", "Here")
TEAM_HEADER = ("Name", "Fight", "Points", "Weakness (tick it to apply it in every scene)", "Here")
FACE_SIDE, HERO_WIDTH = 48, 260


def dashboard_page(form: Form, opened: OpenEntry[Party], type_in: Callable[[], None]) -> QWidget:
    context, library = opened.context, opened.context.library
    members = opened.ref.at(lambda it: it.members)

    def team() -> bool:
        return opened.context.game_in_view == "supers"

    def fantasy() -> bool:
        return bool(members.get()) and not team()

    def has_lost_ranks() -> bool:
        everyone = (member.resolve(library) for member in members.get())
        return any(isinstance(who, Super) and who.lost_ranks for who in everyone)

    def award() -> None:
        from wildshift.ui.editors.awards.dialog import AwardDialog

        context.flushing.emit()
        AwardDialog(context, opened.id).open()

    def rest() -> None:
        rest_party(context.workspace, members.get(), 1, context.roller())

    def as_foes() -> None:
        context.add(lambda: encounter_against(opened.id, context.workspace))

    def grid(inner: Form, *, team: bool) -> QWidget:
        pager = Pager(inner, "Members shown", members.get, per_page=20)
        rows = Rows(
            inner,
            members,
            "member",
            _hero_row if team else _fantasy_row,
            header=TEAM_HEADER if team else FANTASY_HEADER,
            shape=lambda member: (member.entry, type(member.resolve(library))),
            stretch=3 if team else 4,
            ordered=True,
            pager=pager,
        )
        return panel(column(pager.field, rows))

    brief = form.label(lambda: party_in_brief(opened.document, library), "")
    brief.setAccessibleName("The party in brief")
    issue = button("Roll an issue", partial(roll_an_issue, context, opened.id), "book-open-variant")
    recover = button("Rest between scenes", partial(context.attempt, rest), "coffee-outline")
    actions = row(
        brief,
        button("Use as foes", as_foes, "sword-cross"),
        form.shown_when(team, issue),
        form.shown_when(has_lost_ranks, recover),
        form.shown_when(
            fantasy, button("A night's rest", partial(context.attempt, rest), "campfire")
        ),
        form.shown_when(
            fantasy, button("Award XP and loot…", award, "treasure-chest", primary=True)
        ),
    )

    def nobody() -> str:
        how = "Roll a member" if team() else "Type in each player's character, roll some"
        return f"Nobody yet. {how}, or add some from the library."

    typing = button("Type in a character", type_in, "account-plus-outline")
    recruit = button("Roll a member", partial(roll_recruit, context, opened.id), "dice-multiple")
    page = scrolling(
        form.shown_when(members.get, panel(actions)),
        form.shown_when(lambda: not members.get(), form.label(nobody)),
        section(form, fantasy, partial(grid, team=False)),
        section(form, team, partial(grid, team=True)),
        _front_rank_note(form, members),
        row(
            form.shown_when(lambda: not team(), typing),
            form.shown_when(lambda: not team(), _roll_character_button(opened)),
            form.shown_when(team, recruit),
            library_picker(form, members),
        ),
        retainers_section(form, members),
        captioned(form.paragraph("Notes", opened.ref.at(lambda it: it.notes), lines=2)),
    )
    form.watch(lambda: order_tabs(page))
    return page


def _roll_character_button(opened: OpenEntry[Party]) -> QWidget:
    context = opened.context

    def offer_classes(menu: QMenu) -> None:
        for class_id, name in context.library.names("class").items():
            roll = partial(roll_character_for, context, opened.id, class_id)
            menu.addAction(no_mnemonic(name), roll)

    classes = live_menu("Classes", context.window, offer_classes)
    made = menu_button("Roll a character", classes, "dice-multiple")
    made.destroyed.connect(classes.deleteLater)
    return made


def _front_rank_note(form: Form, members: Ref[Members]) -> QWidget:
    """Typing in a magic-user leaves it in front, and that changes every forecast."""
    library = form.context.library

    def words() -> str:
        here = living(members.get(), library)
        front = [each.resolve(library) for each in here if each.rank == "front"]
        names = [who.name for who in front if usual_rank(who, library) == "back"]
        if names and len(names) < len(front):
            return f"Lightly armoured, but in the front rank: {', '.join(names)}."
        return ""

    note = form.label(words)
    note.setAccessibleName("Front rank")
    return form.shown_when(words, note)


def _fantasy_row(form: Form, member: Ref[Member], _: int) -> list[QWidget]:
    if isinstance(member.get().resolve(form.context.library), Character):
        cells = character_cells(form, member)
    else:
        cells = [_figure(form, member, 1), _figure(form, member, 2)]
        cells += [label() for _ in CHARACTER_TITLES[2:]]
    rank = form.choice("Rank", member.at(lambda it: it.rank), RANKS)
    return [_name(form, member), *cells, rank, _here(form, member), open_button(form, member)]


def _hero_row(form: Form, member: Ref[Member], _: int) -> list[QWidget]:
    def fight_left() -> Cell:
        hero = member.get().resolve(form.context.library)
        whole = summary(hero, form.context.sheet_context)[1]
        if isinstance(hero, Super) and hero.lost_ranks:
            left = fight(hero, form.context.sheet_context.ranks).value - ranks_lost(hero)
            return Cell(f"{max(0, left)} of {whole.text}", "Lost ranks come back with a rest.")
        return whole

    def points() -> str:
        hero = member.get().resolve(form.context.library)
        return f"{hero.points} of {hero.max_points}" if isinstance(hero, Super) else ""

    def weaknesses() -> str:
        hero = member.get().resolve(form.context.library)
        return "; ".join(hero.weaknesses) if isinstance(hero, Super) else ""

    applies = form.check("Weakness applies", member.at(lambda it: it.weakened), labelled=False)
    weakness = row(applies, form.label(weaknesses, ""))
    weakness.setStretch(1, 1)
    who = panel(row(_face(form, member), _name(form, member)))
    who.setMinimumWidth(HERO_WIDTH)
    return [
        who,
        cell_label(form, "Fight", fight_left),
        cell_label(form, "Points", lambda: Cell(points())),
        panel(weakness),
        _here(form, member),
        open_button(form, member),
    ]


def _face(form: Form, member: Ref[Member]) -> QWidget:
    library, face = form.context.library, label()
    face.setAccessibleName("Face")
    face.setFixedSize(FACE_SIDE, FACE_SIDE)
    face.setScaledContents(True)

    def draw() -> None:
        who, own = member.get().resolve(library), library.portrait(member.get().entry or "")
        if isinstance(who, Super):
            face.setPixmap(QPixmap.fromImage(face_picture(own, look_of(who), 2 * FACE_SIDE)))

    form.watch(draw)
    return face


def _name(form: Form, member: Ref[Member]) -> QWidget:
    context, library = form.context, form.context.library

    def title() -> str:
        count, name = member.get().count, name_of(member.get(), library)
        return name if count == 1 else f"{count} × {name}"

    def about() -> str:
        who = member.get().resolve(library)
        if isinstance(who, Super) and who.powers:
            return ", ".join(power.name for power in who.powers)
        what = summary(who, context.sheet_context)[0]
        return f"{what}, retainer" if member.get().henchman else what

    lines = form.label(title, "strong"), form.label(about, "caption")
    made = panel(column(None, *lines, None, spacing=0))
    made.setMinimumWidth(170)
    return form.enabled_when(lambda: not is_dead(member.get().resolve(library)), made)


def _figure(form: Form, member: Ref[Member], place: Literal[1, 2]) -> QWidget:
    """Its hit points or Fight, or its armour class."""
    context = form.context
    return cell_label(
        form,
        "",
        lambda: summary(member.get().resolve(context.library), context.sheet_context)[place],
    )


def _here(form: Form, member: Ref[Member]) -> QWidget:
    here = form.check(
        "Here tonight", member.at(lambda it: it.absent).flag(off=True, on=False), labelled=False
    )
    here.setToolTip(tip("Untick someone who is absent tonight, and forecasts leave them out."))
    return form.shown_when(lambda: not is_dead(member.get().resolve(form.context.library)), here)
