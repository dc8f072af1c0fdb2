"""What would change a forecast, what-ifs, and scaling a boss."""

import pytest
from msgspec.structs import replace

from makers import beast, carrying, character, creature, many, within_error
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.forecast.balance import Goal
from wildshift.forecast.encounter import forecast
from wildshift.forecast.levers import clearly_differ, explain
from wildshift.forecast.verdict import difficulty
from wildshift.progress import no_progress
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import Encounter, Member, supposed_sides
from wildshift.rules.fantasy.character import CurrentState, Wielded
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.field import Field
from wildshift.rules.tactics import Tactics
from wildshift.rules.what_ifs import WeaponsAt, Without
from wildshift.workspace.forecasts.bosses import Scaling, boss_search
from wildshift.workspace.forecasts.changes import changes_to_try, variants_job, with_change
from wildshift.workspace.forecasts.lever_reports import effect_words
from wildshift.workspace.forecasts.lineups import find_playable, lineup_for, route_for
from wildshift.workspace.play.running import begin_fight

FIGHTERS = many(4, character(level=3, armour="chain", shield=True, hp=13))


def fight(party, foes, **fields):
    def side(listed):
        return tuple(each if isinstance(each, Member) else Member(own=each) for each in listed)

    return Encounter(
        name="Room", allies=side(party), foes=side(foes), rules="ruleset/classic", **fields
    )


def explained(workspace, encounter, fights=400):
    variants = variants_job(workspace, encounter)(no_progress)
    result = forecast(variants.lineup, fights, 1, workers=1)
    return result, explain(variants, result, 1, workers=1)


def test_surprise_moves_a_duel_by_its_exact_odds(workspace):
    # Under die shift every blow lands, so whoever strikes first wins.
    duellist = creature("Duellist", hp=1, damage="99")
    duel = replace(fight([duellist], [duellist]), rules="ruleset/die-shift")
    result, explanation = explained(workspace, duel, 1_000)
    levers = {each.change: each for each in explanation.levers}
    assert within_error(result.win, 0.5, 1_000)
    assert levers["The party has surprise"].result.win == 1
    assert levers["The foes have surprise"].result.pc_death == 1
    assert effect_words(result, levers["The party has surprise"]) == (
        f"A death in 0%, down from {result.pc_death:.0%}; a win in 100%, up from {result.win:.0%}."
    )
    assert not any("play" in change or "doorway" in change for change in levers)


def test_each_lever_and_style_is_the_forecast_that_follows_from_it(workspace):
    room = fight([FIGHTERS], [many(3, beast("ogre"))])
    result, explanation = explained(workspace, room)
    assert len(explanation.levers) >= 3
    effects = []
    for lever in explanation.levers:
        changed = with_change(room, lever.change, workspace.library)
        after = forecast(lineup_for(workspace, changed), 400, 1)
        assert after == lever.result
        effects.append(max(abs(after.win - result.win), abs(after.pc_death - result.pc_death)))
    assert effects == sorted(effects, reverse=True)
    assert list(explanation.by_style) == ["careless", "typical", "sharp"]
    for style, figures in explanation.by_style.items():
        styled = replace(room, party_tactics=Tactics(style=style))
        assert forecast(lineup_for(workspace, styled), 400, 1) == figures


def test_a_difference_within_noise_is_no_lever():
    # Two forecasts near 50% differ by a standard error of √(2 × 0.25 / n).
    assert not clearly_differ(0.5, 0.56, 1_000)
    assert clearly_differ(0.5, 0.57, 1_000)
    assert not clearly_differ(0, 0.009, 1_000_000)


def test_a_harmless_fight_has_no_levers(workspace):
    room = fight([FIGHTERS], [creature(hp=1, damage="")])
    assert explained(workspace, room, 100)[1].levers == []


def test_silver_and_magic_are_offered_only_against_what_steel_cannot_hurt(workspace):
    result, explanation = explained(workspace, fight([FIGHTERS], [beast("wererat")]), 100)
    wins = {each.change: each.result.win for each in explanation.levers}
    assert difficulty(result) == ("Hopeless", "running away is all but certain")
    assert wins["With Silver dagger for everyone"] > 0.9
    assert wins["With magic weapons (+1) for everyone"] > 0.9
    tried = changes_to_try(fight([FIGHTERS], [beast("ogre")]), workspace.library)
    assert not any("for everyone" in words for words in tried)


def test_what_is_tried_follows_from_the_encounter(workspace):
    def tried(*party, **fields):
        room = fight(party, [many(30, beast("orc")), beast("ogre")], **fields)
        return variants_job(workspace, room)(no_progress).changes.keys()

    mage = carrying(character("magic-user", spells=["sleep"]), "Potion of Healing\nRope")
    usual = tried(FIGHTERS, mage)
    assert {"Without Sleep", "Without Potion of Healing", "3 × Orc fewer", "No Ogre"} <= usual
    assert {"Retreating once 2 are out", "Holding a doorway, 2 abreast"} <= usual
    assert {
        "Sharp play by the party",
        "Sharp play by the foes",
    } <= usual
    assert not usual & {
        "Without Rope",
        "At full health",
        "Nobody is surprised",
        "Typical play by the party",
    }
    hurt = replace(mage, present=CurrentState(damage=1, memory={0: None}))
    other = tried(hurt, party_tactics=Tactics(surprise=True, retreat=1, frontage=1))
    assert {"At full health", "Nobody is surprised", "Never retreating"} <= other
    assert not other & {"Without Sleep", "The party has surprise"}


