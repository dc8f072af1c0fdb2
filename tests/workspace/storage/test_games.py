"""Listing one game's entries."""

from msgspec.structs import replace

from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Member, Party
from wildshift.rules.supers.hero import Hero
from wildshift.rules.supers.rank_totals import power_ranks_spent, quality_ranks_spent

OGRE, FUROR = Member(entry="creature/ogre"), Member(entry="villain/furor")


def test_a_page_is_filled_from_beyond_the_other_games_entries(workspace):
    workspace.add(*(Encounter(name=f"A lair {n}", foes=(OGRE,)) for n in range(9)))
    workspace.add(*(Encounter(name=f"A riot {n}", foes=(FUROR,)) for n in range(2)))

    def listed(size):
        page = workspace.library.pages("", {"encounter": size}, "supers")["encounter"]
        return [each.name for each in page.entries], page.more

    assert listed(2) == (["A riot 0", "A riot 1"], True)
    assert listed(3) == (["A riot 0", "A riot 1", "Trouble at rush hour"], False)


def test_a_group_follows_whoever_is_in_it(workspace):
    library = workspace.library
    (party,) = workspace.add(Party(name="Undecided"))
    (scene,) = workspace.add(Encounter(name="Somewhere", party=party))
    (story,) = workspace.add(Adventure(name="Something", stops=(Stop(encounter=scene),)))
    assert [library.game_of(each) for each in (party, scene, story)] == [None] * 3
    workspace.save(party, Party(name="Undecided", members=(FUROR,)))
    assert [library.game_of(each) for each in (party, scene, story)] == ["supers"] * 3


def test_a_built_in_table_and_its_copy_belong_to_one_game(workspace):
    library = workspace.library
    assert library.game_of("table/reaction") == "fantasy"
    assert library.game_of(workspace.duplicate("table/powers-genre")) == "supers"
    (own,) = workspace.add(replace(library.find_document("table/reaction"), name="Mine"))
    assert library.game_of(own) is None


def test_the_sample_heroes_spend_their_budgets_exactly(workspace):
    heroes = workspace.library.every(Hero).values()
    spent = [(power_ranks_spent(hero), quality_ranks_spent(hero)) for hero in heroes]
    assert spent == [(6, 10)] * 4


def test_an_adventure_with_both_games_in_it_follows_its_party(workspace):
    teams = [Party(name=f"Team {n}", members=(FUROR,)) for n in range(8)]
    (lair,) = workspace.add(Encounter(name="Lair", foes=(OGRE,)))
    for team in workspace.add(*teams):
        (story,) = workspace.add(Adventure(name="Both", party=team, stops=(Stop(encounter=lair),)))
        assert workspace.library.game_of(story) == "supers"
