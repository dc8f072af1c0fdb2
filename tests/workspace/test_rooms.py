"""An adventure's forecast: traps, dice for counts, wanderers, rests and what is replayed."""

import shutil

import pytest
from msgspec.structs import replace

from arena import dummy
from library_faults import FIXTURES
from makers import Loaded, beast, character, creature, many, within_error
from wildshift.errors import WildshiftError
from wildshift.exchange.sheets import SheetContext, sheet_of
from wildshift.exchange.sheets.adventure import trap_words, wandering_blocks
from wildshift.exchange.sheets.data import to_data
from wildshift.exchange.sheets.text import to_text
from wildshift.forecast import trials
from wildshift.forecast.adventure import forecast_adventure
from wildshift.forecast.stage_cache import StageCache
from wildshift.rules.adventure import Adventure, Stop, Wanderer, Wandering, new_room
from wildshift.rules.encounter import Member
from wildshift.rules.fantasy.character import CurrentState
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.goods import Coins, Goods
from wildshift.rules.rewards import Rewards, rewards_of
from wildshift.rules.tables import Row, Table
from wildshift.rules.traps import ALWAYS, Trap
from wildshift.workspace import Workspace
from wildshift.workspace.forecasts.adventure_reports import on_the_way, outlook
from wildshift.workspace.forecasts.adventures import AdventureJob
from wildshift.workspace.forecasts.lineups import find_playable, lineup_for, route_for
from wildshift.workspace.play.rooms import check_for_wanderers, encounter_to_run
from wildshift.workspace.play.wandering import Bestiary

RUNS = 3_000
DOOM = Trap(name="Doom", chance=ALWAYS, kills=True, victims="")
SLAYER = creature("Slayer", hp=5_000, damage="999", attack=30, morale=None)


def room(*foes, name="Room", **fields):
    members = tuple(each if isinstance(each, Member) else Member(own=each) for each in foes)
    return replace(new_room(name, foes=members), **fields)


def trapped(**fields):
    return room(traps=(Trap(**fields),))


def trip(party, *stops, **fields):
    own = tuple(Member(own=each) for each in party)
    return Adventure(name="Trip", own_party=own, stops=stops, rules="ruleset/classic", **fields)


@pytest.fixture
def play(workspace):
    def play(adventure, runs=RUNS, **options):
        return forecast_adventure(route_for(workspace, adventure), runs, 1, workers=1, **options)

    return play


# A first-level fighter with no armour is hit on 10, and saves against death on 12.
@pytest.mark.parametrize(
    ("fields", "death"),
    [
        ({"kills": True}, 2 / 6),
        ({"kills": True, "save": "death", "chance": 6}, 11 / 20),
        ({"damage": "1d6", "chance": 6}, 3 / 6),
        ({"damage": "1d6", "chance": 6, "attack": 3}, 14 / 20 * 3 / 6),
        ({"damage": "1d10", "chance": 6, "save": "death"}, 11 / 20 * 7 / 10),
        (
            {"damage": "1d10", "chance": 6, "save": "death", "save_halves": True},
            11 / 20 * 7 / 10 + 9 / 20 * 3 / 10,
        ),
        ({"damage": "1d6", "chance": 6, "save": "death", "kills": True}, 11 / 20 + 9 / 20 / 2),
    ],
)
def test_a_trap_kills_a_fighter_with_4_hit_points_as_often_as_it_should(play, fields, death):
    (leg,) = play(trip([character(hp=4)], trapped(**fields))).legs
    assert within_error(leg.fresh.any_death, death, RUNS)
    assert leg.breaks == leg.fight.any_death == leg.fresh.any_death


@pytest.mark.parametrize(("victims", "lost"), [("1", 2), ("2", 4), ("", 6), ("9", 6)])
def test_a_trap_catches_each_victim_once_and_its_harm_is_carried_on(play, victims, lost):
    result = play(trip([character(hp=3)] * 3, trapped(damage="2", chance=6, victims=victims)), 50)
    assert (result.end.hp, result.end.standing) == (9 - lost, 3)


def test_dice_for_a_count_are_rolled_in_each_run_unless_they_were_rolled_in_prep(play):
    """The hero fells one a round, unless he rolls a 1."""
    hero = creature("Hero", hp=500, damage="99", attack=30)
    foes = Member(own=dummy(hp=1), count=1, appearing="1d4")
    rolled, prepped = (
        play(trip([hero], room(foes, rolls_numbers=rolls))).legs[0].fight.rounds
        for rolls in (True, False)
    )
    assert (rolled, prepped) == pytest.approx((2.5 / 0.95, 1 / 0.95), rel=0.04)


