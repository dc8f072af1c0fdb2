from wildshift.forecast.encounter import DEFAULT_FIGHTS


def result_of(gm, qtbot, name, words):
    qtbot.waitUntil(lambda: words in gm.find(name).text())
    return gm.find(name).text()


def test_balance_finds_a_count_and_the_forecast_agrees(gm, qtbot):
    gm.click("Balance")
    gm.type("Chance wanted", 50)
    gm.choose("Risk", "the party loses")
    result_of(gm, qtbot, "Balance result", "the party loses is")
    curve = gm.find("Risk by count").points
    gm.click("Use this count")
    count = gm.document.foes[1].count
    assert abs(curve[count] - 0.5) == min(abs(risk - 0.5) for risk in curve.values())
    assert abs(gm.forecast().loss - curve[count]) < 0.05


def test_balance_says_when_nothing_can_reach_the_goal(gm):
    gm.click("Balance")
    gm.choose("Risk", "someone is maimed")
    assert "No count reaches" in gm.find("Balance result").text()
    assert not gm.find("Use this count").isEnabled()
    gm.click("Close")
    assert gm.forecast().fights == DEFAULT_FIGHTS


def test_a_proposed_encounter_keeps_the_pinned_foe(gm, qtbot):
    gm.click("Balance")
    gm.tab("Propose encounters")
    gm.choose("Terrain or tag", "Plains")
    gm.click("Pin 1 × Ogre")
    result_of(gm, qtbot, "Proposals", "Using one replaces")
    gm.click("Use these foes")
    ogre, *others = gm.document.foes
    assert (ogre.entry, ogre.pinned) == ("creature/ogre", True)
    assert all("plains" in gm.workspace.library.get_entry(foe.entry).tags for foe in others)
    assert 0.02 < gm.forecast().any_death < 0.2


def test_compare_shows_each_rule_set_as_its_own_forecast_would(gm, qtbot):
    rounds = gm.forecast().rounds
    gm.click("Compare rules")
    gm.click("Feats and mishaps")
    gm.click("One roll")
    qtbot.waitUntil(lambda: "Classic Die shift One roll Verdict" in gm.sheet())
    assert gm.sheet().partition("Rounds ")[2].split()[1] == f"{rounds:.1f}"


def test_a_long_run_can_be_cancelled_and_run_again(gm):
    gm.choose("Number of fights", "1,000,000 fights")
    gm.click("Cancel the run")
    assert "cancelled" in gm.find("Verdict").text()
    gm.click("Run again")
    assert gm.every("Progress")
    gm.choose("Number of fights", f"{DEFAULT_FIGHTS:,} fights")
    assert gm.forecast().fights == DEFAULT_FIGHTS


def test_a_run_that_a_dialog_cuts_short_starts_again_when_it_closes(gm, qtbot):
    gm.choose("Number of fights", "1,000,000 fights")
    verdict = gm.find("Verdict")
    gm.menu("This entry", "Export…")
    assert "cancelled" in verdict.text()
    qtbot.wait(1)
    gm.click("Cancel")
    qtbot.waitUntil(lambda: "cancelled" not in verdict.text())
    assert gm.every("Progress")


def test_a_long_run_shows_figures_before_it_ends(gm, qtbot):
    gm.forecast()
    before = gm.find("Chances").accessibleDescription()
    gm.choose("Number of fights", "1,000,000 fights")
    qtbot.waitUntil(lambda: gm.find("Chances").accessibleDescription() != before)
    assert gm.every("Progress")
    assert "%" in gm.find("Chances").accessibleDescription()


def test_tactics_change_the_odds(gm):
    before = gm.forecast()
    gm.tab("Tactics")
    gm.choose("Party: spells", "Save them")
    thrifty = gm.forecast()
    assert (thrifty.spells_spent, thrifty.win < before.win) == (0, True)
    gm.type("Foes: frontage", 1)
    assert gm.forecast().win > thrifty.win


def test_a_switch_that_cannot_apply_is_disabled_and_says_why(gm):
    gm.open("Die shift")
    assert not gm.find("Crits and fumbles").isEnabled()
    assert "Needs both an attack roll" in gm.find("About Crits and fumbles").text()
    gm.choose("Attacks", "d20 and damage roll")
    gm.choose("Fighter feats", "Force and Finesse")
    assert (gm.workspace.rules.name, gm.workspace.rules.feats) == ("Die shift 2", "force-finesse")
    gm.open("Aggro the Axe")
    assert "Battle axe 1/6 17% never" in gm.sheet()


def test_a_replaced_table_is_checked_and_played(gm):
    gm.open("Feats and mishaps")
    gm.tab("Tables")
    gm.click("Edit")
    assert gm.document.name == "Mishaps 2"
    gm.type("Row text", "Neck: explodes")
    assert "explodes" in gm.find("Table problem").text()
    gm.open("The toll bridge")
    gm.choose("Rule set", "Feats and mishaps 2")
    assert 'table "Mishaps 2": Unknown outcome "explodes"' in gm.find("Verdict").text()
    gm.open("Mishaps 2")
    gm.type("Row text", "Neck: maimed")
    gm.open("The toll bridge")
    own = gm.forecast()
    gm.choose("Rule set", "Feats and mishaps")
    assert own.any_maimed > gm.forecast().any_maimed


def test_a_gms_own_special_is_played(gm):
    before = gm.forecast()
    gm.open("Ogre")
    gm.tab("Special")
    gm.type("Add a special", "something")
    gm.type("Special's name", "Bellow")
    gm.choose("Use", "As an action")
    gm.type("How many", "")
    gm.type("Add an effect", "damage")
    gm.type("Damage dice", "10d6")
    assert "All foes: 10d6 magic damage".lower() in gm.sheet().lower()
    gm.open("The toll bridge")
    gm.click("Remove foe")
    gm.type("Add a foe", "ogre 2")
    assert gm.forecast().any_death > before.any_death + 0.2


def test_a_gms_own_spell_weapon_and_class_reach_a_character(gm):
    gm.menu("New", "For the rulebook", "Spell")
    gm.type("Name", "Frog Rain")
    gm.type("Cleric level", 1)
    assert "Not simulated" in gm.sheet()
    gm.type("Add an effect", "disable")
    gm.choose("Condition", "Stunned")
    gm.type("Rounds", "1d4")
    assert "1 foe: stunned for 1d4 rounds" in gm.sheet()

    gm.menu("New", "For the rulebook", "Weapon")
    gm.type("Name", "Bell")
    gm.choose("Size", "Large")

    gm.menu("New", "For the rulebook", "Class")
    gm.type("Name", "Ringer")
    gm.choose("Spell list", "Cleric")
    gm.tab("Levels")
    gm.type("Spell slots", "2")
    gm.type("Saves", "1 2 3")
    assert "five saves" in gm.problem()

    gm.menu("New", "Ringer")
    gm.tab("Equipment")
    gm.choose("Weapon", "Bell")
    gm.tab("Spells")
    gm.type("Memorise a spell", "frog")
    assert "Bell d8" in gm.sheet()
    assert "Frog Rain 1 2" in gm.sheet()

    gm.open("Bell")
    gm.menu("This entry", "Delete")
    gm.click("Remove for good")
    assert 'while "New ringer" uses it' in gm.problem()
