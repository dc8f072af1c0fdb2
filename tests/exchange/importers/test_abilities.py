"""Abilities are read from labels and prose. Each is played or listed, and none is invented."""

import pytest

from makers import CATALOG, creature, lineup
from pasting import read_all, read_one
from wildshift.exchange.sheets.mechanics import describe_special
from wildshift.rules.fantasy.speeds import speeds_in

ROUTINE = "2 × claw (1d4), 1 × bite (1d6)"
BITE = "On a hit with Bite: its victim (living only): "
BLOW = "On a hit with any melee attack: "
AVOIDS = "; a save against {} avoids it."


def newt(prose="", attacks=ROUTINE):
    return read_one(f"## Newt\nAC 7, HD 4, Att {attacks}, ML 8\n\n{prose}")[0]


def played(who):
    return [describe_special(each) for each in who.traits if each.use != "text"]


def listed(who):
    return list(lineup(creature(), who).profiles[-1].line.unplayed)


ON_A_HIT = {
    "Anyone bitten must save vs. poison or die.": BITE + "dead" + AVOIDS.format("death"),
    "Its bite is venomous. Victims must save or die in 1d4 turns.": BITE
    + "doomed to die after the fight"
    + AVOIDS.format("death"),
    "Its bite has a mild venom: save at +2 or take an extra 1d6 damage.": BITE
    + "1d6 poison damage"
    + AVOIDS.format("death at +2"),
    "The bite does 1d6 and the victim must save or be paralyzed for 1d4 rounds.": BITE
    + "held; it lasts 1d4 rounds"
    + AVOIDS.format("paralysis"),
    "Those hit by its claws must save or be paralysed; elves are immune to this.": (
        "On a hit with Claw: its victim (living only; never elf): held" + AVOIDS.format("paralysis")
    ),
    "The victim of a bite loses two levels.": BITE + "drains 2 levels.",
    "Each hit saps one point of Strength.": BLOW + "its victim (living only): drains 1 Strength.",
    "Its touch turns flesh to stone.": BLOW + "petrified" + AVOIDS.format("paralysis"),
    "Its bite does 1d6 damage, and the victim must save vs poison or die.": BITE
    + "dead"
    + AVOIDS.format("death"),
    "On a roll of 18+ with its claws, it hugs for 2d6 more.": (
        "On a hit with Claw, if it rolls 18 or more: 2d6 crushing damage."
    ),
    "It gets a +2 bonus to its bite attack if a claw hits.": (
        "On a hit with Claw: the user: +2 to hit; it lasts 1 round."
    ),
    "If both claws hit, it hugs for 2d6 more.": (
        "On 2 hits in a round with Claw: 2d6 crushing damage."
    ),
    "After a bite it coils round and squeezes for 2-8 points each round.": (
        "On a hit with Bite: holds, for 2d4 damage a round."
    ),
    "It latches on with its bite and drinks 1d4 hp a round until it is killed.": (
        "On a hit with Bite: holds, for 1d4 damage a round, making no attacks meanwhile, "
        "with no escape."
    ),
    "On a natural 19 its prey is swallowed, and takes 1d8 damage a round.": (
        "On a hit with any melee attack, if it rolls 19 or more: its victim (never large): "
        "swallows, for 1d8 damage a round."
    ),
}
AT_A_DISTANCE = {
    "It breathes a line of frost 40 feet long for 3d6 damage. It can do so twice a day.": (
        "2 a fight, 50% of the time after the first: 1d4 foes within 40': 3d6 cold damage; "
        "it catches friends in melee with them; a save against breath halves it."
    ),
    "Anyone who meets its gaze must save or be turned to stone.": (
        "A gaze, each round, unless they look away: its foes: petrified"
        + AVOIDS.format("paralysis")
    ),
    "Its song charms anyone who fails a save vs. spells.": (
        "An aura, once for each foe: its foes (living only): charmed" + AVOIDS.format("spells")
    ),
    "Its stench fouls the air within 10': foes must save vs poison or take −2 to hit.": (
        "An aura, once for each foe: its foes within 10' (living only): −2 to hit"
        + AVOIDS.format("death")
    ),
    "Anyone who strikes it takes 1d4 lightning damage.": (
        "When struck: its attacker: 1d4 lightning damage."
    ),
    "When slain it bursts, for 2d6 fire damage to all within 15' (save vs breath for half).": (
        "When it is killed: its foes within 15': 2d6 fire damage; a save against breath halves it."
    ),
    "It can call 1d3 ogres, which arrive in 1d4 rounds.": (
        "1 a fight: summons 1d3 × Ogre (HD 4+1, AC 5 [14], damage 1d10) after 1d4 rounds."
    ),
    "It can spit acid 30', for 2d4 damage on a successful hit.": (
        "At will, 50% of the time: 1 foe within 30': 2d4 acid damage; it must hit."
    ),
    "It does double damage on a charge.": "After a charge of 60' or more: 2 times the damage.",
}
NEEDS_SILVER = "No damage from weapons neither silver nor magic."
ALWAYS = {
    "Only magic weapons can harm it.": "No damage from mundane weapons.",
    "A +1 or better weapon is needed to hit it.": "No damage from mundane weapons.",
    "It can be struck only by silver or enchanted weapons.": NEEDS_SILVER,
    "Ordinary blades cannot hurt it, though silver can.": NEEDS_SILVER,
    "It is immune to normal weapons. Only silver or magic harms it.": NEEDS_SILVER,
    "It is immune to poison and paralysis.": "No damage from poison, can't be held.",
    "It cannot be charmed or put to sleep.": "Can't be charmed, can't be put to sleep.",
    "Blunt weapons do only half damage, and fire does double damage.": (
        "Half damage from blunt weapons, double damage from fire."
    ),
    "It heals 2 hit points each round.": "Regains 2 hit points a round.",
    "It always wins initiative.": "Acts first.",
    "It regains 2d4 hp on its turn.": "Regains 5 hit points a round.",
    "It has 25% magic resistance.": "Stops any spell that would affect it, 25% of the time.",
    "It takes 1 extra damage from fire.": "1 more damage from fire.",
}


