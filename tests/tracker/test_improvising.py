"""What the table can do beyond a plain attack, with every die given."""

from functools import partial

import pytest

from makers import CATALOG, beast, character, many
from table import Table
from wildshift.dice import RandomRoller, parse
from wildshift.errors import WildshiftError
from wildshift.rules.fight import back
from wildshift.tracker import aftermath, checks, conditions, order, overrides, parley, weapons
from wildshift.tracker.actions import actions_of
from wildshift.tracker.folding import Fold, folded
from wildshift.tracker.free_action import FreeAction, improvise
from wildshift.tracker.kept_dice import KeptDice

AGGRO = character(level=5, weapon="battle-axe", hp=27, name="Aggro", scores={"dexterity": 14})
GNOLL = beast("gnoll", hp=9, morale=8)
GNOLLS = ("Gnoll 1", "Gnoll 2", "Gnoll 3")


@pytest.fixture
def table():
    made = Table(AGGRO, many(3, GNOLL))
    made.party_first()
    return made


def hit_points(table):
    return [table.cards[name].health[0] for name in GNOLLS]


def statuses(table):
    return [table.live.one(name).status.value for name in GNOLLS]


def action_names(table, label):
    return [each.name for each in actions_of(table.live, label)]


def stunt(**fields):
    action = FreeAction(**{"actor": "Aggro", "words": "Kicks the brazier", **fields})
    return partial(improvise, action=action)


def test_the_last_attack_is_offered_again_while_its_target_stands(table):
    assert table.ask(table.action("Aggro", "Battle axe"), 1, 19, 4) is None
    assert action_names(table, "Aggro")[:2] == ["Battle axe at Gnoll 2", "Battle axe"]
    assert table.ask(table.action("Aggro", "Battle axe")).suggested == 1
    assert table.ask(table.action("Aggro", "Battle axe at Gnoll 2"), 19, 5) is None
    assert hit_points(table) == [9, 0, 9]
    assert action_names(table, "Aggro")[0] == "Battle axe"


def test_the_weapon_last_used_or_changed_to_comes_first():
    table = Table(beast("bandit", hp=5), GNOLL)
    table.party_first()
    table.do(weapons.change_weapon, "Bandit", "Short bow")
    assert (table.up, action_names(table, "Bandit")[:2]) == ("Bandit", ["Short bow", "Short sword"])
    assert table.ask(table.action("Bandit", "Short sword"), 0, 2) is None
    assert action_names(table, "Bandit")[:2] == ["Short sword", "Short bow"]


def test_several_save_with_a_bonus_and_nobody_loses_a_turn(table):
    """A fighter of level 5 saves against breath on 13, and a gnoll on 15."""
    call = partial(
        checks.call_for, roll="Save against breath", labels=["Aggro", "Gnoll 1"], bonus=2
    )
    assert table.ask(call, 11, 12) is None
    assert table.log == (
        "Aggro rolls 11 to save (breath, 11) and makes it.",
        "Gnoll 1 rolls 12 to save (breath, 13) and fails.",
    )
    assert table.up == "Aggro"


@pytest.mark.parametrize(("bonus", "highest"), [(0, 14), (-4, 10), (20, 19), (-20, 1)])
def test_an_ability_check_is_made_at_or_under_the_score(table, bonus, highest):
    call = partial(checks.call_for, roll="Dexterity check", labels=["Aggro"], bonus=bonus)
    for roll, ending in ((highest, "makes it."), (highest + 1, "fails.")):
        assert table.ask(call, roll) is None
        assert table.log[0].endswith(ending)


def test_morale_is_one_roll_for_those_called_on_and_the_gm_says_what_they_do(table):
    call = partial(checks.call_for, roll="Morale", labels=["Aggro", *GNOLLS[:2]])
    assert table.ask(call, (4, 4)) is None
    assert table.log == ("Gnoll morale: 8 against 8, and holds.",)
    assert table.ask(call, (4, 5), checks.WHEN_MORALE_BREAKS.index("Surrender")) is None
    assert statuses(table) == ["surrendered", "surrendered", "standing"]
    with pytest.raises(WildshiftError, match="None of them checks morale"):
        table.ask(call)


