"""What each Quality and Power does in a forecast."""

from typing import TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.hero import TOP_MOD, Power, Quality, Stunt, SubPower, Super, Targets
from wildshift.rules.supers.tags import KNACKS, Tags
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import captioned, column, heading, hint, panel, row, scrolling

A = TypeVar("A", bound=Quality | SubPower)

TARGETS: dict[Targets | None, str] = {
    None: "As its side does",
    "weakest": "The weakest",
    "toughest": "The toughest",
}


def conflict_page(form: Form, opened: OpenEntry[Super]) -> QWidget:
    ref = opened.ref
    return scrolling(
        hint("A forecast adds the best Quality and the best Power that fit each roll."),
        row(captioned(form.choice("Goes for", ref.at(lambda it: it.targets), TARGETS)), None),
        heading("Qualities"),
        Rows(
            form, ref.at(lambda it: it.qualities), "", _ability, empty="None yet.", removable=False
        ),
        heading("Powers"),
        Rows(
            form,
            ref.at(lambda it: it.powers),
            "",
            _power,
            empty="None yet.",
            shape=lambda each: each.form,
            removable=False,
        ),
        heading("Stunts"),
        Rows(form, ref.at(lambda it: it.stunts), "", _stunt, empty="None yet.", removable=False),
    )


def tag_fields(form: Form, tags: Ref[Tags]) -> QLayout:
    return row(
        form.choice(
            "Role",
            tags.at(lambda it: it.role),
            {"none": "No effect", "attack": "Attack", "defence": "Defence", "both": "Both"},
        ),
        form.choice("Realm", tags.at(lambda it: it.realm), titled("physical", "mental")),
        form.choice("Scale", tags.at(lambda it: it.scale), titled("normal", "super")),
        form.choice(
            "Knack",
            tags.at(lambda it: it.knack),
            {None: "No knack"} | titled(*KNACKS),
        ),
        spacing=4,
    )


def _ability(form: Form, item: Ref[A], _: int) -> list[QWidget]:
    tags = Ref[Tags](
        lambda: tags_of(item.get(), form.context.library), item.at(lambda it: it.tags).set
    )
    name = form.label(lambda: item.get().name or "Unnamed", "strong")
    return [panel(column(name, tag_fields(form, tags), spacing=2))]


def _power(form: Form, item: Ref[Power], index: int) -> list[QWidget]:
    if item.get().form == "single":
        return _ability(form, item, index)
    top = row(
        form.label(lambda: item.get().name, "hint"),
        form.check("Second Wind restores it", item.at(lambda it: it.second_wind)),
    )
    return [
        panel(
            column(
                top,
                Rows(form, item.at(lambda it: it.parts), "", _ability, removable=False),
                spacing=2,
            )
        )
    ]


def _stunt(form: Form, item: Ref[Stunt], _: int) -> list[QWidget]:
    def words() -> str:
        stunt = item.get()
        if not stunt.signature:
            return "Only Signature Stunts are played."
        return (
            "Feeding grows these powers:" if stunt.gains else "A point buys a bonus on one attack."
        )

    def gain(inner: Form, power: Ref[SubPower], _: int) -> list[QWidget]:
        return [
            inner.text("Power grown", power.at(lambda it: it.name)),
            inner.number("Up to", power.at(lambda it: it.mod), 1, TOP_MOD),
        ]

    gains = Rows(
        form,
        item.at(lambda it: it.gains),
        "power that feeding grows",
        gain,
        new=lambda: SubPower(name="Super-Strength", mod=4),
    )
    name = form.label(lambda: item.get().name or "Unnamed", "strong")
    return [
        panel(
            column(
                name,
                form.label(words),
                form.shown_when(item.at(lambda it: it.signature).get, gains),
                spacing=2,
            )
        )
    ]
