"""The words for what happens in a fantasy fight."""

from mypy_extensions import i64

from wildshift.kernel.actor import Actor, Status
from wildshift.kernel.dice import Dice
from wildshift.kernel.fantasy.lineup import Ladder, OutcomeRow
from wildshift.kernel.fantasy.profile import BodyPart, Profile, Strike, Supply, Wound
from wildshift.kernel.fantasy.rules import confusion, wild_spells
from wildshift.kernel.fantasy.spell import Save, Spell
from wildshift.rules.fantasy.injuries import table_injury, wound_injury
from wildshift.rules.figures import counted, plain
from wildshift.tracker.narration.specials import SpecialsNarrator
from wildshift.tracker.narration.workings import (
    attack_working,
    damage_working,
    pretty,
    shifts_working,
)

_CRITICAL_RESULTS = {
    wild_spells.EMPOWERED: "double range and duration, +1 on each damage die, and −2 to the save",
    wild_spells.REPLACED: "a random spell of the same level takes its place in memory",
    wild_spells.IMPROVED: "double effect or −4 to the save, as the caster likes",
    wild_spells.RETAINED: "the spell stays in memory",
    wild_spells.SECOND_SPELL: "a second spell of the caster's choice is cast as well",
    wild_spells.ROLL_TWICE: "roll twice more",
}


