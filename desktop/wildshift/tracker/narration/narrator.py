"""The words for what happens in either game, and for what the GM does at the table."""

from dataclasses import dataclass

from mypy_extensions import i64

from wildshift.dice import Dice
from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.fantasy.spell import Servant
from wildshift.kernel.lineup import PARTY
from wildshift.rules.fantasy.character import Injury
from wildshift.rules.figures import Figure


@dataclass(frozen=True)
class Summoning:
    """Creatures that have been called, and that the tracker has yet to bring in."""

    master: str
    servant: Servant
    count: int


class Narrator:
    """Keeps a fight's log. Each game's narrator combines this with that game's events."""

    party_noun = "party"

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.unit = "feet"
        self.summonings: list[Summoning] = []
        self.injuries: list[tuple[str, Injury]] = []
        """Those that will outlast the fight, each after its victim's label."""
        self.abilities_hit: list[tuple[str, str]] = []
        """Each after its owner's label. A hero's first suggests a Story Hook."""

    def say(self, line: str) -> None:
        self.lines.append(line)

    # The kernel's events

    def round_begins(self, number: i64) -> None:
        self.say(f"Round {number}")

    def surprise(self, side: i64) -> None:
        who = f"The {self.party_noun} has" if side == PARTY else "The foes have"
        self.say(f"{who} surprise.")

    def side_initiative(self, party_roll: i64, foes_roll: i64) -> None:
        if party_roll == foes_roll:
            result = "a tie, so both roll again"
        elif party_roll > foes_roll:
            result = f"the {self.party_noun} goes first"
        else:
            result = "the foes go first"
        self.say(f"Initiative is {party_roll} against {foes_roll}: {result}.")

    def loses_action(self, who: Actor) -> None:
        self.say(f"{who.label} loses the action.")

    def drops(self, who: Actor) -> None:
        self.say(f"{who.label} is down.")

    def retreats(self, who: Actor) -> None:
        self.say(f"{who.label} retreats.")

    # The tracker's own

    def passes(self, who: Actor) -> None:
        self.say(f"{who.label} waits.")

    def changes_weapon(self, who: Actor, weapon: str) -> None:
        self.say(f"{who.label} changes weapon ({weapon}).")

    def surrenders(self, who: Actor) -> None:
        self.say(f"{who.label} surrenders.")

    def improvises(self, who: Actor, words: str) -> None:
        self.say(f"{who.label}: {words}")

    def checks(self, who: Actor, ability: str, roll: int, score: int, *, passes: bool) -> None:
        result = "makes it" if passes else "fails"
        self.say(f"{who.label} rolls {roll} to check ({ability}, {score} or less) and {result}.")

    def tries_to_hit(self, who: Actor, target: Actor, needed: int, roll: int) -> None:
        result = "a hit" if roll >= needed else "a miss"
        self.say(f"{who.label} needs {needed} against {target.label}, and rolls {roll}: {result}.")

    def rolls(self, who: Actor, dice: Dice, total: int) -> None:
        self.say(f"{who.label} rolls {dice.pretty()}: {total}.")

    def ruled(self, *, works: bool) -> None:
        self.say("It works." if works else "It fails.")

    def morale_checked(self, name: str, roll: int, score: int) -> None:
        result = "breaks" if roll > score else "holds"
        self.say(f"{name} morale: {roll} against {score}, and {result}.")

    def parleys(self, who: Actor, total: Figure, reaction: str) -> None:
        self.say(f"{who.label} parleys, and gets {total.value} ({total.why}). {reaction}")

    def trap_checked(self, name: str, roll: int, chance: int) -> None:
        result = "it springs" if roll <= chance else "nothing happens"
        self.say(f"{name} needs {chance} or less, and rolls {roll}: {result}.")

    def trap_catches(self, name: str, who: Actor) -> None:
        self.say(f"{name} catches {who.label}.")

    def trap_attacks(self, roll: int, needed: int) -> None:
        self.say(f"It needs {needed}, and rolls {roll}: {'a hit' if roll >= needed else 'a miss'}.")

    def left_to_the_gm(self, words: str) -> None:
        self.say(f"For the GM to play: {words}")

    def slays(self, who: Actor, target: Actor) -> None:
        self.say(f"{who.label} slays {target.label}, who is helpless.")

    def gm_rolls(self, who: Actor, dice: Dice, total: int) -> None:
        self.say(f"The GM rolls {dice.pretty()} for {who.label}: {total}.")

    def condition_given(self, who: Actor, condition: str) -> None:
        self.say(f"{who.label} is {condition}, by the GM's word.")

    def condition_ends(self, who: Actor, condition: str) -> None:
        self.say(f"{who.label} is no longer {condition}.")

    def value_set(self, who: Actor, what: str, value: int | str) -> None:
        self.say(f"The {what} of {who.label} is now {value}.")

    def must_choose_again(self, who: Actor, action: str) -> None:
        self.say(f"“{action}” is no longer open to {who.label}, who may choose again.")

    def spends_point(self, who: Actor, reason: str, points: int) -> None:
        self.say(f"{who.label} spends a point ({reason}), and has {points}.")

    def joins(self, who: Actor) -> None:
        self.say(f"{who.label} joins the fight.")

    def leaves(self, who: Actor) -> None:
        self.say(f"{who.label} is taken out of the order.")

    def fight_ends(self, *, won: bool) -> None:
        self.say(f"The {self.party_noun} has {'won' if won else 'lost'}.")

    def deadlock(self) -> None:
        self.say("Neither side can hurt the other.")


def why_out_of_reach(target: Actor, what: str) -> str:
    """Why someone can't be the target of `what`."""
    if not target.standing:
        return why_not_standing(target)
    if target.back_rank:
        return f"{what} can't reach {target.label} in the back rank, or would do nothing there."
    return f"{what} can't reach {target.label}, or would do nothing more there."


def why_not_standing(one: Actor) -> str:
    verb = "has" if one.status in (Status.FLED, Status.SURRENDERED) else "is"
    return f"{one.label} {verb} {one.status.value}."
