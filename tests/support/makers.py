"""Short ways to make combatants, lineups and scripted dice."""

from math import sqrt
from pathlib import Path

from msgspec.structs import replace

from wildshift.dice import Roll, Roller
from wildshift.forecast.lineups.build import line_up
from wildshift.rules.encounter import Crowd, Member, Sides
from wildshift.rules.fantasy.abilities import Abilities
from wildshift.rules.fantasy.character import Character, Overrides, Wielded
from wildshift.rules.fantasy.creature import Attack, Creature
from wildshift.rules.fantasy.goods_text import typed_goods
from wildshift.rules.fantasy.outfit import receive, with_in_use
from wildshift.rules.field import Field
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.tactics import Tactics
from wildshift.workspace.storage.content import shipped_content

ENCOUNTERS = Path(__file__).parent.parent / "encounters"
CATALOG = shipped_content()


class Loaded(Roller):
    """Dice that show the given faces in turn."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, dice, why):
        return Roll(dice, tuple(self.faces.pop(0) for _ in dice.sides))


def rules(preset="classic", **switches):
    return replace(CATALOG.get_document(f"ruleset/{preset}", RuleSet), **switches)


def character(kind="fighter", level=1, weapon="sword", hp=None, scores=None, spells=(), **fields):
    return Character(
        **{"name": kind.title(), **fields},
        class_id=f"class/{kind}",
        level=level,
        weapons=tuple(Wielded(weapon=f"weapon/{each}") for each in weapon.split()),
        abilities=Abilities(**scores or {}),
        memorised=tuple(f"spell/{each}" for each in spells),
        overrides=Overrides(hp=hp),
    )


def carrying(who, text, wielding=None):
    """The character with goods as a GM would type them. `wielding` is a place among its items."""
    who = receive(who, typed_goods(text, CATALOG), CATALOG)
    return who if wielding is None else with_in_use(who, wielding, CATALOG, in_use=True)


def creature(name="Beast", hp=10, damage="1d6", **fields):
    """`damage` has the dice of each attack, with spaces between them."""
    attacks = tuple(Attack(damage=each) for each in damage.split())
    return Creature(name=name, hp=hp, **{"attacks": attacks, **fields})


def beast(slug, **fields):
    """A creature from the bestiary that never flees."""
    return replace(CATALOG.get_document(f"creature/{slug}", Creature), **{"morale": None, **fields})


def many(count, combatant, **fields):
    return Member(own=combatant, count=count, **fields)


def sides_of(party, foes, ours=None, theirs=None, crowd=(0, 0), field=None):
    """`ours` and `theirs` are each side's tactics, as dicts."""

    def side(members):
        listed = members if isinstance(members, list) else [members]
        listed = [each if isinstance(each, Member) else Member(own=each) for each in listed]
        return [(member, member.own) for member in listed]

    tactics = (Tactics(**ours or {}), Tactics(**theirs or {}))
    return Sides(
        side(party), side(foes), tactics, Crowd(size=crowd[0], enraged=crowd[1]), field or Field()
    )


def lineup(
    party, foes, preset="classic", ours=None, theirs=None, crowd=(0, 0), field=None, **switches
):
    return line_up(
        sides_of(party, foes, ours, theirs, crowd, field), rules(preset, **switches), CATALOG
    )


def within_error(observed, exact, fights):
    """Four standard errors, so that a seeded test that passes isn't passing by luck."""
    return abs(observed - exact) <= 4 * sqrt(float(exact * (1 - exact)) / fights) + 1e-9
