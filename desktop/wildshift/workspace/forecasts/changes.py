"""The changes to an encounter that are tried, to see which would move its odds."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import get_args

from msgspec.structs import replace

from wildshift.errors import WildshiftError, quoted
from wildshift.forecast.levers import Variants
from wildshift.progress import Progress
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import (
    MOST_COMBATANTS,
    Encounter,
    Member,
    Sides,
    at_full,
    sides,
    supposed_sides,
    xp_for,
)
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import Regeneration, Resistance
from wildshift.rules.fantasy.goods import Carried, item_of
from wildshift.rules.fantasy.items import Item
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.supers.tuning import is_unique
from wildshift.rules.tactics import Style
from wildshift.rules.what_ifs import EachCarries, WeaponsAt, WhatIf, Without
from wildshift.workspace.forecasts.library_copy import LibraryCopy
from wildshift.workspace.forecasts.scene_changes import scene_changes
from wildshift.workspace.workspace import Workspace

MOST_FOE_LINES = 4
MOST_SPELLS = 16
MOST_ITEMS = 10
MOST_REMEDIES = 6
DOORWAY = 2
"""How many of each side can fight in one."""
FEET_APART = 60
FLASKS_EACH = 2

Change = tuple[str, Encounter]
"""The words for a change, and the encounter once it is made."""


def variants_job(workspace: Workspace, encounter: Encounter) -> Callable[[Progress], Variants]:
    """The work of building the lineups to compare. Any thread may run it."""
    library = LibraryCopy(workspace, encounter)
    lineup, changes = library.lineup_for(encounter), changes_to_try(encounter, library)
    library.detach()

    def build(progress: Progress) -> Variants:
        styles = {each: library.lineup_for(_in_style(encounter, each)) for each in get_args(Style)}
        lineups = {}
        for words, changed in changes.items():
            progress(0)
            with suppress(WildshiftError):  # It would make too many foes.
                lineups[words] = library.lineup_for(changed)
        different = {words: each for words, each in lineups.items() if each != lineup}
        return Variants(lineup, styles, different)

    return build


def with_change(encounter: Encounter, words: str, catalog: Catalog) -> Encounter:
    changes = changes_to_try(encounter, catalog)
    if words not in changes:
        raise WildshiftError(f"The encounter has changed, and {quoted(words)} no longer applies.")
    return changes[words]


def changes_to_try(encounter: Encounter, catalog: Catalog) -> dict[str, Encounter]:
    """The encounter after each change, by the words for it. None touches another entry."""
    present = supposed_sides(encounter, catalog)
    ours = "team" if present.supers else "party"
    changes = [*_numbers(encounter, catalog), *_surprise(encounter, ours)]
    changes += [*_retreat(encounter, present), *_play(encounter, ours, catalog)]
    if present.supers:
        changes += scene_changes(encounter, present)
    else:
        changes += _ground(encounter)
        changes += [
            (each.words(catalog), replace(encounter, what_ifs=(*encounter.what_ifs, each)))
            for each in (*_things_to_lose(present, catalog), *_remedies(present, catalog))
            if each not in encounter.what_ifs
        ]
    return dict(changes)


def _in_style(encounter: Encounter, style: Style) -> Encounter:
    return replace(encounter, party_tactics=replace(encounter.party_tactics, style=style))


def _numbers(encounter: Encounter, catalog: Catalog) -> Iterator[Change]:
    """One foe fewer or more, or a tenth of a horde, for the lines that are worth the most XP."""
    foes = encounter.foes

    def with_line(place: int, *line: Member) -> Encounter:
        return replace(encounter, foes=(*foes[:place], *line, *foes[place + 1 :]))

    lines = [(place, foe, foe.resolve(catalog)) for place, foe in enumerate(foes) if not foe.absent]
    lines.sort(key=lambda line: -line[1].count * xp_for(line[2], catalog))
    for place, foe, who in lines[:MOST_FOE_LINES]:
        step = max(1, foe.count // 10)
        some = f"One {who.name}" if step == 1 else f"{step} × {who.name}"
        if foe.count > 1:
            yield f"{some} fewer", with_line(place, replace(foe, count=foe.count - step))
        elif len(lines) > 1:
            yield f"No {who.name}", with_line(place)
        if foe.count + step < MOST_COMBATANTS and not is_unique(who):
            yield f"{some} more", with_line(place, replace(foe, count=foe.count + step))


def _surprise(encounter: Encounter, ours: str) -> Iterator[Change]:
    def surprising(*, party: bool, foes: bool) -> Encounter:
        return replace(
            encounter,
            party_tactics=replace(encounter.party_tactics, surprise=party),
            foe_tactics=replace(encounter.foe_tactics, surprise=foes),
            field=replace(encounter.field, rolls_surprise=False),
        )

    yield f"The {ours} has surprise", surprising(party=True, foes=False)
    yield "The foes have surprise", surprising(party=False, foes=True)
    yield "Nobody is surprised", surprising(party=False, foes=False)


def _retreat(encounter: Encounter, present: Sides) -> Iterator[Change]:
    tactics = encounter.party_tactics
    party = sum(member.count for member, _ in present.party)
    if tactics.retreat:
        yield "Never retreating", replace(encounter, party_tactics=replace(tactics, retreat=None))
    elif half := party // 2:
        words = f"Retreating once {half} {'is' if half == 1 else 'are'} out"
        yield words, replace(encounter, party_tactics=replace(tactics, retreat=half))


def _ground(encounter: Encounter) -> Iterator[Change]:
    def with_frontage(frontage: int | None) -> Encounter:
        return replace(
            encounter,
            party_tactics=replace(encounter.party_tactics, frontage=frontage),
            foe_tactics=replace(encounter.foe_tactics, frontage=frontage),
        )

    yield f"Holding a doorway, {DOORWAY} abreast", with_frontage(DOORWAY)
    yield "With no limit on frontage", with_frontage(None)
    field = encounter.field
    if field.distance:
        yield "Starting toe to toe", replace(encounter, field=replace(field, distance=0))
    else:
        apart = replace(field, distance=FEET_APART)
        yield f"Starting {FEET_APART} feet apart", replace(encounter, field=apart)


def _play(encounter: Encounter, ours: str, catalog: Catalog) -> Iterator[Change]:
    """Careless play isn't among them. The range on each bar shows it, and nobody aims for it."""
    for style in ("typical", "sharp"):
        yield f"{style.capitalize()} play by the {ours}", _in_style(encounter, style)
    sharp_foes = replace(encounter.foe_tactics, style="sharp")
    yield "Sharp play by the foes", replace(encounter, foe_tactics=sharp_foes)
    if any(at_full(who) != who for _, who in sides(encounter, catalog).party):
        yield "At full health", replace(encounter, start="full")