@pytest.mark.parametrize(("prose", "does"), (ON_A_HIT | AT_A_DISTANCE | ALWAYS).items())
@pytest.mark.parametrize(
    "form", ["{}", "* **Knack:** {}", "Knack: {}", "Shy and damp. {} It hums."]
)
def test_a_sentence_is_played_however_it_is_set_out(prose, does, form):
    who = newt(form.format(prose))
    assert (played(who), listed(who)) == ([does], [])


@pytest.mark.parametrize(
    "prose",
    [
        "Its bite is not poisonous.",
        "Unlike its cousins it has no breath weapon, and does not regenerate.",
        "Despite the name, its gaze does not petrify.",
        "It is not immune to fire.",
        "It has lost its venom.",
        "It lives in a drain, swallows rats whole, and has a charming smile.",
        "It hunts poisonous frogs, and sleeps on a petrified log.",
        "Its breath smells of fish. It attacks with its claws, and flees when hurt.",
        "Its claws do 1d4 damage each.",
        "Its howl carries for miles, and it attacks anyone who enters.",
        "It lives for ever, barring disease.",
        "Wants: to petrify its rivals",
        "It fears the undead, and those it kills rise as undead.",
        "It looks like a venomous snake.",
        "It can hold its breath for an hour.",
        "S +2, D -1, C +0, I -3, W +1, Ch -2",
        "The needle in the lock is poisoned: save or die.",
        "* **Lair:** A hollow under a bank.\n* **Leader:** The largest has +1 to damage.",
    ],
)
def test_no_danger_is_invented(prose):
    who = newt(prose)
    assert (who.traits, who.spells, who.nature) == ((), (), "living")
    assert prose.split()[-1] in f"{who.notes} {who.printed}"


@pytest.mark.parametrize(
    "prose",
    [
        "Each hit ages the victim ten years.",
        "Anyone it touches must save vs spells or be sent to the moon.",
        "Its bite is venomous: save or itch for a week.",
        "Its poison causes a rash.",
        "Its hum ages listeners.",
        "Victims lose their voices.",
        "Arrows turn aside before they reach it.",
        "Those it touches shrink.",
        "Its bite can do 3d6 damage.",
        "Its bite regenerates the same number of hit points.",
        "Its touch withers wood and bone.",
        "It is immune to most spells.",
        "A bitten foe must save or lose 1d4 Stamina.",
        "Newts that regenerate are also known to exist.",
        "It does double damage against sleeping victims.",
        "Spits teeth when cornered.",
        "Cornered, it tears the arms off its foes.",
        "Villagers say that its stare can turn a man to stone.",
        "The chief's bite is poisonous (save or die).",
        "If it sees its own reflection, it must save or be petrified.",
        "It breathes fire for 999d999 damage (save or be sorry).",
    ],
)
def test_a_danger_that_is_not_understood_is_listed_by_the_forecast(prose):
    who = newt(prose)
    (name,) = listed(who)
    assert (played(who), who.traits[0].text or f"{name}.") == ([], prose)
    assert prose.startswith(name.removesuffix("…"))


