"""Making one super stronger or weaker, a rank at a time."""

from collections.abc import Sequence

from msgspec.structs import replace

from wildshift.rules.catalog import Catalog
from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.hero import (
    TOP_MOD,
    Ability,
    Power,
    Super,
    SuperT,
    Villain,
)
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import derived_fight, fight


def is_unique(who: object) -> bool:
    """Whether there can be only one of it: any super but a goon."""
    return isinstance(who, Super) and not (isinstance(who, Villain) and who.tier == "goon")


def with_ranks(who: SuperT, total: int, catalog: Catalog) -> SuperT:
    """The super with this much Fight, on its own ladder.

    New ranks go to the lowest of the abilities that count in a fight, and then to Fight alone.
    Ranks come off any such extra Fight, and then off the highest abilities.
    """
    ladder = RANK_LADDERS[who.ladder]
    change = total - fight(who, ladder).value
    if not change:
        return who
    abilities = _counted(who)
    mods = [ladder.mod(each.mod) for each in abilities]
    fighting = [place for place, each in enumerate(abilities) if _fights(each, catalog)]
    for _ in range(change):
        if room := [place for place in fighting if mods[place] < TOP_MOD]:
            mods[min(room, key=mods.__getitem__)] += ladder.step
    for _ in range(derived_fight(who, ladder).value - total):
        mods[mods.index(max(mods))] -= ladder.step
    tuned = _with_mods(who, mods)
    return replace(tuned, fight=None if derived_fight(tuned, ladder).value == total else total)


def _counted(who: Super) -> list[Ability]:
    """Those whose ranks make up its Fight."""
    abilities: list[Ability] = [*who.qualities]
    for power in who.powers:
        abilities += [power, *(power.parts if power.form == "suit" else ())]
    return abilities


def _fights(ability: Ability, catalog: Catalog) -> bool:
    tags = tags_of(ability, catalog)
    has_parts = isinstance(ability, Power) and ability.form != "single"
    return has_parts or tags.role != "none" or tags.knack is not None


def _with_mods(who: SuperT, mods: Sequence[int]) -> SuperT:
    """`mods` are in the order of `_counted`. A Meta-Power's parts rise and fall with it."""
    new = iter(mods)
    qualities = tuple(replace(each, mod=next(new)) for each in who.qualities)
    powers = []
    for power in who.powers:
        mod, parts = next(new), power.parts
        if power.form == "suit":
            parts = tuple(replace(part, mod=next(new)) for part in parts)
        elif power.form == "meta":
            gain = max(0, mod - power.mod)
            parts = tuple(replace(part, mod=min(mod, part.mod + gain)) for part in parts)
        powers.append(replace(power, mod=mod, parts=parts))
    return replace(who, qualities=qualities, powers=tuple(powers), rolls=())
