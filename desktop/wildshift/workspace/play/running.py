"""Fights at the table: starting one, applying its results, and resting."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from msgspec import structs

from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.rules.adventure import Adventure, party_of
from wildshift.rules.awards import Award, Settlement
from wildshift.rules.document import LONGEST_TEXT
from wildshift.rules.encounter import Encounter, Members, Party, sides
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.goods import Goods
from wildshift.rules.fantasy.recovery import rest
from wildshift.rules.fight import Fight
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.scene import Setback
from wildshift.rules.traps import Trap
from wildshift.tracker.aftermath import Result, applied, fight_record, survivors, xp_earned
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.table_referee import TableReferee
from wildshift.tracker.tracker import Tracker
from wildshift.workspace.forecasts.lineups import rules_for
from wildshift.workspace.play.awarding import (
    Hoard,
    handed_out,
    with_hoard,
    with_settlement,
    with_sheets_checked,
)
from wildshift.workspace.play.journal import written_now
from wildshift.workspace.play.rooms import hoard_at
from wildshift.workspace.play.setbacks import with_setbacks
from wildshift.workspace.storage.entry import Entry
from wildshift.workspace.storage.library import Library
from wildshift.workspace.workspace import Workspace

TREASURE_TITLE = "Treasure: "


def begin_fight(
    workspace: Workspace, encounter: Encounter, roller: Roller, traps: tuple[Trap, ...] = ()
) -> Tracker:
    library, rules = workspace.library, rules_for(workspace, encounter)
    referee = TableReferee([], roller)
    return Tracker.begin(encounter.name, sides(encounter, library), rules, library, referee, traps)


def start_fight(
    workspace: Workspace, encounter: Encounter, roller: Roller, source: str, stop: int | None = None
) -> str:
    """Start a fight from an encounter. The fight gets a copy of the encounter's notes and hoard."""
    parts = {
        "": encounter.notes,
        "Reaction: ": encounter.reaction,
        TREASURE_TITLE: encounter.treasure,
    }
    notes = "\n\n".join(title + text for title, text in parts.items() if text)
    traps = _traps_at(workspace.library, source, stop)
    fight = begin_fight(workspace, encounter, roller, traps).fight
    fight = structs.replace(
        fight,
        notes=notes[:LONGEST_TEXT],
        source=source,
        stop=stop,
        party=encounter.party or party_of(workspace.library.find_document(source)),
        hoard=encounter.hoard,
        hoard_of=_encounter_key(workspace.library, source, stop),
    )
    (fight_id,) = workspace.add(fight)
    workspace.remember_party(fight.party)
    return fight_id


def rest_party(workspace: Workspace, members: Members, nights: int, roller: Roller) -> None:
    """Rest each of the library's characters and heroes who is present, as one undo step."""
    library = workspace.library
    entries = [library.get_entry(each.entry) for each in members if each.entry and not each.absent]
    rested = {
        entry.id: replace(entry, document=rest(entry.document, nights, workspace.rules, roller))
        for entry in entries
        if isinstance(entry.document, Character) and not entry.shipped
    }
    recovered = {
        entry.id: replace(entry, document=structs.replace(entry.document, lost_ranks=()))
        for entry in entries
        if isinstance(entry.document, Super) and entry.document.lost_ranks
    }
    workspace.history.do("Rest the team" if recovered else "Rest the party", rested | recovered)


def fight_hoard(fight: Fight) -> Hoard | None:
    return None if fight.hoard == Goods() else Hoard(fight.name, fight.hoard, fight.hoard_of)


def treasure_in_words(fight: Fight) -> str:
    """What its encounter said there was to find besides the hoard."""
    found = (each for each in fight.notes.split("\n\n") if each.startswith(TREASURE_TITLE))
    return next(found, "").removeprefix(TREASURE_TITLE)


def fight_award(library: Library, fight: Fight, live: LiveFight) -> Award:
    """What a fight offers. It includes the hoard after a win, unless that has been handed out."""
    party = _party_of(library, fight)
    award = Award(
        with_sheets_checked(survivors(live, library), library),
        party,
        foes_xp=xp_earned(live, library),
        holds_xp=party is not None and library.get_document(party, Party).held_xp > 0,
    )
    hoard = fight_hoard(fight)
    if hoard and live.result == "win" and not handed_out(library, hoard):
        return with_hoard(award, hoard, library)
    return award


def finish_fight(
    workspace: Workspace,
    fight_id: str,
    results: Sequence[Result] = (),
    parts: Collection[str] = (),
    award: Award | None = None,
    setbacks: Sequence[Setback] = (),
) -> str:
    """Apply results, an award and any setbacks, and replace the fight with an entry in the journal.

    It is one undo step. Returns the id of that entry.
    """
    library = workspace.library
    entry, fight = library.get_entry(fight_id), library.get_document(fight_id, Fight)
    if fight.settled and (results or award):
        raise WildshiftError("The results of this fight have been applied already.")
    live = Tracker(fight, library).look()
    is_applied = award or setbacks or (results and parts)
    foes_remain = live.result == "loss" and not live.supers  # An issue goes on after a defeat.
    changes = _ticked_off(workspace, fight) if is_applied and not foes_remain else {}
    changes = with_setbacks(changes, fight.source or "", setbacks, library)
    for result in results:
        member = library.get_entry(result.source)
        if isinstance(member.document, Character | Super):
            document = applied(member.document, result, parts, library)
            changes[member.id] = replace(member, document=document)
    settlement = Settlement(award, library) if award else None
    if settlement:
        changes = with_settlement(changes, settlement, library)
    written = written_now(
        library,
        fight.name,
        _party_of(library, fight),
        notes=fight.notes,
        fight=fight_record(fight, live),
        award=settlement.record if settlement else None,
    )
    (record,) = workspace.new_entries([written], entry.tags)
    workspace.history.do(f"Finish {fight.name}", {fight_id: None, record.id: record, **changes})
    return record.id


def _party_of(library: Library, fight: Fight) -> str | None:
    """A fight from an earlier release doesn't name its party, but its source may."""
    party = fight.party or party_of(library.find_document(fight.source or ""))
    return party if isinstance(library.find_document(party or ""), Party) else None


def _encounter_key(library: Library, source: str, stop: int | None) -> str:
    """The encounter's id, even if it is run from an adventure. A stop's own copy has none."""
    adventure = library.find_document(source)
    if isinstance(adventure, Adventure) and stop is not None:
        return hoard_at(source, adventure, stop, library).encounter
    return source


def _traps_at(library: Library, source: str, stop: int | None) -> tuple[Trap, ...]:
    adventure = library.find_document(source)
    if isinstance(adventure, Adventure) and stop is not None:
        return adventure.stops[stop].played_traps
    return ()


def _ticked_off(workspace: Workspace, fight: Fight) -> dict[str, Entry]:
    """The fight's adventure with its stop marked done, unless that stop has since changed."""
    entry = workspace.library.find_entry(fight.source or "")
    if entry is None or not isinstance(entry.document, Adventure):
        return {}
    stops = tuple(
        structs.replace(stop, done=True)
        if place == fight.stop and fight.name.startswith(stop.title(workspace.library))
        else stop
        for place, stop in enumerate(entry.document.stops)
    )
    return {entry.id: replace(entry, document=structs.replace(entry.document, stops=stops))}