def test_the_part_that_is_not_understood_is_listed_beside_the_part_that_is():
    who = newt("* **Ward:** Immune to cold and to bad news.\n* **Pluck:** Victims lose a hat.")
    assert (played(who), listed(who)) == (["No damage from cold."], ["Ward (in part)", "Pluck"])


def test_several_abilities_in_one_paragraph():
    who = newt("Only magic can hurt it, and each hit drains a level. It regenerates 1 hp a round.")
    assert sorted(played(who)) == [
        "No damage from mundane weapons.",
        BLOW + "its victim (living only): drains 1 level.",
        "Regains 1 hit point a round.",
    ]


@pytest.mark.parametrize(
    ("more", "does"),
    [
        ("", "dead"),
        ("* Poison: Save or doze off and sleep for an hour. It never kills.", "asleep"),
        ("Venom. A failed DC 9 CON check costs 1d2 more HP.", "1d2 poison damage"),
        ("Special: non-lethal poison", None),
        ("Poison: Save or turn blue.", None),
    ],
)
@pytest.mark.parametrize("word", ["poison", "venom"])
def test_a_poison_does_what_the_text_says(word, more, does):
    who = newt(more, f"1 × bite (1d3 + {word}), 1 × kick (1d4)")
    assert played(who) == ([BITE + does + AVOIDS.format("death")] if does else [])
    assert len(listed(who)) == (does is None)


def test_what_is_assumed_is_a_guess():
    _, guesses = read_one(
        "Newt: AC 7, HD 4, Att bite (1d3 + venom) or breath; Special: regenerates"
    )
    assert sorted(guesses) == [
        'Special: "Breath" is taken as damage equal to its hit points.',
        'Special: "Regenerates" is taken as 3 hit points a round.',
        'Special: "Venom" is taken as save or die.',
    ]


def test_words_after_all_the_damage_go_with_every_attack():
    who, _ = read_one(
        "Newt: AC 7, HD 2, #At 2 hooks, 1 jaw, Dam 1d6, 1d3, all plus paralysis, ML 9"
    )
    assert [(each.name, each.attack) for each in who.traits] == [
        ("Paralysis", "Hooks"),
        ("Paralysis", "Jaw"),
    ]


@pytest.mark.parametrize("effect", ["energy drain", "attach", "rusts metal", "steals a tooth"])
def test_an_attack_with_only_an_effect_does_no_damage(effect):
    who = newt(attacks=f"1 × touch ({effect})")
    assert [each.damage for each in who.attacks] == ["0"]
    assert [each.name.lower() for each in who.traits] == [effect]


def test_a_gaze_or_breath_among_the_attacks_is_not_a_blow():
    who = newt(
        "* **Breath:** A cone of fire, once a day.",
        "1 × bite (1d6 + petrification), 1 × gaze (petrification) or 1 × breath (4d4)",
    )
    assert [each.name for each in who.attacks] == ["Bite"]
    assert sorted(each.use for each in who.traits) == ["action", "gaze", "hit"]
    assert any("1 a fight" in each and "4d4 fire" in each for each in played(who))


@pytest.mark.parametrize(
    "prose", ["Undead.", "**Undead:** It is quiet.", "It is an undead thing.", "It can be turned."]
)
def test_being_undead(prose):
    who = newt(prose)
    assert (who.nature, listed(who)) == ("undead", [])


def test_movement_surprise_and_range():
    who = newt(
        "It can fly at 180'. It surprises on 1–4.\n\n* **Quills:** 90' range. 12 in total.",
        "1 × bite (1d6) or 3 × thrown quill (1d4)",
    )
    assert (speeds_in(who.move).flies, speeds_in(who.move).best, who.surprises) == (True, 180, 4)
    assert (who.attacks[1].range, who.attacks[1].volleys, who.traits) == (90, 4, ())


