"""Conditions as the table sees them: naming them, putting them on, and lifting them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from msgspec.structs import replace

from wildshift.combat.arrays import some
from wildshift.combat.battle import Status
from wildshift.combat.narration import STATES
from wildshift.combat.rules import grapples, outcomes
from wildshift.combat.rules.conditions import get_up
from wildshift.combat.rules.wounds import CRIPPLED
from wildshift.combat.selection import Selection
from wildshift.combat.supers import ranks
from wildshift.combat.tracker.bout import Bout
from wildshift.errors import WildshiftError, check_range
from wildshift.rules.fantasy.injuries import PARTS
from wildshift.rules.fight import Condition
from wildshift.rules.figures import counted

LONGEST_STUN = 99
_STATUSES = {word: status for status, word in STATES.items()}
_MISHAPS = {"prone": "falls", "disarmed": "drops weapon", "bleeding": "bleeding"}
PLAYED = ("stunned", "confused", *_MISHAPS, *_STATUSES)
"""The conditions that the rules act on. Any other name is a reminder."""
_FLAGS = {
    "bleeding": "bleeding",
    "exposed": "exposed",
    "fighting_on": "fighting on",
    "arm_useless": "can't attack",
    "enraged": "enraged",
}


@dataclass(frozen=True)
class Tag:
    name: str
    rounds: int | None = None
    secret: bool = False
    lift: Callable[[], object] | None = None

    def __str__(self) -> str:
        return f"{self.name} ({self.rounds})" if self.rounds else self.name


def tags_of(bout: Bout, label: str) -> list[Tag]:
    one, named = bout.one(label), bout.standings[label].conditions
    own = [Tag(each.name, each.rounds, each.secret, _lifter(bout, label, each)) for each in named]
    timed = {each.name.casefold() for each in named}
    played = _played(one) if one.status.item() != Status.DEAD else ()
    state = [
        Tag(STATES[status], lift=lambda: _stand(one)) for status in one.status.tolist() if status
    ]
    return [tag for tag in (*state, *played) if tag.name not in timed] + own


def inflict(bout: Bout, label: str, name: str, rounds: int | None, *, secret: bool = False) -> None:
    one, word = bout.one(label), name.strip().casefold()
    if not word:
        raise WildshiftError("Name the condition first.")
    if word in ("stunned", "confused"):
        check_range("The number of rounds", rounds := rounds or 1, 1, LONGEST_STUN)
    if word in _MISHAPS and rounds:
        until = "bound or healed" if word == "bleeding" else "an action is spent on it"
        raise WildshiftError(f"Being {word} lasts until {until}, so leave the rounds empty.")
    if word == "stunned":
        outcomes.stun(one, rounds or 1)
    elif word == "confused":
        one.confused = rounds or 1
    elif word in _MISHAPS:
        outcomes.suffer(one, _MISHAPS[word])
    else:
        _put_under(bout, label, Condition(name=name.strip(), rounds=rounds, secret=secret))
    lasting = f" for {counted(rounds, 'round')}" if rounds else ""
    one.report("ruled", state=name.strip() + lasting)


def lift(bout: Bout, label: str, place: int) -> None:
    """End the condition at a place in `tags_of`."""
    tag = tags_of(bout, label)[place]
    if tag.lift:
        tag.lift()
        bout.one(label).report("ends", state=tag.name)


def count_down(bout: Bout) -> None:
    """At the end of a round."""
    for label, one in bout.everyone.items():
        for condition in bout.standings[label].conditions:
            if condition.rounds == 1:
                _lifter(bout, label, condition)()
                one.report("ends", state=condition.name)
        left = bout.standings[label].conditions
        shorter = (replace(each, rounds=each.rounds and each.rounds - 1) for each in left)
        bout.note(label, conditions=tuple(shorter))


def _put_under(bout: Bout, label: str, condition: Condition) -> None:
    one, word = bout.one(label), condition.name.casefold()
    if word in _STATUSES:
        one.status = _STATUSES[word]
        one.where(one.status >= Status.DOWN).dropped = 1
    others = (each for each in bout.standings[label].conditions if each.name.casefold() != word)
    kept = (condition,) if condition.rounds or word not in _STATUSES else ()
    bout.note(label, conditions=(*others, *kept))


def _lifter(bout: Bout, label: str, condition: Condition) -> Callable[[], None]:
    def end() -> None:
        one, named = bout.one(label), bout.standings[label].conditions
        bout.note(label, conditions=tuple(each for each in named if each != condition))
        if one.status.item() == _STATUSES.get(condition.name.casefold()):
            _stand(one)

    return end


def _stand(one: Selection) -> None:
    one.status, one.disabled, one.bleeding = Status.STANDING, 0, 0
    if some(one.hp <= 0) and one.profile.talents:
        ranks.stand_again(one)
        ranks.regain(one, one.each(1))
    one.hp = np.maximum(one.hp, 1)


def _played(one: Selection) -> Iterator[Tag]:
    def clear(field: str) -> Callable[[], None]:
        return partial(setattr, one, field, 0)

    shorten = partial(_shortener, one)
    if (stun := (one.lost_actions - one.prone - one.disarmed).item()) > 0:
        yield Tag("stunned", stun, lift=shorten(stun))
    if some(one.confused):
        yield Tag("confused", one.confused.item(), lift=clear("confused"))
    if some(one.prone):
        yield Tag("prone", lift=shorten(1, lambda: get_up(one)))
    if some(one.disarmed):
        yield Tag("disarmed", lift=shorten(1, clear("disarmed")))
    if some(one.grip) and some((holder := grapples.holder_of(one)).standing):
        yield Tag(f"held by {holder.label(0)}", secret=True, lift=lambda: grapples.release(one))
    for field, name in _FLAGS.items():
        if some(one.read(field)):
            yield Tag(name, lift=clear(field))
    yield from _reminders(one)


def _shortener(
    one: Selection, rounds: int, also: Callable[[], object] = lambda: None
) -> Callable[[], None]:
    def end() -> None:
        one.lost_actions = np.maximum(one.lost_actions - rounds, 0)
        also()

    return end


def _reminders(one: Selection) -> Iterator[Tag]:
    """These are in the numbers, where the GM can change them."""
    if some(one.shieldless):
        yield Tag("no shield")
    if some(one.armour_broken):
        yield Tag("armour damaged")
    if some(one.images):
        yield Tag(counted(one.images.item(), "double"))
    if one.profile.limbs:
        yield Tag(f"{counted(one.limbs.item(), 'limb')} left")
    innate = {each.name for each in one.profile.always}
    for name in (each[5:] for each in one.battle.fields if each.startswith("mark ")):
        if (mark := one.mark(name).item()) and name in PARTS:
            yield Tag(f"{name} {'crippled' if mark == CRIPPLED else 'injured'}")
        elif mark and name not in innate:
            yield Tag(name, secret=one.side == 1)
