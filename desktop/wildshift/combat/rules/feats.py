"""Force and Finesse: a fighter's damage die sends the target into a mishap."""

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
            scored = (blow.die >= min(totals)) & (blow.die <= max(totals))
            feat = blow.where(scored & blow.hits if hits_only else scored)
            feat = feat.where(feat.target.standing)
            if feat:
                feat.report("feat", feat=name)
                mishap(feat.target if hits_only else feat.target.where(~saves(feat.target, save)))