@pytest.mark.parametrize(
    "prose",
    [
        "Spells: Sleep, Magic Missile (x2), Fireball.",
        "Spells: 1st: sleep, magic missile ×2; 3rd: fire ball",
        "She can cast sleep, magic missile twice a day and fireball.",
        "* **Spells:**\n* Level 1: sleep, 2 magic missiles\n* Level 3: fireball",
    ],
)
def test_spells_by_name(prose):
    who = newt(prose)
    names = ["sleep", "magic-missile", "magic-missile", "fire-ball"]
    assert (list(who.spells), listed(who)) == ([f"spell/{each}" for each in names], [])


@pytest.mark.parametrize("lead", ["Spells: ", "It can cast "])
def test_every_built_in_spell_is_known_by_its_name(lead):
    for spell_id, name in CATALOG.names("spell").items():
        who = newt(f"{lead}{name}, Web. It is immune to acid.")
        assert (who.spells, played(who)) == ((spell_id, "spell/web"), ["No damage from acid."])
        assert len(who.traits) == 1


def test_spells_that_are_not_known_or_not_named_are_listed():
    assert listed(newt("Spells: sleep, turnip storm")) == ["Spells: turnip storm"]
    priest = newt("It casts spells as a 4th-level cleric.")
    assert (len(priest.spells), listed(priest)) == (3, ["Its own choice of spells"])


@pytest.mark.parametrize(
    "prose",
    [
        "It cannot cast sleep.",
        "Immune to spells of the mind (e.g. charm person, sleep).",
        "It ignores some spells, light, darkness and sleep among them.",
        "Spells such as shield, sleep or web do not work on it.",
        "If anyone casts light, it flees.",
        "Spell immunity: Sleep, web.",
    ],
)
def test_a_spell_that_is_only_mentioned_is_not_cast(prose):
    assert newt(prose).spells == ()


def test_words_after_the_last_figure_are_read():
    who, _ = read_one(
        "Newt: AC 7 (silver to hit), HD 2, Att bite (1d6), ML 12, undead, poison bite"
    )
    assert (who.nature, played(who)) == (
        "undead",
        [NEEDS_SILVER, BITE + "dead" + AVOIDS.format("death")],
    )


def test_a_short_first_sentence_is_not_lost_as_the_name_of_the_next():
    assert sorted(played(newt("Regenerates 2. Immune to fire."))) == [
        "No damage from fire.",
        "Regains 2 hit points a round.",
    ]


def test_a_list_of_specials_keeps_its_lists_together():
    (who,) = read_all(
        "Newt: AC 7, HD 2; Special: immune to fire, cold and acid, hums, regenerates 2"
    )
    assert played(who) == ["No damage from fire, cold or acid.", "Regains 2 hit points a round."]
    assert listed(who) == ["Hums"]


def test_an_ability_named_like_a_field_does_not_replace_the_field():
    who = newt("Morale: It never checks morale in water.\nInitiative: Always loses it, being slow.")
    assert (who.morale, played(who)) == (8, ["Fearless.", "Acts last."])


def test_traits_in_an_obsidian_block():
    who, _ = read_one(
        "```statblock\nname: Newt\nac: 4\nhit_dice: 5\nattack: bite 1d6\ntraits:\n"
        '  - name: Mending\n    desc: "It heals 2 hp a round."\n'
        "  - name: Hide\n    desc: >\n      Immune to fire\n      and cold.\n```"
    )
    assert [each.name for each in who.traits] == ["Mending", "Hide"]
    assert played(who) == ["Regains 2 hit points a round.", "No damage from fire or cold."]


def test_a_star_by_the_hit_dice_is_listed_if_no_ability_is_found():
    who, _ = read_one("Newt: AC 7, HD 2*, Att bite (1d6)\n\nFew last the night.")
    assert listed(who) == ["A special ability that wasn't read"]


def test_a_description_too_long_to_search_says_so():
    assert listed(newt("It hums. " * 400)) == ["The rest of its description"]


@pytest.mark.parametrize(
    "danger",
    [
        "Swords stick fast in its tar.",
        "Its sweat eats through leather in moments.",
        "It lays its eggs under the skin of the fallen.",
        "It plucks the shield from a warrior's arm.",
        "It buries intruders under a slide of gravel.",
        "It lives in wells, but pulls travellers in after it.",
    ],
)
def test_what_it_does_to_people_or_their_gear_is_listed(danger):
    who = newt(danger)
    assert (played(who), len(listed(who))) == ([], 1)


