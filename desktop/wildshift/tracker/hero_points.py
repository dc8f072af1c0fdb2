"""Earning and spending a point at the table, for a reason that goes in the log."""

from dataclasses import dataclass

from wildshift.errors import WildshiftError
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules.points import earn_point
from wildshift.rules.figures import signed
from wildshift.rules.supers.hero import Super
from wildshift.tracker.live_fight import LiveFight


@dataclass(frozen=True)
class Reason:
    """Why a point changes hands."""

    earns: bool
    words: str = ""
    """With none, the GM must give some."""
    bonus: int = 0
    """What spending it adds to the next attack or task."""

    def __str__(self) -> str:
        return f"{'Earn' if self.earns else 'Spend'}: {self.words or 'for a reason of your own'}"


def drawbacks(who: Super) -> list[str]:
    """All that can earn it a point, such as "Weakness: Vain"."""
    powers = who.powers_and_parts
    return [
        *(f"Weakness: {each}" for each in who.weaknesses if each),
        *(f"Limitation of {each.name}: {each.limitation}" for each in powers if each.limitation),
        *([f"Motivation: {who.motivation}"] if who.motivation else []),
    ]


def reasons_for(fight: LiveFight, label: str) -> list[Reason]:
    who, bonus = fight.entrant_of(label).member.own, _super(fight, label).rules.point_bonus
    assert isinstance(who, Super)
    return [
        *(Reason(True, each) for each in drawbacks(who)),
        Reason(True),
        Reason(False, f"{signed(bonus)} on the next attack or task", bonus),
        Reason(False),
    ]


def change_points(fight: LiveFight, label: str, reason: Reason, remark: str = "") -> None:
    """It takes no action."""
    one, words = _super(fight, label), "; ".join(filter(None, (reason.words, remark.strip())))
    if not words:
        raise WildshiftError("Say what the point is for.")
    if reason.earns:
        earn_point(one, words)
        return
    if one.points <= 0:
        raise WildshiftError(f"{label} has no point to spend.")
    one.spend_point()
    one.boost += reason.bonus
    fight.narrator.spends_point(one, words, one.points)


def _super(fight: LiveFight, label: str) -> SuperCombatant:
    one = fight.one(label)
    if not isinstance(one, SuperCombatant):
        raise WildshiftError(f"{label} has no points.")
    return one
