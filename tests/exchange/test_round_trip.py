"""What is exported, imported again."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from makers import CATALOG, beast, character, creature, many, rules
from pdfs import plain_picture
from wildshift.dice import RandomRoller
from wildshift.exchange.exporters.one_liner import one_liner
from wildshift.exchange.sheets import SheetContext
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Member, Party
from wildshift.rules.fantasy.character_builder import roll_character
from wildshift.rules.fantasy.character_numbers import CharacterNumbers
from wildshift.rules.fantasy.creature import Attack, Creature
from wildshift.rules.fantasy.creature_numbers import CreatureNumbers
from wildshift.rules.supers.hero import Villain
from wildshift.rules.tables import Row, Table
from wildshift.workspace import Workspace
from wildshift.workspace.exporting.export import data_export, markdown_of, one_liners
from wildshift.workspace.exporting.printing import prepare_printout
from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import read_files, read_paste

SHEET_CONTEXT = SheetContext(rules("classic"), CATALOG)
DAMAGE = st.sampled_from(["1d4", "2d6", "1d8+1", "1d4-1", "3d10", "1"])
ATTACKS = st.lists(
    st.builds(
        Attack,
        name=st.sampled_from(["Bite", "Claw", "Tail lash", "Ποδί"]),
        count=st.integers(1, 8),
        damage=DAMAGE,
    ),
    max_size=3,
    unique_by=lambda attack: attack.name,
)
CREATURES = st.builds(
    Creature,
    name=st.sampled_from(["Żmij", "Attack dog", "Rat, giant", "Змей", 'A/b "c"']),
    hit_dice=st.sampled_from(["1/2", "1-1", "1", "3+1", "9", "20"]),
    hp=st.none() | st.integers(1, 300),
    ac=st.integers(-9, 10),
    attack=st.none() | st.integers(-2, 15),
    attacks=ATTACKS.map(tuple),
    morale=st.none() | st.integers(2, 12),
    xp=st.none() | st.integers(0, 20_000),
    specials=st.integers(0, 3),
    move=st.sampled_from(["", "90'", "120' (40'), fly 180'"]),
    alignment=st.sampled_from(["Lawful", "Neutral", "Chaotic"]),
    nature=st.sampled_from(["living", "undead", "mindless"]),
)


def pasted(text):
    batch = read_paste(text)
    assert batch.problems == []
    return [each.entry.document for each in batch.imported_entries]


def figures(who):
    numbers = CreatureNumbers(who, CATALOG)
    return (
        (who.name, who.ac, who.morale, who.move, who.alignment, who.nature),
        (numbers.hit_dice, numbers.attack_bonus.value, numbers.xp.value),
        numbers.fixed_hit_points and numbers.fixed_hit_points.value,
        [(each.name, each.count, each.damage, each.missile) for each in numbers.strikes],
    )


@pytest.mark.parametrize("slug", ["red-dragon", "medusa", "rock-python", "harpy"])
def test_a_named_special_comes_back_as_the_built_in_one(slug):
    original = beast(slug, spells=("spell/sleep",))
    (back,) = pasted(one_liner(original, SHEET_CONTEXT))
    played = [
        {each.mechanics for each in who.traits if each.use != "text"} for who in (back, original)
    ]
    assert (played[0], back.spells) == (played[1], original.spells)
    assert played[0]


def test_the_number_appearing_is_read():
    (wolf,) = pasted("Wolf: AC 7, HD 2+2, Att bite (1d6), ML 8, No. Appearing 2d6 (3d6)")
    assert wolf.appearing == "2d6"


def test_the_whole_bestiary_comes_back_from_one_paste(workspace):
    bestiary = workspace.library.every(Creature)
    lines = one_liners(workspace, [*bestiary])
    back = pasted(lines)
    assert [*map(figures, back)] == [*map(figures, bestiary.values())]
    assert [one_liner(each, SHEET_CONTEXT) for each in back] == lines.splitlines()


@given(CREATURES)
def test_any_creatures_figures_come_back(made):
    (back,) = pasted(one_liner(made, SHEET_CONTEXT))
    assert figures(back) == figures(made)


@pytest.mark.parametrize(
    "slug",
    ["ghoul", "giant-scorpion", "cockatrice", "troll", "mummy", "werewolf", "wraith", "spectre"],
)
def test_riders_resistances_and_regeneration_still_play(slug):
    def played(who):
        strikes = CreatureNumbers(who, CATALOG).strikes
        lasting = {each for trait in who.traits for each in trait.mechanics.effects}
        return [[rider.mechanics for rider in strike.riders] for strike in strikes], lasting

    (back,) = pasted(one_liner(beast(slug), SHEET_CONTEXT))
    assert played(back) == played(beast(slug))


@pytest.mark.parametrize("slug", ["fighter", "cleric", "magic-user", "thief", "elf", "halfling"])
def test_a_character_comes_back_as_a_character_that_fights_alike(slug):
    def figures_of(who):
        numbers = CharacterNumbers(who, SHEET_CONTEXT.rules, CATALOG)
        stats = (
            numbers.hit_points,
            numbers.armour_class,
            numbers.attack_bonus,
            *numbers.saves.values(),
        )
        return (
            (who.name, who.class_id, who.level, who.abilities, sorted(who.memorised)),
            ([each.value for each in stats], numbers.strikes[0].damage),
        )

    made = roll_character(f"class/{slug}", 3, CATALOG, RandomRoller(2))
    (back,) = pasted(one_liner(made, SHEET_CONTEXT))
    assert figures_of(back) == figures_of(made)


def test_villains_come_back_with_their_ranks(workspace):
    def ranks(who):
        powers = [(p.name, p.mod, p.form, [(s.name, s.mod) for s in p.parts]) for p in who.powers]
        return who.name, who.weaknesses, powers, [(q.name, q.mod) for q in who.qualities]

    villains = workspace.library.every(Villain)
    text = one_liners(workspace, [*villains])
    back = pasted(text)
    assert [*map(ranks, back)] == [*map(ranks, villains.values())]
    assert "\n\n".join(one_liner(each, SHEET_CONTEXT) for each in back) == text


def test_every_table_comes_back_from_markdown(workspace):
    for key, table in workspace.library.every(Table).items():
        (back,) = pasted(markdown_of(prepare_printout(workspace, [key], "sheets").printout))
        assert (back.name, back.rows) == (table.name, table.rows)


@pytest.mark.parametrize(
    "text",
    [
        "$5 & 10%% of ^it^ ~a~ ==b==",
        "_a_ *b* `c` <d> #e",
        "[a](b.c) a|b",
        r"C:\maps\_old \*",
        "- 1.",
    ],
)
def test_any_mark_in_a_row_comes_back_from_markdown(workspace, text):
    rows = (Row(low=1, high=1, text=text), Row(low=2, high=2, text="Soap"))
    (key,) = workspace.add(Table(name="Finds", dice="d2", rows=rows))
    (back,) = pasted(markdown_of(prepare_printout(workspace, [key], "sheets").printout))
    assert back.rows == rows


def test_json_brings_all_that_is_needed_to_another_library(workspace, tmp_path):
    hero, foe = workspace.add(character(name="Żaneta <b>"), creature('Ж/β "λ"', notes="a\n\nb"))
    workspace.set_portrait(hero, portrait := plain_picture("green"))
    (party,) = workspace.add(Party(name="Us", members=(Member(entry=hero),)))
    foes = Member(entry=foe, count=2), many(1, beast("ogre"))
    (lair,) = workspace.add(Encounter(name="Lair", party=party, foes=foes))
    inner, outer = workspace.add(
        Table(name="Coins", dice="d2", rows=(Row(low=1, high=2, text="2d6 gp"),)),
        Table(name="Loot", dice="d2", rows=(Row(low=1, high=2, text="[Coins]"),)),
    )
    (trip,) = workspace.add(
        Adventure(name="Trip", stops=(Stop(encounter=lair), Stop(rest="night")))
    )
    (path,) = data_export(workspace, [trip, outer], "json").write(tmp_path / "a.json", workspace)
    other = Workspace(tmp_path / "other.db")
    Import(other, read_files([str(path)])).carry_out()
    for key in (hero, foe, party, lair, trip, inner, outer):
        assert other.library.get_entry(key).document == workspace.library.get_entry(key).document
    assert other.library.portrait(hero) == portrait
    other.library.close()