def _things_to_lose(present: Sides, catalog: Catalog) -> Iterator[WhatIf]:
    """The party's highest spells, and its items that count in a fight, the magical ones first."""
    party = [who for _, who in present.party if isinstance(who, Character)]
    spells = [catalog.get_document(key, Spell) for who in party for key in who.memory if key]
    spells = [each for each in spells if each.mechanics.played("action")]
    spells.sort(key=lambda each: -min(each.levels.values(), default=0))
    items = [item_of(carried, catalog) for who in party for carried in who.goods.items]
    items = [each for each in items if each.magical or _gets_past_immunities(each)]
    items.sort(key=lambda each: not each.magical)
    for things, most in ((spells, MOST_SPELLS), (items, MOST_ITEMS)):
        names = list(dict.fromkeys(each.name for each in things))
        yield from (Without(name=name) for name in names[:most])
    if any(weapon.plus > 0 for who in party for weapon in who.weapons):
        yield WeaponsAt(plus=0)


def _remedies(present: Sides, catalog: Catalog) -> Iterator[WhatIf]:
    """Magic weapons, and what a shop sells, if any foe shrugs off wounds."""
    traits = [each for _, who in present.foes if isinstance(who, Creature) for each in who.traits]
    effects = [effect for each in traits for effect in each.mechanics.effects]
    if not any(isinstance(each, Resistance | Regeneration) for each in effects):
        return
    yield WeaponsAt(plus=1)
    for_sale = [
        Carried(item=key, count=1 if item.as_weapon else FLASKS_EACH)
        for key, item in catalog.every(Item).items()
        if item.cost and not item.magical and item.category != "ammunition"
        if _gets_past_immunities(item)
    ]
    yield from (EachCarries(carried=each) for each in for_sale[:MOST_REMEDIES])


def _gets_past_immunities(item: Item) -> bool:
    """It is silver, burns, or has a power of its own."""
    weapon = item.as_weapon
    is_played = any(power.mechanics.played(power.use) for power in item.powers)
    return is_played or bool(weapon and (weapon.silver or weapon.element))
