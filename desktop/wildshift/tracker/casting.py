"""Casting one spell outside a fight, by the kernel's own procedure."""

from dataclasses import dataclass

from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.forecast.lineups.build import line_up
from wildshift.kernel.fantasy.combatant import Combatant
from wildshift.kernel.fantasy.rules.casting import cast
from wildshift.kernel.lineup import PARTY
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member, Sides
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_builder import with_slot
from wildshift.rules.ruleset import RuleSet
from wildshift.tracker.narration.battles import narrated_battle
from wildshift.tracker.table_referee import Answer, Question, TableReferee


@dataclass(frozen=True)
class Cast:
    """How far a casting has got. It is over when there is no question."""

    log: list[str]
    question: Question | None
    caster: Character
    """The caster afterwards, with the slot spent or changed."""
    spells: list[str]
    """The ids of what was cast."""


def cast_spell(
    caster: Character,
    slot: int,
    answers: list[Answer],
    rules: RuleSet,
    catalog: Catalog,
    roller: Roller | None,
) -> Cast:
    """Run the casting from its start. A `roller` adds its dice to `answers`; None asks for them."""
    if caster.memory[slot] is None:
        raise WildshiftError("That spell is spent until the caster rests.")
    casting_rules = RuleSet(name=rules.name, wild_spells=rules.wild_spells)
    lineup = line_up(Sides([(Member(own=caster), caster)], []), casting_rules, catalog)
    battle, narrator = narrated_battle(lineup, TableReferee(answers, roller, players=(PARTY,)))
    who: Combatant = battle.everyone[0]
    try:
        battle.set_up()
        castings = cast(who, who.memory[slot])
    except Question as question:
        return Cast(narrator.lines, question, caster, [])
    left = who.memory[slot].spell
    after = with_slot(caster, slot, left.key if left else None)
    return Cast(narrator.lines, None, after, [each.spell.key for each in castings])
