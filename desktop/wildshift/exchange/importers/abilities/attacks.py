"""Building the specials that harm foes: a trigger's defaults, changed as the cues say."""

from collections.abc import Sequence

from msgspec import to_builtins

from wildshift.dice import parse
from wildshift.exchange.importers.abilities.ability import DAMAGES, HOLDS, Ability
from wildshift.exchange.importers.abilities.building import (
    Built,
    Data,
    average_of,
    checked,
    effect_of,
    element_in,
    elements_in,
    set_struck_by,
)
from wildshift.exchange.importers.abilities.phrases import Figures
from wildshift.exchange.importers.abilities.planning import Plan, plan_for
from wildshift.exchange.importers.abilities.vocabulary import Outcome, vocabulary
from wildshift.exchange.importers.damage_dice import damage_dice, sized_damage
from wildshift.rules.fantasy.creature import Attack
from wildshift.rules.fantasy.effects import MOST_ROUNDS, Special

USUAL_ROLL_TO_SWALLOW = 20
USUAL_ROUNDS_OF_DAMAGE = 3
SHORT_RANGE = 30
MOST_USES = 20
SPARED = {"spares-elves": "elf", "spares-large": "large", "grounded": "flying"}
"""For each of these cues, the word for the targets that it passes over."""
HIT_DICE_TO_LIFT_A_PERSON = 6
SMALL_FOLK = "halfling, gnome, goblin, kobold"
WEARS_OFF = frozenset({"held", "asleep", "charmed", "entangled", "fled"})


def build_attack(ability: Ability, routine: Sequence[Attack], hit_dice: int) -> Built:
    plan = plan_for(ability, routine, hit_dice)
    outcomes = dict(plan.outcomes)
    if HOLDS & outcomes.keys() and len(outcomes) > 1:
        hold = {key: outcomes.pop(key) for key in HOLDS & outcomes.keys()}
        plan.built.specials += _specials(plan, hold, saved=False)
    elif ability.damage_is_unsaved and plan.trigger == "hit" and len(outcomes) > 1:
        damage = {key: outcomes.pop(key) for key in DAMAGES & outcomes.keys()}
        plan.built.specials += _specials(plan, damage, saved=False)
    plan.built.specials += _specials(plan, outcomes, saved=True)
    return plan.built


def _specials(plan: Plan, found: dict[str, Figures], *, saved: bool) -> list[Special]:
    """One for each attack that it comes with."""
    if not found:
        return []
    cues, outcomes = plan.ability.cues, [vocabulary().outcomes[key] for key in found]
    special: Data = to_builtins(vocabulary().triggers[plan.trigger].special)
    usual_name = "Poison" if "poison" in cues else "Hug" if "both" in cues else outcomes[0].name
    special["name"] = special["name"] or usual_name
    mechanics = special["mechanics"]
    mechanics["effects"] = [_effect(plan, key, found[key]) for key in found]
    plan.built.assumed += (each.assumed for each in outcomes if each.assumed)
    _set_targets(mechanics, plan, outcomes)
    _set_duration(mechanics, plan.ability)
    if saved:
        _set_save(mechanics, plan, outcomes)
    _set_frequency(special, plan)
    if plan.trigger == "hit":
        _set_hits_needed(special, plan)
    elif plan.trigger == "struck":
        set_struck_by(special, plan.ability.words)
    elif plan.trigger == "breath" and DAMAGES & found.keys():
        plan.built.is_whole &= len(elements_in(plan.ability.words)) < 2
    if "follow-up" in found:
        mechanics.update(target="self", rounds="1")
    names = _attack_names(plan) if plan.trigger in ("hit", "charge") else [""]
    return [made for name in names for made in checked(special | {"attack": name})]


def _attack_names(plan: Plan) -> list[str]:
    """An empty name stands for every melee attack."""
    names = list(dict.fromkeys(attack.name for attack in plan.attacks))
    if "follow-up" in plan.outcomes:
        return names[:1] if len(names) > 1 else []
    if "both" in plan.ability.cues and not names:
        names = [attack.name for attack in plan.routine if attack.count > 1][:1]
    melee = {attack.name for attack in plan.routine if not attack.missile}
    return [""] if not names or (len(names) > 1 and set(names) == melee) else names


