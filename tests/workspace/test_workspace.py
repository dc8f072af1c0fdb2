import pytest
from msgspec.structs import replace

from library_faults import own
from makers import character, creature
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.encounter import Encounter, Member, Party, sides, xp_total
from wildshift.rules.fantasy.creature import Creature
from wildshift.workspace import Workspace


def names(workspace, query):
    return [each.name for each in workspace.library.search(query)]


def test_a_new_library_has_samples_once(library_path):
    with Workspace(library_path) as first:
        assert "Aggro the Axe" in names(first, "sample")
        first.purge(list(own(first)))
    with Workspace(library_path) as second:
        assert own(second) == {}


def test_every_operation_undoes_and_redoes_exactly(workspace):
    states = [own(workspace)]

    def noted(result=None):
        states.append(own(workspace))
        return result

    (rat,) = noted(workspace.add(creature("Rat")))
    noted(workspace.save(rat, creature("Big rat")))
    noted(workspace.set_tags(rat, ["Sewer", " vermin ", "sewer"]))
    noted(workspace.duplicate(rat))
    template = noted(workspace.save_as_template(rat))
    noted(workspace.new_from_template(template, RandomRoller(1)))
    (party,) = noted(workspace.add(Party(name="Us", members=(Member(entry=rat),))))
    noted(workspace.add_to_party(party, character()))
    noted(workspace.trash(rat))
    noted(workspace.empty_trash())
    for state in reversed(states[:-1]):
        workspace.history.undo()
        assert own(workspace) == state
    for state in states[1:]:
        workspace.history.redo()
        assert own(workspace) == state
    assert states[3][rat].tags == ("sewer", "vermin")


def test_search_ignores_case_and_accents_and_takes_symbols_as_text(workspace):
    workspace.add(creature('Żółw "100%" AND*', notes="Lives in the Zyx"), tags=["qq"])
    for query in ["ZOŁW", '"100%"', "%", "and*", "qq", "zyx żó", "qq AND"]:
        assert names(workspace, query) == ['Żółw "100%" AND*']
    for query in ["*", "q?", "[q", "_", "\\", "^"]:
        assert names(workspace, f"zyx {query}") == ['Żółw "100%" AND*'] * (query == "*")
    assert names(workspace, "qq OR ogre") == []
    assert names(workspace, "RAHASYA") == ["Mind Devil"]


def test_editing_shipped_content_makes_a_copy(workspace):
    library = workspace.library
    devil = library.get_document("creature/mind-devil", Creature)
    copy = library.get_document(
        workspace.save("creature/mind-devil", replace(devil, ac=0)), Creature
    )
    assert (copy.name, copy.ac, copy.template) == ("Mind Devil 1", 0, None)
    assert library.get_document("creature/mind-devil", Creature) == devil
    with pytest.raises(WildshiftError, match="built in"):
        workspace.trash("creature/mind-devil")


def test_an_encounter_survives_its_foes_and_party_being_deleted(workspace):
    rat, hero = workspace.add(creature("Rat", hit_dice="2"), character())
    (party,) = workspace.add(Party(name="Us", members=(Member(entry=hero, rank="back"),)))
    (fight,) = workspace.add(
        Encounter(name="Cellar", party=party, foes=(Member(entry=rat, count=3),))
    )

    def line_up():
        encounter = workspace.library.get_document(fight, Encounter)
        found = sides(encounter, workspace.library)
        listed = [(member.count, member.rank, who) for member, who in found.party + found.foes]
        return listed, xp_total(encounter, workspace.library).value

    assert [each.id for each in workspace.library.users_of(hero, "party")] == [party]
    assert workspace.library.users_of(hero, "encounter") == []
    before = line_up()
    for entry_id in (rat, hero, party):
        workspace.trash(entry_id)
    assert line_up() == before
    workspace.empty_trash()
    assert workspace.library.find_entry(rat) is None
    assert line_up() == before
    assert before[1] == 60


def test_an_edit_reaches_encounters_except_where_they_have_their_own_changes(workspace):
    (rat,) = workspace.add(creature("Rat", ac=9))
    foes = (Member(entry=rat), Member(entry=rat, hp=3), Member(own=creature("Rat", ac=9)))
    (cellar,) = workspace.add(Encounter(name="Cellar", foes=foes))
    workspace.save(rat, creature("Rat", ac=2, hp=20))
    found = sides(workspace.library.get_document(cellar, Encounter), workspace.library).foes
    assert [(who.ac, member.hp or who.hp) for member, who in found] == [(2, 20), (2, 3), (9, 10)]


def test_a_bad_edit_changes_nothing(workspace):
    (rat,) = workspace.add(creature())
    before = own(workspace)
    with pytest.raises(WildshiftError, match='"ac" must be at most 20'):
        workspace.save(rat, creature(ac=99))
    assert own(workspace) == before
    assert len(workspace.history.done) == 1


def test_an_outside_change_is_noticed_and_never_overwritten(workspace, library_path):
    (rat,) = workspace.add(creature("Rat"))
    workspace.library.get_entry(rat)
    with Workspace(library_path) as other:
        other.save(rat, creature("Theirs"))
    with pytest.raises(WildshiftError, match="changed outside"):
        workspace.save(rat, creature("Ours"))
    assert workspace.library.catch_up()
    with pytest.raises(WildshiftError, match="changed elsewhere"):
        workspace.history.undo()
    assert workspace.library.get_entry(rat).document.name == "Theirs"


def test_what_is_made_from_a_template_is_numbered_from_one(workspace):
    made = [workspace.new_from_template("creature/mind-devil", RandomRoller(n)) for n in (1, 2)]
    given = [workspace.library.get_entry(each).document.name for each in made]
    assert given == ["Mind Devil 1", "Mind Devil 2"]
