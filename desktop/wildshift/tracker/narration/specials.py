"""The words for the field, and for what monsters' specials do."""

from mypy_extensions import i64

from wildshift.kernel.actor import Actor
from wildshift.kernel.fantasy.log import FantasyLog
from wildshift.kernel.fantasy.profile import Strike, Ward
from wildshift.kernel.fantasy.spell import Servant, Spell
from wildshift.rules.fantasy.character import Injury
from wildshift.rules.figures import counted
from wildshift.tracker.narration.narrator import Narrator, Summoning

_CONDITIONS = {
    "petrified": "is turned to stone",
    "doomed": "will die once the fight is over",
    "barred": "is shut out of the fight",
    "prone": "is knocked down",
    "unarmoured": "has its armour ruined",
}


class SpecialsNarrator(Narrator, FantasyLog):
    """The part of `FantasyNarrator` that is about movement, conditions and specials."""

    # The field

    def starts_apart(self, distance: i64) -> None:
        self.say(f"The sides begin {distance} {self.unit} apart.")

    def moves(self, who: Actor, feet: i64, left: i64) -> None:
        if not left:
            self.say(f"{who.label} closes to melee.")
        else:
            way = "advances" if feet > 0 else "falls back"
            self.say(f"{who.label} {way} {abs(feet)} {self.unit}, and is {left} off.")

    def steps_up(self, who: Actor) -> None:
        self.say(f"{who.label} steps up to the front.")

    def parting_blow(self, who: Actor, target: Actor) -> None:
        self.say(f"{who.label} gets a blow at the back of {target.label}.")

    # Conditions

    def suffers(self, who: Actor, condition: str, spell: Spell) -> None:
        self.say(f"{who.label} {_CONDITIONS.get(condition, f'is {condition}')} ({spell.name}).")

    def unaffected(self, who: Actor, spell: Spell) -> None:
        self.say(f"{spell.name} does nothing to {who.label}.")

    def entangled(self, who: Actor, spell: Spell, rounds: i64) -> None:
        self.say(f"{who.label} is caught ({spell.name}), and will tear free in {rounds} rounds.")

    def dispelled(self, who: Actor, spell: Spell) -> None:
        self.say(f"{spell.name} lifts what {who.label} was under.")

    def wakes(self, who: Actor, sleeper: Actor) -> None:
        self.say(f"{who.label} shakes {sleeper.label} awake.")

    def appears(self, who: Actor) -> None:
        self.say(f"{who.label} comes into sight.")

    def meets_doom(self, who: Actor) -> None:
        self.say(f"Time runs out for {who.label}.")

    # Spells and specials

    def spoiled(self, who: Actor, spell: Spell) -> None:
        self.say(f"{who.label} has just been hurt, and loses {spell.name}.")

    def no_use(self, who: Actor, spell: Spell) -> None:
        self.say(f"{who.label} finds no use for {spell.name} here.")

    def radiates(self, who: Actor, aura: Spell) -> None:
        self.say(f"{who.label}: {aura.name}.")

    def reacts(self, who: Actor, special: Spell) -> None:
        self.say(f"Striking {who.label} sets off {special.name}.")

    def wards_off(self, who: Actor, ward: Ward, spell: Spell) -> None:
        does = "throws back" if ward.reflects else "stops"
        self.say(f"The {ward.name} of {who.label} {does} {spell.name}.")

    def looks_away(self, who: Actor) -> None:
        self.say(f"{who.label} looks away, and fights at −4.")

    def touches(self, who: Actor, target: Actor, strike: Strike, roll: i64, lands: bool) -> None:
        result = "it touches" if lands else "it only brushes past"
        self.say(f"{who.label} attacks {target.label} ({strike.name}), and rolls {roll}: {result}.")

    def swallows(self, who: Actor, target: Actor) -> None:
        self.say(f"{who.label} swallows {target.label} whole.")

    def armour_test(self, who: Actor, roll: i64, number: i64) -> None:
        result = "turns aside" if roll <= number else "lets through"
        self.say(f"The armour of {who.label} rolls {roll}, and {result} what rides on the hit.")

    def drained(self, who: Actor, levels: i64, left: i64) -> None:
        self.say(f"{who.label} is drained of {counted(levels, 'level')}, and has {left} left.")
        injury = Injury(name=f"Drained to level {left}", grade="permanent")
        self.injuries.append((who.label, injury))

    def weakens(self, who: Actor, strength: i64) -> None:
        self.say(f"The Strength of {who.label} falls to {strength}.")

    def summons(self, who: Actor, servant: Servant, count: i64, replaces: bool) -> None:
        does = "splits into" if replaces else "is joined by"
        self.say(f"{who.label} {does} {count} × {servant.name}.")
        self.summonings.append(Summoning(who.label, servant, count))

    def is_dismissed(self, who: Actor) -> None:
        self.say(f"{who.label} was summoned, and goes now that the rest of its side is out.")
