"""Editing a creature's stat block."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from wildshift.rules.fantasy.character import MOST_HIT_POINTS, MOST_XP, Alignment
from wildshift.rules.fantasy.classes import TOP_LEVEL
from wildshift.rules.fantasy.creature import (
    MOST_ATTACKS,
    MOST_LIMBS,
    NEVER_FLEES,
    Attack,
    Creature,
    Limbs,
)
from wildshift.rules.fantasy.creature_builder import with_sorcerer_level
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.equipment import ARMOURS, Edge
from wildshift.rules.fantasy.spells import Spell
from wildshift.ui.desk import OpenEntry
from wildshift.ui.editors.common import reroll_button, spell_title, spell_titles
from wildshift.ui.editors.mechanics import specials_editor
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows, section
from wildshift.ui.forms.tabs import form_tabs
from wildshift.ui.importing.original_page import original_page
from wildshift.ui.widgets.basics import (
    captioned,
    column,
    heading,
    hint,
    panel,
    row,
    scrolling,
    tip,
)

BODIES = {"humanoid": "Armed humanoid", "beast": "Legs and a head", "formless": "Neither"}


def creature_editor(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    pages = {
        "Stats": _stats_page,
        "Sorcery": _sorcery_page,
        "Special": _special_page,
        "Story": _story_page,
    }
    if opened.document.original or opened.document.printed:
        pages["Original"] = original_page
    return form_tabs(form, opened, pages)


def _stats_page(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    ref = opened.ref
    hit_points = form.number("Hit points", ref["hp"], 1, MOST_HIT_POINTS, "rolled")
    attack = form.number("Attack bonus", ref["attack"], -20, 50, "")
    xp = form.number("XP", ref["xp"], 0, MOST_XP, "")
    armour = form.choice("Armour", ref["armour"], {None: "By its AC", **titled(*ARMOURS)})
    armour.setToolTip(tip("What it counts as wearing under die shift."))

    def show_derived() -> None:
        numbers = CreatureNumbers(opened.document, opened.desk.library)
        attack.show_derived(numbers.attack_bonus.value)
        xp.show_derived(numbers.xp.value)
        fixed = numbers.fixed_hit_points
        hit_points.show_derived(fixed.value if fixed else None)

    def attack_row(inner: Form, item: Ref, _: int) -> list[QWidget]:
        return [
            inner.number("Number of attacks", item["count"], 1, MOST_ATTACKS),
            inner.text("Attack name", item["name"]),
            inner.text("Damage", item["damage"], width=70),
            inner.choice(
                "Kind of attack", item["edge"], {None: "Other", **titled(*get_args(Edge))}
            ),
            inner.check("Missile", item["missile"], labelled=False),
        ]

    form.watch(show_derived)
    return scrolling(
        row(
            captioned(form.text("Hit Dice", ref["hit_dice"], "4+1", width=68)),
            captioned(hit_points),
            captioned(reroll_button(opened, "hit points"), " "),
            captioned(form.number("AC", ref["ac"], -20, 20), "AC (down)"),
            captioned(armour),
            captioned(form.number("Morale", ref["morale"], 2, NEVER_FLEES, "12")),
        ),
        row(
            captioned(attack),
            captioned(form.text("Move", ref["move"], "120'")),
            captioned(form.text("Appearing", ref["appearing"], "Dice")),
            captioned(form.choice("Alignment", ref["alignment"], titled(*get_args(Alignment)))),
            captioned(xp),
        ),
        row(
            captioned(form.choice("Body", ref["body"], BODIES)),
            captioned(form.choice("Nature", ref["nature"], titled("living", "undead", "mindless"))),
            captioned(form.check("Larger than a man", ref["large"]), " "),
        ),
        hint("Faint numbers follow from its Hit Dice. Type over one to set it by hand."),
        heading("Attacks"),
        Rows(
            form,
            ref["attacks"],
            "attack",
            attack_row,
            header=("Number", "Name", "Damage", "Kind", "Missile"),
            new=Attack,
            stretch=1,
        ),
    )


def _sorcery_page(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    desk, known, spells = opened.desk, opened.ref["sorcery"]["disciplines"], opened.ref["spells"]

    def level() -> int:
        return opened.document.sorcery.level if opened.document.sorcery else 0

    def set_level(new: int) -> None:
        opened.save(with_sorcerer_level(opened.document, new, desk.library, desk.roller()))

    listed = partial(spell_titles, "psychic", desk.library)

    def discipline(inner: Form, item: Ref, _: int) -> list[QWidget]:
        return [inner.label(lambda: spell_title(item.get(), "psychic", desk.library), "")]

    def spell(inner: Form, item: Ref, _: int) -> list[QWidget]:
        return [inner.label(lambda: desk.library.get(item.get(), Spell).name, "")]

    def disciplines(inner: Form) -> QWidget:
        return panel(
            column(
                row(
                    heading("Disciplines"), None, reroll_button(opened, "disciplines", "Roll again")
                ),
                Rows(inner, known, "discipline", discipline),
                inner.picker("Add a discipline", listed, lambda key: known.holds(key).set(True)),
                hint(
                    "The list is reconstructed: above level 3, all but Feeblemind are inventions."
                ),
            )
        )

    return scrolling(
        row(
            captioned(form.number("Sorcerer level", Ref(level, set_level), 0, TOP_LEVEL)),
            hint("A sorcerer knows one psychic discipline for each level. 0 is no sorcery."),
            spacing=16,
        ),
        section(form, level, disciplines),
        heading("Spells"),
        Rows(form, spells, "spell", spell, empty="Each spell added is cast once a fight."),
        form.picker("Add a spell", lambda: desk.library.names("spell"), spells.append),
    )


def _special_page(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    ref, limbs = opened.ref, opened.ref["limbs"]

    def limb_fields(inner: Form) -> QWidget:
        roll = inner.enabled_when(limbs["count_dice"].get, reroll_button(opened, "limbs"))
        return panel(
            row(
                captioned(inner.text("Limb name", limbs["name"]), "Called"),
                captioned(inner.number("Number of limbs", limbs["count"], 1, MOST_LIMBS), "Number"),
                captioned(roll, " "),
                captioned(inner.text("Dice for limbs", limbs["count_dice"], width=60), "Dice"),
                captioned(inner.text("Limb Hit Dice", limbs["hit_dice"], width=50), "HD each"),
                captioned(
                    inner.number("Limbs for an attack", limbs["per_attack"], 1, MOST_LIMBS),
                    "Per attack",
                ),
            )
        )

    has_limbs = Ref(lambda: bool(limbs.get()), lambda on: limbs.set(Limbs() if on else None))
    return scrolling(
        form.check("Fights with limbs that can be cut off", has_limbs),
        section(form, limbs.get, limb_fields),
        heading("Specials"),
        *specials_editor(form, ref["traits"]),
        row(captioned(form.number("Specials for XP", ref["specials"], 0, 20)), None),
    )


def _story_page(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    def detail(inner: Form, item: Ref, _: int) -> list[QWidget]:
        name = item.get().name
        text = captioned(inner.paragraph(name, item["text"], lines=2))
        return [panel(row(text, reroll_button(opened, name.lower())))]

    return scrolling(
        Rows(form, opened.ref["details"], "", detail, shape=lambda d: d.name, removable=False),
        captioned(form.paragraph("Notes", opened.ref["notes"], "Looks, habits, lair…", lines=10)),
    )
