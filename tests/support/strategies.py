"""Hypothesis strategies for rule sets, tactics and sides."""

from typing import get_args, get_type_hints

from hypothesis import strategies as st
from msgspec.structs import replace

from makers import CATALOG, many
from wildshift.dice import RandomRoller
from wildshift.rules.fantasy.character_builder import roll_character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import (
    Become,
    Condition,
    Damage,
    Disable,
    Dispel,
    Drain,
    Grapple,
    Heal,
    Immunity,
    Mechanics,
    Modifier,
    Regeneration,
    Resistance,
    Rise,
    Special,
    Summon,
    Ward,
)
from wildshift.rules.switches import SWITCHES
from wildshift.workspace.play.rolling import roll_up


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
words = st.sampled_from(["", "", "", "large, undead", "person", "spell user"])
harms = st.sampled_from(["fire", "mundane", "blunt", "edged", "missiles", "magic"])
conditions = st.sampled_from(get_args(Condition))
effects = st.one_of(
    st.builds(
        Damage,
        dice=dice,
        times=choices(Damage, "times"),
        element=choices(Damage, "element"),
        rounds=st.integers(1, 2),
    ),
    st.builds(Heal, dice=dice),
    st.builds(Disable, condition=conditions, rounds=dice),
    st.builds(
        Modifier,
        stat=choices(Modifier, "stat"),
        amount=st.sampled_from(["1", "1d4"]),
        against=words,
    ),
    st.builds(
        Resistance,
        to=harms,
        takes=choices(Resistance, "takes"),
        unless=st.none() | harms,
    ),
    st.builds(Regeneration),
    st.builds(
        Grapple,
        instead=st.booleans(),
        constriction=dice | st.just(""),
        tearing=dice,
        escape=st.booleans(),
        latches=st.booleans(),
        swallows=st.booleans(),
    ),
    st.builds(Drain, what=choices(Drain, "what"), amount=st.integers(1, 2)),
    st.builds(Become, state=choices(Become, "state")),
    st.builds(Immunity, to=conditions),
    st.builds(Dispel, ends=st.lists(conditions, max_size=2).map(tuple)),
    st.builds(
        Summon,
        count=st.sampled_from(["1", "1d2"]),
        needs_magic=st.booleans(),
        delay=st.sampled_from(["0", "1d2"]),
        replaces=st.booleans(),
    ),
    st.builds(Rise, rounds=dice),
    st.builds(Ward, reflects=st.booleans()),
)
specials = st.builds(
    Special,
    name=st.sampled_from(["Knack", "Trick"]),
    use=st.sampled_from(["action", "hit"]) | choices(Special, "use"),
    uses=st.sampled_from([None, 1, 2]),
    chance=st.sampled_from([100, 100, 50]),
    needs_company=st.sampled_from([1, 1, 2]),
    opens=st.booleans(),
    free=st.booleans(),
    once_each=st.booleans(),
    needs_hits=st.sampled_from([1, 1, 2]),
    needs_roll=st.sampled_from([None, None, 15]),
    needs_margin=st.sampled_from([None, None, 4]),
    struck_by=st.lists(harms, max_size=2).map(tuple),
    not_struck_by=st.lists(harms, max_size=1).map(tuple),
    mechanics=st.builds(
        Mechanics,
        target=choices(Mechanics, "target"),
        count=dice | st.just(""),
        hit_dice=st.sampled_from(["", "", "2d6"]),
        affects=st.sampled_from(["any", "any", "living", "person", "undead"]),
        save=st.sampled_from([None, "spells", "turning"]),
        save_negates=st.booleans(),
        save_penalty=st.integers(-2, 2),
        max_hit_dice=st.sampled_from([None, None, 4]),
        only=words,
        never=words,
        range=st.sampled_from([None, None, 0, 60]),
        area=st.booleans(),
        attack_roll=st.booleans(),
        attack_bonus=st.integers(-2, 2),
        rounds=st.sampled_from(["", "", "1d3"]),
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
    [CATALOG.find_document(f"villain/{name}") for name in ("furor", "ms-anthrope", "striker")]
)
teams = st.lists(
    st.builds(many, st.integers(1, 2), heroes, weakened=st.booleans()), min_size=1, max_size=3
)
