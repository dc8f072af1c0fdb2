"""Everything needed to run an encounter from paper."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from wildshift.dice import Roller
from wildshift.exchange.print.combatants import brief_sheet, tracks_of, with_tracks
from wildshift.exchange.print.model import PrintSection
from wildshift.exchange.print.rosters import head_count, party_to_track
from wildshift.exchange.sheets import Sheet, SheetContext
from wildshift.exchange.sheets.groups import counted_name
from wildshift.exchange.sheets.hoard import hoard_lines
from wildshift.exchange.sheets.model import Inset, Lines, Prose, Stats, filled
from wildshift.exchange.sheets.scenes import scene_block
from wildshift.rules.encounter import (
    CombatantDocument,
    Crowd,
    Encounter,
    Member,
    Sides,
    sides,
    xp_total,
)
from wildshift.rules.fantasy.creature import NEVER_FLEES, Creature
from wildshift.rules.games import SUPERS_RULES
from wildshift.rules.grounds import field_note
from wildshift.rules.ruleset import RuleSet

_TARGETS = {
    "weakest": "They go for whoever is weakest.",
    "toughest": "They go for whoever is toughest.",
    "casters": "They go for spell casters.",
}
_SPELLS = {"in-trouble": "They cast only when in trouble.", "save": "They save their spells."}


def with_encounter_rules(encounter: Encounter, context: SheetContext) -> SheetContext:
    """`context` with the encounter's own rules, if it names any."""
    if encounter.rules is None:
        return context
    return replace(context, rules=context.catalog.get_document(encounter.rules, RuleSet))


def run_section(
    encounter: Encounter, context: SheetContext, roller: Roller, where: str = "Encounter"
) -> PrintSection:
    return PrintSection(run_sheet(encounter, context, roller, where), "new-page", ("At the table",))


def run_sheet(
    encounter: Encounter, context: SheetContext, roller: Roller, where: str = "Encounter"
) -> Sheet:
    """The sheet for running an encounter. Its first block is always the headline figures."""
    context = with_encounter_rules(encounter, context)
    present = sides(encounter, context.catalog)
    xp = xp_total(encounter, context.catalog).value
    headline = filled(
        ("Foes", f"{head_count(present.foes):,}"),
        ("Crowd", f"{present.crowd.size:,}" if present.crowd.size else ""),
        ("Enraged", f"{present.crowd.enraged:,}" if present.crowd.enraged else ""),
        ("XP", "" if present.supers else f"{xp:,}"),
    )
    foes = (member_sheet(*foe, context, roller) for foe in present.foes)
    game = SUPERS_RULES if present.supers else context.rules.name
    return Sheet(encounter.name, f"{where} · {game}").add(
        Stats("", headline),
        Prose("", encounter.notes),
        scene_block(encounter.scene, Crowd()),
        *(Inset(foe.title, foe.subtitle, foe.blocks, foe.portrait, foe.cover) for foe in foes),
        Lines(
            "Running it",
            filled(
                ("Field", field_note(encounter)),
                ("Reaction", encounter.reaction),
                *_conduct(present),
            ),
        ),
        hoard_lines(encounter.hoard, context.catalog),
        Prose("Treasure", encounter.treasure),
        party_to_track(present.party, context),
    )


def member_sheet(
    member: Member, who: CombatantDocument, context: SheetContext, roller: Roller
) -> Sheet:
    """A brief sheet for one line of an encounter, with hit points for each individual."""
    sheet = brief_sheet(who, context)
    marks = {"back rank": member.rank == "back", "Weakness applies": member.weakened}
    marks |= {"starts hidden": member.hidden, "henchman": member.henchman}
    marks[f"the players know it as {member.alias}"] = bool(member.alias)
    subtitle = " · ".join([sheet.subtitle, *(mark for mark, has in marks.items() if has)])
    sheet = replace(sheet, title=counted_name(member, who), subtitle=subtitle)
    if sheet.cover and member.entry:
        sheet = replace(sheet, portrait=context.own_picture(member.entry))
    return with_tracks(sheet, tracks_of(member, who, context, roller))


def _conduct(present: Sides) -> Iterator[tuple[str, str]]:
    party, foes = present.tactics
    if party.surprise != foes.surprise:
        first = "The party has" if party.surprise else "The foes have"
        yield "Surprise", f"{first} the first round alone."
    yield "Morale", _morale(present)
    habits = [_TARGETS.get(foes.targets), _SPELLS.get(foes.spells)]
    habits.append(f"They run once {foes.retreat} are out of the fight." if foes.retreat else None)
    yield "Tactics", " ".join(filter(None, habits))
    for side, tactics in (("foes", foes), ("party", party)):
        limits = []
        if tactics.frontage:
            limits.append(f"Only {tactics.frontage} can be in melee at once.")
        if tactics.poor_footing:
            limits.append("Poor footing allows no save against falling.")
        yield f"Ground for the {side}", " ".join(limits)


def _morale(present: Sides) -> str:
    creatures = [who for _, who in present.foes if isinstance(who, Creature)]
    shaky = (each for each in creatures if each.morale not in (None, NEVER_FLEES))
    scores = dict.fromkeys(f"{each.name} {each.morale}" for each in shaky)
    if not scores:
        return "They never flee." if creatures else ""
    count = head_count(present.foes)
    when = "at half hit points" if count == 1 else "at the first loss"
    when += f", and when {ceil(count / 2)} are down" if count > 2 else ""
    return f"Check {when}. They flee on 2d6 above their score: {', '.join(scores)}."
