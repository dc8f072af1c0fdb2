"""The writing that supers are rolled from, as it is read from the `supers` resource folder."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Literal, TypeVar

import rtoml
from msgspec import convert, field

from wildshift.rules.document import Part
from wildshift.rules.supers.hero import Period, Stunt, Targets, Theme
from wildshift.rules.supers.tags import Limit, Task
from wildshift_data import FOLDER

T = TypeVar("T")
Words = tuple[str, ...]


class Story(Part, frozen=True, kw_only=True):
    """One person's story, written as a whole. Its text may have blanks, such as {firm}."""

    names: Words = ()
    who: str
    """Such as "A drowned ferry hand"."""
    fighting: str = ""
    """This and the next three are Qualities."""
    job: str
    temperament: str = ""
    connection: str = ""
    origin: str
    motivation: str
    weakness: str
    gender: Literal["woman", "man"] | None = None
    age: Literal["young", "adult", "old"] | None = None
    look: dict[str, Words] = field(default_factory=dict)
    """For some parts of a look, the keys to choose among. It overrules the concept's."""
    alter_ego: str = ""
    """For someone who has no ordinary name."""
    wound: str = ""
    """This and the rest are for villains."""
    scheme: str = ""
    tactics: str = ""
    targets: Targets | None = None
    beaten_by: str = ""
    lines: Words = ()


class Limitation(Part, frozen=True, kw_only=True):
    """A Limitation in words, and how it bites by itself, if it does."""

    text: str
    limit: Limit | None = None


class Concept(Part, frozen=True, kw_only=True):
    """An idea that explains many powers at once, such as having drowned and come back."""

    theme: Theme
    periods: tuple[Period, ...] = ()
    """The only periods that have it, and which favour it. With none, it belongs to all."""
    interests: Words
    powers: dict[str, tuple[str, str]]
    """By a power's slug: a name for someone known for it, and how the concept explains it."""
    otherwise: str
    """How it explains any other power."""
    limitations: tuple[Limitation, ...]
    stunts: tuple[Stunt, ...]
    """Stunts that suit any of its powers."""
    touches: Words
    """Sentences to end a uniform's description with."""
    look: dict[str, Words]
    """For some parts of a look, the keys to choose among."""
    heroes: dict[str, Story]
    villains: dict[str, Story]


class KitPart(Part, frozen=True, kw_only=True):
    """One part of a rolled suit or Meta-Power. It has the whole's rank, or else half of it."""

    name: str
    note: str
    full_rank: bool = False


class PowerWords(Part, frozen=True, kw_only=True):
    """What rolling knows of one chart power, whatever the concept."""

    does: str
    """It follows "who", as in "walks through walls"."""
    note: str
    """For a concept that doesn't explain it. It may name the concept's {interest}."""
    stunt: Stunt
    """One that a villain can use too, beside the chart's own."""
    costume: str = ""
    """The costume that its owner must wear, if any."""
    kits: tuple[tuple[KitPart, ...], ...] = ()
    """The sets of parts that it can have."""


class PeriodWords(Part, frozen=True, kw_only=True):
    """The names, pastimes and fashions of one period."""

    title: str
    women: Words
    men: Words
    interests: Words = ()
    styles: Words = ()
    touches: Words = ()
    words: dict[str, Words]


class Clash(Part, frozen=True, kw_only=True):
    """Two kinds of thing that can't both be true of one super."""

    these: Words
    those: Words


class General(Part, frozen=True, kw_only=True):
    """What rolling uses whatever the concept."""

    max_for_a_rank: dict[Literal["Quality", "Power"], int]
    districts: Words
    clashes: tuple[Clash, ...]
    bearers: dict[str, Words]
    """By gender or age, the words that only such a person has in a name."""
    look: dict[str, Words]
    helps: dict[Task, Words]


@cache
def concepts() -> dict[str, Concept]:
    paths = sorted((FOLDER / "supers" / "concepts").glob("*.toml"))
    return {path.stem: convert(rtoml.load(path), Concept) for path in paths}


@cache
def power_words() -> dict[str, PowerWords]:
    return read("powers", dict[str, PowerWords])


@cache
def periods() -> dict[Period, PeriodWords]:
    return read("periods", dict[Period, PeriodWords])


def period_titles() -> dict[Period, str]:
    return {period: words.title for period, words in periods().items()}


@cache
def general() -> General:
    return read("general", General)


def read(name: str, kind: type[T]) -> T:
    return convert(rtoml.load(FOLDER / "supers" / f"{name}.toml"), kind)


def slug(power_name: str) -> str:
    return "-".join(power_name.lower().split())


def mentions(text: str, words: Words) -> bool:
    """Whether a word of the text begins with one of these. One that ends in $ must end a line."""
    return _pattern(words).search(text) is not None


@cache
def _pattern(words: Words) -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(words)})", re.IGNORECASE | re.MULTILINE)


def contradicts(text: str, facts: Sequence[str]) -> bool:
    """Whether the text can't be true of someone of whom these facts are."""
    known = "\n".join(facts)
    return any(
        mentions(known, other)
        for clash in general().clashes
        for one, other in ((clash.these, clash.those), (clash.those, clash.these))
        if _says(text, one)
    )


_says = cache(mentions)
"""The same few hundred texts are asked about for every super."""