def test_the_starting_distance_is_tried_either_way(catalog):
    room = fight([FIGHTERS], [beast("ogre")])
    apart = with_change(room, "Starting 60 feet apart", catalog)
    assert apart.field == Field(distance=60)
    assert with_change(apart, "Starting toe to toe", catalog) == room
    with pytest.raises(WildshiftError, match="no longer applies"):
        with_change(room, "Starting toe to toe", catalog)


def test_supers_are_tried_with_numbers_and_styles(workspace):
    goons = Member(entry="villain/goon", count=3)
    room = Encounter(name="Alley", allies=(goons,), foes=(goons,))
    result, explanation = explained(workspace, room, 200)
    fewer = next(each for each in explanation.levers if each.change == "One Goon fewer")
    assert fewer.result.win > result.win
    assert "Sharp play by the team" in changes_to_try(room, workspace.library)


def test_variants_are_built_without_the_library(workspace, monkeypatch):
    spell = replace(workspace.library.get_document("spell/sleep", Spell), name="Lullaby")
    (spell_id,) = workspace.add(spell)
    (mage,) = workspace.add(replace(character("magic-user"), memorised=(spell_id,)))
    room = fight([Member(entry=mage)], [beast("orc")])
    build = variants_job(workspace, room)
    changed = lineup_for(workspace, with_change(room, "Without Lullaby", workspace.library))
    for reader in ("find_even_damaged", "names", "every"):
        monkeypatch.setattr(workspace.library, reader, None)
    assert build(no_progress).changes["Without Lullaby"] == changed


def test_what_ifs_change_the_party_alone(catalog):
    mage = carrying(character("magic-user", 3, spells=["sleep", "shield", "sleep"]), "2 Oil")
    mage = replace(mage, weapons=(Wielded(plus=2), Wielded()))
    what_ifs = (Without(name="Sleep"), Without(name="Oil"), WeaponsAt(plus=1))
    supposed = supposed_sides(fight([mage], [mage], what_ifs=what_ifs), catalog)
    ours, theirs = supposed.party[0][1], supposed.foes[0][1]
    assert (ours.memory, ours.goods.items) == ((None, "spell/shield", None), ())
    assert [each.plus for each in ours.weapons] == [2, 1]
    assert theirs == mage


def test_what_ifs_reach_neither_the_table_nor_an_adventure(workspace):
    real = find_playable(workspace, "The toll bridge")
    supposed = with_change(real, "Without Fire Ball", workspace.library)
    assert lineup_for(workspace, supposed) != lineup_for(workspace, real)
    fights = [begin_fight(workspace, each, RandomRoller(1)).fight for each in (real, supposed)]
    assert fights[0] == fights[1]
    trips = (
        Adventure(name="Trip", party=real.party, stops=(Stop(own=e),)) for e in (real, supposed)
    )
    assert route_for(workspace, next(trips)) == route_for(workspace, next(trips))


def test_a_boss_with_more_hit_dice_is_the_encounters_own_copy(catalog):
    ogre = Member(entry="creature/ogre", hp=20, rolled_hp=(18,))
    (boss,) = Scaling(fight([FIGHTERS], [ogre]), 0, "hit-dice", catalog).at(8).foes
    assert (boss.entry, boss.own.hit_dice, boss.hp, boss.rolled_hp) == (None, "8+1", 40, (36,))
    assert Scaling(fight([FIGHTERS], [ogre]), 0, "hit-dice", catalog).at(4).foes == (ogre,)


def test_a_sorcerer_knows_a_discipline_for_each_level(catalog):
    devil = catalog.get_document("creature/mind-devil", Creature)
    scaling = Scaling(fight([FIGHTERS], [devil]), 0, "sorcerer-level", catalog)
    sorcery = scaling.at(9).foes[0].own.sorcery
    assert (sorcery.level, len(sorcery.disciplines)) == (9, 9)
    assert scaling.at(9) == scaling.at(9)
    with pytest.raises(WildshiftError, match="Ogre has no sorcerer level"):
        Scaling(fight([FIGHTERS], [beast("ogre")]), 0, "sorcerer-level", catalog)


def test_minions_get_one_line(catalog):
    alone = fight([FIGHTERS], [beast("ogre")])
    led = Scaling(alone, 0, "minions", catalog, "creature/orc").at(3)
    more = Scaling(led, 0, "minions", catalog, "creature/orc")
    assert more.at(5).foes == (*alone.foes, Member(entry="creature/orc", count=5))
    assert more.most == 495


@pytest.mark.parametrize(("scale", "minion"), [("hit-dice", None), ("minions", "creature/orc")])
def test_the_boss_found_is_the_nearest_by_another_forecast(workspace, scale, minion):
    scaling = Scaling(fight([FIGHTERS], [beast("ogre")]), 0, scale, workspace.library, minion)
    value = boss_search(workspace, scaling, Goal("pc_death", 0.4), 1, 1)(no_progress).count

    def miss(value):
        return abs(forecast(lineup_for(workspace, scaling.at(value)), 2_000, 2).pc_death - 0.4)

    assert miss(value) <= min(miss(value - 1), miss(value + 1)) + 0.04