@pytest.mark.parametrize(
    "flavour",
    [
        "They carry crude spears and wear hide armour.",
        "They trade furs with travellers on the north road.",
        "It avoids people whenever it can.",
        "Its skin is the colour of old leather.",
        "Wizards prize its horn.",
        "A person killed by it becomes a newt.",
        "Stocky river folk, cousins of dwarves.",
        "Gaunt, grey humanoids with long arms.",
        "Magical beasts that guard the towers of wizards.",
        "Corpses of sailors, animated by the tide.",
        "The GM should give each a name.",
        "* **Swimming:** Strong swimmers.",
        "* **Territorial:** Defend their pools from all intruders.",
    ],
)
def test_looks_and_habits_that_speak_of_people_or_gear_are_not_listed(flavour):
    assert newt(flavour).traits == ()


@pytest.mark.parametrize(
    "danger", ["Volatile: Bursts into flame when struck.", "Voice: Listeners forget their names."]
)
def test_a_harmless_name_does_not_hide_a_danger(danger):
    assert listed(newt(f"* {danger}")) == [danger.partition(":")[0]]


def test_echolocation_finds_the_invisible():
    who = newt("* Echolocation: Needs no light. Blinded by magical silence.")
    assert (played(who), listed(who)) == (["Sees the invisible."], ["Echolocation (in part)"])


def test_two_attacks_in_one_sentence_keep_their_own_triggers():
    who = newt("Its gaze turns foes to stone, and its bite is poisonous (save or die).")
    assert played(who) == [
        "A gaze, each round, unless they look away: its foes: petrified"
        + AVOIDS.format("paralysis"),
        BITE + "dead" + AVOIDS.format("death"),
    ]


def test_an_ability_that_is_told_twice_is_played_once():
    who = newt(
        "Its bite kills: save vs poison or die.\n\nAnyone bitten must save vs poison or die."
    )
    assert played(who) == [BITE + "dead" + AVOIDS.format("death")]


def test_a_word_beside_an_attack_gives_way_to_the_penalty_that_explains_it():
    who = newt("* **Wings:** Spread confusion: victims are at -2 to hit.", "1 × wings (confusion)")
    assert played(who) == ["On a hit with Wings: −2 to hit."]


def test_words_in_the_damage_field_go_to_the_attack_that_they_name():
    who, _ = read_one(
        "Newt\nAC: 7\nHD: 4\nAttacks: 1 gore or 1 breath\nDamage: 2d6 gore, sleep breath"
    )
    assert [(each.name, each.use) for each in who.traits] == [("Sleep breath", "action")]


def test_damage_for_each_hit_die():
    (breath,) = newt("Its fiery breath does 1d6 damage per hit die.").traits
    assert (breath.mechanics.effects[0].dice, breath.mechanics.effects[0].times) == ("1d6", "level")


@pytest.mark.parametrize(
    ("prose", "does"),
    [
        ("Its morale is 10 in packs of 4 or more.", "in a group of 4 or more: +2 to morale."),
        ("* Fear of fire: Morale 6 when attacked with fire.", "by fire: the user: −2 to morale."),
        ("It flees from fire.", "When struck by fire: the user: leaves the fight."),
    ],
)
def test_what_changes_its_morale(prose, does):
    (description,) = played(newt(prose))
    assert description.endswith(does)


@pytest.mark.parametrize("words", ["a 4th-level cleric", "Cleric 4", "C4"])
def test_saves_in_prose(words):
    who = newt(f"It saves as {words}.")
    assert (who.saves, who.traits) == ((11, 12, 14, 16, 15), ())


def test_a_speed_by_the_round_and_lurking():
    who = newt("It crawls 20' per round. It drops on prey from the roof.")
    assert (who.move, who.lurks, who.traits) == ("60'", True, ())


def test_spells_by_the_number_at_each_level():
    who = newt("It casts clerical spells (2/1/2).")
    assert (len(who.spells), listed(who)) == (5, ["Its own choice of spells"])
    named = newt("It casts spells (1/1). Its spells might be: level 1: Sleep; level 2: Web.")
    assert (named.spells, listed(named)) == (("spell/sleep", "spell/web"), [])


def test_a_remark_on_its_weapons_does_not_replace_its_attacks():
    who = newt("Weapons: Clubs made from stalactites.")
    assert [each.damage for each in who.attacks] == ["1d4", "1d6"]
