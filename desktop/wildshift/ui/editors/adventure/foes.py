"""The foes of a room, or of one row of wandering monsters."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from wildshift.rules.encounter import Member, Members
from wildshift.rules.joining import with_more
from wildshift.rules.room_edits import hit_points_text, with_typed_hit_points, with_typed_number
from wildshift.ui.editors.adventure.open_adventure import OpenAdventure
from wildshift.ui.editors.members import combatants, name_of, open_button
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import column, panel, tip


def foes_editor(
    form: Form,
    adventure: OpenAdventure,
    foes: Ref[Members],
    rolls_numbers: Callable[[], bool],
    start_rolling: Callable[[], object] = lambda: None,
) -> QWidget:
    """`start_rolling` is called when dice are typed for a count that hasn't been rolled so far."""
    library = adventure.library

    def fields(inner: Form, foe: Ref[Member], _: int) -> list[QWidget]:
        def number() -> str:
            return (foe.get().appearing if rolls_numbers() else "") or str(foe.get().count)

        def set_number(text: str) -> None:
            typed = with_typed_number(foe.get(), text)
            if not rolls_numbers() and not typed.appearing:
                typed = replace(typed, appearing=foe.get().appearing)
            elif not rolls_numbers():
                start_rolling()
            foe.set(typed)

        count = inner.text("How many", Ref(number, set_number), width=64)
        count.setToolTip(tip("A number, or dice such as 2d4, which are rolled each time."))
        name = inner.label(lambda: name_of(foe.get(), library), "strong")
        listed = Ref(
            lambda: hit_points_text(foe.get()),
            lambda text: foe.set(with_typed_hit_points(foe.get(), text)),
        )
        if adventure.is_supers:
            return [count, name, open_button(inner, foe)]
        hit_points = inner.text("Hit points", listed, "Hit points: rolled", width=132)
        hit_points.setToolTip(
            tip('Such as "4, 7, 2" or "5 each". Any that aren\'t given are rolled.')
        )
        return [count, name, hit_points, open_button(inner, foe)]

    add = form.picker(
        "Add a foe",
        lambda: combatants(library, "supers" if adventure.is_supers else "fantasy"),
        lambda key: foes.set(with_more(foes.get(), key, library)),
    )
    rows = form.shown_when(foes.get, Rows(form, foes, "foe", fields, stretch=1))
    return panel(column(rows, add, spacing=4))
