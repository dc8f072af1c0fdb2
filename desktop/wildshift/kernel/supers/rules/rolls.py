"""Rolling 2d6 + MODs. Each MOD is named to the log, and luck or a point can mend a bad roll."""

from mypy_extensions import i64

from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.supers.abilities import UNTRAINED, Ability
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.tactics.points import KEEP, REROLL


def named(one: SuperCombatant, name: str, amount: i64) -> i64:
    """A MOD for the roll that it is about to make."""
    if amount:
        one.log.modifier(one, name, amount)
    return amount


def using(one: SuperCombatant, ability: Ability) -> i64:
    return named(one, ability.name, ability.mod)


def take_boost(one: SuperCombatant) -> i64:
    boost, one.boost = one.boost, 0
    return named(one, "a boost", boost)


def roll(one: SuperCombatant, mods: i64, why: str, subject: str = "") -> i64:
    """A Weakness and being blinded count against every roll."""
    if one.profile.weakness:
        mods += named(one, one.profile.weakness, -one.rules.weakness_penalty)
    if one.blinded:
        mods += named(one, "blinded", -one.rules.hampered_penalty)
    one.last_dice = one.roll(TWO_D6, why, subject)
    one.log.rolled(one, one.last_dice, one.last_dice + mods)
    return one.last_dice + mods


def roll_defence(one: SuperCombatant, physical: bool, pierced: i64 = 0) -> i64:
    """`pierced` is what the attack takes off its Powers."""
    realm = one.realm(physical)
    mods = max(realm.defence - pierced, one.least_defence)
    if one.is_narrated:
        own = using(one, realm.defence_quality) + using(one, realm.defence_power)
        own += using(one, realm.invulnerability) + named(one, "pierced", -pierced)
        named(one, "mastery", mods - own)
    mods += named(one, "the mob", one.mob_cover())
    if one.held_at and physical:
        mods += named(one, "entangled", -one.rules.hampered_penalty)
    return roll(one, mods, "Defence")


def chosen(one: SuperCombatant, best: Ability, *, power: bool) -> Ability:
    """Whoever picks an action by hand may use any ability that the table agrees fits."""
    if not one.is_narrated or not one.referee.aims_by_hand():
        return best
    held = [each for each in one.traits if each.mod and each.profile.tasks]
    held = [each for each in held if each.is_power == power]
    if not held or held == [best]:
        return best
    held.append(UNTRAINED)
    names = tuple([f"{each.name} {each.mod:+}" if each.mod else "None" for each in held])
    return held[one.choose("Which Power?" if power else "Which Quality?", names, held.index(best))]


def gain_by_luck(one: SuperCombatant) -> i64:
    """The lucky reroll a failure for free, as many times in a scene as their MOD."""
    if one.luck.uses >= one.luck.mod:
        return 0
    one.luck.uses += 1
    return _gain_by_reroll(one, one.luck.name)


def gain_by_point(one: SuperCombatant, short: i64, of: str, stock: i64) -> i64:
    """A point adds to a roll that falls `short`, or rerolls it. Returns what the roll gains.

    `stock` is the way that stock tactics want.
    """
    if one.points <= 0:
        return 0
    bonus, way = one.rules.point_bonus, stock
    if one.is_asked():
        options = ("Save the point", f"Spend a point for +{bonus}", "Spend a point to reroll")
        way = one.choose(f"{short} short of {of}", options, KEEP)
    if way == KEEP:
        return 0
    one.spend_point()
    if way == REROLL:
        return _gain_by_reroll(one, "")
    one.log.adds_to_roll(one, bonus)
    return bonus


def _gain_by_reroll(one: SuperCombatant, power: str) -> i64:
    """The better of the two rolls stands."""
    dice = one.roll(TWO_D6, "Reroll")
    gain = max(0, dice - one.last_dice)
    one.last_dice += gain
    one.log.rerolls(one, power, dice, gain)
    return gain
