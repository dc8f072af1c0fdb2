"""A conflict's combatants and scene, as the records that a fight is saved as, and back."""

from collections.abc import Mapping

from wildshift.kernel.supers.combatant import SuperCombatant
from wildshift.kernel.supers.rules.mods import update_mods
from wildshift.kernel.supers.stage import Stage
from wildshift.rules.fight import JobState, SceneState, SupersState

_AS_THEY_ARE = (
    "points",
    "earned",
    "bitten",
    "reacted",
    "actions_left",
    "boost",
    "stored",
    "enraged",
    "unseen",
    "controlled",
    "held_at",
    "blinded",
    "nullified",
)


def saved_super(one: SuperCombatant) -> SupersState:
    uses = tuple(int(each.uses) for each in one.abilities)
    return SupersState(
        ranks=tuple(int(each.ranks) for each in one.abilities),
        uses=uses if any(uses) else (),
        cut_out=tuple(place for place, each in enumerate(one.abilities) if each.cut_out),
        guard=one.guard.label if one.guard else "",
        **{name: getattr(one, name) for name in _AS_THEY_ARE},
    )


def restore_super(
    one: SuperCombatant, state: SupersState, everyone: Mapping[str, SuperCombatant]
) -> None:
    for ability, ranks in zip(one.abilities, state.ranks, strict=False):
        ability.ranks = ranks
    for ability, uses in zip(one.abilities, state.uses, strict=False):
        ability.uses = uses
    for place, ability in enumerate(one.abilities):
        ability.cut_out = place in state.cut_out
    for name in _AS_THEY_ARE:
        setattr(one, name, getattr(state, name))
    one.guard = everyone.get(state.guard)
    one.allies.anyone_has_hidden |= state.unseen
    update_mods(one)


def saved_scene(stage: Stage) -> SceneState:
    return SceneState(
        jobs=tuple(
            JobState(worked=job.worked, failed=job.failed, hands=job.hands) for job in stage.jobs
        ),
        bystanders_hurt=stage.bystanders_hurt,
        guard=stage.guard.label if stage.guard else "",
    )


def restore_scene(stage: Stage, state: SceneState, everyone: Mapping[str, SuperCombatant]) -> None:
    for job, saved in zip(stage.jobs, state.jobs, strict=False):
        job.worked, job.failed, job.hands = saved.worked, saved.failed, saved.hands
    stage.bystanders_hurt = state.bystanders_hurt
    stage.guard = everyone.get(state.guard)
