"""Rolling up anything by name, as the Roll up menu and the `roll` command do."""

from msgspec.structs import replace

from wildshift.dice import Roller
from wildshift.errors import WildshiftError, unknown
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import CombatantDocument, Encounter, Party
from wildshift.rules.fantasy.character_builder import roll_character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.rivals import Seniority, roll_npc
from wildshift.rules.ruleset import RankLadderName
from wildshift.rules.supers.generate import roll_hero
from wildshift.rules.supers.hero import CHARTS, Tier, Villain
from wildshift.rules.supers.villains import with_tier
from wildshift.rules.templates import from_template
from wildshift.workspace.workspace import Workspace

TEMPLATES = {"mind-devil": "creature/mind-devil", "sand-star": "creature/sand-star"}
RANDOM_VILLAIN = "villain/random"
NPCS: dict[str, Seniority] = {"npc": "basic", "expert-npc": "expert"}
RIVAL_PARTIES: dict[str, Seniority] = {"rival-party": "basic", "expert-rival-party": "expert"}
RIVAL_TAGS = ("npc",)


def roll_up(
    kind: str,
    catalog: Catalog,
    roller: Roller,
    *,
    level: int | None = None,
    chart: str | None = None,
    ladder: RankLadderName = "house",
    tier: Tier = "second-class",
    archetype: str | None = None,
) -> CombatantDocument:
    """`kind` is hero, villain, a class, or in `NPCS` or `TEMPLATES`. `chart` is a table's id."""
    named = "-".join(kind.lower().split())
    if named in NPCS:
        return roll_npc(NPCS[named], catalog, roller, level)
    if named not in ("hero", "villain", *TEMPLATES):
        try:
            class_id = catalog.identify(kind, "class", CharacterClass)
        except WildshiftError:
            classes = [name.lower() for name in catalog.names("class").values()]
            raise unknown(
                "kind", kind, ["hero", "villain", *TEMPLATES, *NPCS, *RIVAL_PARTIES, *classes]
            ) from None
        return roll_character(class_id, 1 if level is None else level, catalog, roller)
    if named in TEMPLATES:
        creature = catalog.get_document(TEMPLATES[named], Creature)
        if level is not None:
            creature = _at_level(creature, level)
        return from_template(creature, catalog, roller)
    if level is not None:
        raise WildshiftError(f"A {named} has no level.")
    if named == "hero":
        return roll_hero(chart or CHARTS["classic"], catalog, roller, ladder)
    villain = catalog.get_document(RANDOM_VILLAIN, Villain)
    villain = replace(villain, chart=chart or villain.chart, ladder=ladder, archetype=archetype)
    return from_template(with_tier(villain, tier), catalog, roller)


def encounter_against(party_id: str, workspace: Workspace) -> Encounter:
    """An encounter in which this party's members are the foes of the party last used."""
    rivals, ours = workspace.library.get_document(party_id, Party), workspace.last_party
    return Encounter(
        name=rivals.name, party=None if ours == party_id else ours, foes=rivals.members
    )


def blank_creature(catalog: Catalog) -> Creature:
    return replace(
        catalog.get_document("creature/blank", Creature), name="New creature", template=None
    )


def _at_level(creature: Creature, level: int) -> Creature:
    """A creature's level is its level as a sorcerer."""
    if creature.sorcery is None:
        raise WildshiftError(f"A {creature.name} has no level.")
    return replace(creature, sorcery=replace(creature.sorcery, level=level))
