"""What each word in a mishap or injury table does, and whom it can be done to."""

from mypy_extensions import i64

from wildshift.kernel.actor import Status
from wildshift.kernel.dice import D6
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import Outcome


def can_suffer(victim: Combatant, outcome: Outcome) -> bool:
    match outcome:
        case Outcome.FALLS | Outcome.DAZED:
            return victim.profile.jointed
        case Outcome.DROPS_SHIELD:
            return victim.profile.shield_points != 0 and not victim.shieldless
        case Outcome.DROPS_WEAPON:
            return victim.profile.armed and not victim.disarmed
        case Outcome.BREAKAGE:
            return victim.armour_broken < victim.profile.breakable_armour
    return True


def suffer(victim: Combatant, outcome: Outcome, rounds: i64 = 1) -> None:  # noqa: C901
    match outcome:
        case Outcome.EXPOSED:
            victim.exposed = True
        case Outcome.FALLS:
            victim.fall_prone()
        case Outcome.DROPS_SHIELD:
            victim.shieldless = victim.profile.shield_points != 0
        case Outcome.DROPS_WEAPON:
            victim.drop_weapon()
        case Outcome.BREAKAGE:
            _test_armour(victim)
        case Outcome.DAZED:
            victim.stun(rounds if victim.profile.helmet else rounds + 1)
        case Outcome.STUNNED:
            victim.stun(rounds)
        case Outcome.WEAKENED:
            victim.weakened += 1
        case Outcome.LAMED:
            victim.speed_mod -= 2
        case Outcome.WINDED:
            victim.body_mod -= 2
        case Outcome.DOWN:
            victim.disabled = True
            knock_out(victim)
        case Outcome.BLEEDING:
            start_bleeding(victim)
        case Outcome.BROKEN:
            victim.wounded = True
        case Outcome.MAIMED:
            victim.wounded = victim.maimed = True
        case Outcome.DEAD:
            kill(victim)
        case Outcome.NOTHING:
            pass


def knock_out(victim: Combatant) -> None:
    if not victim.fallen:
        victim.become(Status.DOWN)
        victim.dropped = True
        victim.log.drops(victim)


def start_bleeding(victim: Combatant) -> None:
    knock_out(victim)
    if victim.status is Status.DOWN:
        victim.bleeding = victim.allies.anyone_has_bled = True
        victim.log.starts_bleeding(victim)


def kill(victim: Combatant) -> None:
    victim.become(Status.DEAD)
    victim.dropped = True
    victim.bleeding = False
    victim.log.dies(victim)


def _test_armour(victim: Combatant) -> None:
    """On 1–2 in 6, mundane armour is 1 AC worse."""
    if victim.roll(D6, "Breakage") <= 2:
        victim.armour_broken += 1
        victim.log.armour_breaks(victim)
