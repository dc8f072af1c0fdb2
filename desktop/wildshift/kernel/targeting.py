"""Stock tactics for choosing among those in reach, in either game."""

from mypy_extensions import i64

from wildshift.kernel.actor import A
from wildshift.kernel.lineup import Targeting


def preferred_targets(allowed: list[A], targeting: Targeting) -> list[A]:
    match targeting:
        case Targeting.RANDOM:
            return allowed
        case Targeting.WEAKEST:
            return weakest(allowed)
        case Targeting.TOUGHEST:
            return toughest(allowed)
        case Targeting.CASTERS:
            return [one for one in allowed if one.caster] or allowed
        case Targeting.FOCUSED:
            return weakest([one for one in allowed if one.caster] or allowed)


def weakest(actors: list[A]) -> list[A]:
    fewest = actors[0].hp
    for one in actors:
        fewest = min(fewest, one.hp)
    return _with_hit_points(actors, fewest)


def toughest(actors: list[A]) -> list[A]:
    most = actors[0].hp
    for one in actors:
        most = max(most, one.hp)
    return _with_hit_points(actors, most)


def _with_hit_points(actors: list[A], hp: i64) -> list[A]:
    return [one for one in actors if one.hp == hp]
