"""Force and Finesse: a fighter's damage die sends the target into a mishap."""

from wildshift.combat.arrays import some
from wildshift.combat.blow import Blow
from wildshift.combat.rules.mishaps import mishap
from wildshift.combat.rules.saves import saves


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
                mishap(target if hits_only else target.where(~saves(target, save)))
