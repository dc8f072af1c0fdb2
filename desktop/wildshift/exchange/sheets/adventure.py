"""An adventure's key in words: its rooms, their traps, and its wandering monsters."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby

from wildshift.exchange.sheets.groups import roster, side_of
from wildshift.exchange.sheets.model import Cell, Lines, Sheet, SheetContext, filled, span
from wildshift.exchange.sheets.scenes import scene_lines
from wildshift.rules.adventure import Adventure, Stop, Wanderer, Wandering
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member
from wildshift.rules.fantasy.goods import Goods, describe_goods
from wildshift.rules.figures import counted, signed
from wildshift.rules.games import game_of
from wildshift.rules.grounds import field_note
from wildshift.rules.traps import ALWAYS, Trap

LARGEST_COMMON_DIE = 20

HitPointsOf = Callable[[Stop, Member], Sequence[int]]
"""Gives the hit points to print beside one line of a room's foes."""


def adventure_sheet(adventure: Adventure, context: SheetContext) -> Sheet:
    catalog = context.catalog
    party = side_of(adventure.party_members(catalog), catalog)
    title = "Team" if game_of(adventure, catalog) == "supers" else "Party"
    return Sheet(adventure.name, subtitle_of(adventure, catalog)).add(
        roster(title, party, context),
        *key_of(adventure, catalog, listed_hit_points),
        *wandering_blocks(adventure, catalog),
    )


def subtitle_of(adventure: Adventure, catalog: Catalog) -> str:
    kind, noun = "Adventure", "room"
    if game_of(adventure, catalog) == "supers":
        kind, noun = "Issue", "scene"
    return f"{kind} · {counted(sum(not stop.rest for stop in adventure.stops), noun)}"


def key_of(adventure: Adventure, catalog: Catalog, hit_points: HitPointsOf) -> Iterator[Lines]:
    """One block for each stop."""
    supers = game_of(adventure, catalog) == "supers"
    for key, stop in zip(adventure.keys, adventure.stops, strict=True):
        name = stop.title(catalog, supers=supers)
        title = f"{key}. {name}" if key else name
        lines = filled(*_room_lines(stop, catalog, hit_points))
        nothing = "They rest here." if stop.rest else "Nothing of note."
        yield Lines(
            f"{title} (optional)" if stop.optional else title, lines or filled(("", nothing))
        )


def listed_hit_points(stop: Stop, foe: Member) -> Sequence[int]:
    if foe.hp:
        return [foe.hp] * (1 if stop.dice_for(foe) else foe.count)
    return foe.rolled_hp if stop.dice_for(foe) else foe.rolled_hp[: foe.count]


def contents_in_brief(stop: Stop, catalog: Catalog) -> str:
    """Such as "2d4 × Goblin, Pit, treasure". It is empty for a rest or an empty room."""
    room = stop.resolve(catalog)
    if room is None:
        return ""
    parts = [room.scene.place] if room.scene.place not in room.name else []
    parts += [foe_words(foe, stop.dice_for(foe), catalog) for foe in room.foes if not foe.absent]
    parts += ["a trap" if trap.name == room.name else trap.name for trap in stop.traps]
    parts += [job.name for job in room.scene.jobs]
    if room.treasure or room.treasure_type or room.hoard != Goods():
        parts.append("treasure")
    return ", ".join(parts)


def foe_words(foe: Member, dice: str, catalog: Catalog) -> str:
    count, name = dice or foe.count, foe.resolve(catalog).name
    return name if count == 1 else f"{count} × {name}"


def trap_words(trap: Trap) -> str:
    """What a forecast plays of it. It is empty for a trap known only by its words."""
    if not trap.is_played:
        return ""
    springs = "It always" if trap.chance == ALWAYS else f"On {trap.chance} in 6, it"
    victims = {"": "everyone", "1": "one character"}.get(trap.victims, f"{trap.victims} characters")
    verb = "strikes" if trap.attack is None else f"attacks at {signed(trap.attack)} against"
    damage = f"{trap.damage} damage"
    if trap.kills and trap.save:
        effect = f"save against {trap.save} or die"
        if trap.damage:
            effect += f", and take {'half of ' if trap.save_halves else ''}{damage} even so"
    elif trap.kills:
        effect = "death, with no save"
    elif trap.save:
        outcome = "halves" if trap.save_halves else "avoids"
        effect = f"{damage}, which a save against {trap.save} {outcome}"
    else:
        effect = damage
    return f"{springs} {verb} {victims}: {effect}."