class FantasyNarrator(SpecialsNarrator):
    """Writes a line for each event of a fantasy fight."""

    _shifted_attack: tuple[str, str] | None = None
    """Under die shift, an attack and its damage share a line. These are its opening and shifts."""

    # Turns and morale

    def own_initiative(self, who: Actor, total: i64, modifier: i64) -> None:
        reason = f" ({modifier:+} Dexterity)" if modifier else ""
        self.say(f"{who.label} has initiative {total}{reason}.")

    def confused(self, who: Actor, roll: i64) -> None:
        if roll <= confusion.ACTS_UP_TO:
            does = "acts"
        elif roll < confusion.TURNS_ON_FRIENDS_FROM:
            does = "stands gaping"
        else:
            does = "turns on a friend"
        self.say(f"{who.label} is confused, rolls {roll} and {does}.")

    def badly_hurt(self, who: Actor) -> None:
        self.say(f"{who.label} is badly hurt.")

    def first_loss(self) -> None:
        self.say("The foes have had their first loss.")

    def half_are_out(self) -> None:
        self.say("Half of the foes are out.")

    def morale(self, profile: Profile, roll: i64, score: i64) -> None:
        result = "flees" if roll > score else "holds"
        self.say(f"{profile.line.name} morale: {roll} against {score}, and {result}.")

    # Attacks

    def attack(
        self,
        who: Actor,
        target: Actor,
        strike: Strike,
        pool_bonus: i64,
        bonus: i64,
        armour_class: i64,
        needed: i64,
        roll: i64,
    ) -> None:
        result = "a hit" if roll >= needed else "a miss"
        why = attack_working(strike, pool_bonus, bonus, armour_class)
        self.say(
            f"{who.label} attacks {target.label} ({strike.name}), "
            f"needs {needed} and rolls {roll}: {result}. ({why})"
        )

    def shifted_attack(
        self,
        who: Actor,
        target: Actor,
        wearing: Profile,
        strike: Strike,
        pool_bonus: i64,
        ladder: Ladder,
        shifts: i64,
    ) -> None:
        why = shifts_working(strike, wearing, pool_bonus, ladder, shifts)
        self._shifted_attack = f"{who.label} attacks {target.label} ({strike.name}) for", why

    def damage(self, strike: Strike, dice: Dice, roll: i64, modifier: i64, total: i64) -> None:
        opening, shifts = self._shifted_attack or ("The hit does", "")
        self._shifted_attack = None
        why = shifts + damage_working(strike, dice, roll, modifier)
        self.say(f"{opening} {total} damage. ({why})")

    def image_destroyed(self, who: Actor, target: Actor, strike: Strike) -> None:
        self.say(f"{who.label} ({strike.name}) destroys one of the doubles of {target.label}.")

    def resists(self, who: Actor, damage: i64) -> None:
        self.say(f"{who.label} feels it as {damage}." if damage else f"{who.label} is unharmed.")

    def follows_through(self, who: Actor) -> None:
        self.say(f"{who.label} follows through.")

    def joins_pool(self, who: Actor, target: Actor) -> None:
        self.say(f"{who.label} closes on {target.label}, and strikes with the pool.")

    def leads_pool(self, who: Actor, target: Actor, size: i64) -> None:
        self.say(f"{who.label} leads a pool of {size} against {target.label}.")

    def limb_hurt(self, who: Actor, damage: i64) -> None:
        self.say(f"A limb of {who.label} takes {damage}.")

    def limb_lost(self, who: Actor, left: i64) -> None:
        self.say(f"{who.label} loses a limb, and has {left} left.")

    def seizes(self, who: Actor, target: Actor, instead_of_damage: bool) -> None:
        ending = ", doing no damage" if instead_of_damage else ""
        self.say(f"{who.label} takes hold of {target.label}{ending}.")

    def struggles(self, who: Actor, roll: i64, escapes: bool) -> None:
        self.say(f"{who.label} rolls {roll} and {'pulls free' if escapes else 'stays held'}.")

    def crushed(self, who: Actor) -> None:
        self.say(f"The grip hurts {who.label}.")

    # Crits, feats and mishaps

    def critical_hit(self, damage: i64, is_maximum: bool) -> None:
        result = f"maximum damage, {damage}" if is_maximum else f"the rolled {damage} stands"
        self.say(f"A natural 20: {result}.")

    def fumbles(self, who: Actor) -> None:
        self.say(f"{who.label} fumbles.")

    def feat(self, target: Actor, name: str) -> None:
        self.say(f"The blow is a {name} feat against {target.label}.")

    def manoeuvre(self, target: Actor, name: str) -> None:
        self.say(f"{target.label} is {name.lower()}.")

    def mishap(self, who: Actor, roll: i64, row: OutcomeRow) -> None:
        self.say(f"{who.label} rolls {roll} for a mishap ({row.text}).")

    def mishap_cannot_apply(self, who: Actor, row: OutcomeRow) -> None:
        self.say(f"The mishap ({row.text}) can't apply to {who.label}.")

    def armour_breaks(self, who: Actor) -> None:
        self.say(f"The armour of {who.label} is 1 AC worse.")

    def save(self, who: Actor, against: Save, roll: i64, needed: i64) -> None:
        result = "makes it" if roll >= needed else "fails"
        self.say(f"{who.label} rolls {roll} to save ({against}, {needed}) and {result}.")

    # Hit points and injuries

    def hurt(self, who: Actor, damage: i64) -> None:
        self.say(f"{who.label} takes {damage}, and is at {plain(who.hp)}.")

    def healed(self, who: Actor, amount: i64) -> None:
        self.say(f"{who.label} regains {amount}.")

    def gets_up(self, who: Actor) -> None:
        self.say(f"{who.label} gets up.")

    def injury(self, who: Actor, roll: i64, row: OutcomeRow) -> None:
        self.say(f"{who.label} rolls {roll} and is injured ({row.text}).")
        if injury := table_injury(row.text):
            self.injuries.append((who.label, injury))

    def wound(self, who: Actor, part: BodyPart, wound: Wound, severed: bool) -> None:
        how = "severed" if severed else wound.value
        self.say(f"The {part.value} of {who.label} is {how}.")
        self.injuries.append((who.label, wound_injury(part.value, how)))

    def reels(self, who: Actor) -> None:
        self.say(f"{who.label} reels, stunned.")

    def starts_bleeding(self, who: Actor) -> None:
        self.say(f"{who.label} is bleeding.")

    def bleeds(self, who: Actor) -> None:
        self.say(f"{who.label} bleeds, and is at {plain(who.hp)}.")

    def binds(self, who: Actor, patient: Actor) -> None:
        self.say(f"{who.label} binds the wounds of {patient.label}.")

    def dies(self, who: Actor) -> None:
        self.say(f"{who.label} dies.")

    # Spells and specials

    def casts(self, who: Actor, spell: Spell) -> None:
        self.say(f"{who.label} casts {spell.name}.")

    def uses(self, who: Actor, special: Spell) -> None:
        self.say(f"{who.label} uses {special.name}.")

    def turning_roll(self, who: Actor, roll: i64) -> None:
        self.say(f"{who.label} rolls {roll} to turn them.")

    def reaches_targets(self, spell: Spell, number: i64) -> None:
        self.say(f"{spell.name} reaches up to {counted(number, 'target')}.")

    def reaches_hit_dice(self, spell: Spell, number: i64) -> None:
        self.say(f"{spell.name} reaches up to {number} Hit {'Die' if number == 1 else 'Dice'}.")

    def no_effect(self, spell: Spell) -> None:
        self.say(f"{spell.name} has no effect on anyone.")

    def spell_rolls(self, spell: Spell, dice: Dice, why: str, total: i64) -> None:
        if dice.pools:
            self.say(f"{spell.name} rolls {pretty(dice)} for {why}: {total}.")

    def struck(self, who: Actor, spell: Spell) -> None:
        self.say(f"{spell.name} strikes {who.label}.")

    def put_out(self, who: Actor, status: Status, spell: Spell) -> None:
        does = "flees" if status is Status.FLED else f"is {status.value}"
        self.say(f"{who.label} {does} ({spell.name}).")

    def affected(self, who: Actor, spell: Spell) -> None:
        self.say(f"{who.label} is under {spell.name}.")

    # Items, and effects that last some rounds

    def uses_item(self, who: Actor, supply: Supply, power: Spell, left: i64) -> None:
        name = power.name if len(supply.powers) > 1 else supply.name
        self.say(f"{who.label} uses {name}, and has {left or 'none'} left.")

    def throws(self, who: Actor, target: Actor, spell: Spell, needed: i64, roll: i64) -> None:
        result = "a hit" if roll >= needed else "a miss"
        self.say(f"{who.label} aims at {target.label}, needs {needed} and rolls {roll}: {result}.")

    def reloads(self, who: Actor) -> None:
        self.say(f"{who.label} reloads.")

    def still_burns(self, who: Actor, name: str) -> None:
        self.say(f"{name} goes on hurting {who.label}.")

    def wears_off(self, who: Actor, name: str) -> None:
        self.say(f"{name} wears off {who.label}.")

    # Wild and critical spells

    def casting_roll(self, who: Actor, spell: Spell, roll: i64, wild: bool, critical: bool) -> None:
        result = "it goes wild!" if wild else "critical!" if critical else "it holds steady."
        self.say(f"{who.label} reaches for {spell.name} and rolls {roll}: {result}")

    def spell_rolled(self, level: i64, roll: i64, spell: Spell) -> None:
        self.say(f"{roll} on the level {level} list is {spell.name}.")

    def escalates(self, spell: Spell, level: i64) -> None:
        self.say(f"{spell.name} is the very spell named, so the magic escalates to level {level}.")

    def casts_wild(self, who: Actor, spell: Spell, intended: Spell) -> None:
        self.say(
            f"{who.label} casts {spell.name} instead of {intended.name}, and chooses its target."
        )

    def critical_result(self, result: i64, is_extra_roll: bool) -> None:
        is_wasted = is_extra_roll and result == wild_spells.ROLL_TWICE
        meaning = "nothing more" if is_wasted else _CRITICAL_RESULTS[result]
        self.say(f"Critical result {result}: {meaning}.")

    def improved(self, doubled: bool) -> None:
        self.say("It has double effect." if doubled else "Saves against it are at −4.")

    def remembers(self, who: Actor, spell: Spell) -> None:
        self.say(f"{who.label} now holds {spell.name} in that slot.")

    def also_casts(self, who: Actor, spell: Spell) -> None:
        self.say(f"{who.label} also casts {spell.name}.")
