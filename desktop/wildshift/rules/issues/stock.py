"""The writing that issues are rolled from, as it is read from the `supers/issues` folder."""

from functools import cache

from wildshift.errors import unknown
from wildshift.rules.document import Part
from wildshift.rules.supers.concepts import Words, read
from wildshift.rules.supers.plot import Plot
from wildshift.rules.supers.scene import Hazard, Setback
from wildshift.rules.supers.tags import Task


class Place(Part, frozen=True, kw_only=True):
    """Somewhere for a scene to happen."""

    name: str
    sight: str
    hazards: tuple[Hazard, ...]
    bystanders: str
    trace: str
    """Something that a villain might carry, and which points here."""
    crowd: int = 0


class Gang(Part, frozen=True, kw_only=True):
    """The goons of a master villain's concept, and the sign of who is behind them."""

    goons: str
    sign: str


class Twist(Part, frozen=True, kw_only=True):
    """A complication for any scene."""

    text: str
    head_start: int = 0


class Act(Part, frozen=True, kw_only=True):
    """The words of one of the three scenes, with blanks."""

    name: str
    places: Words = ()
    """Where it can be. The last scene is where the plot has it."""
    openings: Words
    at_the_prize: Words = ()
    """With these other openings, it is first rolled where the plot's prize is kept."""
    objective: str
    fits: tuple[Task, ...] = ()
    """With none, they are the plot's."""
    stakes: str
    setback: Setback | None = None
    """It falls on the last scene."""
    clues: Words = ()
    afterwards: str = ""


class Shape(Part, frozen=True, kw_only=True):
    """One way of leading up to the last scene."""

    outline: str
    acts: tuple[Act, Act]


class Script(Part, frozen=True, kw_only=True):
    """The words that every issue shares."""

    summary: str
    captives: Words
    """First names that suit anyone."""
    plain_sign: str
    """The sign of a master who has no concept."""
    breather: str
    ties: Words
    """Why a lieutenant serves."""
    weaknesses: Words
    """This and the next three put one hero in the spotlight."""
    motivations: Words
    hooks: Words
    acquaintances: Words
    twists: tuple[Twist, ...]
    showdown: Act
    plots: tuple[Plot, ...]


@cache
def places() -> dict[str, Place]:
    return read("issues/places", dict[str, Place])


@cache
def gangs() -> dict[str, Gang]:
    """By concept."""
    return read("issues/gangs", dict[str, Gang])


@cache
def plots() -> dict[str, Plot]:
    """By story."""
    return read("issues/plots", dict[str, Plot])


@cache
def shapes() -> dict[str, Shape]:
    return read("issues/shapes", dict[str, Shape])


def shape_of(plot: Plot) -> Shape:
    if plot.shape not in shapes():
        raise unknown("shape of issue", plot.shape, shapes())
    return shapes()[plot.shape]


@cache
def script() -> Script:
    return read("issues/script", Script)
