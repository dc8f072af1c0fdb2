"""What must hold for any rule set and any encounter."""

from typing import get_args, get_type_hints

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from arena import replays
from makers import CATALOG, lineup, many
from wildshift.combat.fight import MOST_ROUNDS
from wildshift.combat.forecast import forecast
from wildshift.dice import RandomRoller
from wildshift.rules.fantasy.character_builder import roll_character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import (
    Damage,
    Disable,
    Grapple,
    Heal,
    Mechanics,
    Modifier,
    Regeneration,
    Resistance,
    Special,
)
from wildshift.rules.switches import SWITCHES
from wildshift.workspace.rolling import roll_up

FIGHTS = 600
NOISE = 4 / FIGHTS**0.5
"""Four standard errors of the difference between a win and a loss."""


def choices(kind, field):
    return st.sampled_from(get_args(get_type_hints(kind)[field]))


switches = st.fixed_dictionaries({each.key: st.sampled_from([*each.values]) for each in SWITCHES})
tactics = st.fixed_dictionaries(
    {
        "targets": st.sampled_from(["random", "weakest", "toughest", "casters"]),
        "spells": st.sampled_from(["spend", "spend", "in-trouble", "save"]),
        "surprise": st.booleans(),
        "frontage": st.sampled_from([None, None, 1, 2]),
        "retreat": st.sampled_from([None, None, 2]),
    }
)
characters = st.builds(
    lambda kind, level, seed: roll_character(kind, level, CATALOG, RandomRoller(seed)),
    st.sampled_from([*CATALOG.names("class")]),
    st.integers(1, 11),
    st.integers(0, 999),
)
dice = st.sampled_from(["1", "1d4", "2d6kl1", "3"])
effects = st.one_of(
    st.builds(
        Damage, dice=dice, times=choices(Damage, "times"), element=choices(Damage, "element")
    ),
    st.builds(Heal, dice=dice),
    st.builds(Disable, condition=choices(Disable, "condition"), rounds=dice),
    st.builds(Modifier, stat=choices(Modifier, "stat"), amount=st.sampled_from(["1", "1d4"])),
    st.builds(
        Resistance,
        to=st.sampled_from(["fire", "mundane", "blunt"]),
        takes=choices(Resistance, "takes"),
    ),
    st.builds(Regeneration),
    st.builds(Grapple, instead=st.booleans(), constriction=dice | st.just(""), tearing=dice),
)
specials = st.builds(
    Special,
    name=st.sampled_from(["Knack", "Trick"]),
    use=st.sampled_from(["action", "action", "hit", "hit", "always", "ambush"]),
    uses=st.sampled_from([None, 1, 2]),
    mechanics=st.builds(
        Mechanics,
        target=choices(Mechanics, "target"),
        count=dice | st.just(""),
        hit_dice=st.sampled_from(["", "", "2d6"]),
        affects=st.sampled_from(["any", "any", "living", "person", "undead"]),
        save=st.sampled_from([None, "spells", "turning"]),
        effects=st.lists(effects, max_size=3).map(tuple),
    ),
)
creatures = st.sampled_from([*CATALOG.every(Creature).values()])
inventions = st.builds(
    replace, creatures, traits=st.lists(specials, min_size=1, max_size=3).map(tuple)
)
members = st.builds(
    many,
    st.integers(1, 2),
    characters | creatures,
    rank=st.sampled_from(["front", "front", "back"]),
    henchman=st.booleans(),
)
sides = st.lists(members, min_size=1, max_size=2)
any_sides = st.lists(
    members | st.builds(many, st.integers(1, 3), inventions), min_size=1, max_size=3
)


heroes = st.builds(
    lambda kind, tier, archetype, seed: roll_up(
        kind, CATALOG, RandomRoller(seed), tier=tier, archetype=archetype
    ),
    st.sampled_from(["hero", "villain"]),
    st.sampled_from(["goon", "second-class", "master"]),
    st.sampled_from([None, *CATALOG.names("archetype")]),
    st.integers(0, 999),
) | st.sampled_from(
    [CATALOG.lookup(f"villain/{name}") for name in ("furor", "ms-anthrope", "striker")]
)
teams = st.lists(
    st.builds(many, st.integers(1, 2), heroes, weakened=st.booleans()), min_size=1, max_size=3
)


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


@settings(max_examples=60)
@given(any_sides, any_sides, tactics, tactics, switches)
def test_any_batch_replays_a_fight_at_a_time(party, foes, ours, theirs, rules):
    assert replays(lineup(party, foes, ours=ours, theirs=theirs, **rules), 5)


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
def test_any_conflict_replays_and_nobody_dies(team, villains, shared, rules, crowd):
    conflict = lineup(team, villains, theirs=shared, crowd=crowd, **rules)
    assert replays(conflict, 5)
    assert forecast(conflict, 20, seed=1).any_death == 0


@settings(max_examples=15)
@given(teams, switches)
def test_a_mirror_match_of_supers_is_even(team, rules):
    result = forecast(lineup(team, team, **rules), FIGHTS, seed=1)
    assert abs(result.win - result.loss) <= NOISE
