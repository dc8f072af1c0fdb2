"""Encounter files: a fight described in TOML."""

from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, get_args

import rtoml
from msgspec import field, to_builtins
from msgspec.structs import fields, replace

from wildshift.errors import WildshiftError, check_range, quoted, unknown
from wildshift.exchange.text_files import read_text
from wildshift.rules.catalog import Catalog, loosely
from wildshift.rules.document import Line, Part, Text
from wildshift.rules.encounter import (
    COMBATANT_KINDS,
    MOST_IN_A_CROWD,
    Crowd,
    Encounter,
    Member,
    Rank,
)
from wildshift.rules.fantasy.abilities import Abilities
from wildshift.rules.fantasy.character import (
    ArmourClass,
    AttackBonus,
    Character,
    HitPoints,
    Wielded,
)
from wildshift.rules.fantasy.character_builder import blank_character
from wildshift.rules.fantasy.classes import CharacterClass
from wildshift.rules.fantasy.creature import Attack, Creature, Morale
from wildshift.rules.fantasy.equipment import ARMOURS, Weapon
from wildshift.rules.fantasy.goods import Goods, item_of
from wildshift.rules.fantasy.goods_text import read_goods, split_plus, typed_goods
from wildshift.rules.fantasy.outfit import receive
from wildshift.rules.fantasy.spells import Spell
from wildshift.rules.field import FARTHEST, Field
from wildshift.rules.kinds import convert, validated
from wildshift.rules.ruleset import RuleSet
from wildshift.rules.supers.scene import Bystanders, Hazard, Objective, Scene
from wildshift.rules.tactics import Tactics

P = TypeVar("P", bound=Part)

_TYPESET = str.maketrans("\u00a0“”", ' ""')


class _File(Part, frozen=True, kw_only=True):
    """The top-level keys of an encounter file."""

    name: Line = ""
    notes: Text = ""
    rules: str | None = None
    party: tuple[dict[str, Any], ...] = ()
    foes: tuple[dict[str, Any], ...] = ()
    distance: int | str = 0
    roll_surprise: bool = False
    crowd: int = 0
    enraged: int = 0
    place: Line = ""
    head_start: int = 0
    exploits: tuple[Line, ...] = ()
    objectives: tuple[dict[str, Any], ...] = ()
    hazards: tuple[dict[str, Any], ...] = ()
    bystanders: tuple[dict[str, Any], ...] = ()
    party_tactics: dict[str, Any] = field(default_factory=dict)
    foe_tactics: dict[str, Any] = field(default_factory=dict)


class _Entry(Part, frozen=True, kw_only=True):
    """The keys that any [[party]] or [[foes]] entry may have."""

    count: int = 1
    rank: str = "front"
    hp: HitPoints | None = None
    henchman: bool = False
    weakened: bool = False


class _Use(_Entry, frozen=True, kw_only=True):
    """An entry that names something in the library."""

    use: str


class _Creature(_Entry, frozen=True, kw_only=True):
    """An entry that describes a creature."""

    name: Line
    hit_dice: str | int | float
    ac: ArmourClass
    damage: tuple[str, ...] | str
    attack: AttackBonus | None = None
    morale: Morale | None = None


class _Character(_Entry, frozen=True, kw_only=True):
    """An entry that describes a character."""

    class_name: str = field(name="class")
    level: int
    name: Line = ""
    armour: str = "none"
    shield: bool = False
    helmet: bool = False
    weapon: str | None = None
    items: tuple[str, ...] | str = ()
    spells: tuple[str, ...] = ()
    abilities: dict[str, Any] = field(default_factory=dict)


def read_encounter(path: Path, catalog: Catalog) -> Encounter:
    try:
        return encounter_from(read_text(path), path.stem, catalog)
    except WildshiftError as error:
        raise WildshiftError(f"{path.name}: {error}") from None


def encounter_from(text: str, fallback_name: str, catalog: Catalog) -> Encounter:
    file = _checked(_parsed(text), _File)
    return Encounter(
        name=file.name.strip() or fallback_name,
        notes=file.notes,
        rules=None if file.rules is None else catalog.identify(file.rules, "rule set", RuleSet),
        allies=_members("party", file.party, catalog),
        foes=_members("foes", file.foes, catalog),
        field=_field(file),
        crowd=_crowd(file),
        scene=_scene(file),
        party_tactics=_checked(file.party_tactics, Tactics),
        foe_tactics=_checked(file.foe_tactics, Tactics),
    )


def _parsed(text: str) -> dict[str, Any]:
    """Parse TOML, allowing for the curly quotes and no-break spaces of a word processor."""
    try:
        with suppress(rtoml.TomlParsingError):
            return rtoml.loads(text)
        return rtoml.loads(text.translate(_TYPESET))
    except ValueError as error:
        raise WildshiftError(f"It isn't valid TOML: {error}.") from None


def _field(file: _File) -> Field:
    if isinstance(file.distance, int):
        check_range("The distance", file.distance, 0, FARTHEST)
        distance: object = file.distance
    else:
        distance = _one_of("distance", file.distance, ("dungeon", "outdoors"))
    return convert({"distance": distance, "rolls_surprise": file.roll_surprise}, Field)


