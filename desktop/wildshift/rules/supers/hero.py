"""Heroes and villains, as the choices and rolls that made them."""

from typing import Annotated, Literal

from msgspec import Meta

from wildshift.rules.document import Document, EntryId, Line, Part, Text
from wildshift.rules.ruleset import RankLadderName
from wildshift.rules.supers.tags import Tags

TOP_MOD = 6
CHARTS = {"classic": "table/powers-classic", "genre": "table/powers-genre"}

Mod = Annotated[int, Meta(ge=-2, le=TOP_MOD)]
Tier = Literal["goon", "second-class", "master"]
Theme = Literal["science", "machine", "mystic", "mind", "nature", "training"]
Targets = Literal["weakest", "toughest"]
Lines = Annotated[tuple[Text, ...], Meta(min_length=1)]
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
    theme: Theme = "science"
    """Which origins and schemes go with it."""
    conflict: Tags = Tags()


class Quality(Part, frozen=True, kw_only=True):
    name: Line = ""
    mod: Mod = 1
    heightened: bool = False
    """Paid for with power ranks."""
    tags: Tags | None = None
    """None takes those of the chart power with its name."""


class SubPower(Part, frozen=True, kw_only=True):
    name: Line = ""
    mod: Mod = 1
    limitation: Line = ""
    note: Text = ""
    tags: Tags | None = None


class Power(SubPower, frozen=True, kw_only=True):
    form: Literal["single", "meta", "suit"] = "single"
    parts: tuple[SubPower, ...] = ()
    second_wind: bool = True
    """Whether Second Wind can restore it and its parts."""


class Stunt(Part, frozen=True, kw_only=True):
    name: Line = ""
    text: Text = ""
    signature: bool = False
    gains: tuple[SubPower, ...] = ()
    """Powers that feeding can grow, each to its MOD. A Stunt with none helps an attack."""


class PowerRoll(Part, frozen=True, kw_only=True):
    dice: tuple[Face, Face, Face]
    result: Line
    ranks: Annotated[int, Meta(ge=0, le=TOP_MOD)] | None = None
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
    hooks: tuple[Line, ...] = ()
    """The Story Hooks that conflicts have left."""
    fight: Annotated[int, Meta(ge=0, le=999)] | None = None
    """Set by hand in place of the derived figure."""
    chart: EntryId = CHARTS["classic"]
    rolls: tuple[PowerRoll, ...] = ()
    ladder: RankLadderName = "house"
    """The ladder that it is built and budgeted on."""
    targets: Targets | None = None
    """None follows its side's tactics."""
    locked: tuple[str, ...] = ()
    """The random parts that rerolling leaves alone."""


class Hero(Super, frozen=True, kw_only=True, tag="hero"):
    pass


class Villain(Super, frozen=True, kw_only=True, tag="villain"):
    tactics: Text = ""
    scheme: Text = ""
    tier: Tier = "second-class"
    archetype: EntryId | None = None


class Archetype(Document, frozen=True, kw_only=True, tag="archetype"):
    """A kind of villain: its powers at second class, and text to choose among."""

    powers: tuple[Power, ...]
    extras: Lines
    stunts: tuple[Stunt, ...] = ()
    targets: Targets | None = None
    aliases: Lines
    goons: tuple[Line, ...] = ()
    jobs: Lines
    weaknesses: Lines
    motivations: Lines
    origins: Lines
    uniforms: tuple[Text, ...] = ()
    tactics: Lines
    schemes: Lines
