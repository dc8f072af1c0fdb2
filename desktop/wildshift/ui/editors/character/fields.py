"""A character's fields that the builder and the party grid share."""

from collections.abc import Callable

from msgspec.structs import replace

from wildshift.rules.fantasy import character_builder as builder
from wildshift.rules.fantasy.character import Character, Overrides
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.classes import TOP_LEVEL, CharacterClass
from wildshift.ui.forms.form import Form
from wildshift.ui.forms.open_entry import OpenEntry
from wildshift.ui.forms.ref import Ref
from wildshift.ui.widgets.inputs import DropDown, NumberBox


def numbers_of(opened: OpenEntry[Character]) -> CharacterNumbers:
    return CharacterNumbers(opened.document, opened.context.workspace.rules, opened.context.library)


def class_field(form: Form, opened: OpenEntry[Character]) -> DropDown:
    def write(class_id: str) -> None:
        opened.save(builder.with_class(opened.document, class_id, opened.context.library))

    return form.entry("Class", Ref(lambda: opened.document.class_id, write), CharacterClass)


def level_field(form: Form, opened: OpenEntry[Character]) -> NumberBox:
    def write(level: int) -> None:
        opened.save(builder.with_level(opened.document, level, opened.context.library))

    return form.number("Level", Ref(lambda: opened.document.level, write), 1, TOP_LEVEL)


def override(
    form: Form,
    opened: OpenEntry[Character],
    name: str,
    pick: Callable[[Overrides], int | None],
    low: int,
    high: int,
) -> NumberBox:
    """A box that shows the derived number faintly until one is typed over it."""
    box = form.number(name, opened.ref.at(lambda it: pick(it.overrides)), low, high, "")

    def show_derived() -> None:
        unaltered = replace(opened.document, overrides=Overrides())
        numbers = CharacterNumbers(
            unaltered, opened.context.workspace.rules, opened.context.library
        )
        derived = Overrides(**{key: figure.value for key, figure in numbers.overridable.items()})
        box.show_derived(pick(derived))

    form.watch(show_derived)
    return box
