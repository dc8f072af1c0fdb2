"""Setting what prose says of a creature itself, such as being undead or how far it shoots."""

from msgspec.structs import replace

from wildshift.exchange.importers.abilities.ability import Ability, stems_of
from wildshift.exchange.importers.abilities.phrases import Figures
from wildshift.exchange.importers.abilities.vocabulary import Fact
from wildshift.exchange.importers.creatures.draft import CreatureDraft
from wildshift.rules.fantasy.creature import Attack, Limbs
from wildshift.rules.fantasy.speeds import WALKING, speeds_in

SIDES_OF_A_SURPRISE_DIE = 6
SHORTEST_MISSILE_RANGE = 20
MOST_VOLLEYS = 99


def set_fact(fact: Fact, figures: Figures, draft: CreatureDraft) -> None:
    stats, figure = draft.stats, int(figures[0]) if figures else None
    match fact:
        case "undead":
            stats.nature = "undead"
        case "mindless" if stats.nature == "living":
            stats.nature = "mindless"
        case "bodiless":
            stats.bodiless = True
        case "surprises":
            stats.surprises = min(figure or SIDES_OF_A_SURPRISE_DIE, SIDES_OF_A_SURPRISE_DIE)
        case "surprised":
            stats.surprised = min(figure or 0, SIDES_OF_A_SURPRISE_DIE)
        case "flies" if not speeds_in(stats.move).flies:
            speed = figure or speeds_in(stats.move).best or WALKING
            stats.move = ", ".join(filter(None, (stats.move, f"fly {speed}'")))
        case "moves" if not stats.move:
            stats.move = f"{figure}'"
        case "heads" if len(stats.attacks) == 1 and stats.limbs is None:
            stats.limbs = Limbs(name="head", count=stats.attacks[0].count, whole=True)
            stats.attacks = (replace(stats.attacks[0], count=1),)


def set_missile_range(ability: Ability, draft: CreatureDraft) -> bool:
    """Take the range from a passage that is named after a missile. Returns whether it is one."""
    feet, named = int(ability.figure("range") or 0), stems_of(ability.name)
    if feet < SHORTEST_MISSILE_RANGE or "danger" in ability.cues:
        return False
    attacks = list(draft.stats.attacks)
    for index, attack in enumerate(attacks):
        if attack.missile and stems_of(attack.name) & named:
            attacks[index] = _with_range(attack, feet, ability)
            draft.stats.attacks = tuple(attacks)
            return True
    return False


def _with_range(attack: Attack, feet: int, ability: Ability) -> Attack:
    volleys = min(int(ability.figure("stock") or 0) // attack.count, MOST_VOLLEYS)
    return replace(attack, range=feet, volleys=volleys or None)
