"""Editing a character class."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.rules.fantasy.abilities import ABILITY_NAMES, Ability
from wildshift.rules.fantasy.classes import (
    MOST_LEVEL_XP,
    TOP_LEVEL,
    CharacterClass,
    ClassLevel,
    Kit,
    PrimeBonus,
)
from wildshift.rules.fantasy.equipment import ARMOURS, Weapon
from wildshift.rules.fantasy.saves import SAVES, Saves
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
    label,
    panel,
    row,
    scrolling,
)

N = TypeVar("N", bound=int | tuple[int, ...])

SPELL_LISTS = {"": "None", **titled("magic-user", "cleric", "psychic")}
SECOND_PRIMES: dict[Ability | None, str] = {None: "None"} | ABILITY_NAMES


def class_editor(form: Form, opened: OpenEntry[CharacterClass]) -> QWidget:
    ref = opened.ref
    return form_tabs(
        form,
        opened,
        {
            "Class": lambda form, _: _class_page(form, ref),
            "Levels": _levels_page,
            "Kits": lambda form, _: scrolling(
                hint('"Roll up" equips a character with one of these.'),
                Rows(form, ref.at(lambda it: it.kits), "kit", _kit, new=Kit),
                captioned(
                    form.text("Gear", ref.at(lambda it: it.gear), "What every one of them carries")
                ),
                row(
                    captioned(form.text("Languages", ref.at(lambda it: it.languages))),
                    captioned(form.number("Listens, in 6", ref.at(lambda it: it.listens), 0, 6)),
                ),
            ),
            "Specials": lambda form, _: scrolling(
                *specials_editor(form, ref.at(lambda it: it.traits))
            ),
        },
    )


def _class_page(form: Form, ref: Ref[CharacterClass]) -> QWidget:
    allowed = (
        form.check(each.title(), ref.at(lambda it: it.armours).holds(each)) for each in ARMOURS[1:]
    )
    return scrolling(
        row(
            captioned(form.number("Hit die", ref.at(lambda it: it.hit_die), 2, 20)),
            captioned(form.choice("Prime ability", ref.at(lambda it: it.prime), ABILITY_NAMES)),
            captioned(
                form.choice("Second prime", ref.at(lambda it: it.second_prime), SECOND_PRIMES)
            ),
            captioned(
                form.number(
                    "Levels for each shift", ref.at(lambda it: it.levels_per_shift), 1, TOP_LEVEL
                )
            ),
            None,
            spacing=16,
        ),
        section(form, lambda: ref.get().second_prime, partial(_prime_bonuses, ref=ref)),
        form.check("Scores fighter feats and follows through", ref.at(lambda it: it.feats)),
        heading("Armour"),
        row(*allowed, form.check("Shield", ref.at(lambda it: it.shield)), None, spacing=16),
        heading("Magic"),
        row(
            form.choice("Spell list", ref.at(lambda it: it.spell_list), SPELL_LISTS),
            form.check("Keeps a spell book", ref.at(lambda it: it.spell_book)),
            form.check("Spells can go wild", ref.at(lambda it: it.wild)),
            None,
            spacing=16,
        ),
        heading("Notes"),
        form.paragraph("Notes", ref.at(lambda it: it.notes)),
    )


def _prime_bonuses(form: Form, ref: Ref[CharacterClass]) -> QWidget:
    def bonus(inner: Form, item: Ref[PrimeBonus], _: int) -> list[QWidget]:
        return [
            inner.number("XP bonus in percent", item.at(lambda it: it.percent), -100, 100),
            inner.number("Lowest prime score", item.at(lambda it: it.first), 3, 18),
            inner.number("Lowest second score", item.at(lambda it: it.second), 3, 18),
        ]

    return Rows(
        form,
        ref.at(lambda it: it.prime_bonuses),
        "XP bonus",
        bonus,
        header=("XP bonus, %", "Prime at least", "Second at least"),
        empty="With two prime abilities, XP changes only by the bonuses that you add here.",
        new=PrimeBonus,
        stretch=4,
    )


def _levels_page(form: Form, opened: OpenEntry[CharacterClass]) -> QWidget:
    def level(inner: Form, item: Ref[ClassLevel], index: int) -> list[QWidget]:
        def figure(name: str, number: Ref[int], low: int, high: int, width: int) -> QWidget:
            return inner.text(name, _as_text(number, partial(_one, name, low, high)), width=width)

        return [
            label(str(index + 1), "strong"),
            figure("XP", item.at(lambda it: it.xp), 0, MOST_LEVEL_XP, 74),
            figure("Hit dice", item.at(lambda it: it.dice), 1, TOP_LEVEL, 36),
            figure("Flat hit points", item.at(lambda it: it.flat), 0, 100, 36),
            figure("Attack bonus", item.at(lambda it: it.attack), -10, 40, 36),
            inner.text("Saves", _as_text(item.at(lambda it: it.saves), _five), width=118),
            inner.text("Spell slots", _as_text(item.at(lambda it: it.slots), tuple)),
        ]

    def next_level() -> ClassLevel:
        return opened.document.at(len(opened.document.levels) + 1)

    header = ("", "XP", "Dice", "Flat", "Attack", "Saves", "Slots")
    return scrolling(
        hint(f"Saves are {', '.join(SAVES)}. Past the last row, XP and flat keep their step."),
        Rows(
            form,
            opened.ref.at(lambda it: it.levels),
            "level",
            level,
            header=header,
            new=next_level,
            stretch=6,
        ),
    )


def _kit(form: Form, item: Ref[Kit], _: int) -> list[QWidget]:
    worn = row(
        form.choice("Armour", item.at(lambda it: it.armour), titled(*ARMOURS)),
        form.check("Shield", item.at(lambda it: it.shield)),
        form.check("Helmet", item.at(lambda it: it.helmet)),
        None,
    )
    weapons = Rows(
        form,
        item.at(lambda it: it.weapons),
        "weapon",
        lambda inner, weapon, _: [inner.entry("Weapon", weapon, Weapon)],
        new=lambda: "weapon/dagger",
    )
    return [panel(column(worn, weapons, margin=8), "card")]


def _as_text(place: Ref[N], gather: Callable[[list[int]], N]) -> Ref[str]:
    """A number, or several, as text with spaces between."""

    def read() -> str:
        value = place.get()
        return " ".join(map(str, value if isinstance(value, tuple) else (value,)))

    def write(text: str) -> None:
        try:
            numbers = [int(word) for word in text.replace("−", "-").split()]
        except ValueError:
            raise WildshiftError(
                f"{quoted(text)} isn't whole numbers with spaces between."
            ) from None
        place.set(gather(numbers))

    return Ref(read, write)


def _one(name: str, low: int, high: int, numbers: list[int]) -> int:
    if len(numbers) != 1:
        raise WildshiftError(f"{name} must be one number.")
    check_range(name, numbers[0], low, high)
    return numbers[0]


def _five(numbers: list[int]) -> Saves:
    if len(numbers) != len(SAVES):
        raise WildshiftError(f"Type five saves: {', '.join(SAVES)}.")
    death, wands, paralysis, breath, spells = numbers
    return death, wands, paralysis, breath, spells
