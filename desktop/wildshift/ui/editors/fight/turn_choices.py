"""What the turn panel lists: a combatant's actions, what can happen between rounds, or answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from wildshift.kernel.lineup import PARTY
from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.rules.figures import plain, signed
from wildshift.rules.tables import in_use
from wildshift.tracker import order, parley, traps, weapons
from wildshift.tracker.actions import actions_of, take_action, take_turn
from wildshift.tracker.cards import cards
from wildshift.tracker.conflict_actions import about_stunt
from wildshift.tracker.live_fight import LiveFight
from wildshift.tracker.tracker import Pending
from wildshift.ui.editors.fight.choice_list import Choice
from wildshift.ui.editors.fight.runner import Runner

GROUP_NAMES = {
    "spell": "Cast a spell…",
    "item": "Use an item…",
    "job": "Work on the scene…",
    "stunt": "A stunt…",
    "help": "Help someone…",
    "other": "Something else…",
    "parley": "Parley…",
    "trap": "Spring a trap…",
}
GROUP_HINTS = {
    "job": "an objective, a hazard or a rescue",
    "parley": "choose who speaks",
    "trap": "by the dice, or by your word",
}
"""What is said of a group whose members' names are too long to list."""
Grouped = list[tuple[str, Choice]]
"""Choices, each after the key of its group, which is empty for one that stands alone."""


@dataclass(frozen=True)
class Offer:
    """What the turn panel shows: a title, and the choices under it."""

    title: str
    choices: Sequence[Choice]
    suggested: int = 0


def with_groups(
    title: str, grouped: Grouped, opened: str, open_group: Callable[[str], object]
) -> Offer:
    """The members of the `opened` group or, if none is open, a line for each group."""
    groups: dict[str, list[Choice]] = {}
    for key, choice in grouped:
        groups.setdefault(key, []).append(choice)
    if opened and opened in groups:
        return Offer(f"{title} · {GROUP_NAMES[opened].rstrip('…')}", groups[opened])
    choices = []
    for key, choice in grouped:
        members = groups[key]
        if not key or len(members) == 1:
            choices.append(choice)
        elif choice is members[0]:
            names = ", ".join(_without_verb(each.name) for each in members)
            about = GROUP_HINTS.get(key, names)
            choices.append(Choice(GROUP_NAMES[key], partial(open_group, key), about))
    return Offer(title, choices)


def on_a_turn(runner: Runner, name: str, improvise: Callable[[str], object]) -> Grouped:
    """Improvising, talking and changing weapon come first among the other things to do."""
    live, grouped = runner.live, []
    for place, action in enumerate(actions_of(live, name)):
        command = partial(take_action, label=name, place=place)
        take = partial(runner.take, f"{name}: {action.name}", command)
        grouped.append((action.group, Choice(action.name, take, action.about)))
    keys = [key for key, _ in grouped]
    if "other" in keys:
        others = [Choice("Improvise…", partial(improvise, name), "your own words, roll and effect")]
        if live.one(name).side == PARTY:
            others.append(_parley(runner, name, "Parley", takes_turn=True))
        others += _weapon_changes(runner, name)
        start = keys.index("other")
        grouped[start:start] = [("other", each) for each in others]
    return grouped + [("trap", each) for each in trap_choices(runner)]


def between_rounds(runner: Runner) -> Grouped:
    live = runner.live
    start = partial(runner.take, "Roll initiative", order.start_round)
    speakers = parley.standing_on(live, PARTY)
    speakers.sort(key=lambda name: -parley.charisma_bonus(live, name))
    return [
        ("", Choice("Roll initiative", start, f"for round {live.clock.round + 1}")),
        *(("parley", _parley(runner, name, f"{name} parleys")) for name in speakers),
        *(("trap", each) for each in trap_choices(runner)),
    ]


def trap_choices(runner: Runner) -> list[Choice]:
    """For each of the room's traps, its roll and the GM's word. A trap may spring again."""
    if runner.live.supers or runner.live.result == "loss":
        return []
    choices = []
    for trap in runner.tracker.fight.traps:
        roll = partial(runner.take, trap.name, partial(traps.roll_for, trap=trap))
        spring = partial(runner.take, trap.name, partial(traps.spring_by_hand, trap=trap))
        choices.append(Choice(f"Roll for {trap.name}", roll, f"it springs on {trap.chance} in 6"))
        about = "choose whom it catches" if trap.victims else "it catches everyone"
        choices.append(Choice(f"Spring {trap.name}", spring, about))
    return choices


def answers(runner: Runner, pending: Pending) -> Offer:
    """Those that can't be given come last. A combatant is shown with its hit points."""
    question = pending.question
    known = {card.label: card for card in cards(pending.live)}
    asker = known.get(question.who)

    def about(place: int) -> str:
        card = known.get(question.options[place])
        if place in question.refusals:
            return question.refusals[place].removeprefix(f"{question.options[place]} ")
        if card is None:
            one = pending.live.everyone.get(question.who)
            if isinstance(one, SuperCombatant):
                return about_stunt(one, question.options[place])
            return ""
        is_friend = asker and asker.friendly == card.friendly and not question.targets
        return "friend" if is_friend else f"{plain(card.health[0])} / {card.health[1]}"

    places = sorted(range(len(question.options)), key=lambda place: place in question.refusals)
    choices = [
        Choice(
            question.options[place],
            partial(runner.answer, (place,)),
            about(place),
            place not in question.refusals,
        )
        for place in places
    ]
    return Offer(f"{question.who} · {question.text}", choices, places.index(question.suggested))


def _without_verb(name: str) -> str:
    return name.removeprefix("Cast ").removeprefix("Use ").rstrip("…")


def _weapon_changes(runner: Runner, name: str) -> list[Choice]:
    changes = []
    for weapon in weapons.spare_weapons(runner.live, name):
        command = partial(weapons.change_weapon, label=name, weapon=weapon)
        take = partial(runner.take, f"{name}: Change weapon", command)
        changes.append(Choice(f"Change to {weapon}", take, "it keeps the turn"))
    return changes


def _parley(runner: Runner, name: str, title: str, *, takes_turn: bool = False) -> Choice:
    def command(live: LiveFight) -> None:
        reactions = in_use(parley.REACTION_TABLE, runner.context.library)
        speak = partial(parley.parley, live, name, reactions)
        if takes_turn:
            take_turn(live, name, speak)
        else:
            speak()

    bonus = parley.charisma_bonus(runner.live, name)
    about = f"a reaction roll, {signed(bonus)} Charisma" if bonus else "a reaction roll"
    return Choice(title, partial(runner.take, f"{name}: Parley", command), about)
