"""Where a fantasy fight begins: one choice, a picture of it, and the details."""

from PySide6.QtWidgets import QWidget

from wildshift.rules.encounter import Encounter, sides
from wildshift.rules.field import FARTHEST, Distance
from wildshift.rules.grounds import GROUNDS, describe_field, ground_of
from wildshift.ui.editors.encounter.field_picture import FieldPicture
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.basics import captioned, heading, hint, row, scrolling

STATED, OWN = "stated", "Your own"
DISTANCES = {STATED: "Stated", "dungeon": "Rolled, in a dungeon", "outdoors": "Rolled, outdoors"}


def field_page(form: Form, opened: OpenEntry[Encounter]) -> QWidget:
    field = opened.ref.at(lambda it: it.field)
    distance = field.at(lambda it: it.distance)
    picture, words = FieldPicture(), form.label(lambda: describe_field(opened.document), "")
    words.setAccessibleName("The field")
    form.watch(lambda: picture.show_sides(sides(opened.document, form.context.library)))

    def ground_name() -> str:
        ground = ground_of(opened.document)
        return ground.name if ground else OWN

    def choose_ground(name: str) -> None:
        for ground in (each for each in GROUNDS if each.name == name):
            opened.save(ground.applied_to(opened.document))

    def grounds() -> dict[str, str]:
        return {name: name for name in (*(each.name for each in GROUNDS), ground_name())}

    def kind() -> str:
        return STATED if isinstance(now := distance.get(), int) else now

    def choose_kind(chosen: str) -> None:
        rolled: dict[str, Distance] = {"dungeon": "dungeon", "outdoors": "outdoors"}
        if chosen != kind():
            distance.set(rolled.get(chosen, 0))

    stated = Ref[int](lambda: now if isinstance(now := distance.get(), int) else 0, distance.set)
    feet = form.enabled_when(lambda: kind() == STATED, form.number("Feet", stated, 0, FARTHEST))
    return scrolling(
        row(captioned(form.choice("Ground", Ref(ground_name, choose_ground), grounds)), None),
        picture,
        words,
        heading("Details"),
        row(
            captioned(form.choice("Distance", Ref(kind, choose_kind), DISTANCES)),
            captioned(feet),
            captioned(form.check("Roll for surprise", field.at(lambda it: it.rolls_surprise)), " "),
            None,
            spacing=12,
        ),
        hint("Ranks are on the Sides tab. A side's surprise and frontage are on the Tactics tab."),
    )
