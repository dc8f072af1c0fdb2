"""Keyed texts: their rooms, and the foes, traps and treasure in each."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from module_keys import foes_of, key_of, room_with
from pasting import MODULE, bring_in, read_all
from wildshift.errors import WildshiftError
from wildshift.exchange.importers.adventures.monsters import NO_FIGURES
from wildshift.exchange.importers.adventures.vocabulary import aliases
from wildshift.forecast.encounter import forecast
from wildshift.rules.adventure import Adventure
from wildshift.rules.encounter import Encounter
from wildshift.rules.fantasy.goods import Coins
from wildshift.rules.kinds import validated
from wildshift.rules.links import links
from wildshift.rules.tables import Table
from wildshift.workspace.forecasts.lineups import lineup_for
from wildshift.workspace.importing.pending import Import
from wildshift.workspace.importing.reading import read_paste

ROOMS = ("Gate. The door hangs open.", "Hall. 3 orcs guard the stairs.", "Vault. An empty room.")


def test_a_module_becomes_an_adventure_with_each_monster_made_once(workspace):
    adventure, *others = (each.document for each in bring_in(workspace, MODULE))
    library = workspace.library
    assert (adventure.name, adventure.party) == ("The Drowned Mill", workspace.last_party)
    assert sorted(each.name for each in others) == [
        "Rumours",
        "Silt Man",
        "Sluice Eel",
        "The Drowned Mill: wandering monsters",
    ]
    assert [
        (
            stop.key,
            stop.own.name,
            [(it.resolve(library).name, it.appearing or it.count) for it in stop.own.foes],
        )
        for stop in adventure.stops
    ] == [
        ("1", "Yard", []),
        ("2", "Grinding Floor", [("Silt Man", 3)]),
        ("3", "Sack Loft", []),
        ("4", "Cellar", [("Skeleton", "2d4")]),
        ("5", "Wheel Pit", [("Sluice Eel", 2)]),
        ("6", "Counting Room", [("Ghoul", 4)]),
    ]
    assert adventure.stops[4].own.foes[0].rolled_hp == (9, 5)
    assert adventure.stops[5].notes.endswith("The strongbox is empty.")
    assert "something has been turning his wheel" in adventure.notes
    assert not any(it in adventure.notes for it in ("Hit Dice", "giant rats", "Four ogres"))
    loft = adventure.stops[2]
    assert [(it.damage, it.save, it.save_halves) for it in loft.traps] == [("2d6", "wands", True)]
    assert (loft.own.hoard.coins, loft.own.hoard.gp_value) == (Coins(gp=340, sp=1200), 505)
    assert [each.item for each in loft.own.hoard.items] == ["item/potion-of-healing"]
    wandering = adventure.wandering
    assert (wandering.chance, wandering.out_of, wandering.every) == (2, 6, 2)
    assert [
        (row.weight, [(foe.resolve(library).name, foe.appearing) for foe in row.foes])
        for row in wandering.rows
    ] == [(2, [("Giant rat", "2d4")]), (1, [("Silt Man", "d3")]), (1, [])]


def test_a_second_module_uses_the_monster_that_the_first_made(workspace):
    first = bring_in(workspace, MODULE)
    second = bring_in(workspace, MODULE.replace("Drowned Mill", "Dry Mill"))
    assert second[0].document.stops == first[0].document.stops


def test_a_namesake_with_other_figures_does_not_take_a_monsters_place(workspace):
    bring_in(workspace, "Silt Man: AC 9, HD 1, Att 1 fist (1d2)")
    (foe,) = bring_in(workspace, MODULE)[0].document.stops[1].own.foes
    silt_man = foe.resolve(workspace.library)
    assert (silt_man.name, silt_man.hit_dice) == ("Silt Man 2", "2+1")


def test_too_many_rooms_are_refused_and_the_monsters_still_come_in():
    rooms = "".join(f"## {n}. Cell\nA bare room.\n" for n in range(1, 502))
    batch = read_paste(f"{rooms}# Monsters\nNewt: AC 7, HD 2, Att 1 bite (1d4)")
    assert batch.problems[0].startswith("It has 501 rooms, and an adventure holds 500.")
    assert [each.entry.document.name for each in batch.imported_entries] == ["Newt"]


@pytest.mark.parametrize(
    ("style", "keys"),
    [
        ("{n}. {room}", "1 2 3"),
        ("{n}) {room}", "1 2 3"),
        ("({n}) {room}", "1 2 3"),
        ("{n} {room}", "1 2 3"),
        ("{n} - {room}", "1 2 3"),
        ("**{n}** {room}\n", "1 2 3"),
        ("- **{n}:** {room}", "1 2 3"),
        ("Room {n}: {room}", "1 2 3"),
        ("AREA {n} – {room}", "1 2 3"),
        ("#{n} {room}", "1 2 3"),
        ("### Area 2-{n} – Place\n{room}", "2-1 2-2 2-3"),
        ("## 1.{n} Place\n{room}", "1.1 1.2 1.3"),
        ("B{n}. {room}", "B1 B2 B3"),
        ("{letter}: {room}", "A B C"),
        ("{n}. PLACE\n\n{room}\n", "1 2 3"),
        ("| {n} | {room} |", "1 2 3"),
        ("0{n}. {room}", "01 02 03"),
        ("10{n}. {room}", "101 102 103"),
    ],
)
def test_rooms_are_found_however_they_are_keyed(style, keys):
    lines = (style.format(n=n + 1, letter="ABC"[n], room=room) for n, room in enumerate(ROOMS))
    rooms = key_of("\n".join(lines)).rooms
    assert " ".join(room.key for room in rooms) == keys
    assert list(map(foes_of, rooms)) == ["", "3 orc", ""]


def test_levels_parts_and_ranges_are_rooms_and_other_lists_are_not():
    text = """Contents
