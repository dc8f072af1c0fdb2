"""Awards, finished fights and the journal that keeps them."""

import json
from datetime import datetime

import pytest
from msgspec.structs import replace

from library_faults import own
from makers import beast, character
from wildshift.dice import RandomRoller
from wildshift.errors import WildshiftError
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.awards import Settlement
from wildshift.rules.encounter import Encounter, Member, Party
from wildshift.rules.fantasy.character import CurrentState
from wildshift.rules.fantasy.goods import Goods, describe_goods
from wildshift.rules.fantasy.goods_text import typed_goods
from wildshift.rules.journal import JournalEntry
from wildshift.tracker import aftermath, order, overrides
from wildshift.tracker.table_referee import TableReferee
from wildshift.tracker.tracker import Tracker
from wildshift.workspace import Workspace
from wildshift.workspace.bundles import bundle_text, read_bundle
from wildshift.workspace.play import journal
from wildshift.workspace.play.awarding import give_award, party_award
from wildshift.workspace.play.running import fight_award, finish_fight, start_fight

MAY_DAY = datetime(2027, 5, 1, 20).timestamp()


class Campaign:
    """Ann has Strength 17, Bob is a cleric with Wisdom 7, and Cy is their retainer."""

    def __init__(self, workspace):
        self.workspace, self.library = workspace, workspace.library
        self.ids = workspace.add(
            character(name="Ann", hp=8, scores={"strength": 17}),
            character("cleric", name="Bob", hp=6, scores={"wisdom": 7}),
            character(name="Cy", hp=4),
        )
        ann, bob, cy = self.ids
        members = (Member(entry=ann), Member(entry=bob), Member(entry=cy, henchman=True))
        (self.party,) = workspace.add(Party(name="Us", members=members))
        (self.den,) = workspace.add(
            Encounter(
                name="Den",
                party=self.party,
                rules="ruleset/classic",
                foes=(Member(own=beast("kobold", hp=2, xp=53)),),
                hoard=self.goods("1,000 gp, ruby (200 gp), 2 oil"),
            )
        )

    def goods(self, text):
        return typed_goods(text, self.library)

    def get(self, key):
        return self.library.find_document(key)

    def xp(self):
        return [self.get(each).xp for each in self.ids]

    def carried(self):
        return [describe_goods(self.get(each).goods, self.library) for each in self.ids]

    def stash(self):
        return describe_goods(self.get(self.party).stash, self.library)

    def journal(self):
        return [entry for _, entry in journal.journal_of(self.library, self.party)]

    def award(self, **changes):
        return replace(party_award(self.library, self.party), **changes)

    def fight(self, *slain, source=None, stop=None):
        """Start the den's fight, and return its id and the award that it then offers."""
        encounter = self.get(self.den)
        if source:
            encounter = self.get(source).encounter_at(self.get(source).stops[stop], self.library)
        key = start_fight(self.workspace, encounter, RandomRoller(1), source or self.den, stop)
        tracker = Tracker(self.get(key), self.library)
        tracker.take("Start", order.start_round, TableReferee([], RandomRoller(1)))
        for name in slain:
            referee = TableReferee([], RandomRoller(1))
            tracker.take("Hurt", lambda live, name=name: overrides.hurt(live, name, 50), referee)
        self.workspace.save(key, tracker.fight)
        self.results = aftermath.results(tracker.look(), self.library)
        return key, fight_award(self.library, tracker.fight, tracker.look())

    def finish(self, key, award):
        return finish_fight(self.workspace, key, self.results, aftermath.FANTASY_PARTS, award)


@pytest.fixture
def us(library_path):
    with Workspace(library_path, lambda: MAY_DAY) as workspace:
        yield Campaign(workspace)