def test_an_optional_room_has_odds_but_wears_nobody_down(play):
    result = play(
        trip([character(hp=9)], room(traps=(DOOM,), optional=True), room(dummy(hp=1))), 50
    )
    side, main = result.legs
    assert (side.fight.wipe_out, side.breaks, main.arrival.hp, result.end.reached) == (1, 0, 9, 1)


def test_a_room_that_nobody_reaches_still_has_its_fresh_odds(play):
    late = play(trip([character(hp=9)], room(traps=(DOOM,)), room(), room(SLAYER)), 50).legs[2]
    assert (late.key, late.fight, late.fresh.loss) == ("3", None, 1)


@pytest.mark.parametrize(("every", "turns", "checks"), [(2, 2, 3), (2, 1, 1), (1, 2, 6)])
def test_wanderers_come_by_the_turn(play, every, turns, checks):
    rows = (Wanderer(weight=3, foes=(Member(own=SLAYER),)), Wanderer(text="Drips"))
    wandering = Wandering(rows=rows, every=every, turns_a_room=turns)
    stops = room(), Stop(rest="breather"), room(optional=True), room(), room()
    result = play(trip([character(hp=9)], *stops, wandering=wandering))
    assert within_error(result.end.reached, (1 - 3 / 4 / 6) ** checks, RUNS)
    assert result.wanderers_met == pytest.approx(1 - result.end.reached)
    assert (result.hardest, "Wandering monsters stop" in outlook(result)) == (None, True)


@pytest.mark.parametrize(
    ("damage", "sensible", "rests"), [(30, True, 0), (34, True, 1), (34, False, 0)]
)
def test_a_party_rests_once_a_third_of_its_hit_points_are_gone(play, damage, sensible, rests):
    stops = trapped(damage=str(damage), chance=6), room(dummy(hp=1))
    result = play(trip([character(hp=100)], *stops, rests_when_worn=sensible), 200)
    assert result.rests == rests
    # It heals d3 a night, until it has nine tenths.
    assert result.nights == pytest.approx(12.3 * rests, abs=0.4)
    assert result.legs[1].arrival.hp == pytest.approx(100 - damage + 2 * result.nights, abs=0.5)


def test_a_party_rests_for_its_spells_but_not_for_its_dead(play):
    caster = character("magic-user", spells=["sleep"], hp=9)
    spent = replace(caster, present=CurrentState(memory={0: None}))
    corpse = replace(caster, present=CurrentState(dead=True))
    results = [
        play(trip(party, room(dummy(hp=1)), rests_when_worn=True), 20)
        for party in ([spent], [caster, corpse])
    ]
    assert [(each.nights, each.legs[0].arrival.spells) for each in results] == [(1, 1), (0, 1)]


def test_whatever_is_left_out_is_listed_even_where_nobody_gets(play):
    odd = creature("Imp", traits=(Special(name="Bad luck", text="Things go wrong."),))
    traps = (Trap(name="Mirror", text="It shows a lie."), Trap(damage="1", unplayed="Blinds."))
    crypt = room(odd, name="Crypt", key="7a", traps=traps, unplayed=("3 mud men",))
    wandering = Wandering(rows=(Wanderer(text="The grey lady"),))
    result = play(trip([character()], room(traps=(DOOM,)), crypt, wandering=wandering), 10)
    assert result.not_simulated == [
        "7a. Crypt: Mirror (known only by its words)",
        "7a. Crypt: Trap (Blinds)",
        "7a. Crypt: 3 mud men",
        "Imp: Bad luck",
        "Wandering, with no foes known: The grey lady",
    ]


def test_a_change_replays_only_what_it_can_affect(play, monkeypatch):
    played, simulation = [], trials.StageSimulation

    def noted(journey, stage, seed, arriving):
        if stage.room:
            played.append(stage.room.lineup.profiles[-1].line.name)
        return simulation(journey, stage, seed, arriving)

    monkeypatch.setattr(trials, "StageSimulation", noted)
    party, cache = [character(hp=60)] * 2, StageCache()
    a, b, c, d = (room(creature(name, hp=3)) for name in "ABCD")

    def replayed(*stops):
        played.clear()
        result = play(trip(party, *stops), 10, cache=cache)
        cache.forget_the_unused()
        names = "".join(sorted(played))
        assert result == play(trip(party, *stops), 10)
        return names

    assert replayed(a, b, c) == "AABBCC"
    assert replayed(a, room(), replace(b, notes="New words", key="9"), c) == ""
    assert replayed(a, replace(d, optional=True), b, c) == "DD"
    assert replayed(a, room(creature("E", hp=3)), c) == "CEE"


