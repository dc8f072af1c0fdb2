"""Opposed rolls: each rolls 2d6 + the MODs that fit, and the defender loses the margin in ranks."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.dice import TWO_D6
from wildshift.kernel.supers.combatant import AttackOption, SuperCombatant
from wildshift.kernel.supers.lineup import Knack
from wildshift.kernel.supers.rules.damage import lose_ranks
from wildshift.kernel.supers.rules.mods import target_number
from wildshift.kernel.supers.tactics import choices

SUPER_SCALE_CHOICES: Final[tuple[str, ...]] = ("Hold back", "Spend a point for more damage")


def attack(attacker: SuperCombatant, option: AttackOption | None = None) -> None:
    """With the option given, or else with the one that promises most against the target."""
    foes = attacker.foes
    if foes.standing:
        preferred = choices.targets(attacker)
        target = attacker.referee.pick(attacker, foes, foes.standing, preferred, "Attack")
        if option is None:
            option = choices.best_attack(attacker, target)
        _oppose(attacker, target, option)


def _oppose(attacker: SuperCombatant, target: SuperCombatant, option: AttackOption) -> None:
    """Invulnerability stops physical damage that isn't super-scale."""
    attack_mod = attacker.attack_mod(option) - attacker.profile.penalty + _stunt_bonus(attacker)
    defence_mod = target.realm(option.physical).defence
    attack_total = attacker.roll(TWO_D6, "Attack") + attack_mod
    defence_total = target.roll(TWO_D6, "Defence") + defence_mod
    bounces = option.physical and target.invulnerable and not option.is_super_scale()
    attacker.log.opposed_roll(
        attacker, target, option.name, attack_total, attack_mod, defence_total, defence_mod, bounces
    )
    if attack_total <= defence_total or bounces:
        return
    ranks = attack_total - defence_total + _super_scale_ranks(attacker, target, option)
    lose_ranks(target, ranks, by=attacker)
    if target.standing and option.knack is Knack.STUNS:
        _stun(target, option.power_mod())
    elif target.standing and option.knack is Knack.ENRAGES and not target.enraged:
        target.enraged = True
        target.log.enraged(target)


def _stunt_bonus(attacker: SuperCombatant) -> i64:
    """A Signature Stunt adds to an attack, for a point."""
    stunt, bonus = attacker.profile.stunt, attacker.rules.stunt_bonus
    if stunt is None or attacker.points <= 0:
        return 0
    stock: i64 = 1 if choices.uses_stunt(attacker) else 0
    options = ("Save the point", f"Spend a point for +{bonus}")
    if not attacker.choose(f"The Stunt {stunt}", options, stock):
        return 0
    attacker.spend_point()
    attacker.log.stunt(attacker, stunt)
    return bonus


def _super_scale_ranks(
    attacker: SuperCombatant, target: SuperCombatant, option: AttackOption
) -> i64:
    """A super-scale hit on a target with no such defence adds the power's MOD again, for a point.

    A switch adds its TN instead.
    """
    if attacker.points <= 0 or not option.is_super_scale():
        return 0
    if target.realm(option.physical).has_super_scale_defence:
        return 0
    if not attacker.choose("A super-scale hit", SUPER_SCALE_CHOICES, stock=1):
        return 0
    mod = option.power_mod()
    ranks = target_number(mod) if attacker.rules.scale_adds_tn else mod
    attacker.spend_point()
    attacker.log.super_scale(attacker, ranks)
    return ranks


def _stun(target: SuperCombatant, power_mod: i64) -> None:
    """The target's 2d6 + mental defence must beat the power's TN, or it loses an action."""
    total = target.roll(TWO_D6, "Against the stun") + target.mental.defence
    target.log.resists_stun(target, total, target_number(power_mod))
    if total <= target_number(power_mod):
        target.stun(1)
