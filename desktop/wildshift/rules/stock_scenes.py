"""Ready-made scenes, into which any team and any villains can be dropped."""

from msgspec.structs import replace

from wildshift.rules.document import Document
from wildshift.rules.encounter import Crowd, Encounter
from wildshift.rules.supers.hero import Theme
from wildshift.rules.supers.scene import Scene


class StockScene(Document, frozen=True, kw_only=True, tag="scene"):
    """A place and all that is going on there. An encounter that uses it takes a copy."""

    scene: Scene = Scene()
    crowd: Crowd = Crowd()
    theme: Theme | None = None
    """The kind of villain that it suits. None suits any."""


def set_in(encounter: Encounter, stock: StockScene) -> Encounter:
    """The encounter keeps the Weaknesses that it exploits, and any notes of its own."""
    return replace(
        encounter,
        scene=replace(stock.scene, exploits=encounter.scene.exploits),
        crowd=stock.crowd,
        notes=encounter.notes or stock.notes,
    )


def stock_from(encounter: Encounter) -> StockScene:
    return StockScene(
        name=encounter.scene.place.strip() or encounter.name,
        notes=encounter.notes,
        scene=replace(encounter.scene, exploits=()),
        crowd=encounter.crowd,
    )
