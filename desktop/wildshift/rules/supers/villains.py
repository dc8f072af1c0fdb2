"""Rolling villains. A tier and an archetype adjust what the hero generator would roll."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from wildshift.dice import Roller
from wildshift.rules.catalog import Catalog
from wildshift.rules.supers import generate, roll_up
from wildshift.rules.supers.chart import tags_of
from wildshift.rules.supers.hero import TOP_MOD, Archetype, Power, Quality, Tier, Villain
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.tables import roll_on

Reroll = Callable[[Villain, Catalog, Roller], Villain]
POINTS: dict[Tier, tuple[int, int]] = {"goon": (0, 0), "second-class": (5, 10), "master": (5, 10)}
MASTERY = 2
"""What a master adds to each Power, and to the best two Qualities."""


def with_tier(villain: Villain, tier: Tier) -> Villain:
    points, most = POINTS[tier]
    return replace(villain, tier=tier, points=points, max_points=most)


def roll_powers(villain: Villain, catalog: Catalog, roller: Roller) -> Villain:
    """Roll the villain's powers.

    An archetype gives its own and one of its extras. A master gets two extras, and higher ranks.
    """
    villain, archetype = roll_up.start_again(villain), _archetype(villain, catalog)
    if villain.tier == "goon":
        return villain
    if archetype:
        count = 2 if villain.tier == "master" else 1
        extras = roller.pick_several(archetype.extras, count, "Extra power")
        villain = replace(
            villain, powers=(*archetype.powers, *(Power(name=n, mod=2) for n in extras))
        )
    else:
        villain = generate.roll_powers(villain, catalog, roller)
    if villain.tier != "master":
        return villain
    powers = (
        replace(_raised_to_master(power), parts=tuple(map(_raised_to_master, power.parts)))
        for power in villain.powers
    )
    qualities = (_raised_to_master(each) if each.heightened else each for each in villain.qualities)
    return replace(villain, powers=tuple(powers), qualities=tuple(qualities), rolls=())


def roll_qualities(villain: Villain, catalog: Catalog, roller: Roller) -> Villain:
    if villain.tier == "goon":
        name = roll_on("table/fighting", catalog, roller)
        mod = RANK_LADDERS[villain.ladder].mod(roller.pick((1, 2, 2, 3), "Its rank"))
        quality = Quality(name=name, mod=mod, tags=generate.QUALITY_TAGS["fighting"])
        return replace(villain, qualities=(quality,))
    archetype = _archetype(villain, catalog)
    job = roller.pick(archetype.jobs, "Job") if archetype else None
    villain = generate.roll_qualities(villain, catalog, roller, job=job)
    if villain.tier != "master":
        return villain
    best = [each for each in villain.qualities if not each.heightened][:2]
    qualities = (_raised_to_master(each) if each in best else each for each in villain.qualities)
    return replace(villain, qualities=tuple(qualities))


def roll_name(villain: Villain, catalog: Catalog, roller: Roller) -> Villain:
    archetype = _archetype(villain, catalog)
    if villain.tier == "goon":
        table = archetype.goons if archetype else ()
        name = roller.pick(table, "Goons") if table else roll_on("table/goons", catalog, roller)
        return replace(villain, name=name)
    return generate.roll_name(
        villain, catalog, roller, aliases=archetype.aliases if archetype else ()
    )


def roll_stunt(villain: Villain, catalog: Catalog, roller: Roller) -> Villain:
    archetype = _archetype(villain, catalog)
    if villain.tier == "goon":
        return replace(villain, stunts=())
    if archetype and archetype.stunts:
        return replace(villain, stunts=(roller.pick(archetype.stunts, "Stunt"),))
    return generate.roll_stunt(villain, catalog, roller)


def roll_tactics(villain: Villain, catalog: Catalog, roller: Roller) -> Villain:
    archetype = _archetype(villain, catalog)
    if villain.tier == "goon":
        return replace(villain, tactics=roll_on("table/goon-tactics", catalog, roller))
    if archetype:
        return replace(
            villain, tactics=roller.pick(archetype.tactics, "Tactics"), targets=archetype.targets
        )
    weapons = [each for each in villain.powers if tags_of(each, catalog).attacks]
    power = (
        max(weapons, key=lambda each: each.mod).name
        if weapons
        else generate.best_power(villain, catalog).name
    )
    tactics = roll_on(f"table/villain-{'tactics' if weapons else 'wiles'}", catalog, roller)
    return replace(villain, tactics=tactics.replace("…", power), targets=None)


def roll_scheme(villain: Villain, catalog: Catalog, roller: Roller) -> Villain:
    theme = generate.best_power(villain, catalog).theme
    return replace(villain, scheme=roll_on(f"table/schemes-{theme}", catalog, roller))


def from_archetype(field: str, options: str, usual: Reroll) -> Reroll:
    """A reroll that picks from the archetype's text, or else calls `usual`. Goons get none."""

    def step(villain: Villain, catalog: Catalog, roller: Roller) -> Villain:
        archetype, listed = _archetype(villain, catalog), field == "weaknesses"
        if villain.tier == "goon":
            return replace(villain, **{field: () if listed else ""})
        if archetype is None or not getattr(archetype, options, ()):
            return usual(villain, catalog, roller)
        text = roller.pick(getattr(archetype, options), field.capitalize())
        return replace(villain, **{field: (text,) if listed else text})

    return step


STEPS: dict[str, Reroll] = {
    "powers": roll_powers,
    "qualities": roll_qualities,
    "weakness": from_archetype("weaknesses", "weaknesses", generate.roll_weakness),
    "motivation": from_archetype("motivation", "motivations", generate.roll_motivation),
    "origin": from_archetype("origin", "origins", generate.roll_origin),
    "uniform": from_archetype("uniform", "uniforms", generate.roll_uniform),
    "stunt": roll_stunt,
    "alter ego": from_archetype("alter_ego", "", generate.roll_alter_ego),
    "name": roll_name,
    "tactics": roll_tactics,
    "scheme": from_archetype("scheme", "schemes", roll_scheme),
}


def _archetype(villain: Villain, catalog: Catalog) -> Archetype | None:
    return catalog.get_document(villain.archetype, Archetype) if villain.archetype else None


def _raised_to_master(ability: Any) -> Any:
    return replace(ability, mod=min(TOP_MOD, ability.mod + MASTERY))
