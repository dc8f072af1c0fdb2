"""Attacks as the kernel plays them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wildshift.dice import mean, parse
from wildshift.forecast.lineups.dice import optional_dice, to_kernel
from wildshift.forecast.lineups.spells import build_special, harm_bits
from wildshift.kernel.fantasy import profile as kernel
from wildshift.rules.fantasy.die_shift import shifts_for_points
from wildshift.rules.fantasy.effects import Grapple, Modifier, Special
from wildshift.rules.fantasy.foe_words import words_sought
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.fantasy.supplies import Supply


def build_routine(
    strikes: Iterable[Strike],
    level: int,
    limbs: kernel.Limbs | None = None,
    supplies: Sequence[Supply] = (),
) -> kernel.Routine:
    """An attack that is made several times is listed once for each."""
    routine = []
    for strike in strikes:
        first = build_strike(strike, level)
        if strike.ammunition:
            first = replace(first, ammunition=supplies.index(Supply(strike.ammunition)))
        for number in range(1, strike.count + 1):
            needed = _limbs_needed(strike, number, limbs) if limbs else 0
            routine.append(replace(first, number=number, limbs_needed=needed))
    return tuple(routine)


def build_strike(strike: Strike, level: int) -> kernel.Strike:
    return kernel.Strike(
        name=strike.name,
        number=1,
        missile=strike.missile,
        range=strike.range,
        volleys=strike.volleys or 0,
        bonus=strike.bonus.value,
        dice=to_kernel(strike.dice),
        extra=strike.extra.value,
        is_a_touch=strike.dice.highest == 0,
        multiplier=strike.times,
        shifts=strike.shifts.value,
        size=strike.size,
        edged="edged" in strike.harms,
        harms=harm_bits(strike.harms),
        scores_feats=strike.feats is not None,
        force=tuple(sorted(strike.feats.force)) if strike.feats else (),
        finesse=tuple(sorted(strike.feats.finesse)) if strike.feats else (),
        riders=tuple(build_special(each, n, level) for n, each in enumerate(strike.riders)),
        grip=_grip(strike, level),
        limbs_needed=0,
        reasons=kernel.Reasons(strike.bonus.why, strike.extra.why, strike.shifts.why),
        slow=strike.slow,
        reloads=strike.reloads,
        ammunition=-1,
        bane_words=words_sought(strike.bane.against) if strike.bane else (),
        bane=build_strike(_with_bane(strike, strike.bane.plus), level) if strike.bane else None,
    )


def _with_bane(strike: Strike, plus: int) -> Strike:
    bonus, extra = strike.bonus.plus(plus, "bane"), strike.extra.plus(plus, "bane")
    return replace(strike, bonus=bonus, extra=extra, bane=None)


def as_ambush(strike: Strike, special: Special) -> Strike:
    """A strike with what a backstab or the like adds to it."""
    amounts = {
        effect.stat: int(mean(parse(effect.amount)))
        for effect in special.mechanics.effects
        if isinstance(effect, Modifier)
    }
    attack = amounts.get("attack", 0)
    return replace(
        strike,
        name=f"{strike.name}, {special.name}",
        count=1,
        bonus=strike.bonus.plus(attack, special.name),
        shifts=strike.shifts.plus(shifts_for_points(attack), special.name),
        extra=strike.extra.plus(amounts.get("damage", 0), special.name),
        times=amounts.get("multiplier", 1),
    )


def _grip(strike: Strike, level: int) -> kernel.Grip | None:
    for number, rider in enumerate(strike.riders):
        for effect in (each for each in rider.mechanics.effects if isinstance(each, Grapple)):
            return kernel.Grip(
                instead_of_damage=effect.instead,
                constriction=optional_dice(effect.constriction),
                tearing=optional_dice(effect.tearing),
                escape=effect.escape,
                latches=effect.latches,
                swallows=effect.swallows,
                special=build_special(rider, number, level),
            )
    return None


def _limbs_needed(strike: Strike, number: int, limbs: kernel.Limbs) -> int:
    """Each set of `per_attack` limbs makes an equal share of the attacks."""
    attacks_a_set = strike.count // (limbs.count // limbs.per_attack)
    return ((number - 1) // attacks_a_set + 1) * limbs.per_attack