def _effect(plan: Plan, key: str, figures: Figures) -> Data:
    ability, effect = plan.ability, effect_of(vocabulary().outcomes[key], figures)
    if key in HOLDS:
        effect |= {"constriction": damage_dice(figures[0])} if figures else _squeeze(plan, key)
    elif effect["effect"] == "damage":
        usual = "magic" if plan.trigger == "breath" else "crushing"
        usual = "poison" if "poison" in ability.cues and plan.is_a_blow else usual
        effect["element"] = element_in(ability.words) or usual
        if "per-hit-die" in ability.cues and key == "damage":
            effect["times"] = "level"
        if plan.trigger == "hit" and "per round" in ability.words and "both" not in ability.cues:
            effect["rounds"] = _rounds_of_damage(plan)
    elif key == "death" and "delayed" in ability.cues:
        effect["condition"] = "doomed"
    return effect


def _rounds_of_damage(plan: Plan) -> int:
    if rounds := plan.ability.figure("rounds"):
        return average_of(rounds)
    plan.built.assumed.append(f"lasting {USUAL_ROUNDS_OF_DAMAGE} rounds")
    return USUAL_ROUNDS_OF_DAMAGE


def _squeeze(plan: Plan, hold: str) -> Data:
    """With no dice of its own, a hold does the damage of the attack that takes it."""
    words = plan.ability.words
    if "damage" in words and (sized := sized_damage(words)):
        return {"constriction": sized, "instead": True}
    armed = [each for each in plan.attacks if each.damage != "0"]
    damage = max((each.damage for each in armed or plan.mentioned or plan.routine), key=average_of)
    if hold in ("grab", "carry") or damage == "0":
        return {}
    plan.built.assumed.append(f"{damage} a round")
    return {"constriction": damage}


def _set_targets(mechanics: Data, plan: Plan, outcomes: list[Outcome]) -> None:
    cues, figure = plan.ability.cues, plan.ability.figure
    own = [each.special.mechanics for each in outcomes]
    if "poison" in cues or all(each.affects == "living" for each in own):
        mechanics["affects"] = "living"
    never = [mechanics["never"], *(each.never for each in own)]
    never += (word for cue, word in SPARED.items() if cue in cues)
    mechanics["never"] = ", ".join(dict.fromkeys(filter(None, never)))
    is_too_weak = "carry" in plan.outcomes and plan.hit_dice < HIT_DICE_TO_LIFT_A_PERSON
    if "fliers" in cues:
        mechanics["only"] = "flying"
    elif "small" in cues or is_too_weak:
        mechanics["only"] = SMALL_FOLK
    if figure("hit-dice-up-to"):
        mechanics["max_hit_dice"] = int(figure("hit-dice-up-to"))
    elif figure("hit-dice-under"):
        mechanics["max_hit_dice"] = int(figure("hit-dice-under")) - 1
    if figure("range") and plan.trigger not in ("hit", "struck", "trample", "ambush", "charge"):
        mechanics["range"] = int(figure("range"))
    if plan.trigger in ("breath", "action"):
        _set_area(mechanics, plan)


def _set_area(mechanics: Data, plan: Plan) -> None:
    cues = plan.ability.cues
    is_short = mechanics["range"] is not None and mechanics["range"] <= SHORT_RANGE
    if "one" in cues:
        mechanics.update(count="1", area=False)
    elif "line" in cues or "area" in cues or plan.trigger == "breath":
        mechanics.update(count="1d4" if "line" in cues or is_short else "2d4", area=True)
    elif "all" in cues and mechanics["range"]:
        mechanics["count"] = "2d4"


def _set_duration(mechanics: Data, ability: Ability) -> None:
    rounds = damage_dice(ability.figure("rounds")) if ability.figure("rounds") else ""
    is_lasting = "lasting" in ability.cues
    if rounds and parse(rounds).highest > MOST_ROUNDS:
        rounds, is_lasting = "", True
    for effect in mechanics["effects"]:
        if effect.get("condition") in ("stunned", "confused"):
            effect["rounds"] = rounds or (str(MOST_ROUNDS) if is_lasting else effect["rounds"])
        elif effect["effect"] == "modifier" or effect.get("condition") in WEARS_OFF:
            mechanics["rounds"] = rounds


