"""An adventure as one packet: a front page, and then its key, with each stat block once."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from wildshift.dice import Roller, parse
from wildshift.exchange.print.combatants import brief_sheet, hit_points_of
from wildshift.exchange.print.model import PrintSection
from wildshift.exchange.print.rosters import party_at_a_glance
from wildshift.exchange.print.run_sheet import with_encounter_rules
from wildshift.exchange.sheets import Sheet, SheetContext
from wildshift.exchange.sheets.adventure import key_of, subtitle_of, wandering_blocks
from wildshift.exchange.sheets.groups import side_of
from wildshift.exchange.sheets.model import Cell, Cover, Grid, Inset, Prose
from wildshift.exchange.sheets.supers import TIERS
from wildshift.rules.adventure import Adventure, Stop
from wildshift.rules.encounter import CombatantDocument, Encounter, Member, Party, at_full
from wildshift.rules.fantasy.creature import Creature
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.games import game_of
from wildshift.rules.issues.scenes import villains_of
from wildshift.rules.supers.hero import Super
from wildshift.rules.supers.roll_look import look_of

LONGEST_FRONT_NOTES = 2_000
"""Longer notes go at the back, so that the odds stay on the first page."""
MOST_ROLLED_AHEAD = 12
"""How many foes have hit points rolled for them, where their number is still dice."""


def packet(
    adventure: Adventure,
    context: SheetContext,
    dice_for: Callable[[Stop], Roller],
    cover: bytes | None,
) -> Iterator[PrintSection]:
    """The key's first blocks are the adventure's stops, one each."""
    catalog = context.catalog
    party = side_of(adventure.party_members(catalog), catalog)
    if adventure.start == "full":
        party = [(member, at_full(who)) for member, who in party]
    title = "The team" if game_of(adventure, catalog) == "supers" else "The party"
    notes_are_long = len(adventure.notes) > LONGEST_FRONT_NOTES
    front = Sheet(adventure.name, subtitle_of(adventure, catalog), portrait=cover).add(
        Prose("", "" if notes_are_long else adventure.notes),
        *party_at_a_glance(title, party, context),
        *_issue_at_a_glance(adventure, context),
    )
    yield PrintSection(
        front, "new-page", ("At the table",), 1, _cover_page(adventure, context, cover)
    )
    rollers = {id(stop): dice_for(stop) for stop in adventure.stops}

    def hit_points(stop: Stop, foe: Member) -> Sequence[int]:
        who = foe.resolve(catalog)
        if not isinstance(who, Creature):
            return ()
        dice = stop.dice_for(foe)
        count = min(parse(dice).highest, MOST_ROLLED_AHEAD) if dice else foe.count
        return list(islice(hit_points_of(foe, who, context, rollers[id(stop)]), max(count, 1)))

    key = Sheet(adventure.name, "The key, and then the stat blocks").add(
        *key_of(adventure, catalog, hit_points),
        *wandering_blocks(adventure, catalog),
        *_stat_blocks(adventure, context),
        Prose("Notes", adventure.notes if notes_are_long else ""),
    )
    if key.blocks:
        yield PrintSection(key, "new-page", ("At the table",))


def _issue_at_a_glance(adventure: Adventure, context: SheetContext) -> Iterator[Grid]:
    if adventure.issue is None:
        return
    villains = [
        [
            Cell(who.name, aside=TIERS[who.tier]),
            Cell("; ".join(who.weaknesses)),
            Cell(who.beaten_by),
        ]
        for who in villains_of(adventure.issue, context.catalog)
        if who.tier != "goon"
    ]
    yield Grid("The villains", ("", "Weakness", "How to beat"), villains)
    scenes = []
    for key, stop in zip(adventure.keys, adventure.stops, strict=True):
        if room := stop.resolve(context.catalog):
            objectives = "; ".join(each.name for each in room.scene.objectives)
            scenes.append([Cell(f"{key}. {room.name}"), Cell(room.scene.place), Cell(objectives)])
    yield Grid("The scenes", ("", "Place", "Objective"), scenes)


def _cover_page(adventure: Adventure, context: SheetContext, picture: bytes | None) -> Sheet | None:
    """Only an issue has one. The adventure's own picture takes the place of the master's."""
    if adventure.issue is None:
        return None
    catalog, leader = context.catalog, adventure.issue.cast[0]
    master = villains_of(adventure.issue, catalog)[0]
    team = catalog.get_document(adventure.party, Party).name if adventure.party else "Our heroes"
    faces = [
        Inset(who.name, "", (), context.own_picture(member.entry or ""), Cover(look_of(who)))
        for member, who in side_of(adventure.party_members(catalog), catalog)
        if isinstance(who, Super)
    ]
    return Sheet(
        adventure.name,
        f"{team} against {master.name}",
        blocks=[*faces],
        portrait=picture or context.own_picture(leader.entry or ""),
        cover=Cover(look_of(master)),
        tagline=master.lines[-1] if master.lines else "",
    )


def _stat_blocks(adventure: Adventure, context: SheetContext) -> Iterator[Inset]:
    """In alphabetical order. Each says where it is met, and has the rules of the first place."""
    stops = [*zip(adventure.keys, adventure.stops, strict=True)]
    stops += [("wandering", row.stop) for row in adventure.wanderers]
    places = [(key, room) for key, stop in stops if (room := stop.resolve(context.catalog))]
    found: list[tuple[CombatantDocument, Member, Encounter, list[str]]] = []
    for key, room in places:
        for member in room.foes + room.allies:
            if member.absent:
                continue
            who = member.resolve(context.catalog)
            keys = next((keys for other, *_, keys in found if other == who), None)
            if keys is None:
                found.append((who, member, room, [key]))
            elif key not in keys:
                keys.append(key)
    for who, member, room, keys in sorted(found, key=lambda each: each[0].name.casefold()):
        played_by = replace(room, rules=adventure.rules or room.rules)
        sheet = brief_sheet(_without_repeats(who), with_encounter_rules(played_by, context))
        subtitle = f"{sheet.subtitle} · see {', '.join(keys)}"
        picture = context.own_picture(member.entry or "")
        yield Inset(sheet.title, subtitle, sheet.blocks, picture, sheet.cover)


def _without_repeats(who: CombatantDocument) -> CombatantDocument:
    """An imported creature's notes often have the paragraphs that its specials were read from.

    A special that is only one sentence of them is best read there.
    """
    if not isinstance(who, Creature):
        return who
    traits = tuple(each for each in who.traits if not _is_a_sentence_of(who.notes, each))
    specials = " ".join(f"{each.name}. {each.text}" for each in traits).replace(":", ".")
    paragraphs = who.notes.splitlines()
    new = (each for each in paragraphs if not each or each.replace(":", ".") not in specials)
    return replace(who, traits=traits, notes="\n".join(new).strip())


def _is_a_sentence_of(notes: str, special: Special) -> bool:
    """One that isn't played, and has no name but its own first words."""
    words = special.text or special.name
    is_nameless = words.casefold().startswith(special.name.rstrip("…").casefold())
    return special.use == "text" and is_nameless and words in notes
