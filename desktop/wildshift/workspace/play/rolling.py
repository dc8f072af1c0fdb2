"""Rolling up anything by name, as the Roll up menu and the `roll` command do."""

from msgspec.structs import replace

from wildshift.dice import Roller
from wildshift.errors import WildshiftError, unknown
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.encounter import CombatantDocument, Encounter, Member, Party, living
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_builder import roll_character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.games import game_of
from wildshift.rules.rivals import Seniority, roll_npc
from wildshift.rules.ruleset import RankLadderName
from wildshift.rules.supers.casting import Casting
from wildshift.rules.supers.generate import NEW_HERO, NEW_VILLAIN, roll_whole
from wildshift.rules.supers.hero import CHARTS, PERIODS, Hero, Period, SuperT, Tier, Villain
from wildshift.rules.supers.villains import with_tier
from wildshift.rules.templates import from_template
from wildshift.workspace.workspace import Workspace

TEMPLATES = {"mind-devil": "creature/mind-devil", "sand-star": "creature/sand-star"}
NPCS: dict[str, Seniority] = {"npc": "basic", "expert-npc": "expert"}
RIVAL_PARTIES: dict[str, Seniority] = {"rival-party": "basic", "expert-rival-party": "expert"}
TEAMS = {"team": "hero", "villain-team": "villain"}
"""What each kind of team is made of."""
PERIOD_SETTING = "period"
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
    period: Period = "today",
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
            kinds = ["hero", "villain", *TEAMS, *TEMPLATES, *NPCS, *RIVAL_PARTIES, *classes]
            raise unknown("kind", kind, kinds) from None
        return roll_character(class_id, 1 if level is None else level, catalog, roller)
    if named in TEMPLATES:
        creature = catalog.get_document(TEMPLATES[named], Creature)
        if level is not None:
            creature = _at_level(creature, level)
        return from_template(creature, catalog, roller)
    if level is not None:
        raise WildshiftError(f"A {named} has no level.")
    blank = replace(blank_super(named, chart, tier, archetype), ladder=ladder, period=period)
    return roll_whole(blank, Casting(catalog, roller))


def blank_super(
    kind: str, chart: str | None = None, tier: Tier = "second-class", archetype: str | None = None
) -> Hero | Villain:
    """A hero or villain to roll. Villains use the genre chart unless told otherwise."""
    if kind == "hero":
        return replace(NEW_HERO, chart=chart or CHARTS["classic"])
    return with_tier(
        replace(NEW_VILLAIN, chart=chart or CHARTS["genre"], archetype=archetype), tier
    )


def for_this_table(blank: SuperT, workspace: Workspace) -> SuperT:
    """A super to be made, on the library's ladder and in its period."""
    return replace(blank, ladder=workspace.rules.ranks, period=period_of(workspace))


def period_of(workspace: Workspace) -> Period:
    """The period that new supers belong to."""
    saved = workspace.library.setting(PERIOD_SETTING)
    return next((each for each in PERIODS if each == saved), PERIODS[0])


def set_period(workspace: Workspace, period: Period) -> None:
    workspace.library.set_setting(PERIOD_SETTING, period)


def encounter_against(party_id: str, workspace: Workspace) -> Encounter:
    """An encounter in which this party's living members are the foes of the party last used."""
    rivals, ours = workspace.library.get_document(party_id, Party), workspace.last_party
    foes = living(rivals.members, workspace.library)
    return Encounter(name=rivals.name, party=None if ours == party_id else ours, foes=foes)


def encounter_with(entry_id: str, workspace: Workspace) -> Encounter:
    """A character or hero starts alone on the party's side. A foe faces the party last used."""
    member, library = Member(entry=entry_id), workspace.library
    who = member.resolve(library)
    if isinstance(who, Character | Hero):
        return Encounter(name=f"{who.name} alone"[:LONGEST_LINE], allies=(member,))
    party = workspace.last_party_in(game_of(who, library))
    return Encounter(name=f"Against {who.name}"[:LONGEST_LINE], party=party, foes=(member,))


def blank_creature(catalog: Catalog) -> Creature:
    return replace(
        catalog.get_document("creature/blank", Creature), name="New creature", template=None
    )


def _at_level(creature: Creature, level: int) -> Creature:
    """A creature's level is its level as a sorcerer."""
    if creature.sorcery is None:
        raise WildshiftError(f"A {creature.name} has no level.")
    return replace(creature, sorcery=replace(creature.sorcery, level=level))