def test_a_room_has_the_lineup_that_its_encounter_would_have(workspace):
    sample = find_playable(workspace, "The new abbot of Wick")
    route, full = route_for(workspace, sample), replace(sample, start="full")
    for waypoint, stop in zip(route.waypoints, sample.stops, strict=True):
        encounter = full.encounter_at(stop, workspace.library)
        if encounter and encounter.foes:
            assert waypoint.stage.room.lineup == lineup_for(workspace, encounter)


def test_the_background_job_sees_the_gms_own_entries_and_any_change_to_them(workspace):
    sample = find_playable(workspace, "The new abbot of Wick")
    job, direct = AdventureJob(workspace, sample), route_for(workspace, sample)
    assert job(runs=20, workers=1).legs == forecast_adventure(direct, 20, 1, workers=1).legs
    assert AdventureJob(workspace, replace(sample, notes="Other")).question == job.question
    hero = sample.party_members(workspace.library)[0].entry
    workspace.save(hero, replace(workspace.library.find_document(hero), level=6))
    assert AdventureJob(workspace, sample).question != job.question


def test_the_level_that_it_suits_is_the_lowest_that_gets_through(workspace):
    """Stock dwarves and fighters have 4, 9 and 13 hit points at levels 1 to 3."""
    reports = [
        AdventureJob(workspace, trip([], trapped(damage=damage, chance=6, victims="")))(runs=10)
        for damage in ("3", "4", "9", "500")
    ]
    assert [each.suits_level for each in reports] == [1, 2, 3, None]
    assert "No party is chosen. A stock party of level 3 reaches" in outlook(reports[2])


def test_a_foe_that_only_magic_can_hurt_suits_the_first_level_with_magic_weapons(workspace):
    ward = workspace.library.get_document("creature/gargoyle", Creature).traits
    shade = creature("Shade", hp=60, damage="1", attack=-10, morale=None, traits=ward)
    assert AdventureJob(workspace, trip([], room(shade)))(runs=10).suits_level == 3


def test_a_room_that_almost_nobody_reaches_has_no_verdict_on_the_way(play):
    perils = [trapped(chance=5, kills=True, victims="")] * 2
    seldom, often = (
        play(trip([character()], *stops, trapped(damage="1")), 200).legs[-1]
        for stops in (perils, [])
    )
    assert seldom.fight is not None
    assert (on_the_way(seldom), on_the_way(often)) == (None, often.fight)


def test_rewards_count_dice_by_their_average(catalog):
    goblins = room(Member(entry="creature/goblin", appearing="2d4"))
    chest = Stop(own=replace(room().own, hoard=Goods(coins=Coins(gp=100, sp=200))))
    rumour = Stop(own=replace(room().own, treasure="A fine cloak"))
    assert rewards_of([goblins, chest, rumour, Stop(rest="night")], catalog) == Rewards(25, 120, 1)


def test_the_sheets_data_lists_rooms_by_their_keys(workspace):
    goblins = Member(entry="creature/goblin", count=5, appearing="2d4")
    stops = room(goblins, many(2, beast("ogre")), key="1a"), Stop(rest="night"), room(name="Hall")
    data = to_data(trip([], *stops), SheetContext(workspace.rules, workspace.library))
    foes = [{"name": "Goblin", "count": "2d4"}, {"name": "Ogre", "count": 2}]
    assert data["rooms"] == [
        {"key": "1a", "name": "Room", "foes": foes},
        {"key": "2", "name": "Hall", "foes": []},
    ]


def test_a_room_is_run_with_its_numbers_rolled_and_its_traps_in_the_notes(catalog):
    pit = Trap(name="Pit", damage="2d6", save="paralysis", save_halves=True)
    stop = room(Member(entry="creature/goblin", appearing="2d4"), notes="Dark.", traps=(pit,))
    encounter = encounter_to_run(trip([character()], stop), stop, catalog, Loaded(3, 4))
    assert encounter.foes[0].count == 7
    assert encounter.notes == f"Dark.\n\nPit: {trap_words(pit)}"
    assert trap_words(pit) == (
        "On 2 in 6, it strikes one character: 2d6 damage, which a save against paralysis halves."
    )


