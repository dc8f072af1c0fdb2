"""A creature while it is being read."""

from dataclasses import dataclass, field
from functools import cached_property

from wildshift.errors import quoted
from wildshift.exchange.importers.abilities.passages import Passage
from wildshift.exchange.importers.blocks.block import BlockField, TextBlock
from wildshift.exchange.importers.creatures.games import GameStyle, style_of
from wildshift.exchange.importers.found import Guess, ReadContext, ReadDocument
from wildshift.exchange.importers.page import plain_figures
from wildshift.rules.document import LONGEST_LINE, Document
from wildshift.rules.fantasy.character import Alignment
from wildshift.rules.fantasy.creature import Attack, Body, Limbs, Nature, Stated
from wildshift.rules.fantasy.effects import Special
from wildshift.rules.fantasy.equipment import Armour
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.saves import Saves

MOST_SPELLS = 60
NOTHING = frozenset({"", "none", "nil", "n/a", "na", "-", "--", "0", "no", "standard"})


@dataclass
class CreatureStats:
    """The fields of `Creature` that readers fill in, with the same names and defaults."""

    hit_dice: str = "1"
    hp: int | None = None
    hp_per_die: int | None = None
    ac: int = 9
    stated_ac: Stated | None = None
    armour: Armour | None = None
    attack: int | None = None
    attack_adjust: int = 0
    attacks: tuple[Attack, ...] = ()
    saves: Saves | None = None
    morale: int | None = None
    stated_morale: Stated | None = None
    xp: int | None = None
    specials: int = 0
    move: str = ""
    appearing: str = ""
    treasure: str = ""
    alignment: Alignment = "Neutral"
    body: Body = "humanoid"
    nature: Nature = "living"
    large: bool = False
    bodiless: bool = False
    surprises: int = 2
    surprised: int = 2
    lurks: bool = False
    spells: tuple[str, ...] = ()
    limbs: Limbs | None = None

    @property
    def whole_hit_dice(self) -> int:
        return int(HitDice.read(self.hit_dice).dice)


@dataclass
class CreatureDraft:
    """What has been read from a block so far. Each reader in this package adds to it."""

    block: TextBlock
    context: ReadContext
    stats: CreatureStats = field(default_factory=CreatureStats)
    traits: list[Special] = field(default_factory=list)
    guesses: list[Guess] = field(default_factory=list)
    fully_read: set[str] = field(default_factory=set)
    """The keys of the fields that were understood completely. The rest go in `printed`."""
    beside_attacks: list[Passage] = field(default_factory=list)
    """The words among its attacks that may tell of an ability, such as "poison"."""
    other_attacks: dict[str, str] = field(default_factory=dict)
    """The text of each attack that isn't played, by its passage's name."""
    used_fields: list[BlockField] = field(default_factory=list)
    """The fields with unknown labels that became specials."""
    spell_book: list[str] = field(default_factory=list)
    has_stand_ins: bool = False
    """Its spells weren't named, so usual ones were chosen."""
    hit_points: tuple[int, ...] = ()
    """Those of each creature, where the block is for a group and lists them."""
    bonus: int | None = None
    """Its attack bonus, wherever that was found."""
    weapon_bonus: int | None = None
    """The plus beside an attack, which is either its whole bonus or only the weapon's magic."""

    @cached_property
    def game(self) -> GameStyle:
        return style_of(self.block)

    def as_read(self, document: Document) -> ReadDocument:
        block = self.block
        return ReadDocument(
            document,
            block.source,
            tuple(dict.fromkeys(self.guesses)),
            lines=range(block.lines.start if block.top is None else block.top, block.lines.stop),
            count=str(len(self.hit_points)) if self.hit_points and not block.count else block.count,
            hit_points=self.hit_points,
        )

    def add_spells(self, spell_ids: list[str]) -> None:
        self.stats.spells = (*self.stats.spells, *spell_ids)[:MOST_SPELLS]

    def note_stand_ins(self, text: str = "") -> None:
        """Say, here and in every forecast, that its spells weren't named."""
        if self.has_stand_ins:
            return
        self.has_stand_ins = True
        self.traits.append(Special(name="Its own choice of spells", text=text))
        self.guesses.append(Guess("Spells", "None are named, so usual ones are played.", text))

    def figures(self, *keys: str) -> str:
        """A field's value in lower case with plain dashes, cut to `LONGEST_LINE`."""
        return plain_figures(self.block.value(*keys)[:LONGEST_LINE]).lower()

    def guess(self, about: str, source: BlockField | None, outcome: str) -> None:
        """Note that a field, or the lack of one, was taken to mean `outcome`."""
        if source is None:
            self.guesses.append(Guess(about, f"None is given, so it is taken as {outcome}."))
        else:
            message = f"{quoted(source.value)} is taken as {outcome}."
            self.guesses.append(Guess(about, message, source.value, source.label))

    def within(self, about: str, number: int, low: int, high: int) -> int:
        """The number brought within a range. A change is noted as a guess."""
        nearest = min(max(number, low), high)
        if nearest != number:
            message = f"{number:,} is out of range, and is taken as {nearest:,}."
            self.guesses.append(Guess(about, message, str(number)))
        return nearest
