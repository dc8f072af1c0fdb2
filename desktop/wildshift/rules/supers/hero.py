"""Heroes and villains, as the choices and rolls that made them."""

from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta

from wildshift.rules.document import Document, EntryId, Line, Part, Text
from wildshift.rules.ruleset import RankLadderName
from wildshift.rules.supers.look import Look
from wildshift.rules.supers.tags import Limit, StuntEffect, Tags

TOP_MOD = 6
CHARTS = {"classic": "table/powers-classic", "genre": "table/powers-genre"}

Mod = Annotated[int, Meta(ge=-2, le=TOP_MOD)]
Tier = Literal["goon", "second-class", "master"]
Theme = Literal["science", "machine", "mystic", "mind", "nature", "training"]
Period = Literal["today", "1970s", "1940s"]
PERIODS: tuple[Period, ...] = get_args(Period)
Targets = Literal["weakest", "toughest"]
Options = Annotated[tuple[Text, ...], Meta(min_length=1)]
Face = Annotated[int, Meta(ge=1, le=6)]
Points = Annotated[int, Meta(ge=0, le=99)]


class PowerType(Document, frozen=True, kw_only=True, tag="power"):
    """A power as the charts list it. One that a hero has is a `Power`."""

    heightened: bool = False
    """It gives a Quality, at two ranks for each power rank."""
    aliases: tuple[Line, ...] = ()
    """Names for someone known for it."""
    emblem: Line = ""
    stunt: Line = ""
    stunt_does: StuntEffect = "bonus"
    theme: Theme = "science"
    """Which origins and schemes go with it."""
    conflict: Tags = Tags()


class Quality(Part, frozen=True, kw_only=True):
    """A skill, job or trait, with its rank as a MOD."""

    name: Line = ""
    mod: Mod = 1
    heightened: bool = False
    """Paid for with power ranks."""
    note: Text = ""
    tags: Tags | None = None
    """With None, it has the tags of the chart power of the same name."""


class SubPower(Part, frozen=True, kw_only=True):
    """A ranked power with no parts of its own, such as one part of a battle suit."""

    name: Line = ""
    mod: Mod = 1
    limitation: Line = ""
    limit: Limit | None = None
    """How its Limitation bites by itself. With None, it bites only where a scene exploits it."""
    note: Text = ""
    tags: Tags | None = None


class Power(SubPower, frozen=True, kw_only=True):
    """A power that a hero or villain has. A Meta-Power or a suit has parts."""

    form: Literal["single", "meta", "suit"] = "single"
    parts: tuple[SubPower, ...] = ()
    second_wind: bool = True
    """Whether Second Wind can restore it and its parts."""


Ability = Quality | SubPower
AbilityT = TypeVar("AbilityT", bound=Ability)


class Stunt(Part, frozen=True, kw_only=True):
    """A special use of a power, paid for with points."""

    name: Line = ""
    text: Text = ""
    signature: bool = False
    """One that isn't a Signature Stunt uses its power at two ranks lower."""
    power: Line = ""
    """The name of the Power or Quality that it uses."""
    does: StuntEffect | None = None
    """With None, it does what the chart's Stunt of the same name does."""
    gains: tuple[SubPower, ...] = ()
    """Powers that grow, up to these MODs, as its owner feeds. They take the place of `does`."""


class PowerRoll(Part, frozen=True, kw_only=True):
    """One roll on a power chart, and what the player did with it."""

    dice: tuple[Face, Face, Face]
    result: Line
    ranks: Annotated[int, Meta(ge=0, le=TOP_MOD)] | None = None
    """None until the player has assigned them."""
    discarded: bool = False


class Telling(Part, frozen=True, kw_only=True):
    """Which built-in story a super was rolled from, so that rerolled parts go on fitting it."""

    story: Line
    """The concept's key and the story's, with a slash between them."""
    variant: Annotated[int, Meta(ge=0)] = 0
    """It picks the names of the people and places in the story."""

    @property
    def concept(self) -> str:
        return self.story.partition("/")[0]


