from wildshift.forecast.verdict import percent


def test_build_everything_read_the_odds_quit_and_find_it_all_again(gm):
    gm.menu("New", "Hero, step by step")
    gm.type("Your three dice", "1 4 6")
    assert gm.find("Power chart").accessibleDescription() == "Flight"
    assert gm.find("Dice rolled").roll.faces == (1, 4, 6)
    gm.click("Give 2 ranks")
    gm.type("Your three dice", "256")
    assert not gm.every("Give 4 ranks")
    gm.click("Give 1 rank")
    gm.click("Roll 3d6")
    gm.click("Give 3 ranks")
    gm.menu("Discard one", gm.document.rolls[-1].result)
    assert not gm.find("Discard one").isEnabled()
    gm.type("Your three dice", "3,4,6")
    gm.click("Give 3 ranks")
    gm.type("Name", "Gull")
    gm.click("Roll the rest")
    assert "Amazing [+5]" in gm.sheet()
    assert "Heightened Agility" in gm.sheet()

    gm.menu("New", "Fighter")
    gm.type("Name", "Brakka")
    gm.type("Level", 9)
    gm.type("Strength", 16)
    gm.click("Roll hit points")
    gm.tab("Equipment")
    gm.choose("Armour", "Plate")
    gm.click("Shield")
    gm.choose("Weapon", "Battle axe")
    assert "2 [17]" in gm.sheet()
    assert "d12+2" in gm.sheet()

    gm.menu("New", "Magic-user")
    gm.type("Name", "Zeno")
    gm.type("Level", 5)
    gm.type("Wisdom", 6)
    gm.tab("Spells")
    gm.type("Memorise a spell", "fire b")
    assert "Fire Ball 3 1 1–3 19–20" in gm.sheet()

    gm.menu("New", "From template", "Mind Devil")
    gm.type("Name", "The Pilgrim")
    gm.type("Hit Dice", 6)
    gm.tab("Sorcery")
    gm.type("Sorcerer level", 3)
    assert len(gm.document.sorcery.disciplines) == 3

    gm.menu("New", "Party")
    gm.type("Name", "Two friends")
    gm.type("Add from the library", "brakka")
    gm.type("Add from the library", "zeno")
    gm.choose("Rank", "Back", index=1)

    gm.menu("New", "Encounter")
    gm.type("Name", "At the shrine")
    gm.choose("Party", "Two friends")
    assert "no foes" in gm.find("Verdict").text()
    gm.type("Add a foe", "pilgrim")
    odds = gm.forecast()
    assert 0.05 < odds.win < 1
    assert [risk.name for risk in odds.risks] == ["Brakka", "Zeno"]
    assert f"wins {percent(odds.win)}" in gm.find("Verdict").text()
    assert gm.find("XP total").text() == "500 XP"
    gm.type("Notes", "Still typing", then=None)

    def everything():
        library = gm.workspace.library
        return [library.get_entry(summary.id) for summary in library.search()]

    gm.window.close()
    before = everything()
    gm.quit()
    gm.launch()
    assert everything() == before
    assert (gm.document.name, gm.document.notes) == ("At the shrine", "Still typing")
    assert gm.forecast() == odds
    assert {
        ("Heroes", "Gull"),
        ("Characters", "Brakka"),
        ("Characters", "Zeno"),
        ("Creatures", "The Pilgrim"),
    } <= set(gm.listed())
