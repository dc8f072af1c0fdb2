"""What each Quality and Power does in a forecast."""

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.hero import TOP_MOD, SubPower, Super
from wildshift.ui.desk import OpenEntry
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import captioned, column, heading, hint, panel, row, scrolling

ROLES = {"none": "No effect", **titled("attack", "defence", "both")}
KNACKS = {None: "No knack"} | titled("invulnerable", "stuns", "enrages", "feeds")
TARGETS = {None: "As its side does", "weakest": "The weakest", "toughest": "The toughest"}


def conflict_page(form: Form, opened: OpenEntry[Super]) -> QWidget:
    ref = opened.ref
    return scrolling(
        hint("A forecast adds the best Quality and the best Power that fit each roll."),
        row(captioned(form.choice("Goes for", ref["targets"], TARGETS)), None),
        heading("Qualities"),
        Rows(form, ref["qualities"], "", _ability, empty="None yet.", removable=False),
        heading("Powers"),
        Rows(
            form,
            ref["powers"],
            "",
            _power,
            empty="None yet.",
            shape=lambda each: each.form,
            removable=False,
        ),
        heading("Stunts"),
        Rows(form, ref["stunts"], "", _stunt, empty="None yet.", removable=False),
    )


def tag_fields(form: Form, tags: Ref) -> QLayout:
    return row(
        form.choice("Role", tags["role"], ROLES),
        form.choice("Realm", tags["realm"], titled("physical", "mental")),
        form.choice("Scale", tags["scale"], titled("normal", "super")),
        form.choice("Knack", tags["knack"], KNACKS),
        spacing=4,
    )


def _ability(form: Form, item: Ref, _: int) -> list[QWidget]:
    tags = Ref(lambda: tags_of(item.get(), form.desk.library), item["tags"].set)
    name = form.label(lambda: item.get().name or "Unnamed", "strong")
    return [panel(column(name, tag_fields(form, tags), spacing=2))]


def _power(form: Form, item: Ref, index: int) -> list[QWidget]:
    if item.get().form == "single":
        return _ability(form, item, index)
    top = row(
        form.label(lambda: item.get().name, "hint"),
        form.check("Second Wind restores it", item["second_wind"]),
    )
    return [panel(column(top, Rows(form, item["parts"], "", _ability, removable=False), spacing=2))]


def _stunt(form: Form, item: Ref, _: int) -> list[QWidget]:
    def words() -> str:
        stunt = item.get()
        if not stunt.signature:
            return "Only Signature Stunts are played."
        return (
            "Feeding grows these powers:" if stunt.gains else "A point buys a bonus on one attack."
        )

    def gain(inner: Form, power: Ref, _: int) -> list[QWidget]:
        return [
            inner.text("Power grown", power["name"]),
            inner.number("Up to", power["mod"], 1, TOP_MOD),
        ]

    gains = Rows(
        form,
        item["gains"],
        "power that feeding grows",
        gain,
        new=lambda: SubPower(name="Super-Strength", mod=4),
    )
    name = form.label(lambda: item.get().name or "Unnamed", "strong")
    return [
        panel(
            column(
                name, form.label(words), form.shown_when(item["signature"].get, gains), spacing=2
            )
        )
    ]
