"""Sorting special abilities into the familiar kinds, such as poison, by what they do."""

from wildshift.rules.fantasy.effects import (
    Damage,
    Disable,
    Drain,
    Grapple,
    Regeneration,
    Resistance,
    Special,
)


def kinds_of(special: Special) -> list[str]:
    mechanics, effects = special.mechanics, special.mechanics.effects
    conditions = {each.condition for each in effects if isinstance(each, Disable)}
    grapples = [each for each in effects if isinstance(each, Grapple)]
    immunities = {e.to for e in effects if isinstance(e, Resistance) and e.takes == "none"}
    # An area that calls for a save against spells is magic, as a thunderbolt is.
    is_cloud = mechanics.area and mechanics.save != "spells"
    fits = {
        "poison": _is_poison(special),
        "paralysis": "held" in conditions,
        "petrify": "petrified" in conditions,
        "drain": any(isinstance(each, Drain) for each in effects),
        "breath": special.use == "action" and (mechanics.save == "breath" or is_cloud),
        "regeneration": any(isinstance(each, Regeneration) for each in effects),
        "mundane-immunity": bool(immunities & {"mundane", "unsilvered"}),
        "charm": "charmed" in conditions,
        "swallow": any(each.swallows for each in grapples),
        "grapple": any(not each.swallows for each in grapples),
    }
    return [kind for kind in fits if fits[kind]]


def _is_poison(special: Special) -> bool:
    """Poison damage, or an attack that only the living suffer and that a death save resists."""
    mechanics = special.mechanics
    if any(isinstance(each, Damage) and each.element == "poison" for each in mechanics.effects):
        return True
    kills = any(
        isinstance(each, Disable) and each.condition in ("dead", "doomed")
        for each in mechanics.effects
    )
    is_venom = special.use == "hit" and mechanics.save == "death"
    return mechanics.affects == "living" and (kills or is_venom)
