"""Who is in the fight: bringing combatants in, and taking them out."""

from collections.abc import Collection, Sequence
from itertools import islice

from msgspec.structs import replace

from wildshift.errors import WildshiftError
from wildshift.forecast.lineups.labels import new_labels
from wildshift.forecast.lineups.servants import creature_for
from wildshift.kernel.lineup import FOES, PARTY
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.encounter import CombatantDocument, Member, Rank
from wildshift.rules.fight import Entrant, SideNumber
from wildshift.tracker.live_fight import LiveFight


def entrants(
    lines: Sequence[tuple[SideNumber, Member, CombatantDocument]], used: Collection[str]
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


def bring_in(fight: LiveFight, entrant: Entrant) -> None:
    """Roll hit points for a line that has just joined the roster."""
    member = entrant.member
    rolled = iter(() if member.hp else member.rolled_hp)
    for number, label in enumerate(entrant.labels, start=1):
        one = fight.one(label)
        dice = one.profile.line.hit_points
        fight.battle.bring_in(one, next(rolled, None) or fight.battle.roll_hit_points(one, dice))
        alias = f"{member.alias} {number}" if member.alias and member.count > 1 else member.alias
        fight.note(label, hidden=member.hidden, alias=alias[:LONGEST_LINE])


def add(fight: LiveFight, side: SideNumber, member: Member, who: CombatantDocument) -> None:
    """They act with their side if it has a turn to come, and otherwise from the next round."""
    (entrant,) = entrants([(side, member, who)], fight.states)
    fight.change_roster(_with(fight.roster, entrant))
    fight.consult()
    bring_in(fight, entrant)
    turns = list(fight.clock.turns)
    for place in reversed(range(fight.clock.turn, len(turns))):
        if turns[place] and fight.one(turns[place][-1]).side == side:
            if fight.individual_initiative:
                turns[place + 1 : place + 1] = [(label,) for label in entrant.labels]
            else:
                turns[place] += entrant.labels
            break
    fight.set_clock(turns=tuple(turns))
    for label in entrant.labels:
        fight.narrator.joins(fight.one(label))


def bring_in_the_summoned(fight: LiveFight) -> None:
    """They appear beside whoever called them."""
    summonings, fight.narrator.summonings = fight.narrator.summonings, []
    players = fight.referee.players
    for each in summonings:
        master, creature = fight.one(each.master), creature_for(each.servant)
        before, is_a_piece = set(fight.everyone), each.servant.is_a_piece
        member = Member(own=creature, count=each.count, summoned=True, split_off=is_a_piece)
        add(fight, PARTY if master.side == PARTY else FOES, member, creature)
        for label in (label for label in fight.everyone if label not in before):
            fight.one(label).advance = master.advance
        fight.battle.recount()
    fight.referee.players = players


def remove(fight: LiveFight, label: str) -> None:
    """As if it had never been there. Anyone whom it held is free."""
    one = fight.one(label)
    if len(one.allies.members) == 1:
        raise WildshiftError(f"{label} is the only one on that side. Finish the fight instead.")
    fight.narrator.leaves(one)
    fight.change_roster(_without(fight.roster, label))
    turns = (tuple(each for each in turn if each != label) for turn in fight.clock.turns)
    fight.set_clock(turns=tuple(turns))


def set_rank(fight: LiveFight, label: str, rank: Rank) -> None:
    line = fight.entrant_of(label)
    moved = replace(line, member=replace(line.member, count=1, rank=rank), labels=(label,))
    if len(line.labels) == 1:
        fight.change_roster(tuple(moved if each is line else each for each in fight.roster))
    else:
        fight.change_roster(_with(_without(fight.roster, label), moved))
    fight.one(label).back_rank = rank == "back"
    fight.battle.recount()
    fight.narrator.value_set(fight.one(label), "rank", rank)


def _with(roster: tuple[Entrant, ...], entrant: Entrant) -> tuple[Entrant, ...]:
    """More of a kind join its line, and so check morale with it."""
    new = entrant.member
    for place, line in enumerate(roster):
        old = line.member
        is_alike = (old.own, old.rank, old.hp) == (new.own, new.rank, new.hp)
        if is_alike and (line.side, old.summoned) == (entrant.side, new.summoned):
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
