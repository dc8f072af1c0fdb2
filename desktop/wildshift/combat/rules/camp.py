"""Between fights: what is carried on, healing, and rest."""

import numpy as np

from wildshift.combat.arrays import anyone, distinct, some
from wildshift.combat.battle import Status
from wildshift.combat.rules.damage import heal
from wildshift.combat.rules.spell_tactics import cast_and_apply, in_need, memorise
from wildshift.combat.rules.spell_targets import does, eligible
from wildshift.combat.selection import Selection
from wildshift.combat.supers import ranks
from wildshift.rules.fantasy.effects import Heal
from wildshift.rules.fantasy.injuries import PARTS
from wildshift.rules.fantasy.recovery import HEALED_A_NIGHT, rest_erases_hits

_LASTING = ("disabled", "arm_useless", "weakened", "speed_mod", "body_mod", "armour_broken")


def carry(old: Selection, new: Selection) -> None:
    """Make a fresh combatant stand as it did. Spells wear off, and the bleeding are bound."""
    new.full_hp = new.full_hp if new.profile.talents else old.full_hp
    new.hp = np.minimum(old.hp, new.full_hp)
    new.status = old.status * (old.status >= Status.DOWN)
    for field in _LASTING:
        if some(value := getattr(old, field)):
            setattr(new, field, value)
    if some(wounded := old.old_wounds | (old.lasting > 0)):
        new.old_wounds = wounded
    for part in PARTS:
        if some(mark := old.mark(part)):
            new.set_mark(part, mark)
    if some(old.weakened):
        new.attack_mod -= 2 * old.weakened
    if some(old.armour_broken):
        new.armour_mod -= old.armour_broken
    (_carry_ranks if new.profile.talents else _carry_spells)(old, new)


def tend(healer: Selection, *, everyone: bool) -> None:
    """Spend healing spells on those in need or, with no fight to save them for, on `everyone`."""
    book = healer.battle.lineup.spellbook
    for index, slot in enumerate(healer.profile.slots):
        for number, holding in () if slot.special else distinct(healer.memory(index)):
            spell = number and book.spell(number)
            if spell and does(spell.mechanics, Heal) and spell.mechanics.target != "foes":
                caster = healer.where(holding & healer.standing)
                hurt = eligible(caster, spell.name, spell.mechanics)
                patients = hurt if everyone else hurt & in_need(caster.allies())
                if caster := caster.where(anyone(patients)):
                    cast_and_apply(caster, index)


def rest(who: Selection, *, overnight: bool) -> None:
    """`who` has the profile of someone at full health."""
    who = who.where(who.status != Status.DEAD)
    if not who:
        return
    if overnight:
        memorise(who)
        whole = who.where(who.old_wounds == 0)
        whole.attack_mod += 2 * whole.weakened
        whole.weakened = whole.speed_mod = whole.body_mod = whole.disabled = 0
    if who.profile.talents:
        points = who.points
        who.hp, who.status = who.full_hp, Status.STANDING
        ranks.set_up(who)
        who.points = points
    elif rest_erases_hits(who.battle.lineup.rules):
        heal(who, who.full_hp - who.hp)
    elif overnight:
        heal(who, who.roll(HEALED_A_NIGHT, "Hit points healed"))


def _carry_spells(old: Selection, new: Selection) -> None:
    """A creature's spells, like anyone's special actions, are for each fight."""
    before, after = old.battle.lineup.spellbook, new.battle.lineup.spellbook
    for index, slot in enumerate(new.profile.slots):
        if new.profile.levelled and not slot.special:
            numbers = [after.number(key if key in after.ids else slot.key) for key in before.ids]
            new.memorise(index, np.array(numbers, np.int16)[old.memory(index)])


def _carry_ranks(old: Selection, new: Selection) -> None:
    new.points = old.points
    for place in ranks.talents_of(new).losing_order:
        new.set_ranks(place, np.minimum(old.ranks(place), new.ranks(place)))
    ranks.brace(new)
