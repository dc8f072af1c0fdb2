"""Energy drain, and the draining of Strength."""

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.at_zero import reach_zero
from wildshift.kernel.fantasy.rules.outcomes import kill


def drain_levels(victim: Combatant, levels: i64, *, by: Combatant) -> None:
    """Each level takes its share of hit points, and its attack and saves. At level 0 it dies."""
    had = victim.profile.hit_dice - victim.levels_lost
    lost = victim.full_hp * min(levels, had) // had
    by.take_blame(victim, lost)
    victim.full_hp = max(1, victim.full_hp - lost)
    victim.hp -= lost
    victim.wounded = True
    victim.log.drained(victim, min(levels, had), max(0, had - levels))
    if levels >= had:
        kill(victim)
        return
    lose_levels(victim, levels)
    if victim.hp <= 0:
        reach_zero(victim)


def lose_levels(victim: Combatant, levels: i64) -> None:
    """The attack and saves of those levels."""
    attack_before, saves_before = victim.profile.by_levels_lost[victim.levels_lost]
    victim.levels_lost += levels
    attack, saves = victim.profile.by_levels_lost[victim.levels_lost]
    victim.attack_mod += attack - attack_before
    victim.save_mod += saves - saves_before


def drain_strength(victim: Combatant, points: i64) -> None:
    """Its attack and damage follow the score down. At 0 it dies."""
    before = victim.profile.strength - victim.strength_lost
    victim.strength_lost += points
    victim.log.weakens(victim, max(0, before - points))
    change = _modifier(before - points) - _modifier(before)
    victim.attack_mod += change
    victim.damage_mod += change
    if points >= before:
        kill(victim)


def _modifier(score: i64) -> i64:
    return len([top for top in (3, 5, 8, 12, 15, 17) if score > top]) - 3
