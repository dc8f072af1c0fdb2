"""Building a character: class and abilities, equipment, spells, and numbers set by hand."""

from functools import partial
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from wildshift.rules.fantasy import character_builder as builder
from wildshift.rules.fantasy.abilities import ABILITY_NAMES, AbilityDice
from wildshift.rules.fantasy.character import (
    MOST_HIT_POINTS,
    MOST_XP,
    Character,
)
from wildshift.rules.fantasy.classes import TOP_LEVEL
from wildshift.rules.fantasy.creature import NEVER_FLEES
from wildshift.rules.fantasy.saves import SAVES
from wildshift.ui.editors.character.equipment import equipment_page, pack_page
from wildshift.ui.editors.character.fields import class_field, level_field, numbers_of, override
from wildshift.ui.editors.character.level_up import LevelUpCard
from wildshift.ui.editors.character.spells import spells_page
from wildshift.ui.editors.character.today import today_page
from wildshift.ui.editors.common import ALIGNMENTS
from wildshift.ui.editors.mechanics import specials_editor
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.forms.tabs import form_tabs
from wildshift.ui.widgets.basics import (
    button,
    captioned,
    column,
    heading,
    hint,
    panel,
    row,
    scrolling,
)

ABILITY_DICE: dict[AbilityDice, str] = {"3d6": "3d6 in order", "4d6kh3": "4d6, drop lowest"}
DICE_A_ROW = 6


def character_editor(form: Form, opened: OpenEntry[Character]) -> QWidget:
    pages = form_tabs(
        form,
        opened,
        {
            "Build": _build_page,
            "Equipment": equipment_page,
            "Pack": pack_page,
            "Spells": spells_page,
            "Today": today_page,
            "Overrides": _overrides_page,
        },
    )

    def casts() -> bool:
        return bool(numbers_of(opened).character_class.spell_list or opened.document.memorised)

    form.watch(lambda: pages.setTabVisible(3, casts()))
    return pages


def _build_page(form: Form, opened: OpenEntry[Character]) -> QWidget:
    ref, context = opened.ref, opened.context
    abilities = ref.at(lambda it: it.abilities)
    scores = (
        captioned(form.number(name, abilities.at(attrgetter(name.lower())), 3, 18), key.upper())
        for key, name in ABILITY_NAMES.items()
    )

    def roll_abilities() -> None:
        opened.change(lambda who: builder.roll_abilities_in_order(who, context.roller()))

    def roll_hit_dice() -> None:
        some_left = None in numbers_of(opened).hit_dice and opened.document.overrides.hp is None
        opened.roll(builder.roll_hit_dice if some_left else builder.reroll_hit_dice)

    new_level = LevelUpCard(form, opened)
    level_up = button("Level up", new_level.level_up, "arrow-up-bold-outline")
    return scrolling(
        row(
            captioned(class_field(form, opened)),
            captioned(level_field(form, opened)),
            captioned(form.number("XP", ref.at(lambda it: it.xp), 0, MOST_XP)),
            captioned(form.choice("Alignment", ref.at(lambda it: it.alignment), ALIGNMENTS)),
        ),
        row(
            form.enabled_when(lambda: opened.document.level < TOP_LEVEL, level_up),
            button("Roll up afresh", lambda: opened.roll(builder.roll_afresh), "dice-multiple"),
            button("Roll a name", lambda: opened.roll(builder.roll_name), "dice-5-outline"),
            None,
        ),
        new_level,
        heading("Abilities"),
        row(*scores, None),
        row(
            form.choice("Ability dice", ref.at(lambda it: it.ability_dice), ABILITY_DICE),
            button("Roll abilities", roll_abilities, "dice-5-outline"),
            None,
        ),
        heading("Hit points"),
        _hit_dice(form, opened),
        row(
            button("Roll hit points", roll_hit_dice, "dice-5-outline"),
            hint("Or type each die. One left blank counts as average."),
        ),
        captioned(form.text("Other languages", ref.at(lambda it: it.languages), "Orcish, Dragon")),
        heading("Notes"),
        form.paragraph("Notes", ref.at(lambda it: it.notes), "Looks, debts, grudges…"),
    )


def _hit_dice(form: Form, opened: OpenEntry[Character]) -> QWidget:
    """A box for each die, built again when their number or size changes."""

    def shape() -> tuple[tuple[int, int], ...]:
        numbers = numbers_of(opened)
        return ((numbers.row.dice, numbers.character_class.hit_die),)

    def write(index: int, face: int | None) -> None:
        opened.save(builder.with_hit_die(opened.document, index, face))

    def box(inner: Form, index: int, sides: int) -> QWidget:
        face = Ref(lambda: numbers_of(opened).hit_dice[index], partial(write, index))
        return inner.number(f"Hit die {index + 1}", face, 1, sides, f"d{sides}")

    def build(inner: Form, item: Ref[tuple[int, int]], _: int) -> list[QWidget]:
        count, sides = item.get()
        boxes = [box(inner, index, sides) for index in range(count)]
        lines = (boxes[start : start + DICE_A_ROW] for start in range(0, count, DICE_A_ROW))
        return [panel(column(*(row(*line, None) for line in lines)))]

    return Rows(form, Ref.read_only(shape), "", build, shape=lambda item: item, removable=False)


def _overrides_page(form: Form, opened: OpenEntry[Character]) -> QWidget:
    saves = (
        captioned(override(form, opened, save.title(), attrgetter(save), 1, 30)) for save in SAVES
    )
    morale = form.number(
        "Morale as a foe", opened.ref.at(lambda it: it.morale), 2, NEVER_FLEES, "12"
    )
    return scrolling(
        hint("Type a number to replace the one that the rules give. Clear it to go back."),
        row(
            captioned(override(form, opened, "Hit points", lambda it: it.hp, 1, MOST_HIT_POINTS)),
            captioned(override(form, opened, "AC", lambda it: it.ac, -20, 20), "AC (descending)"),
            captioned(override(form, opened, "Attack bonus", lambda it: it.attack, -20, 50)),
            None,
            spacing=16,
        ),
        heading("Saves"),
        row(*saves, None),
        heading("Specials of its own"),
        *specials_editor(form, opened.ref.at(lambda it: it.traits)),
        row(captioned(morale), None),
    )
