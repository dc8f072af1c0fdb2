"""Rolled heroes and villains: one idea each, no contradictions, and plenty of variety."""

import re
from collections import Counter
from string import Formatter

import pytest
from msgspec.structs import asdict, replace

from wildshift.dice import RandomRoller
from wildshift.rules.kinds import validated
from wildshift.rules.supers import rank_totals
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.concepts import concepts, contradicts, periods, power_words, slug
from wildshift.rules.supers.generate import NEW_HERO, fill_in, roll_whole
from wildshift.rules.supers.hero import PERIODS, Power, PowerType, Quality
from wildshift.rules.supers.look import uniform_text
from wildshift.rules.supers.stories import blanks, concept_of, ranked_powers, story_of
from wildshift.rules.supers.wardrobe import options
from wildshift.rules.teams import bonds, roll_team
from wildshift.rules.templates import from_template, reroll, reroll_unlocked
from wildshift.workspace.play.rolling import blank_super
from wildshift.workspace.storage.content import shipped_content

COLOURS = {
    "scarlet": {"scarlet"},
    "crimson": {"crimson"},
    "red": {"scarlet", "crimson"},
    "silver": {"silver"},
    "gold": {"gold"},
    "golden": {"gold"},
    "blue": {"sky-blue", "royal-blue", "midnight-blue"},
    "green": {"emerald", "forest-green", "acid-green"},
    "black": {"black"},
    "white": {"white"},
}


def batch(kind, count, seed=1, period="today", **choices):
    casting = Casting(shipped_content(), RandomRoller(seed))
    blank = replace(blank_super(kind, **choices), period=period)
    return [validated(roll_whole(blank, casting)) for _ in range(count)]


def with_powers(catalog, seed, *powers):
    return fill_in(replace(NEW_HERO, powers=powers), catalog, RandomRoller(seed))


def stories():
    return [s for each in concepts().values() for s in (each.heroes | each.villains).values()]


@pytest.fixture(scope="module")
def heroes():
    return batch("hero", 200)


@pytest.fixture(scope="module")
def villains():
    return batch("villain", 200)


def test_every_power_is_explained_by_several_concepts_and_none_is_unknown(catalog):
    known = {slug(each.name) for each in catalog.every(PowerType).values()}
    explained = Counter(power for each in concepts().values() for power in each.powers)
    assert set(explained) == set(power_words()) == known
    assert min(explained.values()) >= 3


def test_every_blank_can_be_filled_and_every_look_can_be_drawn(catalog):
    texts = [text for story in stories() for text in asdict(story).values() if type(text) is str]
    used = {blank for text in texts for _, blank, _, _ in Formatter().parse(text) if blank}
    for period in PERIODS:
        assert used <= set(blanks(period, 0, catalog))
    for each in (*concepts().values(), *stories()):
        for part, keys in each.look.items():
            assert set(keys) <= set(options(part))
    assert not [line for story in stories() for line in story.lines if "{" in line]


def test_no_story_contradicts_itself():
    for story in stories():
        assert not contradicts(story.weakness, [story.job, story.temperament, story.connection])


def test_the_concept_comes_from_the_powers_together(catalog):
    def concepts_for(*names):
        powers = [Power(name=name, mod=2) for name in names]
        told = (with_powers(catalog, seed, *powers).telling.story for seed in range(8))
        return {story.partition("/")[0] for story in told}

    assert concepts_for("Water Control", "Adaptation", "Animal Form") == {"drowned", "winter"}
    assert concepts_for("Water Control", "Machine Control", "Wall-Crawling") == {"city"}


def test_the_concept_explains_the_best_power_and_nearly_all_ranks(heroes, villains):
    everyone = heroes + villains
    assert all(slug(ranked_powers(each)[0].name) in concept_of(each).powers for each in everyone)
    explained = sum(
        roll.ranks
        for each in everyone
        for roll in each.rolls
        if slug(roll.result) in concept_of(each).powers
    )
    assert explained / (6 * len(everyone)) > 0.9


