"""The kernel with a batch of one: a fight to read, or one spell cast at the table."""

from dataclasses import dataclass

import numpy as np

from wildshift.combat.fight import beaten, muster, play
from wildshift.combat.forecast import check_both_sides
from wildshift.combat.lineup import Lineup, line_up
from wildshift.combat.narration import narrate
from wildshift.combat.profiles import FOES, PARTY
from wildshift.combat.referee import Answer, Question, StockReferee, TableReferee
from wildshift.combat.rules.wild_spells import cast
from wildshift.combat.selection import Group
from wildshift.dice import Roller
from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.encounter import Member, Sides
from wildshift.rules.fantasy.character import Character
from wildshift.rules.fantasy.character_builder import with_slot
from wildshift.rules.ruleset import RuleSet


@dataclass(frozen=True)
class Story:
    result: str
    """ "win", "loss" or "unfinished"."""
    rounds: int
    log: list[str]


def one_fight(lineup: Lineup, seed: int | None = None) -> Story:
    check_both_sides(lineup)
    *_, end = play(muster(lineup, StockReferee(np.random.default_rng(seed)), log=True))
    result = "loss" if beaten(end, PARTY) else "win" if beaten(end, FOES) else "unfinished"
    return Story(result, end.round, narrate(end))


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
    battle = muster(lineup, TableReferee(answers, roller), log=True)
    who, ids = Group(battle, PARTY).first, lineup.spellbook.ids
    try:
        castings = cast(who, slot)
    except Question as question:
        return Cast(narrate(battle), question, caster, [])
    after = with_slot(caster, slot, ids[who.memory(slot).item()] or None)
    return Cast(narrate(battle), None, after, [ids[each.spell.item()] for each in castings])
