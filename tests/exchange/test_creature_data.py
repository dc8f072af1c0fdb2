"""The keys that `--json` gives for a creature."""

import pytest
from msgspec.structs import replace

from makers import CATALOG, beast, creature, lineup, rules
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.data import to_data
from wildshift.rules.fantasy.creature import Creature


def data_of(who):
    return to_data(who, SheetContext(rules(), CATALOG))


def test_it_has_its_saves_and_nature():
    data = data_of(beast("wight"))
    assert data["saves"] == {"death": 12, "wands": 13, "paralysis": 14, "breath": 15, "spells": 16}
    assert data["nature"] == "undead"


@pytest.mark.parametrize(
    ("slug", "kinds"),
    [
        ("giant-centipede", {"poison"}),
        ("ghoul", {"paralysis"}),
        ("medusa", {"petrify", "poison"}),
        ("gorgon", {"petrify", "breath"}),
        ("red-dragon", {"breath"}),
        ("vampire", {"mundane-immunity", "regeneration", "drain", "charm"}),
        ("purple-worm", {"poison", "swallow"}),
        ("rock-python", {"grapple"}),
        ("medium", {"spells"}),
        ("storm-giant", set()),
        ("troglodyte", set()),
    ],
)
def test_what_a_special_does_follows_from_its_effects_and_not_its_name(slug, kinds):
    unnamed = tuple(replace(each, name="Knack", text="") for each in beast(slug).traits)
    specials = data_of(beast(slug, traits=unnamed))["specials"]
    assert {kind for each in specials for kind in each["does"]} == kinds


def test_a_special_that_is_not_played_is_listed_by_the_forecast():
    for who in CATALOG.every(Creature).values():
        unplayed = {each["name"] for each in data_of(who)["specials"] if not each["played"]}
        assert unplayed <= set(lineup(creature(), who).profiles[-1].line.unplayed), who.name
