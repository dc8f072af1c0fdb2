"""The words for what happens in a conflict."""

from collections import defaultdict

from mypy_extensions import i64

from wildshift.kernel.actor import Actor
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import JobKind, JobProfile, Knack
from wildshift.kernel.supers.log import SupersLog
from wildshift.rules.figures import counted, signed
from wildshift.tracker.narration.narrator import Narrator

_SUFFERING = {
    Knack.STUNS: "reels, and will lose an action",
    Knack.ENTANGLES: "is held fast",
    Knack.CONTROLS: "is under another's control",
    Knack.NULLIFIES: "has lost the use of every Power",
    Knack.BLINDS: "is blinded",
    Knack.ENRAGES: "is enraged",
}
_RECOVERING = {Knack.NULLIFIES: "has Powers again", Knack.BLINDS: "can see again"}
_WORKING = {
    JobKind.OBJECTIVE: "works on “{}”",
    JobKind.HAZARD: "tackles “{}”",
    JobKind.BYSTANDERS: "helps “{}”",
}
_FINISHED = {
    JobKind.OBJECTIVE: "That's done.",
    JobKind.HAZARD: "That danger is over.",
    JobKind.BYSTANDERS: "They are all safe.",
}


class SupersNarrator(Narrator, SupersLog):
    """Writes a line for each event of a conflict."""

    party_noun = "team"

    def __init__(self) -> None:
        super().__init__()
        self._mods: defaultdict[str, list[str]] = defaultdict(list)
        """Those named for each combatant's coming roll."""
        self._rolls: dict[str, str] = {}
        """Each combatant's latest roll, with its working."""

    # Rolls

    def modifier(self, who: Actor, name: str, amount: i64) -> None:
        """A Weakness can be a whole sentence, which would bury the other numbers."""
        if isinstance(who, SuperCombatant) and name == who.profile.weakness:
            name = "Weakness"
        self._mods[who.label].append(f"{name} {signed(amount)}")

    def rolled(self, who: Actor, dice: i64, total: i64) -> None:
        working = ", ".join([f"rolled {dice}", *self._mods.pop(who.label, ())])
        self._rolls[who.label] = f"{total} ({working})"

    def adds_to_roll(self, who: Actor, bonus: i64) -> None:
        self.say(f"{who.label} spends a point for {signed(bonus)} on that roll.")

    def rerolls(self, who: Actor, power: str, dice: i64, gain: i64) -> None:
        how = f"rerolls with {power}" if power else "spends a point to reroll"
        self.say(f"{who.label} {how}, and gets {dice}: {gain or 'no'} better.")

    # Attacks

    def opposed_roll(
        self, who: Actor, target: Actor, using: str, margin: i64, bounces: bool
    ) -> None:
        rolls = f"{self._rolls[who.label]} against {self._rolls[target.label]}"
        ending = _ending(margin, bounces=bounces)
        self.say(f"{who.label} goes for {target.label} with {using}: {rolls}{ending}.")

    def threat_attacks(
        self, name: str, target: Actor, dice: i64, mod: i64, margin: i64, bounces: bool
    ) -> None:
        rolls = f"{dice + mod} (rolled {dice}, {signed(mod)}) against {self._rolls[target.label]}"
        self.say(f"{name} threatens {target.label}: {rolls}{_ending(margin, bounces=bounces)}.")

    def stunt(self, who: Actor, name: str) -> None:
        self.say(f"{who.label} spends a point on {name}.")

    def super_scale(self, who: Actor, ranks: i64) -> None:
        self.say(f"{who.label} spends a point to do {ranks} more at super-scale.")

    def mimics(self, who: Actor, power: str, mod: i64) -> None:
        self.say(f"{who.label} copies a foe's best attack with {power}, at {signed(mod)}.")

    def absorbs(self, who: Actor, stored: i64) -> None:
        self.say(f"{who.label} soaks it up, and has {counted(stored, 'rank')} stored.")

    def releases(self, who: Actor, ranks: i64) -> None:
        self.say(f"{who.label} adds {counted(ranks, 'stored rank')} to the hit.")

    # What stands between a hit and its target

    def protects(self, who: Actor, ward: str) -> None:
        self.say(f"{who.label} protects {ward}.")

    def steps_in(self, who: Actor, ward: str) -> None:
        self.say(f"{who.label} steps in front of {ward}.")

    def copy_falls(self, who: Actor, left: i64) -> None:
        self.say(f"It was only a copy of {who.label}, who has {left or 'none'} left.")

    def shields(self, who: Actor, friend: Actor, power: str) -> None:
        self.say(f"{who.label} shields {friend.label} with {power}, and halves the hit.")

    def blunts(self, who: Actor, power: str) -> None:
        self.say(f"{power} takes the worst of it for {who.label}.")

    def avoids_hit(self, who: Actor) -> None:
        self.say(f"{who.label} is unharmed.")

    def turns_hit(self, who: Actor, onto: Actor) -> None:
        self.say(f"{who.label} is unharmed, and {onto.label} takes half of the hit.")

    def shrugs_off(self, who: Actor, goon: Actor | None) -> None:
        how = f"turn the hit onto {goon.label}" if goon else "halve the hit"
        self.say(f"{who.label} spends a point to {how}.")

    # What a knack does

    def resists(self, who: Actor, target_number: i64, succeeds: bool) -> None:
        roll, result = self._rolls[who.label], "shakes it off" if succeeds else "fails"
        self.say(f"{who.label} tries to resist TN {target_number}: {roll}, and {result}.")

    def suffers(self, who: Actor, knack: Knack) -> None:
        self.say(f"{who.label} {_SUFFERING[knack]}.")

    def recovers_from(self, who: Actor, knack: Knack) -> None:
        self.say(f"{who.label} {_RECOVERING[knack]}.")

    def struggles(self, who: Actor, target_number: i64, succeeds: bool) -> None:
        roll, result = self._rolls[who.label], "breaks free" if succeeds else "loses the action"
        self.say(f"{who.label} struggles against TN {target_number}: {roll}, and {result}.")

    def obeys(self, who: Actor) -> None:
        self.say(f"{who.label} turns on a friend.")

    def thrown_into(self, who: Actor, other: Actor) -> None:
        self.say(f"{who.label} is thrown into {other.label}.")

    def hides(self, who: Actor) -> None:
        self.say(f"{who.label} is unseen.")

    def uses_power(self, who: Actor, power: str) -> None:
        self.say(f"{who.label} draws on {power}.")

    def acts_again(self, who: Actor, power: str) -> None:
        self.say(f"{who.label} has an extra action from {power}.")

    def gets_up(self, who: Actor) -> None:
        self.say(f"{who.label} gets up.")

    def boosts(self, who: Actor, friend: Actor, bonus: i64) -> None:
        self.say(f"{who.label} backs up {friend.label}, for {signed(bonus)} on the next roll.")

    # Ranks and points

    def loses_ranks(self, who: Actor, ranks: i64) -> None:
        self.say(f"{who.label} loses {ranks} Fight, and has {max(who.hp, 0)} left.")

    def ability_falls(self, who: Actor, ability: str, mod: i64) -> None:
        """Ranks that come off one ability, one after another, share a line."""
        falls = f"{ability} falls to "
        if self.lines and self.lines[-1].startswith(falls):
            self.lines.pop()
        self.say(f"{falls}{mod:+}.")
        self.abilities_hit.append((who.label, ability))

    def first_to_suffer(self, who: Actor, ability: str) -> None:
        self.abilities_hit.append((who.label, ability))

    def regains_ranks(self, who: Actor, ranks: i64) -> None:
        self.say(f"{who.label} regains {ranks} Fight, and has {who.hp}.")

    def second_wind(self, who: Actor) -> None:
        self.say(f"{who.label} spends a point on a Second Wind.")

    def limitation_bites(self, who: Actor, power: str, limitation: str) -> None:
        self.say(f"{who.label} is let down by {power} ({limitation}).")

    def power_returns(self, who: Actor, power: str) -> None:
        self.say(f"{who.label} can use {power} now.")

    def earns_point(self, who: Actor, reason: str, points: i64) -> None:
        self.say(f"{who.label} earns a point ({reason}), and has {points}.")

    # The scene

    def head_start(self, rounds: i64) -> None:
        self.say(f"The foes have {counted(rounds, 'round')} before the heroes arrive.")

    def gets_ready(self, who: Actor, bonus: i64) -> None:
        self.say(f"{who.label} is ready for them, with {signed(bonus)} on the first attack.")

    def works_on(self, who: Actor, job: JobProfile) -> None:
        doing = _WORKING[job.kind].format(job.name)
        self.say(f"{who.label} {doing}: {self._rolls[who.label]} against TN {job.tn}.")

    def progress(self, job: JobProfile, ranks: i64, left: i64) -> None:
        if not left:
            self.say(_FINISHED[job.kind])
        else:
            done = f"That works off {counted(ranks, 'rank')}" if ranks else "It is no good"
            self.say(f"{done}, with {left} to go.")

    def deadline_passes(self, job: JobProfile) -> None:
        self.say(f"Time runs out for “{job.name}”. {job.stakes}".strip())

    def bystanders_hurt(self, cause: str) -> None:
        self.say(f"{cause} hurts bystanders." if cause else "Bystanders are hurt.")

    def breaks_away(self, who: Actor, chaser: Actor, succeeds: bool) -> None:
        rolls = f"{self._rolls[who.label]} against {self._rolls[chaser.label]}"
        result = "gets away" if succeeds else "is cut off"
        self.say(f"{who.label} runs from {chaser.label}: {rolls}, and {result}.")

    def gets_away(self, who: Actor) -> None:
        self.say(f"{who.label} gets away.")

    # The crowd

    def incites(self, who: Actor, enraged: i64) -> None:
        roll = self._rolls[who.label]
        self.say(f"{who.label} works on the crowd: {roll}, and {enraged} are enraged.")

    def calms(self, who: Actor, enraged: i64) -> None:
        roll = self._rolls[who.label]
        self.say(f"{who.label} talks to the crowd: {roll}, and {enraged} are still enraged.")

    def grows(self, who: Actor, stunt: str, ranks: i64) -> None:
        self.say(f"{who.label} feeds, and spends a point on {stunt} to gain {ranks} Fight.")

    def gains_points(self, who: Actor, points: i64) -> None:
        self.say(f"{who.label} feeds, and has {counted(points, 'point')}.")


def _ending(margin: int, *, bounces: bool) -> str:
    if margin <= 0:
        return ", and misses"
    return ", and it bounces off" if bounces else ""
