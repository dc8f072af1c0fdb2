"""Force and Finesse: a fighter's damage die sends the target into a mishap."""

from wildshift.combat.arrays import some
from wildshift.combat.blow import Blow
from wildshift.combat.rules.mishaps import mishap
from wildshift.combat.rules.outcomes import can_suffer, suffer
from wildshift.combat.rules.saves import saves
from wildshift.combat.selection import Selection

MANOEUVRES = {
    "Pushed off balance": "exposed",
    "Tripped": "falls",
    "Disarmed": "drops weapon",
    "Stripped of its shield": "drops shield",
    "Dazed": "dazed",
}


def score(blow: Blow) -> None:
    feats = blow.strike.feats
    if feats is None:
        return
    hits_only = blow.attacker.battle.lineup.rules.feats == "hits-only"
    for name, totals, save in (("Force", feats.force, "body"), ("Finesse", feats.finesse, "speed")):
        if totals:
            scored = (blow.die >= min(totals)) & (blow.die <= max(totals)) & blow.target.standing
            if some(scored := scored & blow.hits if hits_only else scored):
                target = blow.target.where(scored)
                target.report("feat", feat=name)
                victim = target if hits_only else target.where(~saves(target, save))
                if not (victim and blow.attacker.consulted and _manoeuvre(blow.swinger, victim)):
                    mishap(victim)


def _manoeuvre(fighter: Selection, victim: Selection) -> bool:
    """Whether the GM named one in place of the mishap."""
    able = [name for name, word in MANOEUVRES.items() if can_suffer(victim, word).all()]
    chosen = fighter.choose("What does the feat do?", ("Roll a mishap", *able), stock=0).item()
    if chosen:
        victim.report("manoeuvre", name=able[chosen - 1].lower())
        suffer(victim, MANOEUVRES[able[chosen - 1]])
    return bool(chosen)
