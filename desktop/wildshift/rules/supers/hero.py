"""Heroes and villains, as the choices and rolls that made them."""

from typing import Annotated, Literal

from msgspec import Meta

from wildshift.rules.document import Document, Line, Part, Text

TOP_MOD = 6
CHARTS = {"classic": "table/powers-classic", "genre": "table/powers-genre"}

Mod = Annotated[int, Meta(ge=0, le=TOP_MOD)]
Face = Annotated[int, Meta(ge=1, le=6)]
Points = Annotated[int, Meta(ge=0, le=99)]


class PowerType(Document, frozen=True, kw_only=True, tag="power"):
    """A power on the charts. Its `notes` help a player imagine it."""

    heightened: bool = False
    """It gives a Quality, at two ranks for each power rank."""
    aliases: tuple[Line, ...] = ()
    """Names for someone known for it."""
    emblem: Line = ""
    stunt: Line = ""


class Quality(Part, frozen=True, kw_only=True):
    name: Line = ""
    mod: Mod = 1
    heightened: bool = False
    """Paid for with power ranks."""


class SubPower(Part, frozen=True, kw_only=True):
    name: Line = ""
    mod: Mod = 1
    limitation: Line = ""
    note: Text = ""


class Power(SubPower, frozen=True, kw_only=True):
    form: Literal["single", "meta", "suit"] = "single"
    parts: tuple[SubPower, ...] = ()


class Stunt(Part, frozen=True, kw_only=True):
    name: Line = ""
    text: Text = ""
    signature: bool = False


class PowerRoll(Part, frozen=True, kw_only=True):
    dice: tuple[Face, Face, Face]
    result: Line
    ranks: Mod | None = None
    """None until the player has assigned them."""
    discarded: bool = False


class Super(Document, frozen=True, kw_only=True):
    alter_ego: Line = ""
    motivation: Line = ""
    origin: Text = ""
    uniform: Text = ""
    qualities: tuple[Quality, ...] = ()
    weaknesses: tuple[Line, ...] = ()
    powers: tuple[Power, ...] = ()
    stunts: tuple[Stunt, ...] = ()
    points: Points = 5
    max_points: Points = 10
    fight: Annotated[int, Meta(ge=0, le=999)] | None = None
    """Set by hand in place of the derived figure."""
    chart: str = CHARTS["classic"]
    rolls: tuple[PowerRoll, ...] = ()


class Hero(Super, frozen=True, kw_only=True, tag="hero"):
    pass


class Villain(Super, frozen=True, kw_only=True, tag="villain"):
    tactics: Text = ""
    scheme: Text = ""
