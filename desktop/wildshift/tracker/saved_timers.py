"""From the kernel's timers and states to the records that they are saved as, and back."""

from collections.abc import Mapping
from typing import get_args

from wildshift.forecast.lineups.dice import from_kernel, to_kernel
from wildshift.forecast.lineups.spells import build_resistance, build_summon, harm_bits, harm_names
from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy import spell as kernel
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.spell import Stat
from wildshift.kernel.fantasy.states import BY_NAME
from wildshift.kernel.fantasy.timer import Burn, RunningTimer, Timer
from wildshift.rules.fantasy.effects import Resistance, Summon
from wildshift.rules.fight import SavedState, SavedTimer


def state_names(bits: int) -> tuple[SavedState, ...]:
    return tuple(name for name in get_args(SavedState) if bits & BY_NAME[name])


def state_bits(names: tuple[SavedState, ...]) -> int:
    return sum({BY_NAME[name] for name in names})


def saved_timer(running: RunningTimer, owner: Combatant) -> SavedTimer:
    timer, burn = running.timer, running.timer.burn
    labels = {one.place: one.label for one in owner.allies.members + owner.foes.members}
    return SavedTimer(
        name=timer.name,
        rounds=timer.rounds,
        rounds_left=running.rounds_left,
        is_boon=timer.is_boon,
        states=state_names(timer.states),
        resistances=tuple(map(_saved_resistance, timer.resistances)),
        changes=tuple((stat.value, amount) for stat, amount in timer.changes),
        status=timer.status.value if timer.status else None,
        burn_dice=str(from_kernel(burn.dice)) if burn else "",
        burn_harms=harm_names(burn.harms) if burn else (),
        burn_by=labels[burn.by] if burn else "",
        calls=_saved_summon(timer.calls) if timer.calls else None,
    )


def restored_timer(
    saved: SavedTimer, owner: Combatant, everyone: Mapping[str, Combatant]
) -> RunningTimer:
    """If whoever lit a fire has been taken out of the fight, its victim rolls for it."""
    burn = None
    if saved.burn_dice:
        by = everyone.get(saved.burn_by, owner)
        burn = Burn(to_kernel(saved.burn_dice), harm_bits(saved.burn_harms), by.place)
    timer = Timer(
        name=saved.name,
        rounds=saved.rounds,
        is_boon=saved.is_boon,
        states=state_bits(saved.states),
        resistances=tuple(map(build_resistance, saved.resistances)),
        changes=tuple((Stat(stat), amount) for stat, amount in saved.changes),
        status=Status(saved.status) if saved.status else None,
        burn=burn,
        calls=build_summon(saved.calls) if saved.calls else None,
    )
    return RunningTimer(timer, saved.rounds_left)


def _saved_resistance(each: kernel.Resistance) -> Resistance:
    unless = next(iter(harm_names(each.unless)), None)
    return Resistance(to=harm_names(each.to)[0], takes=each.takes.value, unless=unless)


def _saved_summon(effect: kernel.Summon) -> Summon:
    servant = effect.servant
    return Summon(
        name=servant.name,
        count=str(from_kernel(effect.count)),
        hit_dice=servant.hit_dice,
        ac=servant.ac,
        damage=servant.damage,
        needs_magic=servant.needs_magic,
    )
