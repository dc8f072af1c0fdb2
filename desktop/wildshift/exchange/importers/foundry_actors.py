"""Actors from Foundry's Old-School Essentials system, written out as stat blocks and read."""

import re
from dataclasses import replace
from itertools import groupby

import msgspec
from msgspec import Struct, field, structs

from wildshift.errors import WildshiftError
from wildshift.exchange.formats.notes import plain_notes
from wildshift.exchange.importers import ReadContext, ReadDocument, read_prose
from wildshift.rules.document import LONGEST_LINE, LONGEST_TEXT

Scalar = int | float | str | None

_LINK = re.compile(r"@\w+\[[^\[\]]*+\]\{([^{}]*+)\}")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*+)\]\]")
_SAVES = {"death": "D", "wand": "W", "paralysis": "P", "breath": "B", "spell": "S"}


class _Figure(Struct):
    value: Scalar = None
    max: Scalar = None
    hd: Scalar = None
    base: Scalar = None
    type: Scalar = None
    d: Scalar = None


class _Details(Struct):
    alignment: Scalar = None
    biography: str | None = None
    class_name: Scalar = field(name="class", default=None)
    level: Scalar = None
    morale: Scalar = None
    movement: Scalar = None
    xp: Scalar | _Figure = None
    appearing: _Figure = field(default_factory=_Figure)
    treasure: _Figure = field(default_factory=_Figure)


class _System(Struct):
    """An actor's or an item's figures."""

    hp: _Figure = field(default_factory=_Figure)
    ac: _Figure = field(default_factory=_Figure)
    thac0: _Figure = field(default_factory=_Figure)
    movement: _Figure = field(default_factory=_Figure)
    counter: _Figure = field(default_factory=_Figure)
    saves: dict[str, _Figure] = {}
    scores: dict[str, _Figure] = {}
    details: _Details = field(default_factory=_Details)
    description: str | None = None
    damage: Scalar = None
    pattern: str | None = None
    memorized: int | None = None
    equipped: bool | None = None


class _Thing(Struct):
    """An actor or one of its items. Foundry 9 and earlier kept the figures under `data`."""

    name: str
    type: str
    system: _System | None = None
    data: _System = field(default_factory=_System)
    items: list["_Thing"] = []

    @property
    def figures(self) -> _System:
        return self.system or self.data

    def carried(self, kind: str) -> list["_Thing"]:
        return [item for item in self.items if item.type == kind]


def is_actor(data: object) -> bool:
    return isinstance(data, dict) and "items" in data and bool({"system", "data"} & data.keys())


def read_actor(data: object, context: ReadContext) -> ReadDocument:
    try:
        actor = msgspec.convert(data, _Thing, strict=False)
    except msgspec.ValidationError as error:
        raise WildshiftError(f"It isn't an actor of Old-School Essentials: {error}.") from None
    if actor.type not in ("monster", "character") or actor.figures.hp.hd is None:
        raise WildshiftError("It is a Foundry actor, but not one of Old-School Essentials.")
    name = _one_line(actor.name)[:LONGEST_LINE] or "Unnamed"
    fields = _monster(actor) if actor.type == "monster" else _character(actor)
    lines = [
        f"{label}: {_one_line(value)}" for label, value in fields.items() if value not in (None, "")
    ]
    # What an attack does besides damage is in its description.
    described = (it for it in actor.carried("weapon") if _plain(it.figures.description))
    abilities = [
        f"- **{_one_line(it.name)}:** {_one_line(_plain(it.figures.description))}"
        for it in (*actor.carried("ability"), *described)
    ]
    text = "\n".join([f"## {name}", "", *lines, "", *abilities])
    read = read_prose(text, name, context).found[0]
    notes = _plain(actor.figures.details.biography)[:LONGEST_TEXT]
    return replace(
        read, document=structs.replace(read.document, name=name, notes=notes), source=text
    )


def _monster(actor: _Thing) -> dict[str, Scalar]:
    system, details = actor.figures, actor.figures.details
    saves = (
        f"{letter}{system.saves[key].value}"
        for key, letter in _SAVES.items()
        if key in system.saves
    )
    return {
        "Descending AC": system.ac.value,
        "Hit Dice": system.hp.hd,
        "Hit Points": system.hp.max or None,
        "Attacks": _routines(actor.carried("weapon")),
        "THAC0": system.thac0.value,
        "Movement": details.movement or system.movement.base,
        "Saving Throws": " ".join(saves),
        "Morale": details.morale or None,
        "Alignment": details.alignment,
        "XP": None if isinstance(details.xp, _Figure) else details.xp or None,
        "Number Appearing": details.appearing.d or None,
        "Treasure Type": details.treasure.type,
        "Spells": _spells(actor),
    }


def _character(actor: _Thing) -> dict[str, Scalar]:
    system, details = actor.figures, actor.figures.details
    worn = (item.name for item in actor.carried("armor") if item.figures.equipped)
    return {
        "Class": details.class_name,
        "Level": details.level,
        **{key.upper(): score.value for key, score in system.scores.items()},
        "Hit Points": system.hp.max,
        "Alignment": details.alignment,
        "XP": details.xp.value if isinstance(details.xp, _Figure) else details.xp,
        "Armour": ", ".join(worn),
        "Weapons": ", ".join(item.name for item in actor.carried("weapon")),
        "Equipment": ", ".join(item.name for item in actor.carried("item")),
        "Spells": _spells(actor),
    }


def _routines(weapons: list[_Thing]) -> str:
    """Attacks of one colour are made together, and each colour is another choice."""

    def written(weapon: _Thing) -> str:
        figures = weapon.figures
        damage = f" ({figures.damage})" if figures.damage else ""
        return f"{figures.counter.max or 1} × {weapon.name}{damage}"

    colours = list(dict.fromkeys(it.figures.pattern for it in weapons))
    ordered = sorted(weapons, key=lambda it: colours.index(it.figures.pattern))
    routines = groupby(ordered, key=lambda it: it.figures.pattern)
    return " or ".join(", ".join(map(written, routine)) for _, routine in routines)


def _spells(actor: _Thing) -> str:
    held = ((it.name, it.figures.memorized) for it in actor.carried("spell"))
    at_least = 1 if actor.type == "monster" else 0
    return ", ".join(name for name, count in held for _ in range(min(count or at_least, 20)))


def _plain(html: str | None) -> str:
    text = _INLINE_ROLL.sub(r"\1", _LINK.sub(r"\1", html or ""))
    return plain_notes(f"<html>{text}</html>").strip()


def _one_line(value: Scalar) -> str:
    return " ".join(str(value).split())