def test_retainers_share_one_morale_roll_and_each_has_its_own_score():
    ann = many(1, character(name="Ann"), henchman=True, morale=5)
    bob = many(1, character(name="Bob"), henchman=True, morale=9)
    table = Table([AGGRO, ann, bob], GNOLL)
    assert table.cards["Ann"].details.startswith("Morale 5")
    call = partial(checks.call_for, roll="Morale", labels=["Aggro", "Ann", "Bob"])
    assert table.ask(call, (4, 4), checks.WHEN_MORALE_BREAKS.index("Flee")) is None
    assert [table.live.one(name).status.value for name in ("Ann", "Bob")] == ["fled", "standing"]
    assert table.log[-1] == "Bob morale: 8 against 9, and holds."


@pytest.mark.parametrize(
    ("charisma", "faces", "reaction"),
    [
        (3, (1, 1), "They attack"),
        (8, (3, 3), "Hostile"),
        (12, (4, 4), "Wary"),
        (13, (4, 4), "Civil"),
        (17, (5, 5), "Civil"),
        (18, (5, 5), "Friendly"),
        (18, (6, 6), "Friendly"),
    ],
)
def test_a_parley_is_a_reaction_roll_with_charisma(charisma, faces, reaction):
    table = Table(character(name="Talker", scores={"charisma": charisma}), many(3, GNOLL))
    reactions = CATALOG.find_document(parley.REACTION_TABLE)
    talk = partial(parley.parley, label="Talker", reactions=reactions)
    assert table.ask(talk, faces, parley.WHAT_FOLLOWS.index("The foes leave in peace")) is None
    assert f"). {reaction}" in table.log[0]
    assert (statuses(table), table.live.result) == (["fled"] * 3, "win")


def test_foes_who_surrender_are_out_and_worth_their_xp(table):
    table.do(parley.surrender, ["Gnoll 1"])
    assert (aftermath.xp_earned(table.live, CATALOG), table.odds(20).unfinished) == (20, 0)
    with pytest.raises(WildshiftError, match="Gnoll 1 has surrendered"):
        table.do(parley.surrender, ["Gnoll 1"])
    table.do(parley.surrender_side, 1)
    assert (aftermath.xp_earned(table.live, CATALOG), table.live.result) == (60, "win")


def test_a_party_that_surrenders_loses_and_lives(table):
    table.do(table.action("Aggro", "Surrender"))
    assert (table.live.result, table.cards["Aggro"].conditions) == ("loss", ("surrendered",))


def test_a_free_action_with_a_save_halves_one_roll_of_damage_and_is_one_step(table):
    before = table.tracker.now
    burn = stunt(roll="Save against breath", effect="Damage", amount="2d4", targets=GNOLLS[:2])
    assert table.ask(burn, 14, 15, (3, 4)) is None
    assert (table.log[0], hit_points(table)) == ("Aggro: Kicks the brazier", [2, 6, 9])
    assert (table.up, back(table.tracker.fight).now) == ("Aggro", before)


@pytest.mark.parametrize(
    ("roll", "works", "fails"),
    [
        ("Dexterity check", (14,), (15,)),
        ("Attack roll", (12,), (11,)),  # +2 against AC 14
        ("Save against death", (11,), (12,)),
        ("Dice of your own", ((3, 4), 0), ((3, 4), 1)),
    ],
)
def test_a_free_actions_effect_follows_only_if_its_roll_says_so(table, roll, works, fails):
    trip = partial(stunt, roll=roll, dice="2d6", effect="Condition", condition="prone")
    assert table.ask(trip(targets=("Gnoll 1",)), *fails) is None
    assert table.ask(trip(targets=("Gnoll 2",), takes_turn=True), *works) is None
    assert [table.cards[name].conditions for name in GNOLLS] == [(), ("prone",), ()]
    assert table.up == "Gnoll 1"


