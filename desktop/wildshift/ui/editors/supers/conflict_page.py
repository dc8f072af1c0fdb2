"""What each Quality and Power does in a forecast."""

from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.hero import (
    TOP_MOD,
    AbilityT,
    Power,
    Stunt,
    SubPower,
    Super,
    Targets,
)
from wildshift.rules.supers.stunts import as_played
from wildshift.rules.supers.tags import (
    KNACKS,
    LIMITS,
    ON_HIT_KNACKS,
    STUNT_EFFECTS,
    Knack,
    Limit,
    Role,
    Scale,
    StuntEffect,
    Tags,
)
from wildshift.ui.editors.supers.task_ticks import task_ticks
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import captioned, column, heading, hint, panel, row, scrolling

P = TypeVar("P", bound=SubPower)

TARGETS: dict[Targets | None, str] = {
    None: "As its side does",
    "weakest": "The weakest",
    "toughest": "The toughest",
}
ROLES: dict[Role, str] = {
    "none": "Not for fighting",
    "attack": "Attack",
    "defence": "Defence",
    "both": "Attack and defence",
}
SCALES: dict[Scale, str] = {"normal": "Normal scale", "super": "Super scale"}


def conflict_page(form: Form, opened: OpenEntry[Super]) -> QWidget:
    ref = opened.ref
    return scrolling(
        hint(
            "This is what each ability does in the tracker and the forecast. A roll adds the best "
            "Quality and the best Power that fit it."
        ),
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
        Rows(
            form,
            ref.at(lambda it: it.stunts),
            "",
            partial(_stunt, owner=ref),
            empty="None yet.",
            removable=False,
        ),
    )


def tag_fields(form: Form, tags: Ref[Tags]) -> QLayout:
    knacks: dict[Knack | None, str] = {None: "No knack"} | titled(*KNACKS)
    knack = tags.at(lambda it: it.knack)
    rolls = row(
        form.choice("Role", tags.at(lambda it: it.role), ROLES),
        form.choice("Realm", tags.at(lambda it: it.realm), titled("physical", "mental")),
        form.choice("Scale", tags.at(lambda it: it.scale), SCALES),
        form.check("Area", tags.at(lambda it: it.area)),
        spacing=4,
    )
    uses = row(
        form.choice("Knack", knack, knacks),
        task_ticks(form, "Helps with", tags.at(lambda it: it.helps), "Helps with…", "Helps: "),
        spacing=4,
    )
    uses.setStretch(0, 1)
    uses.setStretch(1, 1)
    meaning = form.label(lambda: _knack_words(tags.get()), "caption")
    return column(rolls, uses, form.shown_when(knack.get, meaning), spacing=2)


def _knack_words(tags: Tags) -> str:
    if tags.knack in ON_HIT_KNACKS and not tags.attacks:
        return "This knack does nothing for an ability that doesn't attack."
    return f"{KNACKS[tags.knack]}." if tags.knack else ""


def _limit(form: Form, power: Ref[P]) -> QWidget:
    limits: dict[Limit | None, str] = {None: "Only where a scene exploits it"} | LIMITS
    words = form.label(lambda: f"Limitation: {power.get().limitation}", "caption")
    bites = form.choice("How it bites", power.at(lambda it: it.limit), limits)
    fields = panel(column(words, bites, spacing=2))
    return form.shown_when(lambda: power.get().limitation or power.get().limit, fields)


def _ability(form: Form, item: Ref[AbilityT], _: int, *more: QWidget) -> list[QWidget]:
    tags = Ref[Tags](
        lambda: tags_of(item.get(), form.context.library), item.at(lambda it: it.tags).set
    )
    name = form.label(lambda: item.get().name or "Unnamed", "strong")
    return [panel(column(name, tag_fields(form, tags), *more, spacing=2))]


def _single_power(form: Form, item: Ref[P], index: int) -> list[QWidget]:
    return _ability(form, item, index, _limit(form, item))


def _power(form: Form, item: Ref[Power], index: int) -> list[QWidget]:
    if item.get().form == "single":
        return _single_power(form, item, index)
    top = row(
        form.label(lambda: item.get().name, "hint"),
        form.check("Second Wind restores it", item.at(lambda it: it.second_wind)),
    )
    return [
        panel(
            column(
                top,
                _limit(form, item),
                Rows(form, item.at(lambda it: it.parts), "", _single_power, removable=False),
                spacing=2,
            )
        )
    ]


def _stunt(form: Form, item: Ref[Stunt], _: int, *, owner: Ref[Super]) -> list[QWidget]:
    """Both choices show what the Stunt is played as, even where that comes from the chart."""

    def played() -> Stunt:
        return as_played(item.get(), form.context.library)

    def abilities() -> dict[str, str]:
        who = owner.get()
        names = [each.name for each in who.powers_and_parts]
        names += [each.name for each in who.qualities]
        return {name: name for name in (*names, played().power)} | {"": "Any attack"}

    def effects() -> dict[StuntEffect | None, str]:
        unsaid = "Played as a stronger attack" if item.get().signature else "Not played"
        return STUNT_EFFECTS | ({} if played().does else {None: unsaid})

    stunt = Ref(played, item.set)
    choices = column(
        form.choice("What it does", stunt.at(lambda it: it.does), effects),
        form.choice("What it uses", stunt.at(lambda it: it.power), abilities),
        spacing=2,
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
                form.shown_when(lambda: not item.get().gains, panel(choices)),
                form.shown_when(lambda: item.get().gains, hint("Feeding grows these powers:")),
                form.shown_when(item.at(lambda it: it.signature).get, gains),
                spacing=2,
            )
        )
    ]
