"""What a sheet is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from wildshift.dice import Odds
from wildshift.rules.catalog import Catalog
from wildshift.rules.figures import Figure, plain
from wildshift.rules.ruleset import LadderName, RuleSet
from wildshift.rules.supers.ladders import RANK_LADDERS, RankLadder
from wildshift.rules.supers.look import Look
from wildshift.rules.tables import Row

MOST_BOXES = 200

Role = Literal[
    "saves", "specials", "equipment", "house rules", "notes",
    "abilities", "stunts", "drives", "story", "speech", "rolls",
]  # fmt: skip


@dataclass(frozen=True)
class SheetContext:
    """The rules, catalog and display options that a sheet is made with."""

    rules: RuleSet
    catalog: Catalog
    ladder: LadderName | None = None
    """Show die-shift damage on this ladder, whatever the rules say."""
    arrows: bool = False
    """Write 2d6kl1 as <2D."""
    rolls_needed: bool = False
    """Show the d20 roll that each attack needs against each armour."""
    brief: bool = False
    """For a card or a run sheet: use short labels, and leave out what play doesn't need."""
    own_picture: Callable[[str], bytes | None] = lambda entry_id: None
    """Finds the picture that the user has given an entry."""

    @property
    def ranks(self) -> RankLadder:
        return RANK_LADDERS[self.rules.ranks]


@dataclass(frozen=True)
class Cell:
    """One value on a sheet. `why` explains it, and `odds` and `dice` are drawn beside it."""

    text: str
    why: str = ""
    aside: str = ""
    """A smaller remark that follows the text."""
    odds: Odds | None = None
    dice: tuple[int, ...] = ()

    @classmethod
    def of(cls, figure: Figure, text: str | None = None) -> "Cell":
        return cls(text or plain(figure.value), f"{figure.why}." if figure.why else "")


@dataclass(frozen=True)
class Rank(Cell):
    """The rank of a super's ability, with the track on which damage to it is crossed off."""

    steps: tuple[str, ...] = ()
    """Its MOD as it stands before each rank is lost, such as "+3", "+2" and "+1"."""
    lost: int = 0
    limitation: str = ""


@dataclass(frozen=True)
class Cover:
    """What makes a hero's or villain's sheet a comic."""

    look: Look
    save_ink: bool = False


@dataclass(frozen=True)
class _Block:
    """What every block of a sheet has."""

    title: str
    """The heading, which is only for people to read."""
    role: Role | None = field(default=None, kw_only=True)
    """What the block is about, for code that treats some blocks differently."""


@dataclass(frozen=True)
class Stats(_Block):
    """A row of headline numbers under their labels."""

    content: Sequence[tuple[str, Cell]]


@dataclass(frozen=True)
class Lines(_Block):
    """A label and its value on each line."""

    content: Sequence[tuple[str, Cell]]


@dataclass(frozen=True)
class Grid(_Block):
    """A table. With no header, each row is a name and its rating."""

    header: Sequence[str]
    content: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Prose(_Block):
    """Running text."""

    content: str


@dataclass(frozen=True)
class Track:
    """Points to tick off at the table."""

    label: str
    points: int
    lost: int = 0
    """The points that are already lost."""

    @property
    def worth(self) -> int:
        """How many points each box stands for. It is more than 1 only for very large totals."""
        return next(each for each in (1, 5, 10, 100) if self.points <= each * MOST_BOXES)

    @property
    def boxes(self) -> int:
        return -(-self.points // self.worth)

    @property
    def ticked(self) -> int:
        return min(self.lost // self.worth, self.boxes)

    @property
    def key(self) -> str:
        return f"{self.worth} to a box" if self.worth > 1 else ""

    @property
    def typed(self) -> str:
        """The boxes as characters, in fives."""
        boxes = ("☒" * self.ticked).ljust(self.boxes, "☐")
        fives = (boxes[start : start + 5] for start in range(0, self.boxes, 5))
        return " ".join([*fives, self.key]).strip()


@dataclass(frozen=True)
class Tracks(_Block):
    """Rows of boxes to tick."""

    content: Sequence[Track]


@dataclass(frozen=True)
class Inset(_Block):
    """A stat block within a sheet, such as a foe's in an encounter."""

    subtitle: str
    content: Sequence["Block"]
    portrait: bytes | None = None
    cover: Cover | None = None


Block = Stats | Lines | Grid | Prose | Tracks | Inset


@dataclass
class Sheet:
    """A document laid out for reading, ready to be written as HTML, text, Markdown or pages."""

    title: str
    subtitle: str
    warnings: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    portrait: bytes | None = None
    """A PNG or JPEG, shown top right. It takes the place of one drawn from the cover."""
    cover: Cover | None = None
    tagline: str = ""
    """A sentence to go under a cover's title."""

    def add(self, *blocks: Block) -> "Sheet":
        """Append the blocks that aren't empty, and return the sheet."""
        self.blocks += [block for block in blocks if block.content]
        return self

    def saving_ink(self) -> "Sheet":
        """The sheet with its cover, and those of its stat blocks, set to print on white."""

        def plain_cover(cover: Cover | None) -> Cover | None:
            return replace(cover, save_ink=True) if cover else None

        blocks = [
            replace(block, cover=plain_cover(block.cover)) if isinstance(block, Inset) else block
            for block in self.blocks
        ]
        return replace(self, blocks=blocks, cover=plain_cover(self.cover))

    @property
    def has_covers(self) -> bool:
        return bool(self.cover or any(isinstance(b, Inset) and b.cover for b in self.blocks))


def filled(*lines: tuple[str, str]) -> list[tuple[str, Cell]]:
    """Labelled lines, leaving out those with no text."""
    return [(label, Cell(text)) for label, text in lines if text]


def span(faces: range) -> str:
    if not faces:
        return "never"
    return plain(faces[0]) if len(faces) == 1 else f"{plain(faces[0])}–{plain(faces[-1])}"


def rolls_of(row: Row) -> str:
    return span(range(row.low, row.high + 1))
