"""Who is in the fight: bringing combatants in, and taking them out."""

from collections.abc import Collection, Sequence
from itertools import islice

from msgspec.structs import replace

from wildshift.combat.fight import ready
from wildshift.combat.lineup import new_labels
from wildshift.combat.rules import grapples
from wildshift.combat.tracker.bout import Bout
from wildshift.errors import WildshiftError
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.encounter import Combatant, Member, Rank
from wildshift.rules.fight import Entrant, Side


def entrants(
    lines: Sequence[tuple[Side, Member, Combatant]], used: Collection[str]
) -> list[Entrant]:
    names = [who.name for _, member, who in lines for _ in range(member.count)]
    labels = iter(new_labels(names, used))
    return [
        Entrant(
            member=replace(member, entry=None, own=who),
            side=side,
            labels=tuple(islice(labels, member.count)),
            source=member.entry,
        )
        for side, member, who in lines
    ]


def bring_in(bout: Bout, entrant: Entrant) -> None:
    """Roll hit points for a line that has just been seated."""
    member = entrant.member
    rolled = iter(() if member.hp else member.rolled_hp)
    for number, label in enumerate(entrant.labels, start=1):
        ready(bout.one(label), next(rolled, None))
        alias = member.alias and member.alias + f" {number}" * (member.count > 1)
        bout.note(label, hidden=member.hidden, alias=alias[:LONGEST_LINE])


def add(bout: Bout, side: Side, member: Member, who: Combatant) -> None:
    """They act with their side if it has a turn to come, and otherwise from the next round."""
    (entrant,) = entrants([(side, member, who)], bout.standings)
    mob = bout.moment.clock.mob
    bout.reseat(_seated(bout.roster, entrant))
    bout.consult()
    bring_in(bout, entrant)
    bout.everyone[bout.battle.lineup.labels[0]].mob = mob
    turns = list(bout.clock.turns)
    for place in reversed(range(bout.clock.turn, len(turns))):
        if turns[place] and bout.one(turns[place][-1]).side == side:
            together = bout.battle.lineup.rules.initiative == "side"
            own = [(label,) for label in entrant.labels]
            turns[place : place + 1] = (
                [turns[place] + entrant.labels] if together else [turns[place], *own]
            )
            break
    bout.set_clock(turns=tuple(turns))
    for label in entrant.labels:
        bout.one(label).report("joins")


def remove(bout: Bout, label: str) -> None:
    one = bout.one(label)
    if len(bout.battle.lineup.sides[one.side]) == 1:
        raise WildshiftError(f"{label} is the only one on that side. Finish the fight instead.")
    for other in bout.everyone.values():
        grapples.release(other.where((other.grip > 0) & (other.held_by == one.who)))
    one.report("leaves")
    bout.reseat(_without(bout.roster, label))
    turns = (tuple(each for each in turn if each != label) for turn in bout.clock.turns)
    bout.set_clock(turns=tuple(turns))


def set_rank(bout: Bout, label: str, rank: Rank) -> None:
    line = next(each for each in bout.roster if label in each.labels)
    moved = replace(line, member=replace(line.member, count=1, rank=rank), labels=(label,))
    if len(line.labels) == 1:
        bout.reseat(tuple(moved if each is line else each for each in bout.roster))
    else:
        bout.reseat(_seated(_without(bout.roster, label), moved))
    bout.one(label).report("set", what="rank", value=rank)


def _seated(roster: tuple[Entrant, ...], entrant: Entrant) -> tuple[Entrant, ...]:
    """More of a kind join its line, and so check morale with it."""
    new = entrant.member
    for place, line in enumerate(roster):
        old = line.member
        if (line.side, old.own, old.rank, old.hp) == (entrant.side, new.own, new.rank, new.hp):
            member = replace(old, count=old.count + new.count)
            joined = replace(line, member=member, labels=line.labels + entrant.labels)
            return (*roster[:place], joined, *roster[place + 1 :])
    return tuple(sorted((*roster, entrant), key=lambda line: line.side))


def _without(roster: tuple[Entrant, ...], label: str) -> tuple[Entrant, ...]:
    kept = ((line, tuple(each for each in line.labels if each != label)) for line in roster)
    return tuple(
        replace(line, member=replace(line.member, count=len(labels)), labels=labels)
        for line, labels in kept
        if labels
    )
