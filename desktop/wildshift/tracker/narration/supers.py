"""The words for what happens in a conflict."""

from mypy_extensions import i64

from wildshift.kernel.actor import Actor
from wildshift.kernel.supers.log import SupersLog
from wildshift.rules.figures import signed
from wildshift.tracker.narration.narrator import Narrator


class SupersNarrator(Narrator, SupersLog):
    """Writes a line for each event of a conflict."""

    # Attacks

    def opposed_roll(
        self,
        who: Actor,
        target: Actor,
        using: str,
        attack: i64,
        attack_mod: i64,
        defence: i64,
        defence_mod: i64,
        bounces: bool,
    ) -> None:
        ending = ""
        if attack <= defence:
            ending = ", and misses"
        elif bounces:
            ending = ", and it bounces off"
        rolls = f"{_working(attack, attack_mod)} against {_working(defence, defence_mod)}"
        self.say(f"{who.label} goes for {target.label} with {using}: {rolls}{ending}.")

    def stunt(self, who: Actor, name: str) -> None:
        self.say(f"{who.label} spends a point on {name}.")

    def super_scale(self, who: Actor, ranks: i64) -> None:
        self.say(f"{who.label} spends a point to do {ranks} more at super-scale.")

    def resists_stun(self, who: Actor, total: i64, target_number: i64) -> None:
        result = "keeps going" if total > target_number else "reels"
        self.say(f"{who.label} rolls {total} against TN {target_number}, and {result}.")

    def enraged(self, who: Actor) -> None:
        self.say(f"{who.label} is enraged.")

    # Ranks

    def loses_ranks(self, who: Actor, ranks: i64) -> None:
        self.say(f"{who.label} loses {ranks} Fight, and has {max(who.hp, 0)} left.")

    def ability_falls(self, who: Actor, ability: str, mod: i64) -> None:
        self.say(f"{ability} falls to {mod:+}.")
        self.abilities_hit.append((who.label, ability))

    def first_to_suffer(self, who: Actor, ability: str) -> None:
        self.say(f"{ability} took the first of it.")
        self.abilities_hit.append((who.label, ability))

    def regains_ranks(self, who: Actor, ranks: i64) -> None:
        self.say(f"{who.label} regains {ranks} Fight, and has {who.hp}.")

    def second_wind(self, who: Actor) -> None:
        self.say(f"{who.label} spends a point on a Second Wind.")

    # The crowd

    def incites(self, who: Actor, enraged: i64) -> None:
        self.say(f"{who.label} works on the crowd, and {enraged} are enraged.")

    def calms(self, who: Actor, enraged: i64) -> None:
        self.say(f"{who.label} talks to the crowd, and {enraged} are still enraged.")

    def mob_attacks(self, target: Actor, attack: i64, defence: i64, bounces: bool) -> None:
        ending = ", and bounces off" if bounces else ""
        self.say(f"The mob goes for {target.label}: {attack} against {defence}{ending}.")

    def grows(self, who: Actor, stunt: str, ranks: i64) -> None:
        self.say(f"{who.label} feeds, and spends a point on {stunt} to gain {ranks} Fight.")

    def gains_points(self, who: Actor, points: i64) -> None:
        self.say(f"{who.label} feeds, and has {points} points.")


def _working(total: int, mod: int) -> str:
    return f"{total} (rolled {total - mod}, {signed(mod)})"
