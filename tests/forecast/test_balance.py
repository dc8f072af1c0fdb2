from functools import partial

import pytest

from makers import beast, character, creature, lineup, many
from wildshift.errors import WildshiftError
from wildshift.forecast.balance import Goal, balance, balance_by, check_reachable
from wildshift.forecast.balance_words import balance_words
from wildshift.forecast.encounter import forecast
from wildshift.forecast.proposals import propose
from wildshift.kernel.games import with_count

PARTY = many(4, character(level=4, armour="plate"))
ORC = beast("orc")


def quietly(share):
    assert 0 <= share <= 1


@pytest.mark.parametrize("goal", [Goal("any_death", 0.1), Goal("loss", 0.5)])
def test_the_count_found_is_the_nearest_by_a_longer_forecast(goal):
    found = balance(lineup(PARTY, ORC), 1, goal, 1, quietly)

    def miss(count):
        result = forecast(lineup(PARTY, many(count, ORC)), 10_000, seed=2)
        return abs(getattr(result, goal.measure) - goal.chance)

    assert miss(found.count) <= min(miss(found.count - 1), miss(found.count + 1)) + 0.02
    assert len(found.curve) >= 6
    assert found.curve[max(found.curve)] > goal.chance > found.curve[1]


def test_it_says_when_no_count_reaches_the_goal():
    goal, harmless = Goal("loss", 0.1), creature(hp=1, damage="", morale=2)
    found = balance(lineup(PARTY, harmless, "die-shift"), 1, goal, 1, quietly)
    assert (found.count, max(found.curve)) == (None, 496)
    assert balance_words(found, "Beast", goal).startswith("No count reaches 10%")


def test_it_says_when_even_one_is_too_many():
    goal = Goal("any_death", 0.1)
    found = balance(lineup(PARTY, beast("red-dragon")), 1, goal, 1, quietly)
    assert found.count == 1
    assert "No count is as low as 10%" in balance_words(found, "Red dragon", goal)


def test_maiming_is_a_goal_only_under_rules_that_maim():
    goal = Goal("any_maimed", 0.1)
    with pytest.raises(WildshiftError, match="nobody is maimed"):
        check_reachable(lineup(PARTY, ORC), goal)
    assert balance(lineup(PARTY, beast("ogre"), at_zero="injury-bands"), 1, goal, 1, quietly).count


def test_proposals_keep_the_pinned_foes_and_come_near_the_goal():
    goal, pinned, kinds = (
        Goal("any_death", 0.3),
        beast("ogre"),
        [ORC, beast("gnoll"), beast("purple-worm")],
    )
    proposals = propose(lineup(PARTY, [pinned, *kinds]), len(kinds), goal, 1, quietly)
    assert proposals
    for proposal in proposals:
        foes = [pinned, *(many(count, kinds[kind]) for kind, count in proposal.counts.items())]
        assert forecast(lineup(PARTY, foes), 4_000, seed=2).any_death == pytest.approx(
            0.3, abs=0.16
        )
        assert 2 not in proposal.counts


def test_a_low_risk_of_death_that_hides_a_likely_defeat_says_so():
    charmer = creature("Charmer", hp=500, damage="1", spells=("spell/charm-person",) * 3)
    goal, duel = Goal("pc_death", 0.1), lineup(character(hp=900), charmer)
    found = balance_by(partial(with_count, duel, 1), 8, goal, 1)
    assert balance_words(found, "Charmer", goal).endswith(
        "at most 0%. But the party loses in 100%."
    )
