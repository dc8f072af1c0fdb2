"""What must hold for any rule set and any encounter."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from makers import lineup
from strategies import any_sides, members, sides, switches, tactics, teams
from wildshift.forecast.encounter import forecast
from wildshift.kernel.encounter import EncounterSimulation
from wildshift.kernel.runner import MOST_ROUNDS
from wildshift.rules.fantasy.creature import Creature

FIGHTS = 600
NOISE = 4 / FIGHTS**0.5
"""Four standard errors of the difference between a win and a loss."""


def fearless(member):
    own = member.own
    return replace(member, own=replace(own, morale=None) if isinstance(own, Creature) else own)


@settings(max_examples=40)
@given(any_sides, any_sides, tactics, tactics, switches)
def test_fights_end_chances_add_up_and_a_seed_repeats(party, foes, ours, theirs, rules):
    fight = lineup(party, foes, ours=ours, theirs=theirs, **rules)
    result = forecast(fight, 40, seed=3)
    assert result == forecast(fight, 40, seed=3)
    assert result.win + result.loss + result.unfinished == pytest.approx(1)
    assert sum(result.rounds_histogram.values()) == pytest.approx(1)
    assert max(result.rounds_histogram) <= MOST_ROUNDS
    assert result.wipe_out <= result.loss
    assert all(risk.death <= risk.down <= result.any_down for risk in result.risks)
    assert 0 <= result.hp_lost <= result.hp_total + 1e-9


@settings(max_examples=40)
@given(st.tuples(any_sides, any_sides) | st.tuples(teams, teams), tactics, tactics, switches)
def test_a_fight_goes_the_same_whatever_was_played_before_it(both, ours, theirs, rules):
    """A forecast reuses one battle, so this fails if anything is left over from the last fight."""
    fight = lineup(*both, ours=ours, theirs=theirs, crowd=(200, 20), **rules)
    together, apart = EncounterSimulation(fight, 1), EncounterSimulation(fight, 1)
    together.play(0, 12)
    for number in range(12):
        alone = EncounterSimulation(fight, 1)
        alone.play(number, 1)
        apart.tally.add(alone.tally)
    assert together.tally == apart.tally


@settings(max_examples=15)
@given(sides, tactics, switches)
def test_mirrored_sides_are_even(side, shared, rules):
    side = [fearless(member) for member in side]
    symmetric = rules | {"sweep": False, "pooled_attackers": False, "wounds": False}
    result = forecast(lineup(side, side, ours=shared, theirs=shared, **symmetric), FIGHTS, seed=1)
    assert abs(result.win - result.loss) <= NOISE


@settings(max_examples=15)
@given(sides, members, st.integers(1, 3), switches)
def test_more_of_a_foe_never_helps_the_party(party, foe, more, rules):
    def wins(extra):
        foes = replace(fearless(foe), count=foe.count + extra)
        return forecast(lineup(party, foes, **rules), FIGHTS, seed=1).win

    assert wins(more) <= wins(0) + NOISE * 0.7


@settings(max_examples=50)
@given(teams, teams, tactics, switches, st.sampled_from([(0, 0), (200, 0), (400, 90)]))
def test_nobody_dies_of_any_conflict(team, villains, shared, rules, crowd):
    conflict = lineup(team, villains, theirs=shared, crowd=crowd, **rules)
    assert forecast(conflict, 20, seed=1).any_death == 0


@settings(max_examples=15)
@given(teams, switches)
def test_a_mirror_match_of_supers_is_even(team, rules):
    result = forecast(lineup(team, team, **rules), FIGHTS, seed=1)
    assert abs(result.win - result.loss) <= NOISE
