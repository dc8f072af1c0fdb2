"""Every built-in creature can be fought to an end."""

import pytest

from makers import CATALOG, carrying, character, lineup, many
from wildshift.rules.fantasy.creature import Creature
from wildshift.tracker.stories import replay

BESTIARY = CATALOG.every(Creature)
PARTY = [
    carrying(character(level=7, hp=40, armour="plate"), "Sword +1", wielding=0),
    carrying(character("dwarf", 6, "battle-axe", hp=35, armour="chain"), "4 oil, torch"),
    character("halfling", 5, "short-sword sling", hp=20),
    character("cleric", 6, "mace", hp=25, armour="plate", spells=["cure-light-wounds"]),
    character("magic-user", 6, "dagger", hp=15, spells=["magic-missile", "web", "fire-ball"]),
]


@pytest.mark.parametrize("foe", BESTIARY.values(), ids=BESTIARY)
def test_its_fights_end(foe):
    for preset in ("classic", "die-shift"):
        sides = lineup(PARTY, many(2, foe), preset)
        for number in range(2):
            story = replay(sides, 1, number)
            assert story.result != "unfinished", story.log[-10:]
