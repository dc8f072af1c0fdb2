"""Editing a creature's stat block."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QLayout, QWidget

from wildshift.rules.fantasy.character import MOST_HIT_POINTS, MOST_XP
from wildshift.rules.fantasy.classes import TOP_LEVEL
from wildshift.rules.fantasy.creature import (
    MOST_ATTACKS,
    MOST_LIMBS,
    NEVER_FLEES,
    Attack,
    Creature,
    Detail,
    Limbs,
    Sorcery,
)
from wildshift.rules.fantasy.creature_builder import with_limb_count, with_sorcerer_level
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.fantasy.equipment import ARMOURS, Edge
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.saves import SAVES, Saves
from wildshift.rules.fantasy.spells import Spell
from wildshift.ui.editors.common import ALIGNMENTS, reroll_button, spell_title, spell_titles
from wildshift.ui.editors.imported_text import original_page
from wildshift.ui.editors.mechanics import specials_editor
from wildshift.ui.forms.form import Form, titled
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows, section
from wildshift.ui.forms.tabs import form_tabs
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
    hit_dice = form.text("Hit Dice", ref.at(lambda it: it.hit_dice), "4+1", width=68)
    hit_points = form.number("Hit points", ref.at(lambda it: it.hp), 1, MOST_HIT_POINTS, "rolled")
    ac = form.number("AC", ref.at(lambda it: it.ac), -20, 20)
    armour = form.choice(
        "Armour", ref.at(lambda it: it.armour), {None: "By its AC"} | titled(*ARMOURS)
    )
    armour.setToolTip(tip("What it counts as wearing under die shift."))
    morale = form.number("Morale", ref.at(lambda it: it.morale), 2, NEVER_FLEES, "12")
    attack = form.number("Attack bonus", ref.at(lambda it: it.attack), -20, 50, "")
    move = form.text("Move", ref.at(lambda it: it.move), "120'")
    appearing = form.text("Appearing", ref.at(lambda it: it.appearing), "Dice")
    treasure = form.text("Treasure", ref.at(lambda it: it.treasure), "Type", width=90)
    alignment = form.choice("Alignment", ref.at(lambda it: it.alignment), ALIGNMENTS)
    xp = form.number("XP", ref.at(lambda it: it.xp), 0, MOST_XP, "")
    body = form.choice(
        "Body",
        ref.at(lambda it: it.body),
        {"humanoid": "Armed humanoid", "beast": "Legs and a head", "formless": "Any other shape"},
    )
    nature = form.choice(
        "Nature", ref.at(lambda it: it.nature), titled("living", "undead", "mindless")
    )
    large = form.check("Larger than a man", ref.at(lambda it: it.large))

    def show_derived() -> None:
        numbers = CreatureNumbers(opened.document, opened.context.library)
        attack.show_derived(numbers.attack_bonus.value)
        xp.show_derived(numbers.xp.value)
        fixed = numbers.fixed_hit_points
        hit_points.show_derived(fixed.value if fixed else None)

    form.watch(show_derived)
    return scrolling(
        row(
            captioned(hit_dice),
            captioned(hit_points),
            captioned(reroll_button(opened, "hit points"), " "),
            captioned(ac, "AC (down)"),
            captioned(armour),
            captioned(morale),
        ),
        row(*map(captioned, (attack, move, appearing, alignment, xp))),
        row(captioned(body), captioned(nature), captioned(treasure), captioned(large, " ")),
        _saves_row(form, opened),
        hint("Faint numbers follow from its Hit Dice. Type over one to set it by hand."),
        heading("Attacks"),
        Rows(
            form,
            ref.at(lambda it: it.attacks),
            "attack",
            _attack_row,
            header=("Number", "Name", "Damage", "Kind", "Missile"),
            under=_missile_fields,
            new=Attack,
            stretch=1,
        ),
    )


def _saves_row(form: Form, opened: OpenEntry[Creature]) -> QLayout:
    printed = opened.ref.at(lambda it: it.saves)

    def usual() -> Saves:
        hit_dice = HitDice.read(opened.document.hit_dice)
        return opened.context.library.monster_progress.saves_for(hit_dice.dice)

    saves: Ref[Saves] = Ref(
        lambda: printed.get() or usual(), lambda new: printed.set(None if new == usual() else new)
    )

    def box(index: int, name: str) -> QWidget:
        save = saves.at(lambda it: it[index])

        def typed() -> int | None:
            return None if save.get() == usual()[index] else save.get()

        ref: Ref[int | None] = Ref(typed, lambda new: save.set(new or usual()[index]))
        field = form.number(f"Save against {name}", ref, 1, 30, "")
        form.watch(lambda: field.show_derived(usual()[index]))
        return field

    boxes = (captioned(box(n, name), name.capitalize()) for n, name in enumerate(SAVES))
    return row(*boxes, None, spacing=16)


def _attack_row(form: Form, attack: Ref[Attack], _: int) -> list[QWidget]:
    edges = {None: "Other", **titled(*get_args(Edge))}
    return [
        form.number("Number of attacks", attack.at(lambda it: it.count), 1, MOST_ATTACKS),
        form.text("Attack name", attack.at(lambda it: it.name)),
        form.text("Damage", attack.at(lambda it: it.damage), width=70),
        form.choice("Kind of attack", attack.at(lambda it: it.edge), edges),
        form.check("Missile", attack.at(lambda it: it.missile), labelled=False),
    ]


def _missile_fields(form: Form, attack: Ref[Attack], _: int) -> QWidget:
    def fields(inner: Form) -> QWidget:
        reach = inner.number("Range in feet", attack.at(lambda it: it.range), 5, 5_000)
        volleys = inner.number("Volleys", attack.at(lambda it: it.volleys), 1, 99, "any")
        return panel(row(None, captioned(reach), captioned(volleys)))

    return section(form, lambda: attack.get().missile, fields)


def _sorcery_page(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    context, spells = opened.context, opened.ref.at(lambda it: it.spells)
    sorcery = opened.ref.at(lambda it: it.sorcery).narrowed(Sorcery)
    known = sorcery.at(lambda it: it.disciplines)

    def level() -> int:
        return opened.document.sorcery.level if opened.document.sorcery else 0

    def set_level(new: int) -> None:
        opened.save(with_sorcerer_level(opened.document, new, context.library, context.roller()))

    listed = partial(spell_titles, "psychic", context.library)

    def discipline(inner: Form, item: Ref[str], _: int) -> list[QWidget]:
        return [inner.label(lambda: spell_title(item.get(), "psychic", context.library), "")]

    def spell(inner: Form, item: Ref[str], _: int) -> list[QWidget]:
        return [inner.label(lambda: context.library.get_document(item.get(), Spell).name, "")]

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
        form.picker("Add a spell", lambda: context.library.names("spell"), spells.append),
    )


def _special_page(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    ref, limbs = opened.ref, opened.ref.at(lambda it: it.limbs)
    has_limbs = Ref(lambda: bool(limbs.get()), lambda on: limbs.set(Limbs() if on else None))
    return scrolling(
        form.check("Fights with limbs that can be cut off", has_limbs),
        section(form, has_limbs.get, lambda inner: _limb_fields(inner, opened)),
        heading("Specials"),
        *specials_editor(form, ref.at(lambda it: it.traits)),
        row(
            captioned(form.number("Specials for XP", ref.at(lambda it: it.specials), 0, 20)),
            captioned(form.number("Surprises, in 6", ref.at(lambda it: it.surprises), 0, 6)),
            captioned(form.number("Is surprised, in 6", ref.at(lambda it: it.surprised), 0, 6)),
            None,
            spacing=16,
        ),
        form.check(
            "Lurks, so that surprised prey is already in reach", ref.at(lambda it: it.lurks)
        ),
        form.check("Has no body to grapple or ensnare", ref.at(lambda it: it.bodiless)),
    )


def _limb_fields(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    limbs = opened.ref.at(lambda it: it.limbs).narrowed(Limbs)

    def set_count(count: int) -> None:
        opened.save(with_limb_count(opened.document, count))

    name = form.text("Limb name", limbs.at(lambda it: it.name))
    count = form.number("Number of limbs", Ref(lambda: limbs.get().count, set_count), 1, MOST_LIMBS)
    roll = form.enabled_when(lambda: limbs.get().count_dice, reroll_button(opened, "limbs"))
    dice = form.text("Dice for limbs", limbs.at(lambda it: it.count_dice), width=60)
    hit_dice = form.text("Limb Hit Dice", limbs.at(lambda it: it.hit_dice), width=50)
    needed = form.number("Limbs for an attack", limbs.at(lambda it: it.per_attack), 1, MOST_LIMBS)
    whole = form.check("They share its hit points, as heads do", limbs.at(lambda it: it.whole))
    return panel(
        column(
            row(
                captioned(name, "Called"),
                captioned(count, "Number"),
                captioned(roll, " "),
                captioned(dice, "Dice"),
                captioned(form.enabled_when(lambda: not limbs.get().whole, hit_dice), "HD each"),
                captioned(needed, "Per attack"),
            ),
            whole,
        )
    )


def _story_page(form: Form, opened: OpenEntry[Creature]) -> QWidget:
    def detail(inner: Form, item: Ref[Detail], _: int) -> list[QWidget]:
        name = item.get().name
        text = captioned(inner.paragraph(name, item.at(lambda it: it.text), lines=2))
        return [panel(row(text, reroll_button(opened, name.lower())))]

    details, notes = opened.ref.at(lambda it: it.details), opened.ref.at(lambda it: it.notes)
    return scrolling(
        Rows(form, details, "", detail, shape=lambda it: it.name, removable=False),
        captioned(form.paragraph("Notes", notes, "Looks, habits, lair…", lines=10)),
    )