def test_villains_differ_and_no_name_repeats(heroes, villains):
    for field in ("motivation", "origin", "scheme", "wound"):
        assert len({getattr(each, field) for each in villains}) >= 120
    assert len({each.telling.story for each in villains}) >= 120
    for rolled in (heroes, villains, batch("villain", 30, tier="goon")):
        assert len({each.name for each in rolled}) == len(rolled)
        assert not [each.name for each in rolled if each.name[-1].isdigit()]


def test_between_a_fifth_and_two_thirds_have_a_limitation(heroes, villains):
    for rolled in (heroes, villains):
        limited = sum(any(power.limitation for power in each.powers) for each in rolled)
        assert 1 / 5 < limited / len(rolled) < 2 / 3


def test_picture_name_and_uniform_agree(heroes, villains):
    for each in heroes + villains:
        look = each.look
        assert each.uniform.startswith(uniform_text(look))
        for word in re.findall(r"\w+", each.name.lower()):
            assert word not in COLOURS or COLOURS[word] & {look.main, look.trim}, each.name
        wears_a_suit = any(power.name == "Battle Suit" for power in each.powers)
        assert (look.costume == "battle-suit") == wears_a_suit
        first = each.alter_ego.split()[0]
        assert first not in (periods()["today"].men if look.gender == "woman" else ())
        assert first not in (periods()["today"].women if look.gender == "man" else ())
    assert max(Counter(each.look.main for each in heroes + villains).values()) < 400 / 7


def test_nothing_contradicts_the_powers(heroes, villains):
    for each in heroes + villains:
        names = [ability.name for ability in (*each.powers, *each.qualities)]
        for text in (*each.weaknesses, *(power.limitation for power in each.powers)):
            assert not contradicts(text, names), (text, names)
        assert "{" not in repr(replace(each, look=None))


@pytest.mark.parametrize(
    ("power", "never"),
    [
        ("Flight", "touching the ground"),
        ("Immortality", "Ages a little"),
        ("Fire Control", "hot w"),
    ],
)
def test_known_contradictions_never_come_up(catalog, power, never):
    partners = {"Flight": "Earth Control", "Immortality": "Time Control"}
    powers = Power(name=partners.get(power, "Cold Control"), mod=4), Power(name=power, mod=2)
    for seed in range(20):
        assert never not in repr(with_powers(catalog, seed, *powers))


def test_another_weakness_from_the_tables_fits_the_qualities(catalog):
    rich = replace(NEW_HERO, qualities=(Quality(name="Family Fortune"),))
    rolled = {reroll(rich, "weakness", catalog, RandomRoller(n)).weaknesses[0] for n in range(120)}
    assert len(rolled) > 15
    assert "Always broke" not in rolled


def test_suits_and_sorcery_have_parts_and_an_expert_has_a_field(catalog):
    for name in ("Battle Suit", "Sorcery"):
        hero = with_powers(catalog, 1, Power(name=name, mod=6))
        (power,) = hero.powers
        assert len(power.parts) == 3
        assert any(tags_of(part, catalog).attacks and part.mod == 6 for part in power.parts)
        assert (rank_totals.power_ranks_spent(hero), list(rank_totals.warnings(hero))) == (6, [])
    expert = Quality(name="Heightened Expertise", mod=2, heightened=True)
    for other in ("Flight", "Plant Control", "Cold Control"):
        start = replace(NEW_HERO, qualities=(expert,), powers=(Power(name=other, mod=5),))
        hero = fill_in(start, catalog, RandomRoller(1))
        assert "field" in next(q.note for q in hero.qualities if q.heightened).lower()


def test_every_stunt_and_quality_plays_in_the_rules(catalog, heroes, villains):
    for each in heroes + villains:
        held = [ability.name for ability in (*each.powers, *each.qualities)]
        assert each.stunts
        assert all(stunt.does and stunt.power in held for stunt in each.stunts)
        assert all(q.tags.matters for q in each.qualities if not q.heightened)
    assert not {stunt.does for each in villains for stunt in each.stunts} & {"shields", "solves"}