def trap_in_full(trap: Trap) -> str:
    also = trap.unplayed if trap.unplayed not in trap.text else ""
    return " ".join(filter(None, (trap.text, trap_words(trap), also))) or "No details."


def wanderer_words(row: Wanderer, catalog: Catalog) -> str:
    foes = ", ".join(foe_words(foe, foe.appearing, catalog) for foe in row.foes)
    return foes or row.text or "Nothing"


def wandering_words(wandering: Wandering) -> str:
    often = "turn" if wandering.every == 1 else f"{wandering.every} turns"
    return f"Every {often}, something comes on {wandering.chance} in {wandering.out_of}."


def rooms_of_table(adventure: Adventure, table: int) -> str:
    """The keys of the rooms where a wandering table is checked, such as "1 to 6, 9"."""
    rooms = (it for it in zip(adventure.keys, adventure.stops, strict=True) if not it[1].rest)
    runs = groupby(rooms, key=lambda it: it[1].wandering_table)
    keys = ([key for key, _ in run] for used, run in runs if used == table)
    return ", ".join(f"{run[0]} to {run[-1]}" if run[1:] else run[0] for run in keys)


def wandering_blocks(adventure: Adventure, catalog: Catalog) -> Iterator[Lines]:
    for place, table in enumerate(adventure.wandering_tables):
        title = "Wandering monsters"
        if adventure.more_wandering:
            title += (
                f": {adventure.areas[place]} ({rooms_of_table(adventure, place) or 'no rooms'})"
            )
        yield _wandering_lines(title, table, catalog)


def _wandering_lines(title: str, wandering: Wandering, catalog: Catalog) -> Lines:
    """A table to roll on. Weights that no common die could give are turned into percentages."""
    total = sum(row.weight for row in wandering.rows)
    sides = total if total <= LARGEST_COMMON_DIE else 100
    rows, highest = [], 0
    so_far = accumulate(row.weight for row in wandering.rows)
    for place, (row, weight) in enumerate(zip(wandering.rows, so_far, strict=True), start=1):
        # Every row keeps at least one face, however rare it is.
        lowest, rows_left = highest + 1, len(wandering.rows) - place
        highest = min(max(round(sides * weight / total), lowest), sides - rows_left)
        words = wanderer_words(row, catalog)
        says_more = len(row.text.split()) > len(words.split()) + 1
        rows.append(
            (span(range(lowest, highest + 1)), Cell(words, aside=row.text if says_more else ""))
        )
    if rows:
        roll = f" Roll d{sides}." if len(rows) > 1 else ""
        rows.insert(0, ("", Cell(wandering_words(wandering) + roll)))
    return Lines(title, rows)


def _labelled(paragraph: str) -> tuple[str, str]:
    """A paragraph that begins with one word and a colon, as in "Clue: …", has that as its label."""
    label, colon, rest = paragraph.partition(": ")
    return (label, rest) if colon and rest.strip() and label.isalpha() else ("", paragraph)


def _room_lines(stop: Stop, catalog: Catalog, hit_points: HitPointsOf) -> Iterator[tuple[str, str]]:
    room = stop.resolve(catalog)
    for text in (stop.notes, room.notes if room else ""):
        yield from (_labelled(paragraph) for paragraph in text.splitlines() if paragraph.strip())
    if room is None:
        return
    foes = []
    for foe in room.foes:
        if not foe.absent:
            listed = ", ".join(map(str, hit_points(stop, foe)))
            words = foe_words(foe, stop.dice_for(foe), catalog)
            foes.append(f"{words} (hp {listed})" if listed else words)
    yield "Foes", "; ".join(foes)
    yield "Field", field_note(room) if foes else ""
    yield from scene_lines(room.scene, room.crowd)
    yield "Reaction", room.reaction
    # A trap that was read from the room's text needn't say it all again.
    for trap in stop.traps:
        repeats = bool(trap.text) and set(trap.text.split()) <= set(stop.notes.split())
        yield trap.name, (trap_words(trap) or "See above.") if repeats else trap_in_full(trap)
    hoard = describe_goods(room.hoard, catalog)
    unrolled = f"Type {room.treasure_type}" if room.treasure_type else ""
    in_words = "" if room.treasure in stop.notes else room.treasure
    yield "Treasure", "; ".join(filter(None, (hoard or unrolled, in_words)))
