"""The five saving throws."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

Save = Literal["death", "wands", "paralysis", "breath", "spells"]
SaveNumber = Annotated[int, Meta(ge=1, le=30)]
Saves = tuple[SaveNumber, SaveNumber, SaveNumber, SaveNumber, SaveNumber]
"""One number for each of SAVES."""

SAVES: tuple[Save, ...] = get_args(Save)
