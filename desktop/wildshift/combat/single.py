"""One spell cast outside a fight, by the kernel with a batch of one."""

from dataclasses import dataclass

from wildshift.combat.fight import muster
from wildshift.combat.lineup import line_up
from wildshift.combat.narration import narrate
from wildshift.combat.profiles import PARTY
from wildshift.combat.referee import Answer
from wildshift.combat.rules.wild_spells import cast
from wildshift.combat.selection import Group
from wildshift.combat.table_referee import Question, TableReferee
from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member, Sides
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_builder import with_slot
from wildshift.rules.ruleset import RuleSet


@dataclass(frozen=True)
class Cast:
    """How far a casting has got. It is over when there is no question."""

    log: list[str]
    question: Question | None
    caster: Character
    """The caster afterwards, with the slot spent or changed."""
    spells: list[str]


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
    battle = muster(lineup, TableReferee(answers, roller, players=(PARTY,)), log=True)
    who, ids = Group(battle, PARTY).first, lineup.spellbook.ids
    try:
        castings = cast(who, slot)
    except Question as question:
        return Cast(narrate(battle), question, caster, [])
    after = with_slot(caster, slot, ids[who.memory(slot).item()] or None)
    return Cast(narrate(battle), None, after, [ids[each.spell.item()] for each in castings])
