import pytest
from msgspec.structs import asdict, replace

from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.supers.hero import Hero, Power, PowerType, Villain
from wildshift.rules.supers.look import COSTUME_PARTS, LOOK_PARTS, Look, uniform_text
from wildshift.rules.supers.roll_look import look_of, rerolled, roll_look
from wildshift.rules.supers.wardrobe import options


def rolled(count, kind=Hero, wishes=None):
    return [roll_look(kind(name="A"), RandomRoller(seed), wishes) for seed in range(count)]


def test_the_wardrobe_names_only_what_exists(catalog):
    powers = {power.name for power in catalog.every(PowerType).values()}
    for part in LOOK_PARTS:
        for option in options(part).values():
            assert set(option.powers) <= powers
            assert set(option.trims) <= set(options("trim"))
            for other, keys in (*option.only.items(), *option.never.items()):
                assert set(keys) <= ({"hero", "villain"} if other == "side" else {*options(other)})


def test_every_power_has_an_emblem_of_its_own_and_a_backdrop(catalog):
    emblems = set()
    for power in catalog.every(PowerType).values():
        look = roll_look(Hero(name="A", powers=(Power(name=power.name),)), RandomRoller(1))
        assert power.name in look.option("emblem").powers
        assert power.name in look.option("backdrop").powers
        emblems.add(look.emblem)
    assert len(emblems) == 72


@pytest.mark.parametrize(("kind", "side"), [(Hero, "hero"), (Villain, "villain")])
def test_rolled_parts_suit_each_other(kind, side):
    for look in rolled(150, kind):
        chosen = asdict(look) | {"side": side}
        assert all(look.option(part).suits(chosen) for part in LOOK_PARTS if part != "trim")
        assert look.trim in look.option("main").trims


def test_heroes_and_villains_share_no_expression():
    heroes, villains = ({look.expression for look in rolled(60, kind)} for kind in (Hero, Villain))
    assert heroes.isdisjoint(villains)


def test_wishes_are_met_and_the_rest_suits_them():
    looks = rolled(40, wishes={"headgear": ["helmet"], "main": ["teal", "gold"], "beard": ["full"]})
    assert {look.main for look in looks} == {"teal", "gold"}
    assert {(look.headgear, look.costume, look.gender) for look in looks} == {
        ("helmet", "battle-suit", "man")
    }


def test_a_uniform_in_words():
    look = Look(main="midnight-blue", trim="gold", collar="cape", headgear="cowl", emblem="knot")
    assert uniform_text(look) == (
        "A bodysuit in midnight blue and gold, with a cape and a cowl. The emblem is a knot."
    )


def test_a_stored_super_looks_as_the_text_says():
    uniform = "A long coat and wide hat, in burnt orange and white, with a black sun as its emblem."
    look = look_of(Hero(name="Lady Dusk", uniform=uniform))
    assert (look.gender, look.costume, look.headgear) == ("woman", "coat", "hat")
    assert (look.main, look.trim, look.emblem) == ("burnt-orange", "white", "black-sun")


def test_a_colour_in_the_name_counts_when_the_uniform_has_none():
    assert look_of(Villain(name="The Crimson Eel")).main == "crimson"


def test_rewording_a_uniform_leaves_the_face_alone():
    hero = Hero(name="Gale", alter_ego="Pat Okoye", uniform="A green tunic.")
    before, after = look_of(hero), look_of(replace(hero, uniform="A red tunic and cape."))
    assert (before.main, after.main, after.collar) == ("emerald", "crimson", "cape")
    assert (before.skin, before.face, before.hair) == (after.skin, after.face, after.hair)


def test_the_text_of_a_look_reads_back_as_that_look():
    for look in rolled(80) + rolled(80, Villain):
        read = look_of(Hero(name="A", uniform=uniform_text(look)))
        for part in COSTUME_PARTS:
            assert getattr(read, part) == getattr(look, part), uniform_text(look)


@pytest.mark.parametrize("part", LOOK_PARTS)
def test_rerolling_a_part_changes_it_and_nothing_else(part):
    look = Look(gender="man")
    changed = rerolled(Hero(name="A", look=look), part, RandomRoller(3))
    assert [each for each in LOOK_PARTS if getattr(changed, each) != getattr(look, each)] == [part]


def test_an_unknown_choice_is_refused():
    with pytest.raises(WildshiftError, match=r'Unknown choice of headgear "cowel".*"cowl"'):
        Look(headgear="cowel")
