"""A caster's memorised spells and spell book."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from wildshift.rules.fantasy import character_builder as builder
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.spells import Spell
from wildshift.ui.editors.character.cast_dialog import CastDialog
from wildshift.ui.editors.character.fields import numbers_of
from wildshift.ui.editors.common import spell_title, spell_titles
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.forms.rows import Rows
from wildshift.ui.widgets.basics import button, column, heading, panel, row, scrolling, tip


def spells_page(form: Form, opened: OpenEntry[Character]) -> QWidget:
    library, book = opened.context.library, opened.ref.at(lambda it: it.spell_book)
    memorised = Ref(
        lambda: opened.document.memorised,
        lambda spells: opened.save(builder.with_memorised(opened.document, spells, library)),
    )

    def named(spell_id: str) -> str:
        return spell_title(spell_id, numbers_of(opened).character_class.spell_list, library)

    def listed() -> dict[str, str]:
        return spell_titles(numbers_of(opened).character_class.spell_list, library)

    def spell_label(inner: Form, spell: Callable[[], str], spent: Callable[[], bool]) -> QWidget:
        made = inner.label(lambda: f"{named(spell())}, spent" if spent() else named(spell()), "")
        inner.watch(lambda: made.setToolTip(tip(library.get_document(spell(), Spell).notes)))
        return made

    def slot(inner: Form, item: Ref[str], index: int) -> list[QWidget]:
        def held() -> str | None:
            return opened.document.memory[index]

        name = spell_label(inner, lambda: held() or item.get(), spent=lambda: not held())
        cast = button("Cast", lambda: CastDialog(opened, index).open(), "auto-fix")
        return [name, inner.enabled_when(held, cast)]

    def page_of_book(inner: Form, item: Ref[str], _: int) -> list[QWidget]:
        memorise = button(
            "Memorise", lambda: form.context.attempt(lambda: memorised.append(item.get()))
        )
        return [spell_label(inner, item.get, spent=lambda: False), memorise]

    def free_slots() -> str:
        free = numbers_of(opened).free_slots
        slots = ", ".join(f"{count} of level {level}" for level, count in free.items() if count > 0)
        if not numbers_of(opened).row.slots:
            return "No spell slots at this level."
        return f"Free slots: {slots}." if slots else "Every slot is filled."

    def memorise(spell_id: str) -> None:
        opened.save(builder.memorise(opened.document, spell_id, library))

    rest = button("Regain spells", lambda: opened.change(builder.with_spells_back), "sleep")
    rest.setToolTip(tip("Get back every spent spell."))
    spell_book = column(
        heading("Spell book"),
        Rows(form, book, "spell from book", page_of_book, empty="Its pages are blank."),
        form.picker("Write a spell in the book", listed, lambda key: book.holds(key).set(True)),
    )
    return scrolling(
        row(
            heading("Memorised"),
            None,
            form.enabled_when(lambda: opened.document.present.memory, rest),
            button("Roll spells", lambda: opened.roll(builder.roll_spells), "dice-5-outline"),
        ),
        form.label(free_slots),
        Rows(form, memorised, "memorised spell", slot),
        form.picker("Memorise a spell", listed, memorise),
        form.shown_when(
            lambda: numbers_of(opened).character_class.spell_book or book.get(), panel(spell_book)
        ),
    )
