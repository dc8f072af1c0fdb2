"""Editing a hero or villain freely: Powers, Qualities, Stunts and story."""

from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QLayout, QWidget

from wildshift.rules.supers import rank_totals
from wildshift.rules.supers.hero import Hero, Power, Quality, Stunt, SubPower, Super, Villain
from wildshift.rules.supers.ladders import RANK_LADDERS, RankLadder
from wildshift.rules.switches import RANK_LADDER_NAMES
from wildshift.ui.editors.common import reroll_button
from wildshift.ui.editors.supers.conflict_page import conflict_page
from wildshift.ui.editors.supers.generate_page import generate_page
from wildshift.ui.editors.supers.portrait_page import portrait_page
from wildshift.ui.editors.supers.roll_up_page import roll_up_page
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.growing_text import growing_text
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.forms.tabs import form_tabs
from wildshift.ui.widgets.basics import (
    Item,
    button,
    captioned,
    column,
    heading,
    panel,
    row,
    scrolling,
    tip,
)

P = TypeVar("P", bound=SubPower)


def super_editor(form: Form, opened: OpenEntry[Super]) -> QWidget:
    pages = form_tabs(
        form,
        opened,
        {
            "Roll up": roll_up_page,
            "Powers": _powers_page,
            "Qualities": _qualities_page,
            "Story": _story_page,
            "Portrait": portrait_page,
            "Conflict": conflict_page,
            "Reroll": generate_page,
        },
    )
    pages.setMinimumWidth(520)  # for the power chart
    hero = opened.document
    if isinstance(hero, Villain) and hero.template is None:
        pages.setCurrentIndex(pages.count() - 1)
    elif hero.powers and not hero.rolls:
        pages.setCurrentIndex(1)
    return pages


def _rank(opened: OpenEntry[Super], form: Form, name: str, mod: Ref[int]) -> QWidget:
    def ladder() -> RankLadder:
        return RANK_LADDERS[opened.document.ladder]

    place = Ref(lambda: ladder().mod(mod.get()), mod.set)
    return form.choice(name, place, lambda: {each: ladder().name(each) for each in ladder().names})


def _budget(hero: Super, spent: int, budget: int) -> str:
    return f"{spent} of {budget} ranks" if isinstance(hero, Hero) else f"{spent} ranks"


def _buy_button(opened: OpenEntry[Super]) -> list[QWidget]:
    """Only a hero advances."""

    def buy() -> None:
        from wildshift.ui.editors.supers.advance_dialog import AdvanceDialog

        opened.context.flushing.emit()
        AdvanceDialog(opened.context, opened.ref.narrowed(Hero)).open()

    is_hero = isinstance(opened.document, Hero)
    return [button("Buy a rank…", buy, "arrow-up-bold-outline")] if is_hero else []


def _powers_page(form: Form, opened: OpenEntry[Super]) -> QWidget:
    def spent() -> str:
        hero = opened.document
        return _budget(hero, rank_totals.power_ranks_spent(hero), rank_totals.power_budget(hero))

    return scrolling(
        row(
            heading("Powers"),
            None,
            form.label(spent, wrap=False),
            *_buy_button(opened),
            reroll_button(opened, "powers"),
        ),
        Rows(
            form,
            opened.ref.at(lambda it: it.powers),
            "Power",
            partial(_power, opened),
            empty="None yet. Roll some on the Roll up tab, or add your own.",
            new=Power,
            shape=lambda power: power.form == "single",
        ),
        row(heading("Stunts"), None, reroll_button(opened, "stunt")),
        Rows(form, opened.ref.at(lambda it: it.stunts), "Stunt", stunt_fields, new=Stunt),
    )


def stunt_fields(form: Form, item: Ref[Stunt], _: int) -> list[QWidget]:
    name = form.text("Stunt name", item.at(lambda it: it.name), "Name")
    text = form.paragraph(
        "What the Stunt does", item.at(lambda it: it.text), "What it does", lines=2
    )
    return [
        panel(
            column(
                row(name, form.check("Signature", item.at(lambda it: it.signature))),
                text,
                spacing=4,
            )
        )
    ]


def _power(opened: OpenEntry[Super], form: Form, item: Ref[Power], _: int) -> list[QWidget]:
    fields = _power_fields(
        opened,
        form,
        item,
        "Power",
        form.choice(
            "Form",
            item.at(lambda it: it.form),
            {"single": "Power", "meta": "Meta-Power", "suit": "Suit"},
        ),
    )
    if item.get().form != "single":
        parts = Rows(
            form,
            item.at(lambda it: it.parts),
            "sub-power",
            lambda inner, part, _: [
                panel(column(*_power_fields(opened, inner, part, "Sub-power"), spacing=4))
            ],
            new=SubPower,
        )
        parts.setContentsMargins(16, 4, 0, 0)
        fields.append(row(parts))
    return [panel(column(*fields, margin=8, spacing=4), "card")]


