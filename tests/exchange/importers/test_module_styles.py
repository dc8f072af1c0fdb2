"""The house styles that modules are written in, and the dangers that are only listed."""

import pytest

from module_keys import foes_of, key_of, room_with


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("A family of giant rats nests in the sacks.", "d4 giant rat"),
        ("A patch of green slime is on the lintel.", "1 green slime"),
        ("Here's the owlbear.", "1 owlbear"),
        ("The other ogre is scrubbing a pot.", "1 ogre"),
        ("Stirges! Seven of them.", "7 stirge"),
        ("The Widow (as wraith).", "1 wraith"),
        ("4 statues (treat as gargoyles).", "4 gargoyle"),
        ("3 cultists (as bandits) sing.", "3 bandit"),
        ("2d4 bandits + leader.", "1 bandit leader, 2d4 bandit"),
        ("5 orcs and an orc sergeant guard the room.", "1 orc sergeant, 5 orc"),
        ("3 Toad-Men.", "3 toad-man"),
        ("Two bandits and a bloodhound.", "1 bloodhound, 2 bandit"),
        ("2 half-ogres wrestle an ogre.", "1 ogre, 2 half-ogre"),
        ("A dire boar roots here.", "1 dire boar"),
        ("A giant 3 headed troll waits.", "1 troll"),
        ("A giant stone head lies here.", ""),
        ("Three orcs hide in the loft while three orcs bar the door.", "3 orc, 3 orc"),
        ("Encounter: Beetles, Oil (7)", "7 oil beetle"),
        ("The mud hides six (6) zombies: AC 8; HD 2; #AT 1; D 1-8.", "6 zombie"),
        ("There are 2 GHOULS here (AC 6; HD 2; #AT 1; D 1-6).", "2 ghoul"),
        ("The chief keeps a brace of dire wolves.", "2 dire wolf"),
        ("Eight of them, now zombies, lay the table.", "8 zombie"),
        ("Gribbles nest in the rafters. There are 2d6 of them.", "2d6 gribble"),
        ("Harpies, two, squabble over a boot.", "2 harpy"),
        ("Stirge nest: 3d4 by day.", "3d4 stirge"),
        ("2d6 lg. wolves + 1 wererat.", "1 wererat, 2d6 wolf"),
        ("Wolves (3), goblin handler", "1 goblin, 3 wolf"),
        ("An ogre mercenary sits here.", "1 ogre"),
        ("Skerrows (3) wait underneath.", "3 skerrow"),
        ("The **basilisk** lies coiled about a post.", "1 basilisk"),
        ("A spider hangs across the ceiling (AC 6, HD 3, bite 2d6).", "1 spider"),
        ("This was the home of a medusa.", ""),
        ("A gargoyle used to guard this place.", ""),
        ("Hides of bears, boars and one manticore hang on racks.", ""),
        ("Shackled here are three gnolls.", ""),
        ("Tapestries of a hunt, with hounds pulling down a centaur.", ""),
        ("There are bunks for twelve goblins.", ""),
        ("Four beheaded and badly burnt orcs.", ""),
        ("Bats roost overhead.", ""),
        ("Anyone who is not an orc will gag.", ""),
        ("The ogre in area 3 may hear. A bell wakes the ogre.", ""),
    ],
)
def test_who_is_in_a_room(text, foes):
    assert foes_of(room_with(text)) == foes


@pytest.mark.parametrize(
    ("name", "text", "foes"),
    [
        ("Minotaur", "Asleep, and snoring.", "1 minotaur"),
        ("Ogre Lair", "The ogre keeps it tidy.", "1 ogre"),
        ("Goblin Kitchen", "The goblin cooking pot is cold.", ""),
    ],
)
def test_a_room_that_is_named_for_a_monster(name, text, foes):
    assert foes_of(room_with(text, name=name)) == foes


@pytest.mark.parametrize(
    "text",
    [
        "Bog lanterns (drifting, hostile).",
        "Vashti is also here.",
        "Oskar the foreman (F3, chain, axe) counts coin.",
        "The furniture will attack.",
        "Two stone gargoyles leer down.",
    ],
)
def test_what_may_be_a_foe_is_listed_and_marks_its_room(text):
    room = room_with(text)
    assert (foes_of(room), room.doubts) == ("", [f"Not simulated: Perhaps a monster: {text}"])


