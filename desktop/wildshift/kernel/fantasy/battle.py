"""A fantasy fight: which rules are played at each point of a round."""

from typing import Final, final

from wildshift.kernel.battle import Battle
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.deadlock import could_change_the_fight, has_grave_mishaps
from wildshift.kernel.fantasy.lineup import FantasyLineup
from wildshift.kernel.fantasy.log import FantasyLog
from wildshift.kernel.fantasy.rules import (
    at_zero,
    bleeding,
    camp,
    casting,
    confusion,
    damage,
    grapples,
    initiative,
    limbs,
    modifiers,
    morale,
    old_wounds,
    pools,
    slow_weapons,
    timers,
)
from wildshift.kernel.fantasy.stock_turn import take_stock_action
from wildshift.kernel.fantasy.tactics.magic import by_priority
from wildshift.kernel.lineup import Targeting
from wildshift.kernel.referee import Referee


@final
class FantasyBattle(Battle[Combatant]):
    """One fight between characters and creatures."""

    def __init__(self, lineup: FantasyLineup, referee: Referee, log: FantasyLog) -> None:
        super().__init__(lineup.tactics, referee, log)
        self.rules: Final = lineup.rules
        self._has_grave_mishaps: Final = has_grave_mishaps(lineup.rules.mishaps)
        for number, profile in enumerate(lineup.profiles):
            line = profile.line
            self.lines.append(line)
            allies, foes = self.side_of(line.side), self.side_of(1 - line.side)
            for _each in range(line.count):
                self.enlist(Combatant(profile, number, allies, foes, lineup.rules, referee, log))
        for one in self.everyone:
            one.memory_by_priority.extend(by_priority(one))
            for profile in lineup.profiles:
                if profile.line.side != one.side:
                    one.foe_immunities |= profile.immunities
            at_random = one.allies.tactics.targets is Targeting.RANDOM
            one.aims_at_random = at_random and not one.foe_immunities
        if lineup.rules.pooled_attackers:
            pools.mark_those_who_can_pool(self.foes.members)
        self._turns_alone: Final = [[one] for one in self.everyone]
        self._anyone_grapples: Final = any(grapples.grips_of(each) for each in lineup.profiles)
        self._anyone_checks_morale: Final = any(map(morale.may_flee, self.foes.members))
        self._anyone_is_slow: Final = any(
            strike.slow for profile in lineup.profiles for strike in profile.weapons
        )
        self._regenerators: Final = [one for one in self.everyone if one.profile.regeneration]
        self.recount()

    def prepare(self, one: Combatant) -> None:
        casting.memorise(one)
        limbs.grow_limbs(one)
        for special in one.profile.innate:
            modifiers.modify(one, special)
        old_wounds.start_as_it_stands_today(one)

    def roll_initiative(self) -> list[list[Combatant]]:
        turns = self._turns_by_the_dice()
        return slow_weapons.with_the_slow_last(turns) if self._anyone_is_slow else turns

    def _turns_by_the_dice(self) -> list[list[Combatant]]:
        if not self.rules.individual_initiative:
            return super().roll_initiative()
        return [self._turns_alone[one.place] for one in initiative.individual_order(self.everyone)]

    def starts_turn(self, one: Combatant) -> bool:
        if one.lost_actions:
            one.lose_action()
            one.log.loses_action(one)
            return False
        return not one.confused_rounds or confusion.acts_despite_confusion(one)

    def take_stock_action(self, one: Combatant) -> None:
        take_stock_action(one)

    def act(self, one: Combatant) -> None:
        if self.starts_turn(one):
            take_stock_action(one)

    def end_turn(self) -> None:
        if self.rules.pooled_attackers and not self.rules.individual_initiative:
            pools.pools_strike(self.party, self.foes)
        if self._anyone_checks_morale:
            morale.check_morale(self.foes)
        super().end_turn()

    def end_round(self) -> None:
        if self.rules.pooled_attackers and self.rules.individual_initiative:
            pools.pools_strike(self.party, self.foes)
        if self._anyone_grapples:
            for one in self.everyone:
                if one.held_by is not None:
                    grapples.constrict(one)
        if self.party.anyone_has_timers or self.foes.anyone_has_timers:
            for one in self.everyone:
                timers.count_down(one, self.everyone)
        for one in self._regenerators:
            damage.regenerate(one)
        if self.party.anyone_has_bled or self.foes.anyone_has_bled:
            for one in self.everyone:
                bleeding.bleed(one)

    def finish(self) -> None:
        if not self.party.standing:
            for member in self.party.members:
                at_zero.abandon(member)

    def is_deadlocked(self) -> bool:
        for one in self.everyone:
            if could_change_the_fight(one):
                return False
        leaving = self.retreat_is_due(self.party) or self.retreat_is_due(self.foes)
        wavering = self._anyone_checks_morale and morale.check_is_due(self.foes)
        return not (leaving or wavering or self._has_grave_mishaps)

    def copy_combatants(self, model: Battle[Combatant]) -> None:
        for one in self.everyone:
            one.copy_from(model.everyone[one.place], self.everyone)

    def carry_on(self, before: Combatant, one: Combatant) -> None:
        camp.carry_on(before, one)

    def tend_wounds(self, healer: Combatant, *, everyone: bool) -> None:
        camp.tend_wounds(healer, everyone=everyone)

    def rest(self, one: Combatant, *, overnight: bool) -> None:
        camp.rest(one, overnight=overnight)
