"""Conditions as the table sees them: naming them, putting them on, and lifting them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wildshift.errors import WildshiftError, check_range
from wildshift.kernel.actor import Status
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules import grapples, outcomes, timers
from wildshift.kernel.fantasy.states import DOOMED, LOOKING_AWAY
from wildshift.kernel.lineup import FOES
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules import recovery
from wildshift.kernel.supers.rules.mods import update_mods
from wildshift.rules.fight import LONGEST_CONDITION, Condition
from wildshift.rules.figures import counted, signed
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.saving import AnyCombatant

LONGEST_STUN = 99
_STATUSES = {status.value: status for status in Status if status is not Status.STANDING}
_ENDS_BY_ITSELF = {
    "prone": "an action is spent on it",
    "disarmed": "an action is spent on it",
    "bleeding": "bound or healed",
}
_ALWAYS_TIMED = ("stunned", "confused")
PLAYED = (*_ALWAYS_TIMED, *_ENDS_BY_ITSELF, *_STATUSES)
"""The conditions that the rules act on. Any other name is a reminder."""


@dataclass(frozen=True)
class Tag:
    """A condition as it is shown beside a combatant, with the way to end it if there is one."""

    name: str
    rounds: int | None = None
    secret: bool = False
    lift: Callable[[], object] | None = None

    def __str__(self) -> str:
        return f"{self.name} ({self.rounds})" if self.rounds else self.name


def tags_of(fight: LiveFight, label: str) -> list[Tag]:
    """What the rules have done to it, and then what the GM has named."""
    one, named = fight.one(label), fight.state_of(label).conditions
    played = [] if one.standing else [Tag(one.status.value, lift=partial(_stand, one))]
    if one.status is not Status.DEAD:
        played += _lost_action_tags(one)
        played += _fantasy_tags(one) if isinstance(one, Combatant) else _conflict_tags(one)
    names = {each.name.casefold() for each in named}
    return [tag for tag in played if tag.name not in names] + [
        Tag(each.name, each.rounds, each.secret, partial(_end, fight, label, each))
        for each in named
    ]


def check_condition(name: str, rounds: int | None) -> None:
    word = name.strip().casefold()
    if not word:
        raise WildshiftError("Name the condition first.")
    if rounds is not None:
        longest = LONGEST_STUN if word in _ALWAYS_TIMED else LONGEST_CONDITION
        check_range("The number of rounds", rounds, 1, longest)
    if word in _ENDS_BY_ITSELF and rounds:
        until = _ENDS_BY_ITSELF[word]
        raise WildshiftError(f"Being {word} lasts until {until}, so leave the rounds empty.")


def inflict(
    fight: LiveFight, label: str, name: str, rounds: int | None, *, secret: bool = False
) -> None:
    check_condition(name, rounds)
    one, word = fight.one(label), name.strip().casefold()
    if word in _ALWAYS_TIMED:
        rounds = rounds or 1
    if not _played_by_the_kernel(one, word, rounds or 1):
        _put_under(fight, label, Condition(name=name.strip(), rounds=rounds, secret=secret))
    lasting = f" for {counted(rounds, 'round')}" if rounds else ""
    fight.narrator.condition_given(one, name.strip() + lasting)


def lift(fight: LiveFight, label: str, name: str) -> None:
    """End a condition of this name, if it has one that can be ended."""
    for tag in tags_of(fight, label):
        if tag.name == name and tag.lift:
            tag.lift()
            fight.narrator.condition_ends(fight.one(label), name)


def count_down(fight: LiveFight) -> None:
    """At the end of a round."""
    for label, one in fight.everyone.items():
        for condition in fight.state_of(label).conditions:
            if condition.rounds == 1:
                _end(fight, label, condition)
                fight.narrator.condition_ends(one, condition.name)
        left = fight.state_of(label).conditions
        shorter = (replace(each, rounds=each.rounds - 1) if each.rounds else each for each in left)
        fight.note(label, conditions=tuple(shorter))


def _played_by_the_kernel(one: AnyCombatant, word: str, rounds: int) -> bool:
    """Give it a condition that the kernel keeps track of. Returns False for any other."""
    if word == "stunned":
        one.stun(rounds)
    elif word == "prone":
        one.fall_prone()
    elif word == "disarmed":
        one.drop_weapon()
    elif word == "confused" and isinstance(one, Combatant):
        one.confused_rounds = rounds
    elif word == "bleeding" and isinstance(one, Combatant):
        outcomes.start_bleeding(one)
    else:
        return False
    return True


def _put_under(fight: LiveFight, label: str, condition: Condition) -> None:
    """A status with no count of rounds needs no note, since the kernel has it."""
    word = condition.name.casefold()
    if word in _STATUSES:
        fight.one(label).become(_STATUSES[word])
    others = (each for each in fight.state_of(label).conditions if each.name.casefold() != word)
    kept = (condition,) if condition.rounds or word not in _STATUSES else ()
    fight.note(label, conditions=(*others, *kept))


def _end(fight: LiveFight, label: str, condition: Condition) -> None:
    one, named = fight.one(label), fight.state_of(label).conditions
    fight.note(label, conditions=tuple(each for each in named if each != condition))
    if one.status is _STATUSES.get(condition.name.casefold()):
        _stand(one)


def _stand(one: AnyCombatant) -> None:
    one.become(Status.STANDING)
    if isinstance(one, Combatant):
        one.disabled = one.bleeding = False
    elif one.hp <= 0:
        recovery.revive(one, 1)
    one.hp = max(one.hp, 1)


def _lost_action_tags(one: AnyCombatant) -> Iterator[Tag]:
    def give_back(actions: int) -> None:
        one.lost_actions = max(0, one.lost_actions - actions)

    def get_up() -> None:
        one.prone = False
        give_back(1)

    def find_weapon() -> None:
        one.disarmed = False
        give_back(1)

    stun = one.lost_actions - one.recovery_actions()
    if stun > 0:
        yield Tag("stunned", stun, lift=partial(give_back, stun))
    if one.prone:
        yield Tag("prone", lift=get_up)
    if one.disarmed:
        yield Tag("disarmed", lift=find_weapon)


def _conflict_tags(one: SuperCombatant) -> Iterator[Tag]:
    def clear(field: str, value: object) -> None:
        setattr(one, field, value)
        update_mods(one)

    for name, field, cleared in (
        ("enraged", "enraged", False),
        ("unseen", "unseen", False),
        ("controlled", "controlled", False),
        (f"held at TN {one.held_at}", "held_at", 0),
        ("blinded", "blinded", 0),
        ("powerless", "nullified", 0),
        (f"{signed(one.boost)} next roll", "boost", 0),
        (f"{one.stored} stored", "stored", 0),
        (f"protected by {one.guard.label if one.guard else ''}", "guard", None),
    ):
        if getattr(one, field):
            yield Tag(name, lift=partial(clear, field, cleared))
    yield from (Tag(f"no {each.name}") for each in one.limited if each.cut_out)
    if (copies := one.copies.uses_left()) > 0:
        yield Tag("1 copy" if copies == 1 else f"{copies} copies")


def _fantasy_tags(one: Combatant) -> Iterator[Tag]:
    if one.held_by and one.held_by.standing:
        yield Tag(f"held by {one.held_by.label}", secret=True, lift=partial(grapples.release, one))
    for name, applies in (
        ("confused", one.confused_rounds > 0),
        ("bleeding", one.bleeding),
        ("exposed", one.exposed),
        ("fighting on", one.fighting_on),
        ("can't attack", one.arm_useless),
    ):
        if applies:
            rounds = one.confused_rounds if name == "confused" else None
            yield Tag(name, rounds, lift=partial(_clear, one, name))
    for name, state in (("looking away", LOOKING_AWAY), ("doomed", DOOMED)):
        if one.states & state:
            yield Tag(name, lift=partial(one.remove_states, state))
    for running in one.timers:
        end = partial(timers.end_timer, one, running)
        secret = one.side == FOES and running.timer.burn is None
        yield Tag(running.timer.name, running.rounds_left or None, secret=secret, lift=end)
    yield from _reminders(one)


def _clear(one: Combatant, name: str) -> None:
    match name:
        case "confused":
            one.confused_rounds = 0
        case "bleeding":
            one.bleeding = False
        case "exposed":
            one.exposed = False
        case "fighting on":
            one.fighting_on = False
        case "can't attack":
            one.arm_useless = False


def _reminders(one: Combatant) -> Iterator[Tag]:
    """These can't be lifted. They are in the numbers, where the GM can change them."""
    if one.shieldless:
        yield Tag("no shield")
    if one.armour_broken:
        yield Tag("armour damaged")
    if one.images:
        yield Tag(counted(one.images, "double"))
    if one.profile.limbs:
        yield Tag(f"{counted(one.limbs, 'limb')} left")
    for part, wound in one.wounds.items():
        yield Tag(f"{part.value} {wound.value}")
    if one.levels_lost:
        yield Tag(f"{counted(one.levels_lost, 'level')} drained")
    if one.unloaded:
        yield Tag("must reload")
    unlisted = {each.name for each in one.profile.innate} | {each.timer.name for each in one.timers}
    for name in one.affected_by:
        if name not in unlisted:
            yield Tag(name, secret=one.side == FOES)
