"""Rest and the weekly recovery roll."""

import pytest
from msgspec.structs import replace

from makers import Loaded, character, rules
from wildshift.rules.fantasy.character import CurrentState, Injury
from wildshift.rules.fantasy.recovery import made_permanent, recover, rest

ARM = Injury(name="Weapon arm", grade="crippling", effect="no attacks")
LEG = Injury(name="Left leg", grade="simple", effect="lamed")


def hurt(constitution=10, **present):
    who = character(hp=20, scores={"constitution": constitution})
    return replace(who, present=CurrentState(**present))


def grades(who):
    return [(each.grade, each.effect) for each in who.present.injuries]


@pytest.mark.parametrize(
    ("constitution", "face", "after"),
    [
        (10, 4, [("crippling", "no attacks"), ("simple", "lamed")]),
        (10, 5, [("simple", "weakened"), ("scar", "nothing")]),
        (13, 4, [("simple", "weakened"), ("scar", "nothing")]),
        (13, 6, [("simple", "weakened")]),
        (3, 6, [("simple", "weakened"), ("scar", "nothing")]),
    ],
)
def test_the_weekly_roll(constitution, face, after):
    rolled = recover(hurt(constitution, injuries=(ARM, LEG)), Loaded(face))
    assert (grades(rolled.character), rolled.at_risk) == (after, ())


def test_on_a_1_the_player_chooses_an_injury_to_keep():
    rolled = recover(hurt(injuries=(ARM, LEG)), Loaded(1))
    assert rolled.at_risk == (0, 1)
    assert grades(made_permanent(rolled.character, 1))[1] == ("permanent", "lamed")


def test_rest():
    who = hurt(damage=9, injuries=(replace(LEG, grade="light"), ARM))
    assert rest(who, 0, rules(), Loaded()) == who
    assert rest(who, 2, rules(), Loaded(3, 1)).present == CurrentState(damage=5, injuries=(ARM,))
    assert rest(who, 0, rules("lone-hero"), Loaded()).present == replace(who.present, damage=0)
