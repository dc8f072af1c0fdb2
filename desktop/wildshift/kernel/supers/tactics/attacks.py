"""Whom stock tactics attack, with what, and how many at once."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.lineup import PARTY, Style
from wildshift.kernel.supers.abilities import UNTRAINED, AttackOption, half
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.lineup import Effect, JobKind, Knack
from wildshift.kernel.supers.tactics import points
from wildshift.kernel.targeting import preferred_targets

USELESS: Final = -100
LONG_SHOT: Final = -8
"""An attack that promises no more than this seldom hits, so helping a friend is better."""
WORTH_OF_A_STUNT: Final = 5
FRAIL: Final = 3
"""The Fight of a foe that is worth spreading an attack for."""
SAFE_EDGE: Final = 2
"""What a spread attack must keep over its targets' defence, unless any hit will do."""
FEWEST_FOR_AN_AREA: Final = 3


def in_sight(attacker: SuperCombatant) -> list[SuperCombatant]:
    """The unseen can be found only by keen senses, or once there is nobody else to look at."""
    foes = attacker.foes
    if not foes.anyone_has_hidden or attacker.senses.mod:
        return foes.standing
    return [each for each in foes.standing if not each.unseen] or foes.standing


def targets(attacker: SuperCombatant, seen: list[SuperCombatant]) -> list[SuperCombatant]:
    """Only the careless go for someone whom they can't hurt while there is another."""
    if attacker.style is not Style.CARELESS and _cannot_hurt_them_all(attacker, seen):
        seen = [each for each in seen if _can_hurt(attacker, each)] or seen
    own = attacker.profile.targets
    return preferred_targets(seen, attacker.allies.tactics.targets if own is None else own)


def can_hurt_anyone(attacker: SuperCombatant) -> bool:
    return any(_can_hurt(attacker, each) for each in attacker.foes.standing)


def bounces(option: AttackOption, target: SuperCombatant) -> bool:
    """Invulnerability stops physical damage that isn't super-scale, unless a Stunt pierces it."""
    if not target.invulnerable or not option.physical or option.is_super_scale():
        return False
    return not (option.irresistible and option.knack is Knack.PIERCES)


def pierced(option: AttackOption, target: SuperCombatant) -> i64:
    """What a piercing attack takes off a defence: half of its Powers, or all for a Stunt."""
    realm = target.realm(option.physical)
    powers = realm.defence_power.mod + realm.invulnerability.mod
    return powers if option.irresistible else half(powers)


def stunt_bonus(attacker: SuperCombatant, option: AttackOption) -> i64:
    """A Stunt that strikes an area with a Power that already does is stronger instead."""
    is_stronger = option.does(Effect.BONUS) or option.does(Effect.HIDES)
    if is_stronger or (option.does(Effect.AREA) and option.power.profile.area):
        return attacker.rules.stunt_bonus
    return 0


def area_reach(attacker: SuperCombatant, option: AttackOption) -> i64:
    """An area holds one foe, and one more for each of the MOD."""
    mod = option.power_mod()
    if option.stunt is not None:
        mod = max(mod, option.stunt.mod())
    return min(len(in_sight(attacker)), 1 + max(1, mod))


def best_plain_attack(attacker: SuperCombatant, target: SuperCombatant) -> AttackOption:
    """Powers are listed first, and one that works is never worse than going without."""
    best = attacker.attack_options[0]
    most: i64 = USELESS - 1
    for option in attacker.attack_options:
        if option.power is UNTRAINED and most > USELESS and best.physical == option.physical:
            continue
        if attacker.can_use(option):
            option.promise = _promise(attacker, target, option)
            if option.promise > most:
                best, most = option, option.promise
    return best


def best_attack(attacker: SuperCombatant, target: SuperCombatant) -> AttackOption:
    """A Stunt is used where a point is worth spending, and it has something to add."""
    best = best_plain_attack(attacker, target)
    if not attacker.stunt_options or not points.wants_a_stunt(attacker, target):
        return best
    most = max(LONG_SHOT, best.promise)
    for option in attacker.stunt_options:
        if attacker.can_use(option) and _adds_something(attacker, target, option):
            promise = _promise(attacker, target, option) + WORTH_OF_A_STUNT
            if promise > most:
                best, most = option, promise
    return best


