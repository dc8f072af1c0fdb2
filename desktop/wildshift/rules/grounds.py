"""The usual places for a fight. Each sets an encounter's distance, surprise and frontage."""

from dataclasses import dataclass

from msgspec.structs import replace

from wildshift.rules.encounter import Encounter
from wildshift.rules.field import Field


@dataclass(frozen=True)
class Ground:
    """One choice of where a fight begins."""

    name: str
    field: Field
    frontage: int | None = None
    foes_surprise: bool = False

    def applied_to(self, encounter: Encounter) -> Encounter:
        ours = replace(encounter.party_tactics, frontage=self.frontage, surprise=False)
        theirs = replace(encounter.foe_tactics, frontage=self.frontage, surprise=self.foes_surprise)
        return replace(encounter, field=self.field, party_tactics=ours, foe_tactics=theirs)


GROUNDS = (
    Ground("Toe to toe", Field()),
    Ground("A room", Field(distance="dungeon", rolls_surprise=True)),
    Ground("A corridor", Field(distance="dungeon", rolls_surprise=True), frontage=3),
    Ground("Open ground", Field(distance="outdoors", rolls_surprise=True)),
    Ground("An ambush", Field(distance=30), foes_surprise=True),
)


def ground_of(encounter: Encounter) -> Ground | None:
    """None if the GM has set something else."""
    return next((each for each in GROUNDS if each.applied_to(encounter) == encounter), None)


def distance_words(field: Field) -> str:
    match field.distance:
        case 0:
            return "toe to toe"
        case "dungeon":
            return "2d6 × 10 feet apart"
        case "outdoors":
            return "4d6 × 10 yards apart"
        case feet:
            return f"{feet:,} feet apart"


def describe_field(encounter: Encounter) -> str:
    ours, theirs = encounter.party_tactics, encounter.foe_tactics
    parts = [f"The sides begin {distance_words(encounter.field)}."]
    if ours.surprise != theirs.surprise:
        parts.append("The party has surprise." if ours.surprise else "The foes have surprise.")
    elif encounter.field.rolls_surprise and not ours.surprise:
        parts.append("Surprise is rolled.")
    if ours.frontage and ours.frontage == theirs.frontage:
        parts.append(f"There is room for {ours.frontage} abreast.")
    return " ".join(parts)


def field_note(encounter: Encounter) -> str:
    """For a sheet, which says nothing of a plain toe-to-toe start."""
    return "" if encounter.field == Field() else describe_field(encounter)
