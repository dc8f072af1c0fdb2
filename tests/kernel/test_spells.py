from fractions import Fraction as F

import pytest
from icepool import d6, d8

from arena import averages, batch, dummy, happens, script, total
from makers import beast, character, creature, lineup, many
from wildshift.kernel.actor import Status
from wildshift.rules.fantasy.creature import Attack, Sorcery

FREE_ROUND = {"ours": {"surprise": True}}
FAILS_SPELL_SAVE = F(15, 20)


def casting(spell, foes, level=5, allies=(), preset="classic", wisdom=10):
    mage = character("magic-user", level, hp=40, spells=spell.split(), scores={"wisdom": wisdom})
    return lineup([mage, *allies], foes, preset, **FREE_ROUND)


@pytest.mark.parametrize(("level", "missiles"), [(1, 1), (5, 1), (6, 3), (11, 5)])
def test_magic_missile(level, missiles):
    fight = casting("magic-missile", dummy(), level)
    assert script(fight, damage=2).hp[1] == 100 - 3 * missiles
    assert averages(100 - batch(fight).hp[1], 4.5 * missiles)


def test_sleep_takes_the_weakest_first_and_spares_the_great_and_the_undead():
    foes = [dummy(hit_dice="3"), many(2, dummy()), dummy(hit_dice="5"), dummy(nature="undead")]
    asleep, up = Status.ASLEEP, Status.STANDING
    assert script(casting("sleep", foes), hit_dice=2).status[1:] == [up, asleep, asleep, up, up]
    assert script(casting("sleep", foes), hit_dice=8).status[1:] == [asleep] * 3 + [up, up]
    played = batch(casting("sleep", many(9, dummy(hit_dice="2"))))
    assert averages(total(each == asleep for each in played.status), float(((2 @ d8) // 2).mean()))


@pytest.mark.parametrize(
    ("spell", "status", "caught", "fails"),
    [
        ("charm-person", Status.CHARMED, 1, FAILS_SPELL_SAVE),
        ("web", Status.HELD, 2, 1),
        ("hold-person", Status.HELD, F(5, 2), FAILS_SPELL_SAVE),
        ("hold-monster", Status.HELD, F(5, 2), FAILS_SPELL_SAVE),
        ("cloudkill", Status.DEAD, 7, F(11, 20)),
        ("death-spell", Status.DEAD, 18, F(11, 20)),
        ("disintegrate", Status.DEAD, 1, F(11, 20)),
        ("feeblemind", Status.WITLESS, 1, F(19, 20)),
        ("flesh-to-stone", Status.DEAD, 1, F(13, 20)),
        ("cause-fear", Status.FLED, 1, FAILS_SPELL_SAVE),
    ],
)
def test_spells_that_put_foes_out(spell, status, caught, fails):
    fight = casting(spell, many(32, dummy()))
    assert script(fight, affected=1, save=1).status[1] == status
    if fails != 1:
        assert script(fight, affected=1, save=20).status[1] == Status.STANDING
    statuses = batch(fight, fights=10_000).status
    assert averages(total(each == status for each in statuses), caught * fails)


@pytest.mark.parametrize(
    ("spell", "foe"),
    [
        ("charm-person", dummy(body="beast")),
        ("hold-person", dummy(hit_dice="5")),
        ("hold-monster", dummy(nature="undead")),
        ("cloudkill", dummy(hit_dice="5")),
        ("feeblemind", dummy(body="beast")),
        ("death-spell", dummy(hit_dice="8")),
    ],
)
def test_a_spell_that_could_do_nothing_is_kept(spell, foe):
    assert script(casting(spell, foe), attack=2).spent[0] == 0


@pytest.mark.parametrize(("spell", "caught"), [("fire-ball", 5), ("lightning-bolt", F(5, 2))])
def test_blasts_roll_once_and_a_save_halves(spell, caught):
    fight = casting(spell, many(9, dummy()))
    two = (1, 1) if spell == "fire-ball" else 2
    assert script(fight, affected=two, damage=[3], save=[1, 20]).hp[1:4] == [85, 93, 100]
    each = FAILS_SPELL_SAVE * (5 @ d6).mean() + (1 - FAILS_SPELL_SAVE) * ((5 @ d6) // 2).mean()
    assert averages(900 - total(batch(fight).hp[1:]), float(caught * each))


def test_shield_gives_ac_4_and_2_against_missiles():
    archer = creature(attacks=(Attack(damage="1", missile=True),), attack=0)
    for foe, needed in ((creature(damage="1", attack=0), 15), (archer, 17)):
        fight = casting("shield", foe)
        assert script(fight, 2, attack=[2, needed - 1]).hp[0] == 40
        assert script(fight, 2, attack=[2, needed]).hp[0] == 39
        assert happens(batch(fight, 2).hp[0] < 40, F(21 - needed, 20))


def test_mirror_images_soak_up_one_attack_each():
    fight = casting("mirror-image", creature(hp=99, damage="1 1 1", attack=0))
    assert script(fight, 2, mirror=2, attack=[2, 19]).hp[0] == 39
    assert averages(40 - batch(fight, 2).hp[0], F(2 + 1, 4) * F(11, 20))


def test_haste_doubles_attacks_and_does_not_stack():
    fight = casting("haste haste", dummy(), allies=[creature(damage="1", attack=0)])
    assert script(fight, 1, attack=[19, 19]).hp[2] == 98
    assert script(fight, 2, attack=2).spent[0] == 1
    assert averages(100 - batch(fight).hp[2], 2 * F(11, 20))


def test_bless_adds_to_attack_and_damage_and_under_die_shift_is_a_shift():
    ally = creature(damage="1d6", attack=0)
    assert script(casting("bless", dummy(), allies=[ally]), attack=9, damage=1).hp[2] == 98
    assert averages(100 - batch(casting("bless", dummy(), allies=[ally])).hp[2], F(12, 20) * 4.5)
    cleric = character("cleric", spells=["bless"])
    assert averages(100 - batch(lineup([cleric, ally], dummy(), "die-shift")).hp[2], 4.5 + 1)


def test_confusion():
    fight = casting("confusion", [creature(damage="1", attack=0), dummy()])
    for roll, hp in ((2, [39, 10, 100]), (4, [40, 10, 100]), (5, [40, 10, 99])):
        played = script(
            fight, 2, affected=1, save=[1, 20], confusion=roll, attack=[2] + [19] * (roll != 4)
        )
        assert played.hp == hp
    mage = character("magic-user", 7, hp=40, weapon="dagger", spells=["confusion"], armour="none")
    played = batch(lineup(mage, creature(hp=99, damage="1", attack=0), **FREE_ROUND), 2)
    acts = 1 - FAILS_SPELL_SAVE + FAILS_SPELL_SAVE * F(10, 36)
    assert happens(played.hp[0] < 40, acts * F(11, 20))


@pytest.mark.parametrize(("spell", "dice"), [("cure-light-wounds", 1), ("cure-serious-wounds", 2)])
def test_a_cure_goes_to_the_worst_off_and_raises_the_fallen(spell, dice):
    def fight(damage):
        party = [
            character(hp=30),
            many(1, character("cleric", 7, "sling", spells=[spell]), rank="back"),
            dummy(hp=999, ac=-20),
        ]
        foe = creature(hp=99, damage=str(damage), attack=0)
        return lineup(
            party, foe, at_zero="unconscious", theirs={"surprise": True, "targets": "weakest"}
        )

    raised = script(fight(31), 2, attack=[19, 2], healing=3)
    assert (raised.hp[0], raised.status[0]) == (4 * dice - 1, Status.STANDING)
    assert script(fight(3), 2, attack=[19, 2, 2, 2]).spent[1] == 0
    played = batch(fight(30), 2)
    raised_and_unhurt = (played.spent[1] == 1) & (played.status[0] == Status.STANDING)
    assert averages(played.hp[0].where(raised_and_unhurt), 4.5 * dice)


def devil(discipline):
    sorcery = Sorcery(level=6, disciplines=(f"spell/{discipline}",))
    return lineup(
        many(4, character(hp=40)), beast("mind-devil", sorcery=sorcery), theirs={"surprise": True}
    )


@pytest.mark.parametrize(
    ("discipline", "field", "value", "caught"),
    [
        ("sensual-obscurement", "attack_bonus", -4, FAILS_SPELL_SAVE),
        ("empathic-projection", "lost_actions", 1, 2 * FAILS_SPELL_SAVE),
        ("hallucination", "confused_rounds", 2, F(5, 2) * FAILS_SPELL_SAVE),
        ("feeblemind", "status", Status.WITLESS, F(19, 20)),
        ("flesh-to-stone", "status", Status.DEAD, F(13, 20)),
        ("cause-fear", "status", Status.FLED, FAILS_SPELL_SAVE),
    ],
)
def test_the_mind_devils_disciplines(discipline, field, value, caught):
    played = script(devil(discipline), affected=1, save=1, duration=1)
    assert getattr(played, field)[0] == value
    untouched = Status.STANDING if field == "status" else 0
    party = getattr(batch(devil(discipline)), field)[:4]
    assert averages(total(each != untouched for each in party), caught)


def test_critical_results_change_what_a_spell_does():
    fight = casting("fire-ball", dummy(), preset="die-shift")

    def damage(result, save, **more):
        return (
            100
            - script(
                fight, casting=20, critical=result, affected=1, damage=2, save=save, **more
            ).hp[1]
        )

    assert [damage(1, 17), damage(1, 18)] == [15, 7]
    assert [damage(3, 1), damage(3, 19, choose=[1]), damage(3, 20, choose=[1])] == [20, 10, 5]


def test_a_wild_spell_has_its_own_effect():
    played = script(casting("sleep", dummy(), 1, preset="die-shift"), casting=1, list=6, damage=3)
    assert (played.status[1], played.hp[1]) == (Status.STANDING, 96)


@pytest.mark.parametrize("spell", ["read-magic", "knock"])
def test_a_spell_that_is_useless_or_only_improvised_is_neither_cast_nor_listed(spell):
    fight = casting(spell, dummy())
    assert script(fight, attack=2).spent[0] == 0
    assert not fight.profiles[0].line.unplayed