@pytest.mark.parametrize(
    "text",
    [
        "Drinking heals 1d4 hp.",
        "Nothing will attack them here.",
        "A book about vampires.",
        "Frescoes (ogres at a feast).",
    ],
)
def test_what_is_no_foe_is_not_listed(text):
    assert room_with(text).doubts == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("A long corridor leads to the north.", "Long corridor"),
        ("A damp, mouldy curtain in two halves.", "Mouldy curtain"),
        ("With the exception of a spit, it is bare.", "With the exception…"),
    ],
)
def test_a_room_with_no_name_is_named_for_its_first_words(text, name):
    assert (
        key_of(f"1. Gate. A door.\n2. {text} It is cold.\n3. Hall. 3 orcs.").rooms[1].name == name
    )


def test_a_maps_labels_and_a_texts_inline_tags_are_left_out():
    room = room_with("It is <u>worth</u>\n500\ngp to a sage.\n\n5\n6\n\n7 8\n\nA door.")
    assert room.text.split() == ["It", "is", "worth", "500", "gp", "to", "a", "sage.", "A", "door."]


def test_a_fate_with_no_figures_is_listed():
    text = "Anyone who lingers is slowly turned to stone."
    assert room_with(text).unplayed == (text,)


def test_a_block_that_follows_its_description_is_named_by_its_heading():
    text = "### 5 Brine Monks\nCorpses in wet habits. They sing all day. AC 8, HD 2, Att 1d8"
    assert foes_of(room_with(text)) == "5 brine monk"


def test_one_who_means_no_harm_is_listed_and_offered_but_not_fought():
    room = room_with("A medusa lives here. She is not hostile.")
    assert [(foe.name, foe.kept) for foe in room.foes] == [("Medusa", False)]
    assert room.unplayed == ("Medusa, who needn't be fought: She is not hostile.",)
    assert foes_of(room_with("A medusa lives here. She is friendly until robbed.")) == "1 medusa"


@pytest.mark.parametrize(
    "text",
    ["The lid is shut and trapped.", "A trapped chest.", "The floor gives way under two people."],
)
def test_a_trap_with_no_figures_is_kept_by_its_words(text):
    assert [it.trap.text for it in room_with(text).traps] == [text]


def test_a_count_in_bold_is_not_taken_for_the_next_key():
    rooms = key_of(
        "**1. STAIR:**\n\nA door.\n\n**2. BARRACKS:**\n\nA foul room.\n\n"
        "**3 Goblins:** AC 14, HD 1-1, #At 1, Dam 1d6\n\n**3. LARDER:**\n\nA bare room.\n\n"
        "**4. CELL:**\n\nAn empty cell."
    ).rooms
    assert [(it.name, foes_of(it)) for it in rooms] == [
        ("Stair", ""),
        ("Barracks", "3 goblin"),
        ("Larder", ""),
        ("Cell", ""),
    ]


def test_figures_that_begin_with_initiative_are_neither_danger_nor_treasure():
    room = room_with("Vine horrors (2): Init -2; Atk vine +2 melee (1d4); AC 13; HD 3d6; MV 20'.")
    assert (room.summary, room.unplayed) == ("2 × Vine horror", ())


ARABIC = "**1. Porch.** A door.\n\n**2. Hall.** 3 orcs.\n\n**3. Stair.** It goes down.\n\n"


def test_one_level_may_have_roman_numerals():
    roman = "**I. Landing.** Dust.\n\n**II. Gallery.** A wight.\n\n**III. Crypt.** Empty.\n\n"
    rooms = key_of(ARABIC + roman).rooms
    assert [it.key for it in rooms] == ["1", "2", "3", "I", "II", "III"]
    assert [foes_of(it) for it in rooms if it.foes] == ["3 orc", "1 wight"]


def test_rooms_that_share_a_key_are_named_with_their_level():
    below = "**1. Landing.** Dust.\n\n**2. Crypt.** A wight.\n\n"
    rooms = key_of(f"**LEVEL 1**\n\n{ARABIC}**LEVEL 2**\n\n{below}").rooms
    assert [it.name for it in rooms[1:4]] == ["Hall (Level 1)", "Stair", "Landing (Level 2)"]


def test_chapters_with_roman_numerals_are_no_rooms():
    text = f"**I. The Gate.** Go.\n\n**II. The Tower.** On.\n\n{ARABIC}**III. The Well.** End."
    assert [it.key for it in key_of(text).rooms] == ["1", "2", "3"]
