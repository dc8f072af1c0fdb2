"""What a combatant may be told to do. Each action is one of the kernel's own rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from wildshift.combat import fight
from wildshift.combat.arrays import some
from wildshift.combat.battle import Status
from wildshift.combat.narration import out_of_reach
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.rules import bleeding, crits, grapples, pools, spell_tactics, weapons
from wildshift.combat.rules.ranks import in_melee
from wildshift.combat.selection import Group, Selection
from wildshift.combat.supers import attacks, crowd, ranks
from wildshift.combat.tracker.bout import Bout
from wildshift.combat.tracker.helpless import helpless_foes, strike_the_helpless
from wildshift.combat.tracker.order import move_on
from wildshift.errors import WildshiftError
from wildshift.rules.fantasy.strike import Strike
from wildshift.rules.figures import signed

STOCK = "Let the app choose"


@dataclass(frozen=True)
class Action:
    name: str
    run: Callable[[Selection], object]
    about: str = ""


def actions_of(actor: Selection) -> list[Action]:
    """The likeliest comes first."""
    if some(actor.lost_actions):
        stunned = some(actor.lost_actions > actor.prone + actor.disarmed)
        why = "stunned" if stunned else "getting up" if some(actor.prone) else "finding a weapon"
        return [Action("Lose the action", _pass, why)]
    own = _in_conflict(actor) if actor.profile.talents else _in_combat(actor)
    return [
        *own,
        Action("Something else", _pass, "it only takes the turn"),
        Action("Flee", _flee),
        Action(STOCK, lambda who: fight.act(who, who.battle.playbook.actions), "stock tactics"),
    ]


def take_action(bout: Bout, label: str, place: int) -> None:
    """Out of turn too, if the GM says so."""
    actor = bout.one(label)
    if not bout.can_act(label):
        over = some(actor.standing)
        raise WildshiftError("The fight is over." if over else out_of_reach(actor, ""))
    action = actions_of(actor)[place]
    grapples.release_from_the_fallen(actor.where(actor.grip > 0))
    bout.consult(PARTY, FOES)
    if free := fight.act(actor, bout.battle.playbook.compulsions):
        bout.consult(PARTY, FOES, aiming=action.name != STOCK)
        action.run(free)
    crits.settle_fumbles(bout.battle)
    move_on(bout, after=label)


def _in_combat(actor: Selection) -> Iterator[Action]:
    profile, lineup, close = actor.profile, actor.battle.lineup, some(in_melee(actor))
    if backstab := weapons.ambush_open_to(actor):
        yield Action(backstab.name, weapons.ambush, _about(actor, (backstab,)))
    if lineup.rules.pooled_attackers and close and pools.can_pool(actor):
        yield Action("Join a pool", pools.join, "it strikes when the turn ends")
    routines: list[tuple[Strike, ...]] = [(each,) for each in profile.weapons]
    routines = routines or [profile.melee, profile.missiles]
    armed = some(actor.foes().standing) and not some(actor.arm_useless)
    usable = filter(None, routines if armed else ())
    for routine in sorted(usable, key=lambda each: each[0].missile == close):
        name = ", ".join(each.name + f" ×{each.count}" * (each.count > 1) for each in routine)
        about = _about(actor, routine) + ", if you let it reach" * (
            not (close or routine[0].missile)
        )
        yield Action(name, partial(weapons.attack_with, strikes=routine), about)
    if some(helpless_foes(actor)):
        yield Action("Strike the helpless", strike_the_helpless, "attack one, or slay it")
    yield from _magic(actor)
    if (grip := actor.grip.item()) and some(grapples.holder_of(actor).standing):
        pull = partial(grapples.pull_free, grapple=lineup.grips[grip - 1])
        yield Action("Pull free", pull, f"d20, {profile.strength} or less")
    if some(actor.allies().bleeding):
        yield Action("Bind wounds", bleeding.bind_anyone)


def _about(actor: Selection, routine: tuple[Strike, ...]) -> str:
    if actor.battle.lineup.rules.attack == "die-shift":
        ladder = actor.battle.lineup.tables.ladder
        dice = (ladder.at(each.shifts.value) + each.extra.value for each in routine)
        return f"{', '.join(each.pretty() for each in dice)} before armour"
    return ", ".join(f"{signed(each.bonus.value)} for {each.damage.pretty()}" for each in routine)


def _magic(actor: Selection) -> Iterator[Action]:
    book, slots = actor.battle.lineup.spellbook, actor.profile.slots
    held = [actor.memory(index).item() for index in range(len(slots))]
    for number in filter(None, dict.fromkeys(held)):
        index, spell = held.index(number), book.spell(number)
        about = [f"{held.count(number)} left"] * (held.count(number) > 1)
        about += ["you rule on its effect"] * (not spell.mechanics.played("action"))
        name = spell.name if slots[index].special else f"Cast {spell.name}"
        yield Action(name, partial(spell_tactics.cast_and_apply, index=index), ", ".join(about))


def _in_conflict(actor: Selection) -> Iterator[Action]:
    talents, options = ranks.talents_of(actor), list(enumerate(attacks.options_of(actor)))
    mods = {place: (each.quality + each.power).item() for place, each in options}
    for place, option in sorted(options, key=lambda each: -mods[each[0]]):
        about = f"2d6 {signed(mods[place])}, {option.tags.realm}"
        about += ", super-scale" * some(option.is_mighty())
        name = option.name[:1].upper() + option.name[1:]
        yield Action(name, partial(attacks.attack, option=place), about)
    if some(actor.points > 0) and some(ranks.regainable(actor, second_wind=True)):
        about = f"a point, for {talents.numbers.second_wind} ranks"
        yield Action("Second Wind", attacks.take_second_wind, about)
    if actor.battle.lineup.crowd.size and (power := talents.with_knack("enrages")) is not None:
        yield Action("Enrage the crowd", partial(crowd.enrage, power=power))
    if some(Group(actor.battle, PARTY).first.mob):
        yield Action("Calm the mob", crowd.soothe)


def _pass(actor: Selection) -> None:
    actor.report("passes")


def _flee(actor: Selection) -> None:
    actor.status = Status.FLED
    actor.report("retreats")
