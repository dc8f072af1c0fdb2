"""Which rule functions a fight plays, stage by stage. A rule that is off isn't listed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from wildshift.combat.battle import Battle
from wildshift.combat.blow import Blow
from wildshift.combat.lineup import Lineup
from wildshift.combat.profiles import FOES
from wildshift.combat.rules import (
    at_zero,
    attack_roll,
    bleeding,
    conditions,
    crits,
    damage,
    die_shift,
    effects,
    feats,
    grapples,
    initiative,
    limbs,
    morale,
    old_wounds,
    outcomes,
    pools,
    spell_tactics,
    weapons,
    wounds,
)
from wildshift.combat.selection import Selection
from wildshift.combat.supers import attacks, crowd, ranks
from wildshift.rules.fantasy.creature import NEVER_FLEES

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Playbook:
    set_up: tuple[Callable[[Selection], None], ...]
    turns: Callable[[Battle], Iterator[Iterable[Selection]]]
    """A round's turns, each the combatants who act in it, in order."""
    compulsions: tuple[Callable[[Selection], Selection], ...]
    """What happens to a combatant before it can choose. Each returns those still free to act."""
    actions: tuple[Callable[[Selection], Selection], ...]
    """What stock tactics might do, most pressing first. Each returns those who haven't acted."""
    before_attack: tuple[Callable[[Blow], Blow], ...] = ()
    """Each returns the blows that go ahead."""
    attack: Callable[[Blow], Iterator[Blow]] = attack_roll.hit_then_damage
    """Rolls an attack, and yields the hits with their damage."""
    before_damage: tuple[Callable[[Blow], Blow], ...] = ()
    """Each may change the damage, and returns the hits that go on to do it."""
    at_zero: Callable[[Selection], None] = outcomes.knock_out
    after_damage: tuple[Callable[[Blow], None], ...] = ()
    after_attack: tuple[Callable[[Blow], None], ...] = ()
    """These see the misses too."""
    after_turn: tuple[Callable[[Battle], None], ...]
    after_round: tuple[Callable[[Battle], None], ...]


ATTACKS = {
    "d20": attack_roll.hit_then_damage,
    "one-roll": attack_roll.one_roll,
    "die-shift": die_shift.shifted_damage,
}
AT_ZERO = {"dead": outcomes.kill, "bleeding": at_zero.bleed, "unconscious": at_zero.collapse}


def playbook_for(lineup: Lineup) -> Playbook:
    return _conflict(lineup) if lineup.supers else _fight(lineup)


def _conflict(lineup: Lineup) -> Playbook:
    crowded = lineup.crowd.size > 0
    return Playbook(
        set_up=(ranks.set_up, crowd.gather),
        turns=initiative.by_side,
        compulsions=(crowd.feed, conditions.recover),
        actions=_listed(
            (True, attacks.second_wind),
            (crowded, crowd.incite),
            (crowded, crowd.calm),
            (True, attacks.attack),
        ),
        after_turn=_listed((any(tactics.retreat for tactics in lineup.tactics), morale.retreat)),
        after_round=_listed((crowded, crowd.riot)),
    )


def _fight(lineup: Lineup) -> Playbook:
    rules, profiles = lineup.rules, lineup.profiles
    mishaps = rules.plays_crits or rules.plays_feats
    specials = any(each.slots or each.always for each in profiles)
    riders = any(strike.riders for strike in lineup.strikes)
    injuries = mishaps or rules.at_zero not in ("dead", "unconscious")
    at_table = bool(lineup.given_labels)  # where the GM can inflict anything
    by_side = rules.initiative == "side"
    return Playbook(
        set_up=(spell_tactics.memorise, limbs.grow, effects.apply_always, old_wounds.take_up),
        turns=initiative.by_side if by_side else initiative.individually,
        compulsions=_listed(
            (injuries or specials or riders or at_table, conditions.recover),
            (specials or riders or at_table, conditions.act_confused),
        ),
        actions=_listed(
            (lineup.grips, grapples.struggle),
            (injuries, bleeding.bind_the_dying),
            (specials, spell_tactics.use_magic),
            (lineup.ambusher is not None, weapons.ambush),
            (rules.pooled_attackers, pools.join),
            (True, weapons.attack),
            (injuries, bleeding.bind_anyone),
        ),
        before_attack=_listed((specials or riders, conditions.strike_images)),
        attack=ATTACKS[rules.attack],
        before_damage=_listed(
            (rules.plays_crits, crits.critical_hit),
            (lineup.grips, grapples.seize),
            (any(each.resistances for each in profiles), damage.resist_blow),
            (any(each.limbs for each in profiles), limbs.shield_the_body),
        ),
        at_zero=AT_ZERO.get(rules.at_zero, at_zero.injure),
        after_damage=_listed(
            (rules.wounds, wounds.wound_heroes),
            (rules.wounds and rules.wounds_fell != "off", wounds.fell_rank_and_file),
            (riders, effects.apply_riders),
        ),
        after_attack=_listed((rules.plays_feats, feats.score), (rules.plays_crits, crits.fumble)),
        after_turn=_listed(
            (rules.pooled_attackers and by_side, pools.strike),
            (rules.plays_crits, crits.settle_fumbles),
            (any(each.morale < NEVER_FLEES for each, _ in lineup.lines(FOES)), morale.check),
            (any(tactics.retreat for tactics in lineup.tactics), morale.retreat),
        ),
        after_round=_listed(
            (rules.pooled_attackers and not by_side, pools.strike),
            (rules.pooled_attackers and not by_side and rules.plays_crits, crits.settle_fumbles),
            (lineup.grips, grapples.constrict),
            (any(each.regeneration for each in profiles), damage.regenerate),
            (injuries or at_table, bleeding.bleed_on),
        ),
    )


def _listed(*rules: tuple[object, T]) -> tuple[T, ...]:
    return tuple(rule for in_play, rule in rules if in_play)
