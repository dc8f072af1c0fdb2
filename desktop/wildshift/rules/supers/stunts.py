"""What a Stunt does, where its owner's sheet leaves that to the power charts."""

from msgspec.structs import replace

from wildshift.rules.catalog import Catalog, loosely
from wildshift.rules.supers.hero import PowerType, Stunt


def as_played(stunt: Stunt, catalog: Catalog) -> Stunt:
    """One that doesn't say what it does is played as the chart's Stunt of the same name, if any."""
    if stunt.does or stunt.gains or not stunt.name:
        return stunt
    for power in catalog.every(PowerType).values():
        if loosely(power.stunt.partition(": ")[0]) == loosely(stunt.name):
            return replace(stunt, does=power.stunt_does, power=stunt.power or power.name)
    return stunt
