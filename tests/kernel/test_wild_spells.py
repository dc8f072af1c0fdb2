from fractions import Fraction

import pytest
from msgspec.structs import replace

from arena import BATCH
from makers import CATALOG, character, lineup, rules, within_error
from wildshift.errors import WildshiftError
from wildshift.kernel.fantasy.rules.casting import cast, memorise
from wildshift.kernel.games import silent_battle
from wildshift.kernel.referee import Referee
from wildshift.rules.fantasy.character_builder import with_slot
from wildshift.rules.fantasy.spells import Spell
from wildshift.tracker.casting import cast_spell

SLEEP_ON_THE_LIST = 11
MAGE = character("magic-user", 3, scores={"wisdom": 6}, spells=["sleep", "web"])


def casting(*answers, who=MAGE, slot=0, preset="die-shift"):
    tape = [each if isinstance(each, tuple) else (each,) for each in answers]
    return cast_spell(who, slot, tape, rules(preset), CATALOG, None)


def test_an_ordinary_casting_spends_the_slot():
    done = casting(3)
    assert (done.spells, done.caster.memory) == (["spell/sleep"], (None, "spell/web"))


def test_the_highest_level_goes_wild_more_easily():
    assert casting(3, slot=1).question.text == "Level 2 spell list"


def test_a_wild_spell_is_rolled_and_shown_beside_the_intended_one():
    done = casting(2, 6)
    assert done.spells == ["spell/magic-missile"]
    assert "casts Magic Missile instead of Sleep" in done.log[-1]


def test_rolling_the_intended_spell_escalates_and_again_on_the_one_named():
    asked = casting(1, SLEEP_ON_THE_LIST)
    assert (len(asked.question.options), asked.question.options[10], asked.caster) == (
        12,
        "Web",
        MAGE,
    )
    assert casting(1, SLEEP_ON_THE_LIST, 10, 6).spells == ["spell/knock"]
    assert casting(1, SLEEP_ON_THE_LIST, 10, 11, 0, 3).spells == ["spell/fire-ball"]


def test_on_the_last_list_the_spell_rolled_is_cast():
    archmage = character("magic-user", 12, spells=["death-spell"])
    assert casting(1, 3, who=archmage).spells == ["spell/death-spell"]


@pytest.mark.parametrize(
    ("answers", "spells", "slot", "words"),
    [
        ([(1, 5)], ["sleep"], None, "+1 on each damage die"),
        ([(2, 2), 5], ["sleep"], "spell/light", "now holds Light"),
        ([(6, 3), 1], ["sleep"], None, "at −4"),
        ([(4, 4)], ["sleep"], "spell/sleep", "stays in memory"),
        ([(5, 6), 22], ["sleep", "web"], None, "also casts Web"),
        ([(6, 6), (4, 5), (6, 6)], ["sleep"], "spell/sleep", "nothing more"),
        ([(6, 6), (5, 5), (5, 5), 0], ["sleep", "charm-person"], None, "also casts Charm"),
        ([(6, 6), (2, 2), (4, 4), 5, 1], ["sleep"], "spell/light", "now holds Light"),
    ],
)
def test_critical_results(answers, spells, slot, words):
    done = casting(19, *answers)
    assert (done.question, done.caster.memory[0]) == (None, slot)
    assert done.spells == [f"spell/{name}" for name in spells]
    assert words in " ".join(done.log)


def test_clerics_and_tame_rules_roll_nothing():
    assert casting(who=character("cleric", 2, spells=["light"])).spells == ["spell/light"]
    assert casting(preset="classic").spells == ["spell/sleep"]


def test_a_spent_slot_cannot_be_cast():
    with pytest.raises(WildshiftError, match="spent"):
        casting(who=with_slot(MAGE, 0, None))


def test_a_caster_goes_wild_and_keeps_spells_as_often_as_the_dice_say():
    fight, size = lineup(MAGE, [], "die-shift"), 2 * BATCH
    battle, levels, wild, kept = silent_battle(fight, Referee()), fight.rules.wild_lists, [], 0
    (caster,) = battle.everyone
    for _ in range(size):
        memorise(caster)
        spell = cast(caster, caster.memory[0])[0].spell
        wild += [] if spell.name == "Sleep" else [spell]
        kept += caster.memory[0].spell is not None
    assert within_error(len(wild) / size, Fraction(2, 20), size)
    escalated = [spell for spell in wild if all(spell is not each for each in levels[1])]
    assert within_error(len(escalated) / size, Fraction(2, 20 * 12), size)
    two_or_four = Fraction(9 + 5, 36)
    refilled = two_or_four + Fraction(1, 36) * (1 - (1 - two_or_four) ** 2)
    assert within_error(kept / size, refilled / 10, size)


def test_an_edited_spell_keeps_the_list_at_twelve_and_still_escalates(workspace):
    library = workspace.library
    own = workspace.save(
        "spell/sleep", replace(library.get_document("spell/sleep", Spell), notes="Deeper")
    )
    mage = replace(MAGE, memorised=(own,))
    asked = cast_spell(mage, 0, [(1,)], rules("die-shift"), library, None).question
    assert str(asked.dice) == "d12"
    asked = cast_spell(
        mage, 0, [(1,), (SLEEP_ON_THE_LIST,)], rules("die-shift"), library, None
    ).question
    assert "level 2" in asked.text
    workspace.save(own, replace(library.get_document(own, Spell), name="Nap"))
    assert (
        str(cast_spell(mage, 0, [(1,)], rules("die-shift"), library, None).question.dice) == "d13"
    )