def _set_save(mechanics: Data, plan: Plan, outcomes: list[Outcome]) -> None:
    ability, cues = plan.ability, plan.ability.cues
    is_for_what_was_left_out = HOLDS & plan.outcomes.keys() and not plan.built.is_whole
    if "no-save" in cues or is_for_what_was_left_out:
        return
    mechanics["save"] = ability.save or _usual_save(plan, outcomes)
    if mechanics["save"]:
        harder, easier = int(ability.figure("harder") or 0), int(ability.figure("easier") or 0)
        damages = any(effect["effect"] == "damage" for effect in mechanics["effects"])
        is_halved = "half" in cues or (plan.trigger == "breath" and "or-else" not in cues)
        mechanics.update(save_penalty=harder - easier, save_negates=damages and not is_halved)


def _usual_save(plan: Plan, outcomes: list[Outcome]) -> str | None:
    cues, usual = plan.ability.cues, next((each.save for each in outcomes if each.save), None)
    if plan.trigger == "breath":
        return usual if usual == "paralysis" else "breath"
    if "poison" in cues and (usual or "save" in cues):
        return "death"
    if "save" in cues and not usual:
        return "death" if plan.trigger in ("hit", "struck") else "spells"
    return usual


def _set_frequency(special: Data, plan: Plan) -> None:
    cues = plan.ability.cues
    chance = int(plan.ability.figure("percent") or 0)
    if "odds" in cues:
        chance = round(100 * int(cues["odds"][0]) / max(1, int(cues["odds"][1])))
    is_repeated = "each-round" in cues or plan.outcomes.keys() & {*DAMAGES, "prone"}
    if special["use"] == "aura" and is_repeated:
        special["uses"] = None
    if special["use"] == "action":
        _set_uses(special, plan, is_by_chance=bool(chance))
        _set_aim(special["mechanics"], plan)
    if 0 < chance <= 100:
        special["chance"] = chance


def _set_uses(special: Data, plan: Plan, *, is_by_chance: bool) -> None:
    figure = plan.ability.figure
    if is_by_chance:
        special.update(uses=None, opens=False)
    if figure("recharge"):
        special.update(uses=None, opens=True, chance=100 // max(1, average_of(figure("recharge"))))
    if figure("uses"):
        special.update(uses=min(int(figure("uses")), MOST_USES), opens=not is_by_chance)
    if figure("company"):
        special["needs_company"] = int(figure("company"))
    if not plan.routine:
        special["chance"] = 100


def _set_aim(mechanics: Data, plan: Plan) -> None:
    """One that is among its attacks needs an attack roll, unless a save takes the place of that."""
    ability = plan.ability
    if "must-hit" in ability.cues and not mechanics["area"]:
        mechanics["attack_roll"] = True
    if ability.alternative and not mechanics["area"]:
        is_swung = plan.is_a_blow and bool(ability.alternative.damage or ability.trigger)
        mechanics["attack_roll"] |= is_swung or not mechanics["save"]
        if is_swung and not ability.figure("range"):
            mechanics["range"] = 0
    if mechanics["attack_roll"]:
        mechanics["attack_bonus"] = int(ability.figure("aim") or 0)


def _set_hits_needed(special: Data, plan: Plan) -> None:
    roll, margin = plan.ability.figure("roll"), plan.ability.figure("margin")
    special["needs_hits"] = 2 if "both" in plan.ability.cues and not roll else 1
    special["needs_roll"] = int(roll) if roll else None
    special["needs_margin"] = int(margin) if margin else None
    if "swallow" in plan.outcomes and not roll:
        special["needs_roll"] = USUAL_ROLL_TO_SWALLOW
        plan.built.assumed += [] if margin else [f"needing a {USUAL_ROLL_TO_SWALLOW}"]
