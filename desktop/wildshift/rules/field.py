"""Where the two sides stand when a fantasy fight begins."""

from typing import Annotated, Literal

from msgspec import Meta

from wildshift.rules.document import Part

FARTHEST = 5_000

Distance = Annotated[int, Meta(ge=0, le=FARTHEST)] | Literal["dungeon", "outdoors"]


class Field(Part, frozen=True, kw_only=True, omit_defaults=True):
    """The start of a fight. By default it is toe to toe, with surprise as the tactics say."""

    distance: Distance = 0
    """In feet, or rolled for each fight."""
    rolls_surprise: bool = False
    """Surprise is rolled, unless one side's tactics give it."""
