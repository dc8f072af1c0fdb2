"""Force and Finesse: a fighter's melee damage die sends the target into a mishap."""

from typing import Final

from mypy_extensions import i64

from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.lineup import Outcome
from wildshift.kernel.fantasy.rules.mishaps import mishap
from wildshift.kernel.fantasy.rules.outcomes import can_suffer, suffer
from wildshift.kernel.fantasy.rules.saves import saves
from wildshift.kernel.fantasy.rules.swing import Swing
from wildshift.kernel.fantasy.spell import Save

MANOEUVRES: Final = {
    "Pushed off balance": Outcome.EXPOSED,
    "Tripped": Outcome.FALLS,
    "Disarmed": Outcome.DROPS_WEAPON,
    "Stripped of its shield": Outcome.DROPS_SHIELD,
    "Dazed": Outcome.DAZED,
}


def score_feat(swing: Swing, target: Combatant, *, hit: bool) -> None:
    """The die is rolled hit or miss, unless the variant is "hits only"."""
    strike = swing.strike
    if not target.standing or (swing.attacker.rules.feats_need_a_hit and not hit):
        return
    if _is_among(swing.damage_roll(), strike.force):
        _feat(swing.attacker, target, "Force", "body")
    elif _is_among(swing.damage_roll(), strike.finesse):
        _feat(swing.attacker, target, "Finesse", "speed")


def _is_among(roll: i64, totals: tuple[int, ...]) -> bool:
    """As `in`, which is several times slower because it compares Python objects."""
    return any(total == roll for total in totals)


def _feat(fighter: Combatant, target: Combatant, name: str, save: Save) -> None:
    """The target saves or has a mishap. Under "hits only" there is no save."""
    target.log.feat(target, name)
    if not fighter.rules.feats_need_a_hit and saves(target, save):
        return
    if not (fighter.referee.asks(fighter) and _named_manoeuvre(fighter, target)):
        mishap(target)


def _named_manoeuvre(fighter: Combatant, target: Combatant) -> bool:
    """At the table, the GM may name one in place of the mishap. Returns whether they did."""
    names = [name for name, outcome in MANOEUVRES.items() if can_suffer(target, outcome)]
    chosen = fighter.choose("What does the feat do?", ("Roll a mishap", *names), stock=0)
    if chosen:
        target.log.manoeuvre(target, names[chosen - 1])
        suffer(target, MANOEUVRES[names[chosen - 1]])
    return chosen != 0
