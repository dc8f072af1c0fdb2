"""The tracker is the forecast's kernel, and no run of steps breaks it."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from makers import CATALOG, ENCOUNTERS, rules, sides_of
from replays import replays_in_the_tracker
from strategies import any_sides, switches, tactics, teams
from table import Table
from wildshift.errors import WildshiftError
from wildshift.exchange.encounter_file import read_encounter
from wildshift.rules import kinds
from wildshift.rules.encounter import sides
from wildshift.rules.fight import back, forward
from wildshift.tracker import (
    aftermath,
    checks,
    conditions,
    free_action,
    order,
    overrides,
    parley,
    roster,
)
from wildshift.tracker.actions import actions_of, take_action
from wildshift.tracker.players_cards import players_cards


@pytest.mark.parametrize("preset", [key.partition("/")[2] for key in CATALOG.names("ruleset")])
@pytest.mark.parametrize("file", ["cowled-stranger", "ogres-and-gnolls"])
def test_fights_replay_through_the_tracker_under_every_preset(preset, file):
    present = sides(read_encounter(ENCOUNTERS / f"{file}.toml", CATALOG), CATALOG)
    assert replays_in_the_tracker(present, rules(preset), 8)


@settings(max_examples=50)
@given(st.tuples(any_sides, any_sides) | st.tuples(teams, teams), tactics, tactics, switches)
def test_any_fight_replays_through_the_tracker(both, ours, theirs, chosen):
    assert replays_in_the_tracker(sides_of(*both, ours, theirs, (200, 20)), rules(**chosen), 2)


def meddle(table, chance):
    """One of the things that a GM can do, to anyone."""
    live = table.live
    name = chance.choice([*live.everyone])
    one, line, up = live.one(name), chance.choice(live.roster), table.up or name
    dial = chance.choice([*overrides.dials_of(one)])
    tags = conditions.tags_of(live, name)
    stunt = free_action.FreeAction(
        actor=up,
        words="Tries something",
        takes_turn=chance.random() < 0.5,
        roll=chance.choice(free_action.rolls_for(live)),
        dice="2d6",
        effect=chance.choice(free_action.EFFECTS),
        amount="1d8",
        condition=chance.choice(conditions.PLAYED),
        targets=(name,),
    )

    def acts(who):
        return take_action, who, chance.randrange(len(actions_of(live, who)))

    def anything(question):
        return chance.choice(
            [n for n in range(len(question.options)) if n not in question.refusals]
        )

    command, *arguments = chance.choice(
        [
            *[acts(up) if table.up else (order.start_round,)] * 8,
            acts(name),
            (order.play_side,),
            (order.swap_sides,),
            (order.move, name, chance.choice([-1, 1])),
            (overrides.hurt, name, chance.choice([1, 5, 9_999])),
            (overrides.heal, name, 7),
            (overrides.set_dial, name, dial, chance.randint(0, 9)),
            (
                conditions.inflict,
                name,
                chance.choice([*conditions.PLAYED, "sad"]),
                chance.choice([None, 2]),
            ),
            *[(conditions.lift, name, tag.name) for tag in tags],
            (checks.call_for, chance.choice(checks.ROLLS), [name, up]),
            (parley.parley, name, CATALOG.find_document(parley.REACTION_TABLE)),
            (free_action.improvise, stunt),
            (roster.add, chance.choice([0, 1]), line.member, line.member.own),
            (roster.remove, name),
            (roster.set_rank, name, chance.choice(["front", "back"])),
        ]
    )
    table.do(command, *arguments, choose=anything)


@settings(max_examples=30)
@given(st.tuples(any_sides, any_sides) | st.tuples(teams, teams), switches, st.integers(0, 999))
def test_any_meddling_leaves_a_fight_that_saves_undoes_and_forecasts(both, chosen, seed):
    table, chance = Table(*both, crowd=(100, 0), seed=seed, **chosen), Random(seed)
    for _ in range(25):
        before, moment = table.tracker.fight, table.tracker.now
        with suppress(WildshiftError):
            meddle(table, chance)
        if (after := table.tracker.fight) != before:
            assert back(after).now == moment
            assert forward(back(after)).now == after.now == table.tracker.now
        assert len(players_cards(table.live)) == len(table.cards)
    assert kinds.decode(kinds.encode(table.tracker.fight)) == table.tracker.fight
    assert aftermath.xp_earned(table.live, CATALOG) >= 0
    odds = table.odds(10)
    assert odds.win + odds.loss + odds.unfinished == pytest.approx(1)
