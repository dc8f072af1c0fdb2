"""A new field of `Creature` can't be forgotten by the reader or by the sheet."""

import pytest
from msgspec.structs import asdict, replace

from makers import CATALOG, rules
from wildshift.exchange.importers.creatures.draft import CreatureStats
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.exchange.sheets.text import to_text
from wildshift.rules.document import Document
from wildshift.rules.fantasy.creature import Attack, Creature, Detail, Limbs, Sorcery
from wildshift.rules.fantasy.effects import Special

OWN_FIELDS = set(Creature.__struct_fields__) - set(Document.__struct_fields__)
READ_ANOTHER_WAY = {"traits", "sorcery", "printed", "original"}
NEVER_READ = {"details"}

ON_THE_SHEET = {
    "hit_dice": "3",
    "hp": 7,
    "hp_per_die": 5,
    "ac": 4,
    "armour": "plate",
    "attack": 6,
    "attack_adjust": 2,
    "attacks": (Attack(name="Bite"),),
    "saves": (8, 9, 10, 13, 12),
    "morale": 7,
    "xp": 99,
    "specials": 2,
    "move": "90'",
    "appearing": "2d4",
    "treasure": "P (B)",
    "alignment": "Chaotic",
    "nature": "undead",
    "bodiless": True,
    "surprises": 4,
    "surprised": 1,
    "lurks": True,
    "traits": (Special(name="Stench", text="It reeks."),),
    "spells": ("spell/sleep",),
    "sorcery": Sorcery(),
    "limbs": Limbs(),
    "details": (Detail(name="Disguise", table="table/names", text="A monk"),),
    "printed": {"Treasure": "C"},
}
NOT_ON_THE_SHEET = {"body", "large", "stated_ac", "stated_morale", "original"}


def test_the_reader_has_a_place_for_every_field():
    assert set(vars(CreatureStats())) == OWN_FIELDS - READ_ANOTHER_WAY - NEVER_READ


def test_the_reader_starts_from_a_creatures_own_defaults():
    assert vars(CreatureStats()).items() <= asdict(Creature(name="Newt")).items()


def test_every_field_is_on_the_sheet_or_left_off_on_purpose():
    assert ON_THE_SHEET.keys() | NOT_ON_THE_SHEET == OWN_FIELDS


@pytest.mark.parametrize(("field", "value"), ON_THE_SHEET.items(), ids=ON_THE_SHEET)
def test_changing_a_field_changes_the_sheet(field, value):
    def sheets(creature):
        settings = (SheetContext(rules(preset), CATALOG) for preset in ("classic", "die-shift"))
        return [to_text(sheet_of(creature, context)) for context in settings]

    plain = Creature(name="Newt")
    assert sheets(replace(plain, **{field: value})) != sheets(plain)


@pytest.mark.parametrize("preset", ["classic", "die-shift"])
def test_a_touch_shows_no_damage(preset):
    wisp = Creature(name="Wisp", attacks=(Attack(name="Touch", damage="0"),))
    text = to_text(sheet_of(wisp, SheetContext(rules(preset), CATALOG)))
    assert "none" in text
    assert "mean" not in text