1. Gate ........ 2
2. Hall ........ 3

Level 1
1. Gate. The door hangs open, and on the floor lie:
  1. a boot
  2. a bone
  3. a candle
2. Hall. 3 orcs guard the stairs.
2a. Alcove. Empty.
3-5. Cells. Each door is locked.
6. Stairs. They go down.

Level 2
1. Landing. A wet floor.
2. Crypt. A wight sleeps here.

Summary
1. Gate
2. Hall: 3 orcs
"""
    assert [room.key for room in key_of(text).rooms] == ["1", "2", "2a", "3-5", "6", "1", "2"]


@pytest.mark.parametrize(
    "text",
    [
        "Rooms (d4)\n1. A hall with 3 orcs\n2. An empty room\n3. A cave\n4. A flooded crypt",
        "1. 2d4 goblins\n2. A troll\n3. 1d6 wolves\n4. Bandits on the bridge",
        "1. A bare room\n2. A hall with 3 orcs\n3. A damp cave\n4. A dusty crypt",
        "1. A bare room\n2. A long hall\n3. A damp cave\n4. A dusty crypt",
    ],
)
def test_a_random_table_stays_a_table(text):
    assert [type(each) for each in read_all(text)] == [Table]


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("Twenty-two kobolds camp here.", "22 kobold"),
        ("A pair of hungry dire wolves.", "2 dire wolf"),
        ("Half a dozen lizardmen bathe in the pool.", "6 lizard man"),
        ("Goblins x5, bored.", "5 goblin"),
        ("5x hobgoblins", "5 hobgoblin"),
        ("Monsters: 1d6+1 Zombies", "d6+1 zombie"),
        ("Three (3) bugbears play dice.", "3 bugbear"),
        ("2 to 5 stirges roost above.", "d4+1 stirge"),
        ("An ogre and his 2 pet wolves live here.", "1 ogre, 2 wolf"),
        ("Four orcs guard a gnome prisoner.", "4 orc"),
        ("Six goblins and their chief are at dinner.", "1 goblin chief, 6 goblin"),
        ("Six goblins serve a goblin king.", "1 goblin king, 6 goblin"),
        ("Two gnolls sleep here. 3 more gnolls watch the door.", "2 gnoll, 3 gnoll"),
        ("Five bandits sit here. Two of the bandits are drunk.", "5 bandit"),
        ("A gray ooze clings to the ceiling.", "1 grey ooze"),
        ("The chest is guarded by a gelatinous cube.", "1 gelatinous cube"),
        ("Green slime covers the ceiling.", "1 green slime"),
        ("Yellow mold grows on the sacks.", "1 yellow mould"),
        ("Lair of the owlbear. It is asleep.", "1 owlbear"),
        ("The minotaur waits here.", "1 minotaur"),
        ("Troll. Hungry.", "1 troll"),
        ("Ghouls lurk behind the tombs.", "d4 ghoul"),
        ("This room has 8 skeletons.", "8 skeleton"),
        ("A skeleton rises and attacks.", "1 skeleton"),
        ("Four niches. Each niche holds a wight.", "4 wight"),
        ("A young red dragon sleeps on its hoard.", "1 red dragon"),
        ("7 cultists chant around the altar.", "7 cultist"),
        ("9 mudlarks lurk in the drain.", "9 mudlark"),
        ("Three giant spiders wait in the webs.", "3 giant spider"),
        ("If the lid is lifted, a wraith emerges.", "1 wraith"),
        ("The statue of a knight hides 2 gargoyles.", "2 gargoyle"),
        ("This was once a chapel where 4 ghouls now feed.", "4 ghoul"),
        ("The 6 orcs in this room are drunk.", "6 orc"),
        ("Among the bones are 12 giant rats.", "12 giant rat"),
        ("Ten orcs, with 4 young orcs.", "10 orc"),
        ("3 goblins lean against the wall, and 2 wolves doze.", "2 wolf, 3 goblin"),
        ("Backed against the wall are 3 goblins.", "3 goblin"),
        ("Queen Aud (wight) is on the throne.", "1 wight"),
        ("Slag Imps (5) squabble in the ashes.", "5 slag imp"),
        ("3 Gloomwings.", "3 gloomwing"),
        ("GATE: Four (4) newts (AC 7; HD 1; #AT 1; D 1-6) keep watch.", "4 newt"),
        ("### 5 Mould Monks\nAC 8, HD 2, Att 1 × fist (1d6)", "5 mould monk"),
        (
            "2 Newts: AC 13, HD 1, #At 1 bite, Dam 1d4, Mv 20', Sv F1, Ml 6\nAn ogre waits.",
            "1 ogre, 2 newt",
        ),
        ("Orcs - 4, armed with spears.", "4 orc"),
        ("(3) Ghouls", "3 ghoul"),
        ("Five 1st-level acolytes pray.", "5 acolyte"),
        ("Two 3 HD zombies.", "2 zombie"),
        ("An evil cleric and 4 skeletons.", "1 cleric, 4 skeleton"),
        ("The goblin king and his 6 goblin bodyguards feast.", "1 goblin king, 6 goblin bodyguard"),
        ("An Intellect Sponge lurks here.", "1 intellect sponge"),
        ("5 orcs (see area 3 for stats).", "5 orc"),
        ("4 goblins torment a prisoner.", "4 goblin"),
        ("Four (4) hobgoblins (AC 6, HD 1+1, #AT 1, D 1-8) dice here.", "4 hobgoblin"),
        ("Grub the ogre sleeps here.\nGrub: AC 5; HD 4+1; #AT 1 club; D 1d10.", "1 grub"),
        ("A huge orc waits.\nOrc Captain: AC 5; HD 3; #AT 1 axe; D 1d8.", "1 orc captain"),
        ("7 cultists chant.\nNovices (7): AC 9; HD 1; #AT 1 knife; D 1d4.", "7 novice"),
        ("Two mules are tethered here.", ""),
        ("Three skeletons lie in the dust.", ""),
        ("A statue of a minotaur stands here.", ""),
        ("Two dead orcs lie by the door.", ""),
        ("The bodies of three goblins rot here.", ""),
        ("Murals show six trolls at a feast.", ""),
        ("Six goblin skulls line the shelf.", ""),
        ("Noise brings the 4 orcs from room 3.", ""),
        ("The goblins never come in.", ""),
        ("Three dwarf prisoners are chained to the wall.", ""),
        ("A shadow falls across a medium table.", ""),
        ("A skeleton lies in the corner, clutching a map.", ""),
        ("The door is scratched: “Beware the troll!”", ""),
        ("There is a sword +1, +3 vs. trolls.", ""),
        ("Four pillars stand here, and 3 barrels guard nothing.", ""),
    ],
)
def test_who_is_in_a_room(text, foes):
    assert foes_of(room_with(text)) == foes


def test_a_character_in_the_appendix_is_only_where_the_text_puts_them():
    appendix = "# Monsters\nVorm: AC 2, HD 9, Att 1 staff (1d6)"
    assert foes_of(room_with("Vorm knows of this place.", appendix)) == ""
    assert foes_of(room_with("Vorm works at a bench.", appendix)) == "1 vorm"


def test_a_terse_key_straight_after_a_table_is_read():
    text = "Wandering monsters\n1. 1d4 Orcs\n2. 1d6 Wolves\n\n1. Empty\n2. 3 goblins\n3. Pit trap"
    assert [room.summary for room in key_of(text).rooms] == [
        "",
        "3 × Goblin",
        "Pit trap (not simulated)",
    ]


def test_a_title_gives_foes_only_if_it_counts_them():
    rooms = key_of("## 1. Goblin Hall\nDust.\n## 2. Cave (6 orcs)\nMud.\n## 3. Well\nA door.").rooms
    assert list(map(foes_of, rooms)) == ["", "6 orc", ""]


def test_a_monster_that_is_only_spoken_of_is_offered():
    (offered,) = room_with("A statue of a minotaur stands here.").foes
    assert (offered.entry, offered.kept) == ("creature/minotaur", False)


@pytest.mark.parametrize(
    ("text", "count", "hp", "rolled"),
    [
        ("3 orcs (hp 4, 7, 2) sit here.", 3, None, (4, 7, 2)),
        ("3 Orcs: AC 6, HD 1, #At 1, Dam 1d6\nHP 3 ☐☐☐ 1 ☐\n2 ☐☐", 3, None, (3, 1, 2)),
        ("Two orcs (6 hp each) sit here.", 2, 6, ()),
        ("4 Orcs: AC 6, HD 1, hp 5, #At 1, Dam 1d6", 4, 5, ()),
    ],
)
def test_printed_hit_points_are_kept(text, count, hp, rolled):
    (foe,) = room_with(text).stop.own.foes
    assert (foe.count, foe.hp, foe.rolled_hp) == (count, hp, rolled)


def test_the_modules_own_block_comes_before_the_bestiarys_and_keeps_the_usual_dangers(workspace):
    text = "## 1. Gate\nA door.\n## 2. Hall\n2 ghouls.\n## 3. Well\nA ghoul.\n"
    adventure, ghoul = bring_in(workspace, f"{text}# Monsters\nGhouls: AC 3, HD 4, bite 1d8")
    assert {stop.own.foes[0].entry for stop in adventure.document.stops[1:]} == {ghoul.id}
    assert (ghoul.document.hit_dice, ghoul.document.nature) == ("4", "undead")
    assert "Paralysis" in [each.name for each in ghoul.document.traits]


def test_a_monster_without_figures_says_so_in_the_forecast(workspace):
    text = "1. Gate. A door.\n2. Hall. 9 mudlarks lurk in the room.\n3. Well. A pit."
    adventure = bring_in(workspace, text)[0].document
    fight = Encounter(name="Hall", party=adventure.party, foes=adventure.stops[1].own.foes)
    assert NO_FIGURES in str(forecast(lineup_for(workspace, fight), 10, 1).not_simulated)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A covered pit (1d6 damage) lies inside the door.", {"damage": "d6"}),
        ("Poison needle trap: save vs. poison or die.", {"kills": True, "save": "death"}),
        ("An arrow trap (THAC0 15, 2-7 damage).", {"damage": "d6+1", "attack": 4}),
        (
            "It is trapped. On 4 in 6 everyone takes 3d6 fire damage, save vs. breath for half.",
            {"damage": "3d6", "chance": 4, "victims": "", "save": "breath", "save_halves": True},
        ),
        ("Whoever falls into the pit takes 2d6 damage.", {"damage": "2d6"}),
        ("A tripwire rings a bell.", {"damage": "", "kills": False}),
    ],
)
def test_traps(text, expected):
    (found,) = room_with(text).traps
    assert {key: getattr(found.trap, key) for key in expected} == expected


@pytest.mark.parametrize(
    "text", ["A trap door leads down.", "The chest is not trapped.", "Empty save for dust."]
)
def test_no_trap_is_invented(text):
    room = room_with(text)
    assert (room.traps, room.unplayed) == ([], ())


@pytest.mark.parametrize(
    "danger",
    ["Whoever drinks must save vs. spells or turn to glass.", "The mirror does 2d8 damage."],
)
def test_a_danger_that_is_no_trap_is_listed(danger):
    room = room_with(f"A fountain. {danger}")
    assert (room.traps, room.stop.unplayed) == ([], (danger,))


@pytest.mark.parametrize(
    ("text", "gold", "in_words"),
    [
        ("A sack of 200 gold pieces and 50 s.p.", 205, False),
        ("3 garnets worth 100 gp each.", 300, False),
        ("A necklace (1,200 gp) and a chest (80 gp).", 1280, False),
        ("300 gp and a ruby worth 200 gp, for a total of 500 gp.", 500, False),
        ("The ferryman charges 5 gp.", 0, False),
        ("The mud hides 2d6 x 10 gp.", 0, True),
        ("A wand of tickling.", 0, True),
    ],
)
def test_treasure(text, gold, in_words):
    room = room_with(text)
    assert (room.hoard.gp_value, room.treasure) == (gold, text if in_words else "")


def test_every_alias_is_of_a_built_in_creature(catalog):
    assert set(aliases().values()) <= catalog.names("creature").keys()


PIECES = [
    *MODULE.split(),
    *("\n", "\n\n", "\n7. ", "\n## 8. ", "\n**9** ", "(", ")", "“", '"', "\t", "|", "**", "x"),
    *("0", "999", "99999999", "0d0", "d1000", "9-2", "1d4-9", "1d6x1d6", "hp 0", "hp 999", "½"),
    *("a", "each", "king", "giant", "İ", "ß", "é" * 600, "or die", "1 in 6", "+5", "0 gp"),
]


@given(st.lists(st.tuples(st.integers(0, 1500), st.lists(st.sampled_from(PIECES), max_size=6))))
def test_a_mangled_module_is_read_or_refused_and_whatever_is_read_can_be_saved(catalog, edits):
    text = MODULE
    for place, words in edits:
        text = f"{text[:place]} {' '.join(words)} {text[place + len(words) :]}"
    batch = read_paste(text)
    assert batch.imported_entries or batch.problems
    arriving = {each.entry.id for each in batch.imported_entries}
    for each in batch.imported_entries:
        document = validated(each.entry.document)
        if isinstance(document, Adventure):
            assert all(it in arriving or catalog.find_document(it) for it in links(document))


def test_a_monster_that_a_room_needs_cannot_be_left_out(workspace):
    plan = Import(workspace, read_paste(MODULE))
    plan.candidates[1].choice = "skip"
    with pytest.raises(WildshiftError, match='"The Drowned Mill" needs "Silt Man"'):
        plan.carry_out()


@pytest.mark.parametrize(
    "text",
    [
        "Grobs live here.",
        "A fat snarlwort crouches behind the door.",
        "In the corner, some quillings are eating.",
        "A Vorrow sits on the throne.",
        "This is the lair of a mudgeon.",
        "Monster: thrum.",
    ],
)
def test_an_unknown_monster_with_no_count_is_listed(text):
    room = room_with(text)
    assert (foes_of(room), room.stop.unplayed) == ("", (f"Perhaps a monster: {text}",))


@pytest.mark.parametrize(
    "text",
    [
        "A lamp sits on the table.",
        "Nothing lives here.",
        "Vines crawl up the wall.",
        "A bird nest fills the flue.",
        "Monsters: none.",
        "3 orcs live here.",
    ],
)
def test_scenery_and_known_foes_are_not_listed_as_unknown_monsters(text):
    assert room_with(text).unplayed == ()


@pytest.mark.parametrize(
    ("text", "harms"),
    [
        (
            "A covered pit (1d6 damage). The chest is trapped. Save vs. poison or die.",
            [("d6", False), ("", True)],
        ),
        ("A tripwire rings a bell. The lid is also trapped.", [("", False), ("", False)]),
        ("A dart trap does 1d4 damage. The trap resets itself.", [("d4", False)]),
        ("A tripwire does 1d4 damage. A thief may also see the tripwire.", [("d4", False)]),
        ("A dart trap does 1d4 damage. Coins roll into 35: Blade Trap.", [("d4", False)]),
        ("The door is trapped. A poison needle: save or die.", [("", True)]),
    ],
)
def test_each_of_a_rooms_traps_is_read_once(text, harms):
    room = room_with(text)
    assert ([(it.damage, it.kills) for it in room.stop.traps], room.unplayed) == (harms, ())


def test_traps_past_the_most_that_a_room_holds_are_listed():
    stop = room_with(" ".join(f"A dart trap does {n}d4 damage." for n in range(1, 12))).stop
    assert (len(stop.traps), stop.unplayed) == (10, ("A dart trap does 11d4 damage.",))


def test_dice_times_dice_are_marked_as_a_guess():
    warning = "Dice can't be multiplied by dice, so 1d6x1d6 is taken as d6x3."
    (foe,) = room_with("1d6x1d6 goblins camp here.").foes
    assert (foe.count, foe.doubt) == ("d6x3", warning)
    key = key_of(MODULE.replace("A cold draught", "1d6x1d6 goblins"))
    assert any(warning in str(guess) for guess in key.guesses)


@pytest.mark.parametrize(
    ("style", "keys"),
    [
        ("{roman}. {name}. {text}", "I II III IV V"),
        ("## {roman} – {name}\n{text}", "I II III IV V"),
        ("Room {roman}: {name}\n{text}", "I II III IV V"),
        ("{letter}) {name}. {text}", "a b c d e"),
        ("**{letter}. {name}**\n{text}\n", "a b c d e"),
        ("{name} ({n})\n{text}\n", "1 2 3 4 5"),
        ("{name} ({n}): {text}", "1 2 3 4 5"),
        ("### {name} (Room {n})\n{text}", "1 2 3 4 5"),
        ("{n}\n{name}\n{text}\n", "1 2 3 4 5"),
        ("{n}.\n\n{name}\n{text}\n", "1 2 3 4 5"),
        ("## {n}\n**{name}**\n{text}\n", "1 2 3 4 5"),
    ],
)
def test_rooms_with_rarer_keys_have_their_names_and_text(style, keys):
    written = [tuple(it.split(". ")) for it in (*ROOMS, "Well. It is dry.", "Crypt. Only dust.")]
    numerals = ("I", "II", "III", "IV", "V")
    lines = (
        style.format(n=n + 1, roman=numerals[n], letter="abcde"[n], name=name, text=text)
        for n, (name, text) in enumerate(written)
    )
    rooms = key_of("\n".join(lines)).rooms
    assert " ".join(room.key for room in rooms) == keys
    assert [(room.name, room.text) for room in rooms] == written
    assert list(map(foes_of, rooms)) == ["", "3 orc", "", "", ""]


@pytest.mark.parametrize("style", ["{n}\n{name}", "{name} ({n})", "## {roman}. {name}"])
def test_a_bestiary_with_page_numbers_counts_or_chapters_is_no_adventure(style):
    text = "\n".join(
        style.format(n=n, roman="I" * n, name=name)
        + "\nAC 7, HD 2, Att 1 × bite (1d6), ML 8\nIt makes its lair in a cave.\n"
        for n, name in enumerate(("Newt", "Grob", "Thrum"), start=1)
    )
    assert [each.key for each in read_paste(text).imported_entries] == [None] * 3