def how_many(attacker: SuperCombatant, target: SuperCombatant, option: AttackOption) -> i64:
    """An area is used on three or more, and an attack is spread only over the frail."""
    if option.area:
        reach = area_reach(attacker, option)
        is_worth_it = reach >= FEWEST_FOR_AN_AREA or target.hp <= FRAIL or option.stunt is not None
        return reach if is_worth_it and not _spares_bystanders(attacker) else 1
    if target.full_hp > FRAIL or attacker.style is Style.CARELESS:
        return 1
    frail: i64 = 0
    for foe in attacker.foes.standing:
        if foe.hp <= FRAIL:
            frail += 1
    to_spare = attacker.attack_mod(option) - target.realm(option.physical).defence
    if not (target.profile.is_goon and option.is_super_scale()):
        to_spare -= SAFE_EDGE
    return min(frail, 1 + max(0, to_spare) // attacker.rules.spread_penalty)


def help_from(helper: SuperCombatant) -> i64:
    """Half the MODs of its best attack, and at least 1."""
    most: i64 = 1
    for option in helper.attack_options:
        most = max(most, helper.attack_mod(option))
    return half(most)


def better_placed_friend(
    one: SuperCombatant, target: SuperCombatant, option: AttackOption
) -> SuperCombatant | None:
    """Whom it would team up with, if its own attack is a long shot and a friend's is better."""
    if one.profile.is_goon or one.style is Style.CARELESS or option.stunt is not None:
        return None
    most = option.promise
    if most > LONG_SHOT:
        return None
    best: SuperCombatant | None = None
    for friend in one.allies.standing:
        if friend is not one and not friend.profile.is_goon:
            friend.update_mimicry()
            promise = best_plain_attack(friend, target).promise
            if promise > most:
                best, most = friend, promise
    return best


def _promise(attacker: SuperCombatant, target: SuperCombatant, option: AttackOption) -> i64:
    """Roughly twice the ranks that it should take, with a knack to break ties."""
    if bounces(option, target):
        return USELESS
    realm = target.realm(option.physical)
    edge = attacker.attack_mod(option) + attacker.boost - realm.defence - target.mob_cover()
    if option.stunt is not None:
        edge -= option.stunt.lowered
    if option.knack is Knack.PIERCES:
        edge += pierced(option, target)
    promise = 2 * edge
    if option.is_super_scale() and attacker.points > 0 and not realm.has_super_scale_defence:
        promise += option.power_mod()
    if option.knack is not Knack.NONE:
        promise += 1
    return promise


def _adds_something(attacker: SuperCombatant, target: SuperCombatant, option: AttackOption) -> bool:
    if option.area and _spares_bystanders(attacker):
        return False
    if option.does(Effect.AREA) and not option.power.profile.area:
        return area_reach(attacker, option) >= FEWEST_FOR_AN_AREA
    return not option.irresistible or _knack_would_tell(attacker, target, option)


def _knack_would_tell(
    attacker: SuperCombatant, target: SuperCombatant, option: AttackOption
) -> bool:
    match option.knack:
        case Knack.STUNS:
            return not target.lost_actions
        case Knack.ENTANGLES:
            return not target.held_at
        case Knack.CONTROLS:
            return not target.controlled
        case Knack.NULLIFIES:
            return not target.nullified
        case Knack.BLINDS:
            return not target.blinded and not target.senses.mod
        case Knack.MOVES:
            return len(target.allies.standing) > 1
        case Knack.DRAINS:
            return attacker.hp < attacker.full_hp
    return pierced(option, target) > 1 or target.invulnerable


def _spares_bystanders(attacker: SuperCombatant) -> bool:
    """Heroes who take any care don't fill an area that has people in it."""
    if attacker.side != PARTY or attacker.style is Style.CARELESS:
        return False
    return attacker.stage.first_open(JobKind.BYSTANDERS) is not None


def _cannot_hurt_them_all(attacker: SuperCombatant, foes: list[SuperCombatant]) -> bool:
    return any(each.invulnerable and not _can_hurt(attacker, each) for each in foes)


def _can_hurt(attacker: SuperCombatant, target: SuperCombatant) -> bool:
    if not target.invulnerable:
        return True
    attacker.update_mimicry()
    for option in attacker.attack_options:
        if attacker.can_use(option) and not bounces(option, target):
            return True
    return any(
        attacker.can_use(each) and not bounces(each, target) for each in attacker.stunt_options
    )