def test_a_free_action_can_heal(table):
    table.do(overrides.hurt, "Aggro", 10)
    assert table.ask(stunt(effect="Healing", amount="1d4+1", targets=("Aggro",)), 3) is None
    assert table.cards["Aggro"].health == (21, 27)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"words": " "}, "Say what Aggro does"),
        ({"effect": "Damage", "amount": "3"}, "at least one target"),
        ({"effect": "Damage", "amount": "lots", "targets": GNOLLS}, "makes no sense"),
        ({"effect": "Healing", "targets": GNOLLS}, "Type the amount"),
        ({"effect": "Condition", "targets": GNOLLS}, "Name the condition"),
        ({"roll": "Dice of your own"}, "Type the dice"),
        ({"bonus": 99}, "The bonus"),
    ],
)
def test_a_bad_free_action_is_refused_before_any_die_is_asked_for(table, fields, reason):
    before = table.tracker.fight
    with pytest.raises(WildshiftError, match=reason):
        table.ask(stunt(**{"roll": "Strength check", **fields}))
    assert table.tracker.fight == before


def test_an_area_can_catch_friends_and_sleepers():
    table = Table([character("magic-user", 5, spells=["fire-ball"]), AGGRO], many(3, GNOLL))
    table.do(conditions.inflict, "Gnoll 3", "asleep", None)
    table.party_first()
    cast, answers = table.action("Magic-User", "Cast Fire Ball"), []
    for name in ("Pick them out", "Every foe", "Aggro", "Gnoll 3", "Nobody else"):
        answers.append(table.ask(cast, *answers).options.index(name))
    assert table.ask(cast, *answers, 1, 20, 1, 1, (1, 1, 1, 1, 2)) is None
    assert (hit_points(table), table.cards["Aggro"].health) == ([3, 6, 3], (21, 27))


def test_real_dice_are_asked_for_initiative_by_side_and_for_morale_by_line():
    table = Table(AGGRO, many(3, GNOLL))
    assert table.ask(order.start_round).who == "The party"
    assert table.ask(order.start_round, 6).who == "The foes"
    table.party_first()
    slay = table.action("Aggro", "Battle axe")
    table.do(overrides.hurt, "Gnoll 1", 8)
    question = table.ask(slay, 0, 19, 8)
    assert (question.who, question.text, question.dice.pretty()) == ("Gnoll", "Morale", "2d6")
    assert table.ask(slay, 0, 19, 8, (6, 6)) is None
    assert statuses(table) == ["dead", "fled", "fled"]


def test_a_lone_foe_that_dies_before_the_turn_ends_checks_no_morale():
    table = Table([AGGRO, character(name="Second")], GNOLL)
    table.party_first()
    assert table.ask(table.action("Aggro", "Battle axe"), 0, 19, 5) is None
    assert table.ask(table.action("Second", "Sword"), 0, 19, 5) is None
    assert table.log[-2:] == ("Gnoll dies.", "The party has won.")


def test_kept_dice_fall_the_same_way_until_they_are_forgotten():
    dice = KeptDice(RandomRoller(1))
    first = dice.roll(parse("10d20"), "").faces
    dice.rewind()
    dice.roll(parse("d6"), "")
    assert tuple(dice.roll(parse("d20"), "").total for _ in range(10)) == first
    dice.forget()
    assert dice.roll(parse("10d20"), "").faces != first


def test_like_foes_fold_and_those_who_are_out_sink():
    table = Table(AGGRO, [many(8, GNOLL), many(2, beast("ogre"))])
    assert table.ask(order.start_round, 1, 6) is None
    for name in ("Gnoll 2", "Gnoll 3"):
        table.do(conditions.inflict, name, "asleep", None)
    table.do(overrides.hurt, "Gnoll 4", 20)
    table.do(overrides.hurt, "Gnoll 5", 2)
    lines = folded(list(table.cards.values()))
    shown = [line.summary if isinstance(line, Fold) else line for line in lines]
    names = ["Gnoll 1", "Gnoll ×4", "Ogre 1", "Ogre 2", "Aggro", "Gnoll ×3"]
    assert [card.label for card in shown] == names
    assert (shown[1].health, shown[-1].conditions) == ((34, 36), ("asleep ×2", "dead ×1"))
