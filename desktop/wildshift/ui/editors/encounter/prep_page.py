"""What a GM rolls before play: number appearing, hit points, reaction and treasure."""

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.rules import prep
from wildshift.rules.encounter import Encounter, Member
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.tables import Table
from wildshift.ui.editors.hoard import hoard_editor
from wildshift.ui.editors.members import name_of
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.pager import Pager
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import (
    button,
    column,
    heading,
    hint,
    panel,
    row,
    scrolling,
    small_button,
    tip,
)

MOST_SUGGESTIONS = 3


def prep_page(form: Form, opened: OpenEntry[Encounter]) -> QWidget:
    ref, context = opened.ref, opened.context

    def fantasy() -> bool:
        return context.game_in_view != "supers"

    def foe_row(inner: Form, item: Ref[Member], _: int) -> list[QWidget]:
        def hit_points() -> str:
            member = item.get()
            rolled = member.rolled_hp[: member.count]
            if member.hp or not rolled:
                return f"{member.hp} hp each" if member.hp else "Hit points not rolled"
            more = member.count - len(rolled)
            listed = ", ".join(map(str, rolled))
            return f"{listed} hp, and {more} not rolled" if more else f"{listed} hp"

        name = inner.label(
            lambda: f"{item.get().count} × {name_of(item.get(), context.library)}", "strong"
        )
        rolled = inner.label(hit_points, "caption")
        rolled.setAccessibleName("Rolled hit points")
        hidden = inner.check("Hidden", item.at(lambda it: it.hidden), labelled=False)
        hidden.setToolTip(tip("Kept off the players' window until you reveal it."))
        appearing = inner.text(
            "Number appearing", item.at(lambda it: it.appearing), "Dice", width=70
        )

        def usual() -> str:
            who = item.get().resolve(context.library)
            return who.appearing if isinstance(who, Creature) else ""

        fill = small_button(
            "Use its usual number",
            lambda: context.attempt(lambda: item.at(lambda it: it.appearing).set(usual())),
            "book-arrow-left-outline",
        )
        inner.watch(
            lambda: fill.setToolTip(tip(f"Use its usual number: {usual() or 'none is given'}"))
        )
        return [
            panel(column(name, inner.shown_when(fantasy, rolled), spacing=0)),
            appearing,
            inner.enabled_when(usual, fill),
            inner.text("Players see", item.at(lambda it: it.alias), "Its name", width=110),
            hidden,
        ]

    def from_table(
        part: str, result: Ref[str], table: Ref[str], step: prep.PrepRoll, lines: int
    ) -> QLayout:
        name = part.capitalize()
        edit = small_button(
            f"Open the {part} table", lambda: context.opening.emit(table.get()), "open-in-app"
        )
        top = row(
            heading(name),
            None,
            form.entry(f"{name} table", table, Table),
            edit,
            button(f"Roll {part}", lambda: opened.roll(step), "dice-5-outline"),
        )
        return column(
            top, form.paragraph(name, result, "Roll it, or write your own.", lines), spacing=4
        )

    foes = ref.at(lambda it: it.foes)
    pager = Pager(form, "Foes shown", foes.get)
    reaction = from_table(
        "reaction",
        ref.at(lambda it: it.reaction),
        ref.at(lambda it: it.reaction_table),
        prep.roll_reaction,
        lines=1,
    )
    treasure = from_table(
        "treasure",
        ref.at(lambda it: it.treasure),
        ref.at(lambda it: it.treasure_table),
        prep.roll_treasure,
        lines=3,
    )
    hoard = hoard_editor(
        form,
        ref.at(lambda it: it.hoard),
        treasure_type=ref.at(lambda it: it.treasure_type),
        basic=ref.at(lambda it: it.basic_magic),
        foes=lambda: prep.foes_present(opened.document),
        folded=True,
    )
    numbers = button("Roll numbers", lambda: opened.roll(prep.roll_numbers), "dice-5-outline")
    forget = button("Clear hit points", lambda: opened.change(prep.forget_hit_points))
    everything = button(
        "Roll it all", lambda: opened.roll(prep.roll_everything), "dice-multiple", primary=True
    )
    top = row(
        hint("What you roll here goes into the forecast, the run sheet and the tracker."),
        everything,
    )
    top.setStretch(0, 1)
    return scrolling(
        top,
        pager.field,
        Rows(
            form,
            foes,
            "foe",
            foe_row,
            header=("Foes", "Appearing", "", "Players see", "Hidden"),
            empty="No foes yet. Add some on the Sides tab.",
            removable=False,
            pager=pager,
        ),
        row(
            form.enabled_when(lambda: any(foe.appearing for foe in foes.get()), numbers),
            form.shown_when(
                fantasy,
                button(
                    "Roll hit points", lambda: opened.roll(prep.roll_hit_points), "dice-5-outline"
                ),
            ),
            form.shown_when(lambda: any(foe.rolled_hp for foe in foes.get()), forget),
            None,
        ),
        form.shown_when(
            fantasy,
            panel(
                column(reaction, heading("Hoard"), _suggested_types(form, opened), hoard, treasure)
            ),
        ),
    )


def _suggested_types(form: Form, opened: OpenEntry[Encounter]) -> QWidget:
    """The foes' own treasure types, which are offered until the GM has chosen one."""
    chosen = opened.ref.at(lambda it: it.treasure_type)

    def suggestions() -> tuple[tuple[str, str], ...]:
        usual = prep.usual_treasure(opened.document, opened.context.library)
        return () if chosen.get() else tuple(usual.items())[:MOST_SUGGESTIONS]

    def suggestion(inner: Form, item: Ref[tuple[str, str]], _: int) -> list[QWidget]:
        letter, whose = item.get()
        return [
            hint(f"{whose} has treasure type {letter}."),
            button(f"Use type {letter}", lambda: inner.context.attempt(lambda: chosen.set(letter))),
        ]

    rows = Rows(
        form, Ref.read_only(suggestions), "", suggestion, shape=lambda it: it, removable=False
    )
    return form.shown_when(suggestions, rows)
