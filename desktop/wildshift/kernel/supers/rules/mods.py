"""The MODs that a super rolls with, which fall as its abilities lose ranks."""

from mypy_extensions import i64

from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Knack


def target_number(mod: i64) -> i64:
    return 7 + mod


def update_mods(one: SuperCombatant) -> None:
    """Call it whenever ranks change. Invulnerability adds to physical defence, on top of all."""
    invulnerability = best_with_knack(one, Knack.INVULNERABLE)
    one.invulnerable = invulnerability > 0
    _update_realm(one, physical=True)
    _update_realm(one, physical=False)
    if one.invulnerable:
        one.physical.defence += invulnerability
        one.physical.has_super_scale_defence = True


def best_with_knack(one: SuperCombatant, knack: Knack) -> i64:
    best: i64 = 0
    for ability in one.abilities:
        if ability.profile.knack is knack:
            best = max(best, ability.mod())
    return best


def _update_realm(one: SuperCombatant, *, physical: bool) -> None:
    """A defence is the best Quality that fits plus the best Power that fits."""
    realm = one.realm(physical)
    realm.attack_quality = 0
    realm.has_super_scale_defence = False
    quality: i64 = 0
    power: i64 = 0
    for ability in one.abilities:
        profile = ability.profile
        if profile.physical != physical:
            continue
        mod = ability.mod()
        if profile.attacks and not profile.is_power:
            realm.attack_quality = max(realm.attack_quality, mod)
        if not profile.defends or profile.knack is Knack.INVULNERABLE:
            continue
        if profile.is_power:
            power = max(power, mod)
        else:
            quality = max(quality, mod)
        if profile.super_scale and mod > 0:
            realm.has_super_scale_defence = True
    realm.defence = quality + power - one.profile.penalty
