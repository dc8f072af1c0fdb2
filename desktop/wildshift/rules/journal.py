"""The record of play: finished fights, awards and the GM's own notes."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta

from wildshift.rules.document import Document, EntryId, Part, Text
from wildshift.rules.figures import counted

YEAR_3000 = 32_503_680_000

FightResult = Literal["won", "lost", "undecided"]


class FightRecord(Part, frozen=True, kw_only=True):
    """How a fight went."""

    result: FightResult
    rounds: int
    foes: Text
    fallen: tuple[Text, ...] = ()
    """Those of the party's side who fell, each with how: "Odo (dead)"."""
    objectives: tuple[Text, ...] = ()
    """A supers scene's, each with its result: "Stop the bus: failed"."""
    log: tuple[Text, ...] = ()

    @property
    def outcome(self) -> str:
        if not self.rounds and not self.foes:
            return "No fight"
        if not self.rounds:
            return f"{self.result.capitalize()} before the first round"
        joiner = "after" if self.result == "undecided" else "in"
        return f"{self.result.capitalize()} {joiner} {counted(self.rounds, 'round')}"


class ShareRecord(Part, frozen=True, kw_only=True):
    """What one member of the party got."""

    name: Text
    xp: int = 0
    working: Text = ""
    goods: Text = ""


class AwardRecord(Part, frozen=True, kw_only=True):
    """The XP and loot that were handed out."""

    xp: int = 0
    working: Text = ""
    loot: Text = ""
    shares: tuple[ShareRecord, ...] = ()
    remarks: tuple[Text, ...] = ()
    """What went to nobody, and why."""
    hoards: tuple[Text, ...] = ()
    """The key of each encounter's hoard that was in the loot."""


class JournalEntry(Document, frozen=True, kw_only=True, tag="journal"):
    """One thing that happened. It is all in words, so it outlasts whatever it tells of.

    It names its party, and not the other way round, so a party stays small however long it plays.
    """

    party: EntryId | None = None
    when: Annotated[float, Meta(ge=0, le=YEAR_3000)] | None = None
    """In seconds since 1970. None if nobody knows."""
    fight: FightRecord | None = None
    award: AwardRecord | None = None

    @property
    def date(self) -> str:
        if self.when is None:
            return "Undated"
        day = datetime.fromtimestamp(self.when)
        return f"{day.day} {day:%B %Y}"

    @property
    def in_brief(self) -> str:
        parts = []
        if self.fight:
            parts += [self.fight.outcome, *self.fight.objectives]
            if self.fight.fallen:
                parts.append(f"Fell: {', '.join(self.fight.fallen)}")
        if self.award and self.award.xp:
            parts.append(f"{self.award.xp:,} XP")
        if self.award and self.award.loot:
            parts.append(self.award.loot)
        return " · ".join(parts) or self.notes.strip().partition("\n")[0]


def dated_name(title: str, when: float | None) -> str:
    """A name that starts with the date, so that the library lists entries in order."""
    return title if when is None else f"{datetime.fromtimestamp(when):%Y-%m-%d} {title}"[:400]
