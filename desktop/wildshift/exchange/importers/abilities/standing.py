"""Building the specials that are about the creature itself, such as regeneration or a fear."""

from msgspec import to_builtins

from wildshift.exchange.importers.abilities.ability import Ability
from wildshift.exchange.importers.abilities.building import (
    Built,
    Data,
    checked,
    effect_of,
    set_struck_by,
)
from wildshift.exchange.importers.abilities.phrases import Figures
from wildshift.exchange.importers.abilities.vocabulary import vocabulary
from wildshift.rules.fantasy.creature import NEVER_FLEES


def usual_special(key: str, figures: Figures) -> Data:
    """The special for an outcome that needs no trigger, with the text's figure in it."""
    outcome = vocabulary().outcomes[key]
    special: Data = to_builtins(outcome.special) | {"name": outcome.name}
    special["mechanics"]["effects"] = [effect_of(outcome, figures)]
    return special


def build_standing(ability: Ability, morale: int | None) -> Built:
    """`morale` is the creature's usual score."""
    key, figures = next(iter(ability.outcomes.items()))
    special = usual_special(key, figures)
    effect = special["mechanics"]["effects"][0]
    if special["use"] == "struck":
        set_struck_by(special, ability.words)
    if effect.get("stat") == "morale":
        return _build_morale(special, ability, morale)
    if effect.get("stat") == "saves" and "against" in ability.cues:
        if not ability.save:
            return Built()
        effect["against"] = ability.save
    if effect.get("state") == "acts-first" and "first-round" in ability.cues:
        special["use"] = "start"
        special["mechanics"]["rounds"] = "1"
    assumed = vocabulary().outcomes[key].assumed
    return Built(checked(special), [assumed] if assumed and not figures else [])


def _build_morale(special: Data, ability: Ability, usual: int | None) -> Built:
    """It is played if it depends on the size of the group, or on how the creature is hurt."""
    if usual is None or usual == NEVER_FLEES:
        return Built()
    if score := ability.outcomes.get("morale-score"):
        special["mechanics"]["effects"][0]["amount"] = str(int(score[0]) - usual)
    if company := ability.figure("company"):
        special.update(use="start", needs_company=int(company), struck_by=[])
    elif not special["struck_by"]:
        return Built()
    return Built(checked(special))
