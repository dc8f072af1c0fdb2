"""An ability is read alike, however the block is laid out."""

import textwrap

import pytest

from pasting import read_all, read_one
from wildshift.exchange.importers.abilities.headings import named_parts
from wildshift.exchange.sheets.mechanics import describe_special

BLOCK = "Newt\nAC 7, HD 4, Att 1 × bite (1d6 + poison) or 1 × breath, ML 8, XP 125"
LOOKS = "Sleek, spotted beasts of the deep fens. Haunt old wells."
ABILITIES = {
    "Initiative": "Always loses (no roll).",
    "Harm flying creatures": "Deals an extra 1d4 damage.",
    "Breath weapon": "A 30' cone of fire. Can be used twice a day. The flames: 2d6 damage.",
    "Poison": "Very slow. Whoever is bitten dies in 1d6 turns (save versus poison).",
    "Surprise": "On a 1–4, among reeds.",
    "Spell immunity": "Unaffected by sleep and charm.",
    "Weapons": "Nets and sticks.",
    "Escort": "Two lads walk beside it. AC 4 [15], with slings.",
    "Treasure": "Sunk in the mud of its pool.",
}


def written(form, between="\n", width=1_000):
    entries = (form.format(name, text) for name, text in ABILITIES.items())
    return between.join(textwrap.fill(each, width) for each in entries)


LAYOUTS = {
    "bullets": f"{BLOCK}\n\n{LOOKS}\n\n{written('- **{}:** {}')}",
    "wrapped bullets": f"{BLOCK}\n\n{LOOKS}\n\n{written('▶ {}: {}', width=45)}",
    "bold with stops": f"{BLOCK}\n\n{LOOKS}\n\n{written('**{}.** {}')}",
    "run on": f"{BLOCK}\n\n{LOOKS} {written('{}. {}', ' ')}",
    "one paragraph": f"{BLOCK}. {LOOKS} {written('{}: {}', ' ')}",
    "special field": f"{BLOCK}\nSpecial: {written('{}: {}', ' ')}\n\n{LOOKS}",
}


def played(who):
    return [describe_special(each) for each in who.traits if each.use != "text"]


def newt(prose):
    return read_one(f"Newt\nAC 7, HD 4, Att 1 × bite (1d6), ML 8\n\n{prose}")[0]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_one_creature_with_the_same_specials(layout):
    assert len(read_all(LAYOUTS[layout])) == 1
    who = read_one(LAYOUTS[layout])[0]
    specials = {each.name: describe_special(each) for each in who.traits if each.use != "text"}
    assert specials.keys() == {*list(ABILITIES)[:4], "Spell immunity"}
    assert specials["Initiative"] == "Acts last."
    assert "(only flying): 1d4" in specials["Harm flying creatures"]
    assert specials["Breath weapon"].startswith("2 a fight")
    assert "within 30': 2d6 fire damage" in specials["Breath weapon"]
    assert "doomed" in specials["Poison"]
    assert (who.surprises, who.xp) == (4, 125)


@pytest.mark.parametrize(
    "text",
    [
        "Haunt old wells. Its bite is deadly.",
        "Horns deal double damage. It fears fire.",
        "Immune to fire. Never sleeps.",
        "It spits. Save negates. Range: 10'.",
    ],
)
def test_a_short_sentence_is_no_heading(text):
    assert named_parts(text) == [("", text)]


def test_a_plus_that_starts_a_wrapped_line_is_no_bullet():
    who = read_one("Newt\nAC 7, HD 4, Att 1 × bite (1d6\n+ poison), MV 90', ML 8")[0]
    assert (who.morale, [each.name for each in who.traits]) == (8, ["Poison"])


def test_a_disease_kills_by_both_of_its_chances_and_the_sickness_is_listed():
    who = newt(
        "Fever: Its bite has a 1-in-2 chance of passing on a disease (save vs poison). "
        "There is a 20% chance of dying of it."
    )
    assert played(who) == [
        "On a hit with Bite, 10% of the time: its victim (living only): doomed to die after the "
        "fight; a save against death avoids it."
    ]
    assert who.traits[-1].name == "Fever (in part)"


@pytest.mark.parametrize("prose", ["Teleport: Twice a day.", "It can teleport twice per day."])
def test_a_spell_that_is_named_with_its_uses_is_cast(prose):
    who = newt(prose)
    assert [each.endswith("teleport") for each in who.spells] == [True, True]
    assert who.traits == ()


@pytest.mark.parametrize(
    "prose",
    [
        "It comes up for breath once an hour.",
        "Blood drain: It sips blood from a sleeping victim. The drained wake if they save.",
    ],
)
def test_what_it_cannot_do_in_a_fight_is_not_played(prose):
    assert played(newt(prose)) == []


@pytest.mark.parametrize(
    ("name", "harmless", "dangerous"),
    [
        ("Lair", "A damp hollow.", "Full of spores that choke intruders."),
        ("Gliding", "From tree to tree.", "Slams into foes from above."),
        ("Camouflage", "Looks like dead leaves.", "Cannot be targeted while still."),
        ("If slain", "Returns to its home plane.", "Returns to its true form and fights on."),
    ],
)
def test_a_mild_name_hides_no_danger(name, harmless, dangerous):
    assert newt(f"- **{name}:** {harmless}").traits == ()
    assert [each.name for each in newt(f"- **{name}:** {dangerous}").traits] == [name]


def test_a_sentence_that_is_partly_played_is_listed_under_the_name_of_what_is_played():
    who = newt("Anyone bitten must save or be paralysed, and is cursed to grow a tail.")
    assert [each.name for each in who.traits] == ["Paralysis", "Paralysis (in part)"]
