"""What a GM rolls before play: number appearing, hit points, reaction and treasure."""

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.rules import prep
from wildshift.rules.encounter import Encounter, sides
from wildshift.rules.fantasy.creature import Creature
from wildshift.ui.desk import OpenEntry
from wildshift.ui.editors.members import name_of
from wildshift.ui.forms.form import Form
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


def prep_page(form: Form, opened: OpenEntry[Encounter]) -> QWidget:
    ref, desk = opened.ref, opened.desk

    def fantasy() -> bool:
        return not sides(opened.document, desk.library).supers

    def foe(inner: Form, item: Ref, _: int) -> list[QWidget]:
        def hit_points() -> str:
            member = item.get()
            rolled = member.rolled_hp[: member.count]
            if member.hp or not rolled:
                return f"{member.hp} hp each" if member.hp else "Hit points not rolled"
            more = member.count - len(rolled)
            return ", ".join(map(str, rolled)) + " hp" + f", and {more} not rolled" * bool(more)

        name = inner.label(
            lambda: f"{item.get().count} × {name_of(item.get(), desk.library)}", "strong"
        )
        rolled = inner.label(hit_points, "caption")
        rolled.setAccessibleName("Rolled hit points")
        hidden = inner.check("Hidden", item["hidden"], labelled=False)
        hidden.setToolTip(tip("Kept off the players' window until you reveal it."))
        appearing = inner.text("Number appearing", item["appearing"], "Dice", width=70)

        def usual() -> str:
            who = item.get().resolve(desk.library)
            return who.appearing if isinstance(who, Creature) else ""

        fill = small_button(
            "Use its usual number",
            lambda: desk.attempt(lambda: item["appearing"].set(usual())),
            "book-arrow-left-outline",
        )
        inner.watch(
            lambda: fill.setToolTip(tip(f"Use its usual number: {usual() or 'none is given'}"))
        )
        return [
            panel(column(name, inner.shown_when(fantasy, rolled), spacing=0)),
            appearing,
            inner.enabled_when(usual, fill),
            inner.text("Players see", item["alias"], "Its name", width=110),
            hidden,
        ]

    def from_table(part: str, step: prep.Step, lines: int) -> QLayout:
        table, name = ref[f"{part}_table"], part.capitalize()
        edit = small_button(
            f"Open the {part} table", lambda: desk.opening.emit(table.get()), "open-in-app"
        )
        top = row(
            heading(name),
            None,
            form.entry(f"{name} table", table, "table"),
            edit,
            button(f"Roll {part}", lambda: opened.roll(step), "dice-5-outline"),
        )
        return column(
            top, form.paragraph(name, ref[part], "Roll it, or write your own.", lines), spacing=4
        )

    def any_have(field: str) -> bool:
        return any(getattr(member, field) for member in opened.document.foes)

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
        Rows(
            form,
            ref["foes"],
            "foe",
            foe,
            header=("Foes", "Appearing", "", "Players see", "Hidden"),
            empty="No foes yet. Add some on the Sides tab.",
            removable=False,
        ),
        row(
            form.enabled_when(lambda: any_have("appearing"), numbers),
            form.shown_when(
                fantasy,
                button(
                    "Roll hit points", lambda: opened.roll(prep.roll_hit_points), "dice-5-outline"
                ),
            ),
            form.shown_when(lambda: any_have("rolled_hp"), forget),
            None,
        ),
        from_table("reaction", prep.roll_reaction, 1),
        form.shown_when(fantasy, panel(from_table("treasure", prep.roll_treasure, 3))),
    )