def test_a_table_becomes_wanderers_as_likely_as_its_dice_make_them(catalog):
    rows = (Row(low=2, high=2, text="1d6 goblins and an ogre"), Row(low=3, high=12, text="Drips"))
    first, second = Bestiary(catalog).wanderers(Table(name="T", dice="2d6", rows=rows))
    assert [(foe.entry, foe.appearing) for foe in first.foes] == [
        ("creature/goblin", "d6"),
        ("creature/ogre", ""),
    ]
    assert (first.weight, second.weight, second.foes) == (1, 35, ())
    wandering = Wandering(rows=(first, second))
    checks = [check_for_wanderers(wandering, Loaded(*dice)) for dice in ([2], [1, 1], [1, 2])]
    assert checks == [None, first, second]
    with pytest.raises(WildshiftError, match="nothing to roll"):
        Bestiary(catalog).wanderers(Table(name="T"))


def test_removing_a_wandering_creature_leaves_a_copy(workspace):
    (imp,) = workspace.add(creature("Imp"))
    wandering = Wandering(rows=(Wanderer(foes=(Member(entry=imp),)),))
    (key,) = workspace.add(trip([], wandering=wandering))
    workspace.purge([imp])
    assert workspace.library.find_document(key).wandering.rows[0].foes[0].own.name == "Imp"


def test_an_adventure_of_the_first_release_is_played_as_it_was_written(tmp_path):
    shutil.copyfile(FIXTURES / "schema-0002.wildshift", tmp_path / "old.wildshift")
    with Workspace(tmp_path / "old.wildshift") as old:
        adventure = next(iter(old.library.every(Adventure).values()))
        result = AdventureJob(old, adventure)(runs=50, workers=1)
        titles = [stop.title(old.library) for stop in adventure.stops if not stop.done]
    assert [leg.name for leg in result.legs] == titles
    assert (result.rests, result.wanderers_met, result.stock_party_level) == (0, 0, None)
    assert not any(stop.rolls_numbers or stop.optional for stop in adventure.stops)


def test_each_room_checks_its_own_wandering_table(play, catalog):
    def slayers(chance, area):
        row = Wanderer(foes=(Member(own=SLAYER),))
        return Wandering(rows=(row,), chance=chance, area=area)

    stops = (room(), room(wandering_table=1), room(wandering_table=1))
    more = (slayers(3, "Below"), slayers(6, "Nowhere"))
    adventure = trip([character()], *stops, wandering=slayers(0, ""), more_wandering=more)
    result = play(adventure)
    assert result.legs[1].arrival.reached == 1
    assert within_error(result.legs[2].arrival.reached, 1 / 2, RUNS)
    assert within_error(result.end.reached, 1 / 4, RUNS)
    assert result.not_simulated == ["Wandering, in no room: Nowhere"]
    assert [*wandering_blocks(adventure, catalog)][1].title == "Wandering monsters: Below (2 to 3)"


@pytest.mark.parametrize(
    ("weights", "rolls"),
    [
        ((1, 2, 3), ["1", "2–3", "4–6"]),
        ((1, 998, 1), ["1", "2–99", "100"]),
        ((9, 27), ["1–25", "26–100"]),
    ],
)
def test_wanderers_are_printed_for_a_real_die(catalog, weights, rolls):
    rows = tuple(Wanderer(weight=weight, text="Drips") for weight in weights)
    (table,) = wandering_blocks(trip([], wandering=Wandering(rows=rows)), catalog)
    _, *printed = table.content
    assert [label for label, _ in printed] == rolls


def test_a_trap_in_a_supers_scene_is_listed_as_left_out(play, catalog):
    furor, striker = (catalog.find_document(f"villain/{name}") for name in ("furor", "striker"))
    result = play(trip([furor], room(striker, traps=(DOOM,))), 5)
    assert "1. Room: Doom (traps aren't played for supers)" in result.not_simulated


def test_the_key_reads_as_plain_text(workspace):
    needle = Trap(name="Needle", kills=True, save="death")
    sheet = sheet_of(
        trip([], room(notes="Dust.\n\nBones.", traps=(needle,))),
        SheetContext(workspace.rules, workspace.library),
    )
    assert [line.strip() for line in to_text(sheet).splitlines()][-4:] == [
        "1. Room",
        "Dust.",
        "Bones.",
        "Needle: On 2 in 6, it strikes one character: save against death or die.",
    ]