class Advance(Part, frozen=True, kw_only=True):
    """One step up in a Quality or Power, bought with MAX."""

    kind: Literal["Quality", "Power"]
    name: Line
    mod: Mod
    """What it rose to."""
    ranks: Points
    """How many ranks of that kind's budget it takes."""
    cost: Points


class Super(Document, frozen=True, kw_only=True):
    """What heroes and villains have in common."""

    concept: Line = ""
    """The idea, in one sentence."""
    period: Period = "today"
    telling: Telling | None = None
    alter_ego: Line = ""
    motivation: Line = ""
    origin: Text = ""
    uniform: Text = ""
    look: Look | None = None
    """With None, `look_of` reads one from the text."""
    qualities: tuple[Quality, ...] = ()
    weaknesses: tuple[Line, ...] = ()
    powers: tuple[Power, ...] = ()
    stunts: tuple[Stunt, ...] = ()
    points: Points = 5
    max_points: Points = 10
    earned: Points = 0
    """The points earned since MAX last rose. As many as MAX raise it by 1."""
    lost_ranks: tuple[tuple[Line, Points], ...] = ()
    """The ranks that each ability has lost since the last rest, by its name."""
    hooks: tuple[Line, ...] = ()
    """The Story Hooks gained in conflicts."""
    fight: Annotated[int, Meta(ge=0, le=999)] | None = None
    """Its Fight, if that is set by hand in place of the derived figure."""
    chart: EntryId = CHARTS["classic"]
    rolls: tuple[PowerRoll, ...] = ()
    ladder: RankLadderName = "house"
    """The ladder that it is built and budgeted on."""
    targets: Targets | None = None
    """None follows its side's tactics."""
    locked: tuple[str, ...] = ()
    """The random parts that rerolling leaves alone."""

    @property
    def powers_and_parts(self) -> list[SubPower]:
        return [each for power in self.powers for each in (power, *power.parts)]

    @property
    def rolls_with(self) -> list[Ability]:
        """The abilities that can add to a roll. A Meta-Power or a suit adds only its parts."""
        abilities: list[Ability] = [*self.qualities]
        for power in self.powers:
            abilities += [power] if power.form == "single" else power.parts
        return abilities


SuperT = TypeVar("SuperT", bound=Super)
"""For a function that gives back the same kind of super as it takes."""


class Hero(Super, frozen=True, kw_only=True, tag="hero"):
    """A player's super, who is built to a budget of ranks."""

    advances: tuple[Advance, ...] = ()
    """The ranks bought since, oldest first. They add to the budgets."""


class Villain(Super, frozen=True, kw_only=True, tag="villain"):
    """A GM's super, who has a tier and no budget."""

    wound: Text = ""
    """What was done to them, or what they lost."""
    tactics: Text = ""
    scheme: Text = ""
    beaten_by: Text = ""
    """How the heroes can win."""
    lines: tuple[Line, ...] = ()
    """Things to say."""
    tier: Tier = "second-class"
    archetype: EntryId | None = None


class Archetype(Document, frozen=True, kw_only=True, tag="archetype"):
    """A kind of villain to roll: its powers at second class, and text to choose from.

    Lines in the same place in lists of the same length go together, as one story.
    """

    powers: tuple[Power, ...]
    extras: Options
    stunts: tuple[Stunt, ...] = ()
    targets: Targets | None = None
    aliases: Options
    goons: tuple[Line, ...] = ()
    jobs: Options
    weaknesses: Options
    motivations: Options
    origins: Options
    uniforms: tuple[Text, ...] = ()
    tactics: Options
    schemes: Options
    wounds: tuple[Text, ...] = ()
    defeats: tuple[Text, ...] = ()
    """Ways to beat it."""
    lines: tuple[Line, ...] = ()
