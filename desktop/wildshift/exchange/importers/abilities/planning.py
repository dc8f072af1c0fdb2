"""Deciding what sets off an ability that harms foes, and which of its outcomes are played."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from wildshift.dice import parse
from wildshift.exchange.importers.abilities.ability import (
    DAMAGES,
    HOLDS,
    PENALTIES,
    Ability,
    stems_of,
)
from wildshift.exchange.importers.abilities.building import Built, element_in
from wildshift.exchange.importers.abilities.phrases import Figures
from wildshift.exchange.importers.abilities.vocabulary import vocabulary
from wildshift.exchange.importers.damage_dice import damage_dice
from wildshift.rules.fantasy.creature import Attack
from wildshift.rules.fantasy.effects import Disable

BOOSTS = ("ambush", "charge")
"""The triggers that improve its own attack, and do nothing else."""


@dataclass
class Plan:
    """An ability with its trigger and outcomes settled. With no outcomes, it can't be played."""

    ability: Ability
    routine: Sequence[Attack]
    """All of the creature's attacks."""
    hit_dice: int
    trigger: str = ""
    outcomes: dict[str, Figures] = field(default_factory=dict)
    built: Built = field(default_factory=Built)

    @property
    def mentioned(self) -> list[Attack]:
        words = self.ability.words.replace("bitten", "bite").replace("stung", "sting")
        return [each for each in self.routine if stems_of(each.name) & stems_of(words)]

    @property
    def attacks(self) -> list[Attack]:
        """Those that it was written beside, or else those that it mentions."""
        beside = [each for each in self.routine if each.name in self.ability.attacks]
        return beside or self.mentioned

    @property
    def is_a_blow(self) -> bool:
        """Whether it comes with an attack, even one that is made in place of the usual ones."""
        is_another_attack = self.ability.alternative and self.ability.trigger in ("", "hit")
        return self.trigger == "hit" or bool(is_another_attack)


def plan_for(ability: Ability, routine: Sequence[Attack], hit_dice: int) -> Plan:
    plan = Plan(ability, routine, hit_dice)
    plan.trigger = _trigger(plan)
    if not plan.trigger or (plan.trigger == "hit" and not routine):
        return plan
    plan.outcomes = {key: figures for key, figures in ability.outcomes.items() if _fits(key, plan)}
    is_aimed = plan.trigger in ("trample", "action")
    left_out = ability.outcomes.keys() - plan.outcomes.keys() - ({"bonus"} if is_aimed else set())
    plan.built.is_whole = not left_out
    if plan.trigger == "struck" and "rust" in plan.outcomes:
        plan.outcomes["disarm"] = plan.outcomes.pop("rust")  # What touches it is the weapon.
    if HOLDS & plan.outcomes.keys():
        _keep_one_hold(plan)
    else:
        _drop_repeats(plan)
        _fill_gaps(plan)
    return plan


def _trigger(plan: Plan) -> str:
    ability, trigger = plan.ability, plan.ability.trigger
    is_an_attacks_name = any(each.name.lower() == ability.name.lower() for each in plan.routine)
    needs_a_hit = ability.attacks or is_an_attacks_name or HOLDS & ability.outcomes.keys()
    has_its_own = trigger in ("struck", "death") or (trigger == "aura" and bool(ability.text))
    if "both" in ability.cues or (needs_a_hit and not has_its_own):
        return "hit"
    if ability.alternative and trigger in ("", "hit", *BOOSTS):
        return "action"
    if trigger == "gaze" and "all" not in ability.cues and "petrify" not in ability.outcomes:
        return "action"
    if not trigger and (plan.attacks or ability.cues.keys() & {"poison", "fliers", "grounded"}):
        return "hit"
    usual = (vocabulary().outcomes[key].usually for key in ability.outcomes)
    return trigger or next(filter(None, usual), "")


def _fits(key: str, plan: Plan) -> bool:
    outcome, ability = vocabulary().outcomes[key], plan.ability
    is_clear = ability.is_among_attacks or (HOLDS - {key}) & ability.outcomes.keys()
    if outcome.needs and not is_clear and ability.cues.keys().isdisjoint(outcome.needs):
        return False
    if key == "follow-up":
        return plan.trigger == "hit"
    return outcome.is_a_boost == (plan.trigger in BOOSTS)


def _keep_one_hold(plan: Plan) -> None:
    """Damage is what the hold does each round, and a penalty is only that for being held."""
    found = plan.outcomes
    hold = next(key for key in vocabulary().outcomes if key in HOLDS and key in found)
    others = {key: found[key] for key in found if key not in HOLDS | PENALTIES | {"damage"}}
    plan.outcomes = {hold: found.get("damage", ()), **others}


def _drop_repeats(plan: Plan) -> None:
    """Keep one condition and one kind of damage."""
    found, known = plan.outcomes, vocabulary().outcomes
    if "damage" in found:
        found.pop("hug", None)
    if _is_ordinary_damage(plan):
        is_known = _is_an_attacks_damage(plan)
        del found["damage"]
        plan.built.is_whole &= is_known
        plan.built.needs_no_special = is_known and not (found or "save" in plan.ability.cues)
    elif "own-hit-points" in found:
        found.pop("damage", None)
    conditions = [k for k in found if isinstance(known[k].special.mechanics.effects[0], Disable)]
    for key in conditions[1:]:
        plan.built.is_whole &= key == "prone"
        del found[key]


def _is_ordinary_damage(plan: Plan) -> bool:
    """Whether its damage may be only an attack's own, as in "its bite does 1d6 and paralyses"."""
    ability = plan.ability
    if not plan.outcomes.get("damage") or plan.trigger != "hit" or ability.attacks:
        return False
    is_saved = "save" in ability.cues and not ability.damage_is_unsaved
    is_elemental = element_in(ability.words) and not _is_an_attacks_damage(plan)
    is_poison = "poison" in ability.cues and not ability.damage_is_unsaved
    is_more = ability.cues.keys() & {"extra", "both", "roll"} or is_elemental or is_poison
    return not (is_saved or is_more or ("each-round" in ability.cues and "rounds" in ability.cues))


def _is_an_attacks_damage(plan: Plan) -> bool:
    dice = parse(damage_dice(plan.outcomes["damage"][0]) or "0")
    return any(parse(attack.damage) == dice for attack in plan.routine)


def _fill_gaps(plan: Plan) -> None:
    """Take the damage from the list of attacks, or assume what a poison or a breath does."""
    alternative = plan.ability.alternative
    dealt = alternative.damage if alternative else ""
    if not plan.outcomes and (plan.is_a_blow or not dealt):
        _assume_an_outcome(plan)
    if dealt and not plan.outcomes.keys() & DAMAGES and (plan.outcomes or not plan.is_a_blow):
        plan.outcomes["damage"] = (dealt,)


def _assume_an_outcome(plan: Plan) -> None:
    """Nothing is assumed if the text does say what happens, in words that weren't understood."""
    ability, cues = plan.ability, plan.ability.cues.keys()
    if cues & {"or-else", "unplayable", "disease"} or {"mild", "poison"} <= cues:
        return
    if plan.trigger == "breath" and (element_in(ability.words) or not ability.text):
        plan.outcomes["own-hit-points"] = ()
        plan.built.assumed.append("damage equal to its hit points")
    elif "poison" in cues and plan.is_a_blow and "consequence" not in cues:
        plan.outcomes["death"] = ()
        plan.built.assumed.append("save or die")
