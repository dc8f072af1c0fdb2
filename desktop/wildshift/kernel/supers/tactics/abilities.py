"""The order in which stock tactics give up ranks."""

from mypy_extensions import i64

from wildshift.kernel.supers.abilities import Ability
from wildshift.kernel.supers.lineup import AbilityProfile, Knack


def losing_order(abilities: list[Ability]) -> list[Ability]:
    """First what does nothing, then what something better stands in for, then the rest.

    The spare ranks of an override go before all, and what can't be mended goes after its equals.
    """
    profiles = [each.profile for each in abilities]
    ranked = [
        (_worth(profiles, place), place > 0, not each.mends, place)
        for place, each in enumerate(profiles)
        if not each.capped and each.most_ranks
    ]
    return [abilities[key[-1]] for key in sorted(ranked)]


def _worth(profiles: list[AbilityProfile], place: int) -> i64:
    own = profiles[place]
    if own.knack is not Knack.NONE:
        return 3
    if any(part.capped and part.part_of == place and _matters(part) for part in profiles):
        return 3
    if not _matters(own):
        return 0
    for other_place, other in enumerate(profiles):
        rival = (other.most_ranks, other.knack is not Knack.NONE, -other_place)
        is_better = rival > (own.most_ranks, False, -place)
        if is_better and _stands_in_for(other, own):
            return 1
    return 2


def _matters(ability: AbilityProfile) -> bool:
    return ability.attacks or ability.defends or ability.knack is not Knack.NONE


def _stands_in_for(other: AbilityProfile, own: AbilityProfile) -> bool:
    alike = other.is_power == own.is_power and other.physical == own.physical
    return alike and (other.attacks or not own.attacks) and (other.defends or not own.defends)
