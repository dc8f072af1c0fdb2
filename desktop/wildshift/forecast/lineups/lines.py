"""What the kernel knows of a line of combatants in either game."""

from wildshift.dice import Dice
from wildshift.forecast.lineups.dice import to_kernel
from wildshift.kernel.lineup import PARTY, Line
from wildshift.rules.encounter import Member


def build_line(member: Member, side: int, name: str, hit_points: Dice) -> Line:
    """`hit_points` are its usual ones, which the member may replace."""
    return Line(
        name=name,
        side=side,
        count=member.count,
        hit_points=to_kernel(Dice(bonus=member.hp) if member.hp else hit_points),
        rolled_hp=() if member.hp else member.rolled_hp,
        hero=side == PARTY and not (member.henchman or member.summoned),
        needs_a_master=member.needs_a_master,
        back_rank=member.rank == "back",
    )