def _crowd(file: _File) -> Crowd:
    check_range("The crowd", file.crowd, 0, MOST_IN_A_CROWD)
    return Crowd(size=file.crowd, enraged=file.enraged)


def _scene(file: _File) -> Scene:
    scene = Scene(
        place=file.place,
        head_start=file.head_start,
        exploits=file.exploits,
        objectives=_jobs("objectives", file.objectives, Objective),
        hazards=_jobs("hazards", file.hazards, Hazard),
        bystanders=_jobs("bystanders", file.bystanders, Bystanders),
    )
    return convert(to_builtins(scene), Scene)


def _jobs(key: str, entries: tuple[dict[str, Any], ...], kind: type[P]) -> tuple[P, ...]:
    jobs = []
    for number, entry in enumerate(entries, start=1):
        try:
            jobs.append(_checked(entry, kind))
        except WildshiftError as error:
            raise WildshiftError(f"[[{key}]] entry {number}: {error}") from None
    return tuple(jobs)


def _members(side: str, lines: tuple[dict[str, Any], ...], catalog: Catalog) -> tuple[Member, ...]:
    members = []
    for number, line in enumerate(lines, start=1):
        try:
            members.append(_member(_lowered(line), catalog))
        except WildshiftError as error:
            raise WildshiftError(f"[[{side}]] entry {number}: {error}") from None
    return tuple(members)


def _member(data: dict[str, Any], catalog: Catalog) -> Member:
    line: _Entry
    if "use" in data:
        line = _checked(data, _Use)
        member = Member(entry=catalog.identify(line.use, "library entry", *COMBATANT_KINDS))
    elif data.keys() & {"class", "level"}:
        line = _checked(data, _Character)
        member = Member(own=_character(line, catalog))
    else:
        _check_keys(data, _Use, _Creature, _Character)
        line = _checked(data, _Creature)
        member = Member(own=_creature(line))
    rank = _one_of("rank", line.rank, get_args(Rank))
    return replace(
        member,
        count=line.count,
        rank=rank,
        hp=line.hp,
        henchman=line.henchman,
        weakened=line.weakened,
    )


def _creature(line: _Creature) -> Creature:
    damage = (line.damage,) if isinstance(line.damage, str) else line.damage
    creature = Creature(
        name=line.name,
        hit_dice=str(line.hit_dice).removesuffix(".0"),
        ac=line.ac,
        attack=line.attack,
        attacks=tuple(Attack(damage=dice) for dice in damage),
        morale=line.morale,
    )
    return validated(creature)


def _character(line: _Character, catalog: Catalog) -> Character:
    class_id = catalog.identify(line.class_name, "class", CharacterClass)
    character = blank_character(class_id, catalog, line.level)
    if line.weapon is not None:
        character = _armed(character, line.weapon, catalog)
    character = replace(
        character,
        name=line.name.strip() or catalog.get_document(class_id, CharacterClass).name,
        armour=_one_of("armour", line.armour, ARMOURS),
        shield=line.shield,
        helmet=line.helmet,
        abilities=_checked(line.abilities, Abilities),
        memorised=tuple(catalog.identify(name, "spell", Spell) for name in line.spells),
    )
    names = (line.items,) if isinstance(line.items, str) else line.items
    if names:
        character = receive(character, typed_goods("\n".join(names), catalog), catalog)
    return validated(character)


def _armed(character: Character, name: str, catalog: Catalog) -> Character:
    """`name` is a weapon, perhaps with a plus, or an item that is one."""
    try:
        known = loosely(name) in map(loosely, catalog.names("weapon").values())
        plain, plus = (name, 0) if known else split_plus(name)
        wielded = Wielded(weapon=catalog.identify(plain, "weapon", Weapon), plus=plus)
    except WildshiftError as error:
        items = read_goods(name, catalog).goods.items
        if len(items) != 1 or item_of(items[0], catalog).as_weapon is None:
            raise error from None
        return replace(character, weapons=(), goods=Goods(items=(replace(items[0], in_use=True),)))
    return replace(character, weapons=(wielded,))


def _lowered(data: dict[str, Any]) -> dict[str, Any]:
    lowered = {key.lower(): value for key, value in data.items()}
    if len(lowered) < len(data):
        raise WildshiftError("A key is given twice, in different letter case.")
    return lowered


def _checked(data: dict[str, Any], kind: type[P]) -> P:
    lowered = _lowered(data)
    _check_keys(lowered, kind)
    return convert(lowered, kind)


def _check_keys(data: dict[str, Any], *kinds: type[Part]) -> None:
    known = [each.encode_name for kind in kinds for each in fields(kind)]
    for key in data:
        if key not in known:
            raise unknown("key", key, known)


def _one_of(what: str, value: str, choices: tuple[str, ...]) -> str:
    if value.strip().lower() not in choices:
        raise WildshiftError(f"Unknown {what} {quoted(value)}. Choose from: {', '.join(choices)}.")
    return value.strip().lower()
