"""The choices for each part of a super's look, and when each of them suits."""

from functools import cache

import rtoml
from msgspec import convert, field

from wildshift.rules.document import Part
from wildshift_data import FOLDER

Conditions = dict[str, tuple[str, ...]]
"""Keys of options by part. The part "side" is "hero" or "villain"."""


class Option(Part, frozen=True, kw_only=True):
    """One choice for one part of a look. Its conditions bind the dice, and never the player."""

    words: str
    weight: int = 1
    """How often it is rolled. With 0, it needs one of its powers or cues."""
    only: Conditions = field(default_factory=dict)
    never: Conditions = field(default_factory=dict)
    powers: tuple[str, ...] = ()
    """The powers that make it likelier."""
    cues: tuple[str, ...] = ()
    """Words that ask for it in a description, beside its own."""
    hides: tuple[str, ...] = ()
    """What a piece of headgear covers: any of "hair", "beard", "face" and "pupils"."""
    colour: str = ""
    trims: tuple[str, ...] = ()
    """The colours that go with a main colour."""

    @property
    def label(self) -> str:
        """Its words as an item of a list: "Domino mask" for "a domino mask"."""
        return self.words.removeprefix("a ").removeprefix("an ").capitalize()

    def suits(self, chosen: dict[str, str]) -> bool:
        """Whether it goes with the parts that are chosen so far."""
        wanted = all(chosen[part] in keys for part, keys in self.only.items() if part in chosen)
        return wanted and not any(chosen.get(part) in keys for part, keys in self.never.items())


def options(part: str) -> dict[str, Option]:
    """The choices for a field of `Look`, by key."""
    return _wardrobe()["colour" if part in ("main", "trim") else part]


@cache
def _wardrobe() -> dict[str, dict[str, Option]]:
    data = rtoml.load(FOLDER / "portraits" / "wardrobe.toml")
    return convert(data, dict[str, dict[str, Option]])
