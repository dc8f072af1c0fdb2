"""A conflict: which rules are played at each point of a round."""

from typing import Final, final

from mypy_extensions import i64

from wildshift.kernel.battle import Battle
from wildshift.kernel.referee import Referee
from wildshift.kernel.supers.abilities import UNTRAINED
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Effect, SupersLineup
from wildshift.kernel.supers.log import SupersLog
from wildshift.kernel.supers.rules import dangers, jobs, recovery, turns
from wildshift.kernel.supers.rules.mods import update_mods
from wildshift.kernel.supers.stage import Stage
from wildshift.kernel.supers.stock_turn import take_stock_action
from wildshift.kernel.supers.tactics.abilities import losing_order
from wildshift.kernel.supers.tactics.attacks import can_hurt_anyone
from wildshift.kernel.supers.tactics.support import best_talker

ROUNDS_BEFORE_DEADLOCK: Final = 10
"""By then, Limitations and points have had their say."""


@final
class SupersBattle(Battle[SuperCombatant]):
    """One conflict between heroes and villains. Nobody dies of it."""

    def __init__(self, lineup: SupersLineup, referee: Referee, log: SupersLog) -> None:
        super().__init__(lineup.tactics, referee, log)
        self.stage: Final = Stage(lineup)
        self.crowd: Final = self.stage.crowd
        self._head_start: Final = lineup.head_start
        self._has_jobs: Final = bool(lineup.jobs)
        rules = lineup.rules
        for number, profile in enumerate(lineup.profiles):
            line = profile.line
            self.lines.append(line)
            allies, foes = self.side_of(line.side), self.side_of(1 - line.side)
            for _each in range(line.count):
                one = SuperCombatant(profile, number, allies, foes, self.stage, rules, referee, log)
                one.losing_order.extend(losing_order(one.abilities))
                self.enlist(one)
        for side in (self.party, self.foes):
            shielders = [one for one in side.members if _might_shield(one)]
            for one in side.members:
                one.shielders = shielders
        if self.party.members:
            best_talker(self.party.members).is_best_talker = True
        self.recount()

    def prepare(self, one: SuperCombatant) -> None:
        one.points = one.profile.points
        turns.enter(one)

    def open_field(self) -> None:
        if self._head_start and self.foes.standing:
            turns.play_head_start(self.foes.standing, self._head_start)

    def go_to_round(self, number: i64) -> None:
        super().go_to_round(number)
        self.stage.round = number

    def roll_initiative(self) -> list[list[SuperCombatant]]:
        if not self.foes.standing:
            return [self.party.members]
        return super().roll_initiative()

    def starts_turn(self, one: SuperCombatant) -> bool:
        """Someone with several actions comes through here for each."""
        return turns.start_action(one)

    def take_stock_action(self, one: SuperCombatant) -> None:
        take_stock_action(one)

    def act(self, one: SuperCombatant) -> None:
        while True:
            if turns.start_action(one):
                take_stock_action(one)
            if not one.actions_left or not one.standing or self.is_over():
                return

    def end_round(self) -> None:
        if not self.is_over():
            dangers.end_round(self.party, self.stage)

    def finish(self) -> None:
        if self._has_jobs and not self.party.standing:
            dangers.leave_undone(self.party, self.stage)

    def is_over(self) -> bool:
        """With the foes beaten, it goes on while there is work to do."""
        if not self.party.standing:
            return True
        if self.foes.standing:
            return False
        return not self._has_jobs or not jobs.work_remains(self.party.standing, self.stage)

    def is_deadlocked(self) -> bool:
        if self.round < ROUNDS_BEFORE_DEADLOCK or self.is_over():
            return False
        if jobs.work_remains(self.party.standing, self.stage):
            return False
        if self.crowd.mob_bonus() and not all(one.invulnerable for one in self.party.standing):
            return False
        return not any(one.standing and can_hurt_anyone(one) for one in self.everyone)

    def copy_combatants(self, model: Battle[SuperCombatant]) -> None:
        assert isinstance(model, SupersBattle)
        self.stage.copy_from(model.stage, self.everyone)
        for one in self.everyone:
            one.copy_from(model.everyone[one.place])
            if model.everyone[one.place].full_hp:
                update_mods(one)

    def rest(self, one: SuperCombatant, *, overnight: bool) -> None:
        recovery.rest(one)


def _might_shield(one: SuperCombatant) -> bool:
    return one.shield is not UNTRAINED or any(each.effect is Effect.SHIELDS for each in one.stunts)
