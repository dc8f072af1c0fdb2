"""Whom a weapon or a spell can reach. Rules and tactics both ask, and nothing here changes."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.profile import Strike
from wildshift.kernel.fantasy.spell import Aim, Spell
from wildshift.kernel.fantasy.states import INVISIBLE, SEES_INVISIBLE
from wildshift.kernel.side import Side

MOST_ON_ONE: Final = 8
"""How many can fight one man-sized target. Twice as many fit round a large one."""
HELD_OFF_BY_ONE: Final = 3
"""Each of a front rank keeps this many foes from going round to the back rank."""
CLOSE_BEHIND: Final = 30
"""A back rank that is no farther than this behind the front can be flanked."""


def distance_between(one: Combatant, foe: Combatant) -> i64:
    if not one.allies.distance:
        return 0
    return max(0, one.allies.distance - one.advance - foe.advance)


def in_reach(attacker: Combatant, strike: Strike) -> list[Combatant]:
    """Whom it can attack from where it stands. Don't change the list."""
    if attacker.held_by is not None and attacker.is_swallowed():
        return [attacker.held_by] if attacker.held_by.standing and not strike.missile else []
    found = _within(attacker, strike.range) if strike.missile else in_melee_reach(attacker)
    if attacker.foes.anyone_has_hidden:
        return [foe for foe in found if can_see(attacker, foe)]
    return found


def in_melee_reach(attacker: Combatant) -> list[Combatant]:
    """The foes' front line, unless it flies, goes round them, or finds no room."""
    foes = attacker.foes
    if attacker.flying:
        return _within(attacker, attacker.profile.speed)
    front: i64 = len(foes.front_line)
    crowd: i64 = len(attacker.allies.front_line)
    if crowd <= HELD_OFF_BY_ONE * front or not attacker.in_melee:
        return foes.front_line
    if crowd <= MOST_ON_ONE * front and front == len(foes.standing):
        return foes.front_line
    return _left_to_reach(attacker)


def is_engaged(one: Combatant) -> bool:
    """It is in the front line, or foes have come round to it."""
    if one.in_melee:
        return True
    front: i64 = len(one.allies.front_line)
    if not front or len(one.foes.front_line) <= HELD_OFF_BY_ONE * front:
        return False
    return _has_open_flanks(one.allies) and _can_be_flanked(one)


def swept_by(hero: Combatant, foes: list[Combatant]) -> list[Combatant]:
    """Those in melee with this hero. Where there are too many, each hero has different ones."""
    if len(foes) <= MOST_ON_ONE:
        return foes.copy()
    first = MOST_ON_ONE * _place_in_line(hero)
    return [foes[(first + offset) % len(foes)] for offset in range(MOST_ON_ONE)]


def can_see(viewer: Combatant, other: Combatant) -> bool:
    if other.is_swallowed():
        return False
    return not other.states & INVISIBLE or viewer.states & SEES_INVISIBLE != 0


def side_aimed_at(user: Combatant, spell: Spell) -> Side[Combatant]:
    return user.foes if spell.aim is Aim.FOES else user.allies


def is_in_range(user: Combatant, spell: Spell, target: Combatant) -> bool:
    """Allies always are. An area needn't see those whom it catches."""
    if spell.aim is not Aim.FOES:
        return True
    if user.foes.anyone_has_hidden and spell.has_one_target and not can_see(user, target):
        return False
    if not spell.range:
        return is_engaged(user) and (target.in_melee or user.flying)
    return distance_between(user, target) <= spell.range


def would_catch_friends(user: Combatant, spell: Spell, target: Combatant) -> bool:
    """Whether an area can't be put on this foe without them.

    A special such as a breath spreads away from its user, so from the front line it catches none.
    """
    if spell.is_special and user.in_melee:
        return False
    if not spell.area or not target.in_melee or not user.allies.front_line:
        return False
    return user.allies.lines_have_met or user.allies.distance > 0


def _within(attacker: Combatant, feet: i64) -> list[Combatant]:
    if not attacker.allies.distance:
        return attacker.foes.standing
    return [foe for foe in attacker.foes.standing if distance_between(attacker, foe) <= feet]


def _left_to_reach(attacker: Combatant) -> list[Combatant]:
    """For one of a crowd. The first go for the front, the next for the back, and the rest wait."""
    foes, place = attacker.foes, _place_in_line(attacker)
    held_off = HELD_OFF_BY_ONE * len(foes.front_line)
    if place < held_off:
        return foes.front_line
    back: list[Combatant] = []
    if foes.front_line and _has_open_flanks(foes):
        back = [foe for foe in foes.standing if _can_be_flanked(foe)]
    room_behind = _room_around(back)
    if place < held_off + room_behind:
        return back
    return foes.front_line if place < _room_around(foes.front_line) + room_behind else []


def _has_open_flanks(side: Side[Combatant]) -> bool:
    return side.opponent is not None and not (
        side.tactics.frontage or side.opponent.tactics.frontage
    )


def _can_be_flanked(one: Combatant) -> bool:
    return not (one.in_melee or one.flying) and one.allies.edge - one.advance <= CLOSE_BEHIND


def _room_around(targets: list[Combatant]) -> i64:
    room: i64 = 0
    for target in targets:
        room += 2 * MOST_ON_ONE if target.profile.large else MOST_ON_ONE
    return room


def _place_in_line(one: Combatant) -> i64:
    for place, other in enumerate(one.allies.front_line):
        if other is one:
            return place
    return 0
