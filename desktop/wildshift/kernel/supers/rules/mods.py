"""The MODs that a super rolls with, which fall as its abilities lose ranks."""

from mypy_extensions import i64

from wildshift.kernel.supers.abilities import UNTRAINED, Ability, Realm
from wildshift.kernel.supers.combatant import SuperCombatant


def target_number(mod: i64) -> i64:
    return 7 + mod


def update_mods(one: SuperCombatant) -> None:
    """Call it whenever ranks change, or a Power is switched off or on.

    A defence is the best Quality and the best Power that fit, and any Invulnerability on top.
    """
    physical, mental = one.physical, one.mental
    _clear(physical)
    _clear(mental)
    may_be_off = one.nullified > 0 or len(one.limited) > 0
    for ability in one.traits:
        if may_be_off and ability.is_power and (one.nullified or ability.is_cut_out()):
            ability.mod = 0
            continue
        ability.mod = ability.mod_of_ranks()
        if ability.is_invulnerability:
            if ability.mod > physical.invulnerability.mod:
                physical.invulnerability = ability
                physical.has_super_scale_defence = True
        elif ability.mod and ability.physical:
            _consider(physical, ability)
        elif ability.mod:
            _consider(mental, ability)
    one.invulnerable = physical.invulnerability.mod > 0
    _add_up(physical, one.least_defence)
    _add_up(mental, one.least_defence)


def _clear(realm: Realm) -> None:
    realm.attack_quality = UNTRAINED
    realm.defence_quality = UNTRAINED
    realm.defence_power = UNTRAINED
    realm.invulnerability = UNTRAINED
    realm.has_super_scale_defence = False


def _consider(realm: Realm, ability: Ability) -> None:
    if ability.attacks and not ability.is_power and ability.mod > realm.attack_quality.mod:
        realm.attack_quality = ability
    if not ability.defends:
        return
    if ability.profile.super_scale:
        realm.has_super_scale_defence = True
    if ability.is_power:
        if ability.mod > realm.defence_power.mod:
            realm.defence_power = ability
    elif ability.mod > realm.defence_quality.mod:
        realm.defence_quality = ability


def _add_up(realm: Realm, least: i64) -> None:
    own = realm.defence_quality.mod + realm.defence_power.mod + realm.invulnerability.mod
    realm.defence = max(own, least)
