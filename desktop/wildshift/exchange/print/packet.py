"""An adventure as one packet: a front page, and then a run sheet for each encounter."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from wildshift.dice import Roller
from wildshift.exchange.print.model import Contents, PrintSection
from wildshift.exchange.print.rosters import head_count, party_at_a_glance
from wildshift.exchange.print.run_sheet import run_section
from wildshift.exchange.sheets import Sheet, SheetContext
from wildshift.exchange.sheets.groups import counted_name, side_of
from wildshift.exchange.sheets.model import Cell, Lines, Prose, Stats, filled
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Encounter, at_full, sides, xp_total
from wildshift.rules.figures import counted


def packet(
    adventure: Adventure, context: SheetContext, dice_for: Callable[[Stop], Roller]
) -> Iterator[PrintSection]:
    catalog, stops = context.catalog, adventure.stops
    encounters = [adventure.encounter_at(stop, catalog) for stop in stops]
    yield PrintSection(
        _front_page(adventure, encounters, context), "one-page", ("At the table",), columns=1
    )
    for number, (stop, encounter) in enumerate(zip(stops, encounters, strict=True), start=1):
        if encounter is None:
            continue
        where = f"Stop {number} of {len(stops)} in {adventure.name}"
        section = run_section(encounter, context, dice_for(stop), where)
        headline, *rest = section.sheet.blocks
        onward = Lines("Next", [*_onward(stops, number, catalog)])
        sheet = replace(section.sheet, blocks=[]).add(
            headline, Prose("", stop.notes), *rest, onward
        )
        yield replace(section, sheet=sheet)


def _front_page(
    adventure: Adventure, encounters: Sequence[Encounter | None], context: SheetContext
) -> Sheet:
    catalog, fights = context.catalog, [*filter(None, encounters)]
    xp = sum(xp_total(each, catalog).value for each in fights)
    headline = filled(
        ("Encounters", str(len(fights))),
        ("Foes", f"{sum(head_count(sides(each, catalog).foes) for each in fights):,}"),
        ("XP", f"{xp:,}" if xp else ""),
    )
    party = side_of(adventure.party_members(catalog), catalog)
    if adventure.start == "full":
        party = [(member, at_full(who)) for member, who in party]
    return Sheet(adventure.name, f"Adventure · {counted(len(encounters), 'stop')}").add(
        Stats("", headline),
        Prose("", adventure.notes),
        _contents(adventure.stops, encounters, catalog),
        *party_at_a_glance("The party", party, context),
    )


def _contents(
    stops: Sequence[Stop], encounters: Sequence[Encounter | None], catalog: Catalog
) -> Contents:
    rows, sections = [], count(1)
    for number, (stop, encounter) in enumerate(zip(stops, encounters, strict=True), start=1):
        foes = sides(encounter, catalog).foes if encounter else []
        about = ", ".join(counted_name(*foe) for foe in foes) if encounter else stop.notes
        rows.append([Cell(f"{number}.  {stop.title(catalog)}"), Cell(about)])
    leads_to = [next(sections) if each else None for each in encounters]
    return Contents("The way through", ("Stop", "What is there"), rows, leads_to)


def _onward(stops: Sequence[Stop], done: int, catalog: Catalog) -> Iterator[tuple[str, Cell]]:
    """What follows a stop: any rests, and then the next encounter."""
    for number, stop in enumerate(stops[done:], start=done + 1):
        notes = stop.notes if stop.rest else ""
        yield f"Stop {number}", Cell(". ".join(filter(None, (stop.title(catalog), notes))))
        if not stop.rest:
            return