def _power_fields(
    opened: OpenEntry[Super], form: Form, item: Ref[P], noun: str, *more: QWidget
) -> list[QLayout]:
    name = form.text(f"{noun} name", item.at(lambda it: it.name), noun)
    known = QCompleter(list(form.context.library.names("power").values()), name)
    known.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    known.setFilterMode(Qt.MatchFlag.MatchContains)
    known.activated.connect(name.textEdited)
    name.setCompleter(known)
    return [
        row(
            name, _rank(opened, form, f"{noun} rank", item.at(lambda it: it.mod)), *more, spacing=4
        ),
        row(
            form.text(f"{noun} note", item.at(lambda it: it.note), "How it works"),
            form.text(f"{noun} Limitation", item.at(lambda it: it.limitation), "Limitation"),
            spacing=4,
        ),
    ]


def _qualities_page(form: Form, opened: OpenEntry[Super]) -> QWidget:
    ref = opened.ref

    def spent() -> str:
        hero = opened.document
        return _budget(
            hero, rank_totals.quality_ranks_spent(hero), rank_totals.quality_budget(hero)
        )

    def quality(inner: Form, item: Ref[Quality], _: int) -> list[QWidget]:
        return [
            inner.text("Quality name", item.at(lambda it: it.name), "Reporter, Boxer, Stubborn…"),
            _rank(opened, inner, "Quality rank", item.at(lambda it: it.mod)),
            inner.check("Heightened", item.at(lambda it: it.heightened)),
        ]

    def note(inner: Form, item: Ref[Quality], _: int) -> QWidget:
        field = inner.text("Quality note", item.at(lambda it: it.note), "How it works")
        return inner.shown_when(lambda: item.get().heightened or item.get().note, field)

    fight = form.number("Fight", ref.at(lambda it: it.fight), 0, 999, "")
    form.watch(
        lambda: fight.show_derived(
            rank_totals.derived_fight(opened.document, RANK_LADDERS[opened.document.ladder]).value
        )
    )
    return scrolling(
        row(
            heading("Qualities"),
            None,
            form.label(spent, wrap=False),
            *_buy_button(opened),
            reroll_button(opened, "qualities"),
        ),
        Rows(form, ref.at(lambda it: it.qualities), "Quality", quality, under=note, new=Quality),
        row(heading("Weaknesses"), None, reroll_button(opened, "weakness")),
        Rows(
            form,
            ref.at(lambda it: it.weaknesses),
            "Weakness",
            lambda inner, item, _: [inner.text("Weakness", item)],
            new=str,
        ),
        heading("Fight and points"),
        row(
            captioned(fight),
            captioned(form.number("Points", ref.at(lambda it: it.points), 0, 99)),
            captioned(form.number("MAX", ref.at(lambda it: it.max_points), 0, 99)),
            captioned(form.choice("Built on", ref.at(lambda it: it.ladder), RANK_LADDER_NAMES)),
            None,
        ),
        _lost_ranks(form, opened),
    )


def _lost_ranks(form: Form, opened: OpenEntry[Super]) -> QWidget:
    def words() -> str:
        lost = ", ".join(f"{name} {ranks}" for name, ranks in opened.document.lost_ranks)
        return f"Ranks lost since the last rest: {lost}."

    lost = opened.ref.at(lambda it: it.lost_ranks)
    recover = button("Recover", lambda: form.context.attempt(lambda: lost.set(())))
    return form.shown_when(lost.get, panel(row(form.label(words), recover)))


def _story_page(form: Form, opened: OpenEntry[Super]) -> QWidget:
    def rerollable(field: QWidget) -> QLayout:
        part = field.accessibleName().lower()
        return row(captioned(field), captioned(reroll_button(opened, part), " "))

    def prose(name: str, text: Ref[str]) -> QWidget:
        return growing_text(form, name, text, "", range(2, 9))

    ref = opened.ref
    concept = reroll_button(opened, "concept", "Roll another concept")
    concept.setToolTip(tip("Keep the powers and whatever is locked, and write the rest again."))
    fields = [
        form.text("Alter ego", ref.at(lambda it: it.alter_ego)),
        form.text("Motivation", ref.at(lambda it: it.motivation)),
        prose("Origin", ref.at(lambda it: it.origin)),
        prose("Uniform", ref.at(lambda it: it.uniform)),
    ]
    of_a_villain: list[Item] = []
    if isinstance(opened.document, Villain):
        villain = ref.narrowed(Villain)
        fields += [
            prose("Tactics", villain.at(lambda it: it.tactics)),
            prose("Scheme", villain.at(lambda it: it.scheme)),
        ]
        lines = villain.at(lambda it: it.lines)
        of_a_villain = [
            captioned(prose("Wound", villain.at(lambda it: it.wound))),
            captioned(prose("How to beat", villain.at(lambda it: it.beaten_by))),
            heading("Lines to say"),
            Rows(form, lines, "line", lambda inner, item, _: [inner.text("Line", item)], new=str),
        ]
    return scrolling(
        row(concept, reroll_button(opened, "name", "Roll another name"), None),
        captioned(form.text("Concept", ref.at(lambda it: it.concept), "The idea, in a sentence")),
        *map(rerollable, fields),
        *of_a_villain,
        heading("Story Hooks"),
        Rows(
            form,
            opened.ref.at(lambda it: it.hooks),
            "Story Hook",
            lambda inner, item, _: [inner.text("Story Hook", item)],
            empty="The first ability hit in a conflict gives one.",
            new=str,
        ),
        captioned(form.paragraph("Notes", opened.ref.at(lambda it: it.notes))),
    )