def test_a_won_fight_pays_for_foes_and_gold_and_is_one_undo_step(us):
    key, award = us.fight("Kobold")
    before = own(us.workspace)
    us.finish(key, award)
    # 1,253 XP in five halves is 501, 501 and 250. Ann gains a tenth, and Bob loses one.
    assert us.xp() == [551, 450, 250]
    assert us.carried() == ["400 gp", "400 gp", "200 gp"]
    assert us.stash() == "Ruby (200 gp); 2 × Oil"
    (entry,) = us.journal()
    assert (entry.name, entry.date) == ("2027-05-01 Den", "1 May 2027")
    assert (entry.fight.outcome, entry.fight.foes) == ("Won in 1 round", "Kobold")
    assert "Round 1" in entry.fight.log
    assert "1 XP won't divide, and is dropped." in entry.award.remarks
    assert not any(each.trashed or each.kind == "fight" for each in us.library.search())
    us.workspace.history.undo()
    assert own(us.workspace) == before


def test_the_dead_get_nothing_and_are_named_only_for_the_fight_that_killed_them(us):
    us.finish(*us.fight("Bob", "Kobold"))
    assert us.xp() == [918, 0, 417]
    assert us.carried() == ["667 gp", "", "333 gp"]
    us.finish(*us.fight("Kobold"))
    assert [each.fight.fallen for each in us.journal()] == [(), ("Bob (dead)",)]
    assert [each.name for each in us.award().recipients] == ["Ann", "Cy"]


def test_a_hoard_is_offered_only_after_a_win_and_only_once(us):
    assert us.fight()[1].loot == Goods()
    us.finish(*us.fight("Kobold"))
    (trip,) = us.workspace.add(
        Adventure(name="Trip", party=us.party, stops=(Stop(encounter=us.den),))
    )
    assert us.fight("Kobold")[1].loot == Goods()
    again = us.fight("Kobold", source=trip, stop=0)[1]
    assert (again.loot, again.party) == (Goods(), us.party)
    us.workspace.save(us.den, replace(us.get(us.den), hoard=us.goods("7 sp")))
    assert us.fight("Kobold")[1].loot == us.goods("7 sp")


def test_each_lot_goes_where_it_is_sent_and_what_is_left_gives_no_xp(us):
    award = us.award(loot=us.goods("50 gp, 9,000 cp, 4 oil, torc (450 gp)"))
    gold, copper, oil, torc = Settlement(award, us.library).lots
    places = {gold: "stash", copper: "left", oil: 0, torc: 2}
    give_award(us.workspace, replace(award, destinations=places), "The barrow")
    assert us.xp() == [220, 180, 100]
    assert (us.carried(), us.stash()) == (["4 × Oil", "", "Torc (450 gp)"], "50 gp")
    assert us.journal()[0].award.remarks[-1] == "Left behind: 9,000 cp."
    give_award(us.workspace, us.award(opens_stash=True))
    assert us.xp() == [220, 180, 100]
    assert (us.carried()[1], us.stash()) == ("20 gp", "")


def test_held_xp_builds_up_and_is_paid_once(us):
    give_award(us.workspace, us.award(foes_xp=247, holds_xp=True))
    us.finish(*us.fight("Kobold"))
    assert (us.xp(), us.get(us.party).held_xp) == ([0, 0, 0], 1500)
    give_award(us.workspace, us.award())
    assert us.xp() == [660, 540, 300]
    with pytest.raises(WildshiftError, match="nothing to hand out"):
        give_award(us.workspace, us.award())


def test_a_great_award_says_who_rises_and_stops_short_of_two_levels(us):
    settlement = Settlement(us.award(extra_xp=9_000), us.library)
    assert [(each.xp.value, each.new_level) for each in settlement.payouts] == [
        (3960, 2),
        (2999, 2),
        (1800, None),
    ]


