"""Reading documents that were stored in an earlier format.

Format 2 changed only fights. In format 1, a combatant's state was a table of numbers by name, in
which the attack and armour modifiers included the penalties for injuries, mishaps and being held.
"""

import re
from typing import Annotated, Any, get_args

import msgspec
from msgspec import Meta, Struct, field

from wildshift.rules import kinds
from wildshift.rules.fantasy.character import Character, Injury
from wildshift.rules.fight import (
    CombatantState,
    Condition,
    Entrant,
    FantasyState,
    Number,
    SavedBodyPart,
    SavedStatus,
    SupersState,
)
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.hero import Super

_STATUSES: dict[int, SavedStatus] = dict(enumerate(get_args(SavedStatus)))
_ABILITY = re.compile(r"ability ([0-9]{1,3})")


class _OldState(Struct, kw_only=True, forbid_unknown_fields=True):
    """A combatant's state in format 1. A number that is left out is 0."""

    numbers: dict[str, Number] = field(default_factory=dict)
    memory: tuple[str, ...] = ()
    held_by: str | None = None
    grip: Annotated[int, Meta(ge=0)] = 0
    pooling_on: str | None = None
    conditions: tuple[Condition, ...] = ()
    injuries: tuple[Injury, ...] = ()
    hook: str = ""
    hidden: bool = False
    alias: str = ""

    def __getitem__(self, name: str) -> int:
        return self.numbers.get(name, 0)


class _OldStep(Struct):
    """The parts of a format 1 step that the upgrade reads."""

    changed: dict[str, _OldState] = field(default_factory=dict)
    roster: tuple[Entrant, ...] | None = None


class _OldFight(Struct):
    """The parts of a format 1 fight that the upgrade reads."""

    rules: RuleSet
    steps: tuple[_OldStep, ...]


def upgrade_format_1(document: Any) -> Any:
    """A document's plain data as format 2 has it. Anything but a fight is the same in both."""
    if not isinstance(document, dict) or document.get("kind") != "fight":
        return document
    fight, steps = kinds.convert(document, _OldFight), []
    owners: dict[str, object] = {}
    for step, data in zip(fight.steps, document["steps"], strict=True):
        owners |= {label: line.member.own for line in step.roster or () for label in line.labels}
        changed = {
            label: _state(old, owners.get(label), fight.rules)
            for label, old in step.changed.items()
        }
        steps.append(data | {"changed": msgspec.to_builtins(changed)})
    return document | {"steps": steps}


def _state(old: _OldState, owner: object, rules: RuleSet) -> CombatantState:
    is_super = isinstance(owner, Super)
    return CombatantState(
        status=_STATUSES.get(old["status"], "down"),
        hp=old["hp"],
        full_hp=old["full_hp"],
        lost_actions=old["lost_actions"],
        prone=bool(old["prone"]),
        disarmed=bool(old["disarmed"]),
        fantasy=None if is_super else _fantasy(old, _shield_points(owner, rules)),
        supers=_supers(old) if is_super else None,
        conditions=old.conditions + _reminders(old) if is_super else old.conditions,
        injuries=old.injuries,
        hook=old.hook,
        hidden=old.hidden,
        alias=old.alias,
    )


def _fantasy(old: _OldState, shield_points: int) -> FantasyState:
    parts: tuple[SavedBodyPart, ...] = get_args(SavedBodyPart)
    marks = [name.removeprefix("mark ") for name in old.numbers if name.startswith("mark ")]
    attack_penalty = 2 * old["weakened"] + (2 if old.held_by else 0)
    armour_penalty = old["armour_broken"] + (2 if old["prone"] else 0)
    armour_penalty += shield_points if old["shieldless"] else 0
    return FantasyState(
        memory=old.memory,
        bleeding=bool(old["bleeding"]),
        disabled=bool(old["disabled"]),
        fighting_on=bool(old["fighting_on"]),
        wounds={
            part: "injured" if old[f"mark {part}"] == 1 else "crippled"
            for part in parts
            if part in marks
        },
        weakened=old["weakened"],
        arm_useless=bool(old["arm_useless"]),
        seared=old["burned"],
        limbs=old["limbs"],
        limb_hp=old["limb_hp"],
        exposed=bool(old["exposed"]),
        shieldless=bool(old["shieldless"]),
        armour_broken=old["armour_broken"],
        confused_rounds=old["confused"],
        held_by=old.held_by,
        grip=old.grip,
        pooling_on=old.pooling_on,
        affected_by=tuple(name for name in marks if name not in parts),
        attack_mod=old["attack_mod"] + attack_penalty,
        damage_mod=old["damage_mod"],
        armour_mod=old["armour_mod"] + armour_penalty,
        missile_armour_mod=old["missile_armour_mod"],
        save_mod=old["save_mod"],
        body_mod=old["body_mod"],
        speed_mod=old["speed_mod"],
        extra_attacks=old["extra_attacks"],
        images=old["images"],
    )


def _shield_points(owner: object, rules: RuleSet) -> int:
    if not isinstance(owner, Character) or not owner.shield:
        return 0
    counts = rules.attack != "die-shift" or rules.shield_shifts
    return owner.shield_plus + (1 if counts else 0)


def _supers(old: _OldState) -> SupersState:
    places = [int(found[1]) for name in old.numbers if (found := _ABILITY.fullmatch(name))]
    ranks = tuple(old[f"ability {place}"] for place in range(max(places, default=0) + 1))
    return SupersState(ranks=ranks, points=old["points"], enraged=bool(old["enraged"]))


def _reminders(old: _OldState) -> tuple[Condition, ...]:
    """A conflict never played these, so they become conditions that the GM has named."""
    return tuple(Condition(name=name) for name in ("confused", "bleeding") if old[name])
