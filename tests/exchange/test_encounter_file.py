import pytest

from makers import ENCOUNTERS
from wildshift.errors import WildshiftError
from wildshift.exchange.encounter_file import encounter_from, read_encounter
from wildshift.exchange.sheets import SheetContext
from wildshift.exchange.sheets.data import to_data
from wildshift.rules.ruleset import RuleSet

RAT = 'name = "Rat"\nhit_dice = 0.5\nac = 7\ndamage = ["1d3"]\n'


def test_each_kind_of_entry_is_read(catalog):
    encounter = read_encounter(ENCOUNTERS / "cowled-stranger.toml", catalog)
    fighters, _, mage = encounter.allies
    assert (encounter.rules, fighters.count, mage.rank) == ("ruleset/feats-and-mishaps", 2, "back")
    assert fighters.own.weapons[0].weapon == "weapon/battle-axe"
    assert (mage.own.abilities.wisdom, mage.own.abilities.strength) == (6, 10)
    assert mage.own.memorised[-1] == "spell/fire-ball"
    assert (encounter.foes[0].entry, encounter.foes[1].own.morale) == ("creature/mind-devil", 8)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_read_the_same_however_they_were_saved(catalog, tmp_path, encoding):
    path = tmp_path / "fight.toml"
    text = f'Name = "Café"\nRULES = "Die Shift"\n[[Foes]]\n{RAT}Rank = "Back"\n'
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    encounter = read_encounter(path, catalog)
    assert (encounter.name, encounter.rules, encounter.foes[0].rank) == (
        "Café",
        "ruleset/die-shift",
        "back",
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('ruels = "classic"', 'Unknown key "ruels". Did you mean "rules"'),
        ('rules = "clasic"', 'Unknown rule set "clasic". Did you mean "Classic"'),
        (f"[[foes]]\n{RAT}moral = 3", r'\[\[foes\]\] entry 1: Unknown key "moral"'),
        ('[[foes]]\nuse = "Mind Devel"', 'Did you mean "Mind Devil"'),
        ('[[foes]]\nues = "Ogre"', 'Did you mean "use"'),
        ('[[foes]]\nname = "Rat"', 'needs the key "hit_dice"'),
        (f"[[foes]]\n{RAT}count = 0", "count must be from 1 to 500"),
        (f'[[foes]]\n{RAT}count = "two"', '"count" must be a whole number'),
        (f"[[foes]]\n{RAT}morale = 13", '"morale" must be at most 12'),
        (f'[[foes]]\n{RAT}rank = "middle"', "Choose from: front, back"),
        (f"[[foes]]\n{RAT.replace('1d3', '1d')}", 'Can\'t read the dice "1d"'),
        ('[[party]]\nclass = "fighter"\nlevel = 37', "Level must be from 1 to 36"),
        ('[[party]]\nclass = "bard"\nlevel = 1', 'Unknown class "bard"'),
        ('[[party]]\nclass = "elf"\nlevel = 1\nspells = ["Slep"]', 'Did you mean "Sleep"'),
        ('[[party]]\nclass = "elf"\nlevel = 1\nabilities = { wsi = 9 }', 'Unknown key "wsi"'),
        (
            '[[party]]\nclass = "elf"\nlevel = 1\nabilities = { wis = 19 }',
            '"wis" must be at most 18',
        ),
        ("[[party]\n", "isn't valid TOML.*line 1"),
        ("\0", "isn't text"),
    ],
)
def test_a_mistake_is_named(catalog, tmp_path, text, cause):
    path = tmp_path / "fight.toml"
    path.write_text(text)
    with pytest.raises(WildshiftError, match=f"^fight.toml: .*{cause}"):
        read_encounter(path, catalog)


def test_the_manuals_example_reads(catalog, tmp_path):
    manual = (ENCOUNTERS.parents[1] / "docs/commands-and-files.md").read_text(encoding="utf-8")
    path = tmp_path / "ford.toml"
    path.write_text(manual.split("```toml")[1].split("```")[0])
    encounter = read_encounter(path, catalog)
    assert (encounter.foe_tactics.targets, encounter.foes[1].count) == ("casters", 6)


def fighter_with(keys, catalog):
    text = f'[[party]]\nclass = "fighter"\nlevel = 3\n{keys}'
    who = encounter_from(text, "Test", catalog).allies[0].own
    return to_data(who, SheetContext(RuleSet(name="Classic"), catalog))


@pytest.mark.parametrize("weapon", ["Sword +1", "Pole arm −2", "Silver dagger", "Sword +1, Light"])
def test_a_weapon_may_have_a_plus_or_be_an_item(weapon, catalog):
    assert fighter_with(f'weapon = "{weapon}"', catalog)["weapons"] == [weapon]


def test_a_character_may_have_items(catalog):
    sheet = fighter_with('items = ["Oil", "2 oil", "Ring of Protection", "15 sp"]', catalog)
    assert sheet["items"] == [
        {"name": "Oil", "count": 3},
        {"name": "Ring of Protection", "count": 1},
    ]
    assert (sheet["gp"], sheet["move"], sheet["ac_descending"]) == (1.5, 120, 8)
    with pytest.raises(WildshiftError, match='entry 1: Unknown item "Oyl"'):
        fighter_with('items = ["Oyl"]', catalog)
    with pytest.raises(WildshiftError, match='Unknown weapon "Rope"'):
        fighter_with('weapon = "Rope"', catalog)
