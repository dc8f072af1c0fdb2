"""A fantasy fight: which rules are played at each point of a round."""

from typing import Final, final

from wildshift.kernel.actor import Status
from wildshift.kernel.battle import Battle
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.deadlock import could_change_the_fight, has_grave_mishaps
from wildshift.kernel.fantasy.lineup import FantasyLineup
from wildshift.kernel.fantasy.log import FantasyLog
from wildshift.kernel.fantasy.rules import (
    at_zero,
    auras,
    bleeding,
    camp,
    casting,
    confusion,
    damage,
    grapples,
    initiative,
    leaving,
    limbs,
    modifiers,
    morale,
    movement,
    old_wounds,
    order,
    pools,
    timers,
)
from wildshift.kernel.fantasy.states import JUST_HURT, LOOKING_AWAY
from wildshift.kernel.fantasy.stock_turn import take_stock_action
from wildshift.kernel.fantasy.tactics.ground import wants_to_leave
from wildshift.kernel.fantasy.tactics.magic import by_priority
from wildshift.kernel.lineup import Style, Targeting
from wildshift.kernel.referee import Referee
from wildshift.kernel.side import Side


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
            foes.faces_a_grapple |= bool(grapples.grips_of(profile))
            for _each in range(line.count):
                self.enlist(Combatant(profile, number, allies, foes, lineup.rules, referee, log))
        for one in self.everyone:
            _size_up_the_fight(one, lineup)
        if lineup.rules.pooled_attackers:
            pools.mark_those_who_can_pool(self.foes.members)
        self._turns_alone: Final = [[one] for one in self.everyone]
        self._sides: Final = [self.party, self.foes]
        self._anyone_checks_morale: Final = any(map(morale.may_flee, self.foes.members))
        self._pools_strike_each_turn: Final = (
            lineup.rules.pooled_attackers and not lineup.rules.individual_initiative
        )
        self._field: Final = lineup.field
        self._listed: Final = len(self.everyone)
        self._starts_with_summoned: Final = any(one.summoned for one in self.everyone)
        self._anyone_is_slow: Final = any(
            strike.slow for profile in lineup.profiles for strike in profile.weapons
        )
        self._any_retainers: Final = any(one.profile.retainer for one in self.party.members)
        self._with_death_specials: Final = [one for one in self.everyone if one.profile.on_death]
        self._anyone_may_leave: Final = any(map(_may_come_to_leave, self.everyone))
        self._regenerators: Final = [one for one in self.everyone if one.profile.regeneration]
        self.recount()

    def prepare(self, one: Combatant) -> None:
        casting.memorise(one)
        limbs.grow_limbs(one)
        for special in one.profile.innate:
            modifiers.modify(one, special)
        old_wounds.start_as_it_stands_today(one)
        if one.profile.at_the_start:
            auras.play_the_start(one)

    def open_field(self) -> None:
        if not self.foes.members:
            return
        if self._field.distance or self._field.distance_dice or self._field.rolls_surprise:
            movement.open_field(self._field, self.party, self.foes)
        if self.party.tactics.style is Style.SHARP and not self.foes.surprises:
            for one in self.party.members:
                if one.faces_a_gaze and not one.referee.asks(one):
                    one.add_states(LOOKING_AWAY)

    def roll_initiative(self) -> list[list[Combatant]]:
        turns = self._turns_by_the_dice()
        jumped = self.party.anyone_has_jumped_the_order or self.foes.anyone_has_jumped_the_order
        return order.reordered(turns) if jumped or self._anyone_is_slow else turns

    def _turns_by_the_dice(self) -> list[list[Combatant]]:
        if not self.rules.individual_initiative:
            return super().roll_initiative()
        return [
            self._turns_alone[one.place] if one.place < self._listed else [one]
            for one in initiative.individual_order(self.party.standing + self.foes.standing)
        ]

    def starts_turn(self, one: Combatant) -> bool:
        if one.faces_a_gaze:
            auras.look_away_if_wise(one)
        if one.profile.auras:
            auras.radiate(one)
            if not one.standing or self.is_over():
                return False
        if one.lost_actions:
            one.lose_action()
            one.log.loses_action(one)
            return False
        if one.profile.latches and grapples.feeds(one):
            return False
        return not one.confused_rounds or confusion.acts_despite_confusion(one)

    def take_stock_action(self, one: Combatant) -> None:
        take_stock_action(one)

    def act(self, one: Combatant) -> None:
        if self.starts_turn(one):
            take_stock_action(one)

    def end_turn(self) -> None:
        if self._pools_strike_each_turn:
            pools.pools_strike(self.party, self.foes)
        if self._with_death_specials or self._anyone_was_summoned():
            self._play_deaths()
        if self._anyone_checks_morale and self.foes.morale_checks < morale.MOST_CHECKS:
            morale.check_morale(self.foes)
        if self._any_retainers and not self.is_over():
            morale.check_retainers(self.party)
        super().end_turn()

    def run_away(self, side: Side[Combatant]) -> None:
        leaving.run_away(side, self.foes if side is self.party else self.party)

    def end_round(self) -> None:
        if self.rules.pooled_attackers and self.rules.individual_initiative:
            pools.pools_strike(self.party, self.foes)
        self._play_lasting_effects()
        if self.rules.spells_spoil:
            for one in self.everyone:
                one.states &= ~JUST_HURT
        self._play_deaths()
        if self._anyone_may_leave:
            self._leave_if_hopeless(self.party, self.foes)
            self._leave_if_hopeless(self.foes, self.party)

    def _play_lasting_effects(self) -> None:
        for side in self._sides:
            if side.faces_a_grapple or side.anyone_has_timers:
                for one in side.members:
                    if one.held_by is not None:
                        grapples.constrict(one)
                    if one.timers:
                        timers.count_down(one)
        for one in self._regenerators:
            damage.regenerate(one)
        if self.party.anyone_has_bled or self.foes.anyone_has_bled:
            for one in self.everyone:
                bleeding.bleed(one)

    def _play_deaths(self) -> None:
        for one in self._with_death_specials:
            auras.play_death(one)
        # The tracker adds newcomers itself, and calls `dismiss_the_masterless` after that.
        if self._anyone_was_summoned() and self.foes.takes_newcomers:
            self.dismiss_the_masterless()

    def _anyone_was_summoned(self) -> bool:
        return self._starts_with_summoned or len(self.everyone) > self._listed

    def dismiss_the_masterless(self) -> None:
        for side in self._sides:
            if all(one.summoned for one in side.standing):
                for one in side.standing.copy():
                    one.become(Status.DEAD)
                    one.log.is_dismissed(one)

    def _leave_if_hopeless(self, side: Side[Combatant], foes: Side[Combatant]) -> None:
        """Players at the table decide that for themselves."""
        if self.is_over() or self.referee.asks(side.standing[0]):
            return
        if wants_to_leave(side, foes):
            self.run_away(side)

    def finish(self) -> None:
        lost = not self.party.standing
        for member in self.party.members:
            if lost:
                at_zero.abandon(member)
            if member.states:
                at_zero.meet_doom(member)

    def is_deadlocked(self) -> bool:
        for one in self.everyone:
            if could_change_the_fight(one):
                return False
        if self.party.gap() and any(one.profile.speed for one in self.everyone if one.standing):
            return False
        retreating = self.retreat_is_due(self.party) or self.retreat_is_due(self.foes)
        wavering = self._anyone_checks_morale and morale.check_is_due(self.foes)
        return not (retreating or wavering or self._has_grave_mishaps)

    def copy_combatants(self, model: Battle[Combatant]) -> None:
        while len(self.everyone) > self._listed:
            self._forget_last_servant()
        for one in self.everyone:
            one.copy_from(model.everyone[one.place], self.everyone)

    def _forget_last_servant(self) -> None:
        """The harm that it did is counted against its master's line."""
        servant = self.everyone.pop()
        servant.allies.members.pop()
        for one in self.everyone:
            if one.line_number == servant.line_number:
                one.harm_done += servant.harm_done
                return

    def tend_wounds(self, healer: Combatant, *, everyone: bool) -> None:
        camp.tend_wounds(healer, everyone=everyone)

    def rest(self, one: Combatant, *, overnight: bool) -> None:
        camp.rest(one, overnight=overnight)


def _size_up_the_fight(one: Combatant, lineup: FantasyLineup) -> None:
    """Work out once what a combatant would otherwise look for on every turn."""
    one.memory_by_priority.extend(by_priority(one))
    one.has_circumstances = lineup.field.distance > 0 or lineup.field.distance_dice is not None
    for profile in lineup.profiles:
        one.has_circumstances |= profile.gazes or bool(profile.knacks)
        if profile.line.side != one.side:
            one.foe_immunities |= profile.immunities
            one.faces_a_gaze |= profile.gazes
    at_random = one.allies.tactics.targets is Targeting.RANDOM
    one.aims_at_random = at_random and not one.foe_immunities


def _may_come_to_leave(one: Combatant) -> bool:
    """Most fights have nobody who could be out of reach or beyond hurting, and skip the check."""
    profile = one.profile
    if profile.immunities or profile.flies or any(slot.spell.states for slot in profile.slots):
        return True
    return one.allies.tactics.style is Style.SHARP
