"""Writing an issue and rerolling its parts. Balancing and keeping are tested with the workspace."""

from collections import Counter
from itertools import pairwise

import pytest
from msgspec.structs import replace

from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.adventure import Adventure
from wildshift.rules.encounter import Member
from wildshift.rules.issues import rolling
from wildshift.rules.issues.scenes import place_at, summary, villains_of, write_scenes
from wildshift.rules.issues.stock import gangs, places, plots, script, shapes
from wildshift.rules.kinds import validated
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.concepts import concepts
from wildshift.rules.supers.hero import Hero
from wildshift.workspace.play.rolling import blank_super

TEAM = [
    Hero(name=name, weaknesses=(f"{name}'s flaw",), motivation=f"{name}'s aim", hooks=hooks)
    for name, hooks in (("Ash", ("A debt",)), ("Birch", ()), ("Cedar", ("A twin",)), ("Deal", ()))
]


def issue(catalog, seed=1, team=TEAM):
    start = Adventure(name="Issue", own_party=tuple(Member(own=each) for each in team))
    casting = Casting(catalog, RandomRoller(seed))
    return validated(rolling.new_issue(start, blank_super("villain"), casting))


def again(catalog, adventure, *parts):
    return validated(rolling.rerolled(adventure, parts, Casting(catalog, RandomRoller(99))))


def scenes(adventure):
    return [rolling.scene_of(adventure, part) for part in rolling.SCENE_PARTS]


def test_every_villain_has_a_plot_in_known_places_and_every_concept_a_gang():
    stories = {f"{key}/{each}" for key, concept in concepts().items() for each in concept.villains}
    assert (set(plots()), set(gangs())) == (stories, set(concepts()))
    every = [*plots().values(), *script().plots]
    used = {place for plot in every for place in (plot.prize_place, plot.finale_place)}
    used |= {place for shape in shapes().values() for act in shape.acts for place in act.places}
    assert used <= set(places())
    counts = Counter(plot.shape for plot in every)
    assert set(counts) == set(shapes())
    assert max(counts.values()) < len(every) / 3


@pytest.mark.parametrize("shape", shapes())
def test_each_shape_names_its_prize_and_captive_and_leads_on_to_the_showdown(catalog, shape):
    rolled = issue(catalog).issue
    shaped = replace(rolled, plot=replace(rolled.plot, shape=shape))
    casting = Casting(catalog, RandomRoller(1))
    stops = write_scenes(shaped, TEAM, casting)
    text = summary(shaped, casting) + repr(stops)
    assert "{" not in text
    assert shaped.plot.captive_name in stops[0].notes
    assert shaped.plot.scheme in stops[1].notes
    assert [stop.own.name for stop in stops[:2]] == [act.name for act in shapes()[shape].acts]
    for stop, later in pairwise(range(3)):
        assert place_at(shaped, later).trace in stops[stop].notes
        setback = stops[stop].own.scene.objectives[0].setback
        assert setback.scene == stops[2].key
        assert stops[2].own.scene.after(setback) != stops[2].own.scene


@pytest.mark.parametrize("seed", range(6))
def test_the_scenes_follow_the_scheme_and_each_points_to_the_next(catalog, seed):
    adventure = issue(catalog, seed)
    master, first, second, goon = villains_of(adventure.issue, catalog)
    assert [each.tier for each in (master, first, goon)] == ["master", "second-class", "goon"]
    opening, middle, showdown = scenes(adventure)
    assert [each.own.foes[0].own for each in scenes(adventure)] == [first, second, master]
    assert place_at(adventure.issue, 1).trace in opening.notes
    assert master.scheme in middle.notes
    assert master.weaknesses[0] in middle.notes
    assert showdown.own.scene.objectives[0].name == adventure.issue.plot.objective
    assert "{" not in adventure.notes + "".join(stop.notes for stop in adventure.stops)


def test_it_uses_the_teams_hooks_motivations_and_weaknesses(catalog):
    adventure = issue(catalog)
    text = "".join(stop.notes for stop in adventure.stops)
    assert (text.count("'s flaw"), text.count("'s aim")) == (3, 3)
    assert all(each in text for each in ("A debt", "A twin", "Ash", "Birch", "Cedar", "Deal"))
    for scene in scenes(adventure):
        (weakness,) = scene.own.scene.exploits
        assert weakness in scene.notes


def test_a_lone_hero_with_no_story_still_gets_an_issue_but_a_fighter_does_not(catalog):
    assert len(issue(catalog, team=[Hero(name="Solo")]).stops) == 4
    with pytest.raises(WildshiftError, match="needs a team"):
        issue(catalog, team=[catalog.find_document("creature/goblin")])


def test_a_new_lieutenant_takes_the_old_ones_place_in_the_gms_own_text(catalog):
    adventure = issue(catalog)
    old = villains_of(adventure.issue, catalog)[1].name
    edited = replace(scenes(adventure)[0], notes=f"{old} sings.")
    after = again(catalog, rolling.with_scene(adventure, "scene 1", edited), "first lieutenant")
    new = villains_of(after.issue, catalog)[1]
    assert new.name != old
    assert (scenes(after)[0].notes, scenes(after)[0].own.foes[0].own) == (f"{new.name} sings.", new)
    assert scenes(after)[2] == scenes(adventure)[2]


def test_a_moved_scene_is_still_where_the_clue_points(catalog):
    adventure = issue(catalog)
    after = again(catalog, adventure, "scene 2")
    assert after.issue.places[1] != adventure.issue.places[1]
    assert place_at(after.issue, 1).trace in scenes(after)[0].notes


def test_a_new_master_brings_a_new_scheme_unless_a_scene_is_locked(catalog):
    adventure = issue(catalog)
    after = again(catalog, adventure, "master villain")
    assert villains_of(after.issue, catalog)[0].scheme == after.issue.plot.scheme
    assert after.issue.plot != adventure.issue.plot
    locked = rolling.with_scene(adventure, "scene 3", replace(scenes(adventure)[2], locked=True))
    after = again(catalog, locked, *rolling.unlocked(locked))
    master = villains_of(after.issue, catalog)[0]
    assert (after.issue.plot, master.scheme) == (adventure.issue.plot, adventure.issue.plot.scheme)
    assert scenes(after)[2].own.foes[0].own == master
    assert scenes(after)[2].own.scene == scenes(adventure)[2].own.scene


def test_only_the_master_has_a_scheme(catalog):
    rolled = again(catalog, issue(catalog), "first lieutenant").issue
    assert [each.scheme for each in villains_of(rolled, catalog)] == [
        rolled.plot.scheme,
        "",
        "",
        "",
    ]
