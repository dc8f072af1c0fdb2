"""An adventure: encounters and rests, in the order that a party meets them."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from wildshift.errors import WildshiftError
from wildshift.rules.catalog import Catalog
from wildshift.rules.document import Document, EntryId, Part, Text
from wildshift.rules.encounter import Encounter, Members, Party, Start

MOST_STOPS = 200
Rest = Literal["breather", "night"]
RESTS: dict[Rest, str] = {"breather": "A breather", "night": "A night's rest"}


class Stop(Part, frozen=True, kw_only=True):
    """One place in an adventure: a link to an encounter, a copy of one, or a rest."""

    encounter: EntryId | None = None
    own: Encounter | None = None
    rest: Rest | None = None
    notes: Text = ""
    done: bool = False
    """It has been played, so forecasts start after it."""

    def __post_init__(self) -> None:
        if sum(each is not None for each in (self.encounter, self.own, self.rest)) != 1:
            raise WildshiftError("A stop is either one encounter or one rest.")

    def resolve(self, catalog: Catalog) -> Encounter | None:
        return catalog.get_document(self.encounter, Encounter) if self.encounter else self.own

    def title(self, catalog: Catalog) -> str:
        encounter = self.resolve(catalog)
        return encounter.name if encounter else RESTS[self.rest or "breather"]


class Adventure(Document, frozen=True, kw_only=True, tag="adventure"):
    """A series of encounters and rests, and the party that goes through them."""

    party: EntryId | None = None
    own_party: Members = ()
    """A copy of a party that was removed from the library. It is used if `party` is None."""
    rules: EntryId | None = None
    """The rule set for every encounter. With None, each encounter uses its own."""
    start: Start = "present"
    stops: Annotated[tuple[Stop, ...], Meta(max_length=MOST_STOPS)] = ()

    def party_members(self, catalog: Catalog) -> Members:
        """The members of the adventure's party."""
        return catalog.get_document(self.party, Party).members if self.party else self.own_party

    def encounter_at(self, stop: Stop, catalog: Catalog) -> Encounter | None:
        """A stop's encounter, with this adventure's party and rules. None for a rest."""
        encounter = stop.resolve(catalog)
        if encounter is None:
            return None
        return replace(
            encounter,
            party=None,
            allies=self.party_members(catalog) + encounter.allies,
            rules=self.rules or encounter.rules,
            start=self.start,
        )


def party_of(document: Document | None) -> str | None:
    """The id of an encounter's or an adventure's party."""
    return document.party if isinstance(document, Encounter | Adventure) else None