def test_a_villain_is_whole_and_its_tactics_are_true(catalog, villains):
    for each in villains:
        assert all((each.wound, each.scheme, each.beaten_by, each.lines, each.concept))
        named = re.search(r"Attacks with (.+?)(, going for the (\w+) hero)?\.", each.tactics)
        parts = [part for power in each.powers for part in power.parts or [power]]
        attacks = [it.name for it in (*parts, *each.qualities) if tags_of(it, catalog).attacks]
        assert set(named[1].split(" plus ")) <= set(attacks)
        assert named[3] == each.targets
        is_proof = any(part.name == "Invulnerability" for part in parts)
        assert ("Normal-scale blows do nothing" in each.beaten_by) == is_proof


def test_an_archetypes_lines_go_together(catalog):
    for each in batch("villain", 12, archetype="archetype/brute"):
        assert ("parole" in each.origin) == ("judge" in each.wound) == ("judge" in each.scheme)


def test_a_period_gives_its_own_names_and_leaves_out_what_came_later():
    forties = batch("hero", 60, period="1940s") + batch("villain", 60, period="1940s")
    known = periods()["1940s"]
    assert sum(each.alter_ego.split()[0] in known.men + known.women for each in forties) > 100
    told = {each.telling.story.partition("/")[0] for each in forties}
    assert ("homefront" in told, "craze" in told) == (True, False)
    assert not [each for each in forties if re.search("televis|astronaut|reactor", each.origin)]


def test_rerolled_powers_bring_their_notes_stunts_and_idea(catalog, heroes):
    for seed, hero in enumerate(heroes[:10]):
        again = reroll(hero, "powers", catalog, RandomRoller(seed))
        assert (again.origin, again.name) == (hero.origin, hero.name)
        assert again.stunts[0].power == ranked_powers(again)[0].name
        assert power_words()[slug(again.stunts[0].power)].does in again.concept


def test_another_concept_keeps_the_ranks_and_what_the_player_wrote(catalog, heroes):
    hero = next(each for each in heroes if len(each.powers) > 1)
    mine = replace(hero.powers[0], note="My own words")
    hero = replace(hero, powers=(mine, *hero.powers[1:]), locked=("name",))
    again = reroll(hero, "concept", catalog, RandomRoller(3))
    assert [(p.name, p.mod) for p in again.powers] == [(p.name, p.mod) for p in hero.powers]
    assert (again.powers[0].note, again.name) == ("My own words", hero.name)
    assert again.origin == story_of(again, catalog).origin != hero.origin


def test_a_locked_origin_keeps_the_rest_of_its_story(catalog, villains):
    villain = replace(villains[0], locked=("origin",))
    again = reroll_unlocked(villain, catalog, RandomRoller(5))
    assert again.powers != villain.powers
    for field in ("wound", "motivation", "weaknesses", "scheme"):
        assert getattr(again, field) == getattr(villain, field)


@pytest.mark.parametrize("archetype", [None, "archetype/brute"])
def test_one_part_rolled_alone_changes(catalog, archetype):
    (villain,) = batch("villain", 1, archetype=archetype)
    for part in ("motivation", "scheme", "name", "origin", "tactics"):
        again = reroll(villain, part, catalog, RandomRoller(1))
        assert getattr(again, part) != getattr(villain, part)
        assert (again.powers, again.beaten_by) == (villain.powers, villain.beaten_by)
        assert (again.telling, again.archetype) == (villain.telling, archetype)


def test_the_way_to_beat_a_villain_goes_with_its_weakness(catalog, villains):
    ruse = story_of(villains[0], catalog).beaten_by
    assert ruse in villains[0].beaten_by
    assert ruse not in reroll(villains[0], "weakness", catalog, RandomRoller(1)).beaten_by


def test_a_template_from_before_there_were_concepts_still_gives_different_people(catalog):
    old = replace(blank_super("villain", archetype="archetype/brute"), template=("origin",))
    assert len({from_template(old, catalog, RandomRoller(n)).origin for n in range(12)}) == 3


@pytest.mark.parametrize("kind", ["hero", "villain"])
def test_a_team_has_a_name_a_reason_and_members_of_different_concepts(catalog, kind):
    for seed in range(6):
        team = roll_team(blank_super(kind), Casting(catalog, RandomRoller(seed)))
        assert any(team.name in bond.names for side in bonds().values() for bond in side)
        assert len(team.notes) > 80
        assert "{" not in team.notes
        assert len({member.own.telling.story for member in team.members}) == 4
