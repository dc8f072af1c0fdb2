"""Rolled NPC parties, and retainers' morale."""

from collections import Counter, defaultdict

import pytest
from msgspec.structs import replace

from makers import Loaded, character, many
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.encounter import Encounter, Member, morale_check, retainer_morale, sides
from wildshift.rules.fantasy.character import CurrentState
from wildshift.rules.rivals import roll_npc, roll_rivals
from wildshift.rules.tables import Row, Table

LOWEST_EXPERT = {"cleric": 4, "dwarf": 7, "elf": 3, "halfling": 3, "magic-user": 4, "thief": 5}


@pytest.mark.parametrize(("seniority", "sizes"), [("basic", (5, 8)), ("expert", (4, 9))])
def test_rival_parties_have_the_sizes_classes_and_levels_of_the_rules(catalog, seniority, sizes):
    roller = RandomRoller(1)
    parties = [roll_rivals(seniority, catalog, roller) for _ in range(50)]
    assert {len(each.members) for each in parties} == set(range(sizes[0], sizes[1] + 1))
    levels, classes = defaultdict(set), Counter()
    for party in parties:
        assert len({member.own.alignment for member in party.members}) == 1
        for member in party.members:
            name = member.own.class_id.removeprefix("class/")
            levels[name].add(member.own.level)
            classes[name] += 1
            assert (member.rank == "back") == (name in ("magic-user", "thief"))
            assert member.own.weapons
            assert member.own.memorised or name not in ("magic-user", "elf")
    assert classes["fighter"] / classes.total() == pytest.approx(1 / 4, abs=0.07)
    if seniority == "basic":
        assert list(levels.values()) == [{1, 2, 3}] * 7
    else:
        expected = {name: set(range(low, low + 6)) for name, low in LOWEST_EXPERT.items()}
        assert levels == expected | {"fighter": set(range(4, 12))}


def test_the_gms_own_table_of_adventurers_is_used_or_explained(workspace):
    def table(text):
        rows = (Row(low=1, high=2, text=text),)
        return Table(name="Ours", dice="d2", rows=rows, stands_in_for="table/adventurers-basic")

    (key,) = workspace.add(table("Dwarf, level 5"))
    npc = roll_npc("basic", workspace.library, RandomRoller(1))
    assert (npc.class_id, npc.level) == ("class/dwarf", 5)
    workspace.save(key, table("A dwarf"))
    with pytest.raises(WildshiftError, match='must be like "Elf, level 1d3"'):
        roll_npc("basic", workspace.library, RandomRoller(1))


def test_morale_follows_the_best_charisma_of_those_who_could_employ(catalog):
    porter = many(1, character(scores={"charisma": 18}), henchman=True)
    dead = many(1, character(scores={"charisma": 18}, present=CurrentState(dead=True)))

    def morale(charisma):
        members = (dead, porter, many(1, character(scores={"charisma": charisma})))
        return retainer_morale(porter, members, catalog).value

    assert [morale(each) for each in (3, 5, 8, 9, 12, 13, 16, 18)] == [4, 5, 6, 7, 7, 8, 9, 10]
    assert retainer_morale(replace(porter, morale=11), (porter,), catalog).value == 11


def test_retainers_share_one_roll_and_take_their_scores_into_a_fight(workspace):
    bore, charmer = workspace.add(
        character(scores={"charisma": 4}), character(scores={"charisma": 17})
    )
    members = (
        Member(entry=bore),
        Member(entry=charmer),
        many(1, character(name="Ann"), henchman=True, employer=bore),
        many(1, character(name="Bob"), henchman=True),
        many(1, character(name="Cy"), henchman=True, employer=bore, absent=True),
    )
    library = workspace.library
    assert morale_check(members, library, Loaded(2, 3)) == "Rolled 5. Nobody flees."
    assert morale_check(members, library, Loaded(4, 5)) == "Rolled 9. Fleeing: Ann."
    ours = sides(Encounter(name="Den", allies=members), library).party
    assert [(each.morale, each.employer) for each, _ in ours[2:]] == [(5, None), (9, None)]
