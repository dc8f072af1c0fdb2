"""A conflict: which rules are played at each point of a round."""

from typing import Final, final

from wildshift.kernel.battle import Battle
from wildshift.kernel.referee import Referee
from wildshift.kernel.supers.combatant import Crowd, SuperCombatant
from wildshift.kernel.supers.lineup import SupersLineup
from wildshift.kernel.supers.log import SupersLog
from wildshift.kernel.supers.rules import attacks, crowd, recovery
from wildshift.kernel.supers.rules.mods import update_mods
from wildshift.kernel.supers.tactics import choices
from wildshift.kernel.supers.tactics.abilities import losing_order


@final
class SupersBattle(Battle[SuperCombatant]):
    """One conflict between heroes and villains. Nobody dies of it."""

    def __init__(self, lineup: SupersLineup, referee: Referee, log: SupersLog) -> None:
        super().__init__(lineup.tactics, referee, log)
        rules = lineup.rules
        self.crowd: Final = Crowd(lineup.crowd_size, lineup.enraged, rules)
        for number, profile in enumerate(lineup.profiles):
            line = profile.line
            self.lines.append(line)
            allies, foes = self.side_of(line.side), self.side_of(1 - line.side)
            for _each in range(line.count):
                one = SuperCombatant(profile, number, allies, foes, self.crowd, rules, referee, log)
                one.losing_order.extend(losing_order(one.abilities))
                self.enlist(one)
        if self.party.members:
            choices.best_talker(self.party.members).is_best_talker = True
        self.recount()

    def prepare(self, one: SuperCombatant) -> None:
        one.points = one.profile.points
        recovery.restore_all_ranks(one)

    def starts_turn(self, one: SuperCombatant) -> bool:
        if one.feeding_power is not None:
            crowd.feed(one, one.feeding_power)
        if not one.lost_actions:
            return True
        one.lose_action()
        one.log.loses_action(one)
        return False

    def take_stock_action(self, one: SuperCombatant) -> None:
        winded = choices.is_winded(one)
        if (
            winded
            and recovery.ranks_to_regain(one, second_wind=True) >= choices.WORTH_A_SECOND_WIND
        ):
            recovery.take_second_wind(one)
        elif choices.wants_to_incite(one):
            crowd.incite(one)
        elif choices.wants_to_calm(one):
            crowd.calm(one)
        else:
            attacks.attack(one)

    def act(self, one: SuperCombatant) -> None:
        if self.starts_turn(one):
            self.take_stock_action(one)

    def end_round(self) -> None:
        if not self.is_over():
            crowd.riot(self.party)

    def copy_combatants(self, model: Battle[SuperCombatant]) -> None:
        assert isinstance(model, SupersBattle)
        self.crowd.enraged = model.crowd.enraged
        for one in self.everyone:
            one.copy_from(model.everyone[one.place])
            if model.everyone[one.place].full_hp:
                update_mods(one)

    def carry_on(self, before: SuperCombatant, one: SuperCombatant) -> None:
        recovery.carry_on(before, one)

    def rest(self, one: SuperCombatant, *, overnight: bool) -> None:
        recovery.rest(one)