def test_the_absent_and_beasts_have_no_share_and_hired_bands_take_theirs(us):
    ann, bob, _ = us.ids
    members = (
        Member(entry=ann),
        Member(entry=bob, absent=True),
        Member(entry="creature/ogre"),
        Member(entry="creature/bandit", count=2, henchman=True),
    )
    us.workspace.save(us.party, Party(name="Us", members=members))
    give_award(us.workspace, us.award(loot=us.goods("400 gp")))
    shares = [(each.name, each.xp, each.goods) for each in us.journal()[0].award.shares]
    assert shares == [("Ann", 220, "200 gp"), ("2 × Bandit", 100, "200 gp")]


def test_an_award_that_a_purse_cannot_hold_changes_nothing(us):
    give_award(us.workspace, us.award(loot=us.goods("999,999,999 cp")))
    give_award(us.workspace, us.award(loot=us.goods("999,999,999 cp")))
    before = own(us.workspace)
    with pytest.raises(WildshiftError, match="number of cp must be"):
        give_award(us.workspace, us.award(loot=us.goods("999,999,999 cp")))
    assert own(us.workspace) == before


def test_with_no_party_all_the_loot_is_shared_and_the_fight_is_still_kept(us):
    allies = tuple(Member(entry=each) for each in us.ids[:2])
    us.workspace.save(us.den, replace(us.get(us.den), party=None, allies=allies))
    written = us.get(us.finish(*us.fight("Kobold")))
    assert us.carried()[:2] == ["500 gp; Ruby (200 gp); Oil", "500 gp; Oil"]
    assert (written.party, written.fight.result) == (None, "won")


def test_when_all_are_dead_the_fight_is_lost_and_nobody_is_paid(us):
    us.finish(*us.fight("Ann", "Bob", "Cy"))
    (entry,) = us.journal()
    assert (entry.fight.result, len(entry.fight.fallen), entry.award) == ("lost", 3, None)
    assert us.get(us.ids[0]).present != CurrentState()


def test_fights_left_in_the_trash_join_the_journal_and_pay_nothing_more(us):
    key, award = us.fight("Kobold")
    us.workspace.save(key, replace(us.get(key), settled=True, party=None))
    with pytest.raises(WildshiftError, match="applied already"):
        us.finish(key, award)
    us.workspace.trash(key)
    assert not journal.fights_in_the_trash(us.library, next(iter(us.library.names("party"))))
    journal.move_fights_from_the_trash(us.workspace, us.party)
    (entry,) = us.journal()
    assert (entry.date, entry.fight.result, us.xp()) == ("Undated", "won", [0, 0, 0])
    assert us.get(key) is None


def test_the_journal_is_exported_with_its_party_and_outlasts_it(us):
    written = us.finish(*us.fight("Kobold"))
    exported = read_bundle(json.loads(bundle_text(us.workspace, [us.party])))
    assert us.get(written) in [each.document for each in exported]
    us.workspace.purge([us.party, *us.ids])
    assert us.library.get_document(written, JournalEntry).party is None


def test_an_employer_can_be_removed_even_during_a_fight(us):
    *others, cy = us.get(us.party).members
    members = (*others, replace(cy, employer=us.ids[0]))
    us.workspace.save(us.party, Party(name="Us", members=members))
    key, _ = us.fight("Kobold")
    us.workspace.purge([us.ids[0]])
    assert us.get(us.party).members[2].employer is None
    award = fight_award(us.library, us.get(key), Tracker(us.get(key), us.library).look())
    finish_fight(us.workspace, key, award=award)
    assert us.get(us.ids[1]).xp == 450


def test_choosing_a_rule_set_is_undone_and_redone_with_the_copy_that_follows(workspace):
    first, history = workspace.rules_id, workspace.history
    workspace.use_rules("ruleset/classic")
    copy = workspace.save("ruleset/classic", replace(workspace.rules, name="Ours"))
    seen = []
    for move in (history.undo, history.undo, history.redo, history.redo):
        move()
        seen.append(workspace.rules_id)
    assert seen == ["ruleset/classic", first, "ruleset/classic", copy]
