"""The vocabulary that spells and special abilities are written in."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from wildshift.dice import mean, parse
from wildshift.errors import WildshiftError, check_range, quoted
from wildshift.rules.document import Line, Part, Text
from wildshift.rules.fantasy.equipment import check_damage
from wildshift.rules.fantasy.hit_dice import HitDice
from wildshift.rules.fantasy.saves import Save

Element = Literal["magic", "fire", "cold", "lightning", "acid", "poison", "holy", "crushing"]
Harm = (
    Literal["mundane", "unsilvered", "edged", "blunt", "piercing", "missiles", "man-sized"]
    | Element
)
"""Whatever isn't magical is "mundane". Unless it is silver, it is also "unsilvered"."""
Condition = Literal[
    "dead",
    "petrified",
    "doomed",
    "asleep",
    "held",
    "entangled",
    "charmed",
    "witless",
    "fled",
    "barred",
    "stunned",
    "confused",
    "prone",
    "disarmed",
    "unarmoured",
]
"""The doomed fight on, and die when the fight ends. The entangled are held, unless they are
strong enough to tear free or have no body. The barred are shut out of the fight, as by a wall.
"unarmoured" ruins armour that isn't magical."""
State = Literal[
    "invisible",
    "flying",
    "silenced",
    "spellproof",
    "unhealable",
    "fearless",
    "sees-invisible",
    "acts-first",
    "acts-last",
]
"""The invisible can't be aimed at until they attack or cast. The silenced can't cast spells, and
nor can the spellproof, whom no spell affects. The fearless never check morale."""
FightStat = Literal[
    "attack",
    "damage",
    "armour",
    "missile-armour",
    "ac",
    "saves",
    "attacks",
    "images",
    "multiplier",
    "hit-points",
    "morale",
]
"""The numbers that can change during a fight."""
Stat = Literal[FightStat, "missile-attack"]
Takes = Literal["none", "half", "quarter-less", "one-less", "one-more", "half-more", "double"]
Use = Literal[
    "text",
    "action",
    "hit",
    "always",
    "start",
    "ambush",
    "charge",
    "aura",
    "gaze",
    "struck",
    "death",
]
"""When a special comes into play.

- "hit": on the victim of one of its attacks, or on itself if that is its target.
- "start": on itself as the fight starts, perhaps by chance, in a group or for some rounds.
- "ambush", "charge": its attack, with surprise or at the end of a run of 60 feet or more.
- "aura": on its foes in range at the start of each of its turns, at no cost.
- "gaze": an aura that foes can avoid by looking away, for −4 to hit it and +2 to be hit.
- "struck": on whoever hits it in melee, or on itself when any attack or spell hits it.
- "death": on its foes in range, or on itself, when it is killed.
"""

MOST_DICE_A_LEVEL = 10
MOST_ROUNDS = 50
MOST_SUMMONED = 20


def _check_dice(what: str, text: str, low: int, high: int) -> None:
    dice = parse(text)
    for extreme in (dice.lowest, dice.highest):
        check_range(what, extreme, low, high)


class Effect(Part, frozen=True, kw_only=True, tag_field="effect"):
    """One thing that a spell or special does in a fight."""


class Damage(Effect, frozen=True, kw_only=True, tag="damage"):
    """Deals damage, which a successful save halves."""

    dice: Line = "1d6"
    times: Literal["once", "level", "missiles", "hit-points"] = "once"
    """"missiles" adds two more at level 6, 11 and so on. "hit-points" deals the user's own."""
    element: Element = "magic"
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 1
    """It is rolled again in each of this many rounds, as burning oil is."""

    def __post_init__(self) -> None:
        check_damage(self.dice)
        if self.times in ("level", "missiles"):
            _check_dice("Damage for each level", self.dice, -100, 200)
            if len(parse(self.dice).sides) > MOST_DICE_A_LEVEL:
                raise WildshiftError(f"{quoted(self.dice)} is too many dice for each level.")


class Heal(Effect, frozen=True, kw_only=True, tag="heal"):
    """Restores hit points."""

    dice: Line = "1d6+1"

    def __post_init__(self) -> None:
        _check_dice("Healing", self.dice, 0, 1_000)


class Disable(Effect, frozen=True, kw_only=True, tag="disable"):
    """Puts its target in a condition, such as asleep or held."""

    condition: Condition = "held"
    rounds: Line = "1"
    """How long one is stunned or confused. `Mechanics.rounds` limits the other conditions."""

    def __post_init__(self) -> None:
        _check_dice("Rounds", self.rounds, 1, MOST_ROUNDS)


class Modifier(Effect, frozen=True, kw_only=True, tag="modifier"):
    """Changes a number. The same source never applies twice."""

    stat: Stat = "attack"
    amount: Line = "1"
    against: Line = ""
    """Limits an "always" change to attack or armour to certain foes, in the words of `only`.

    For a change to saves, it names the saves.
    """

    def __post_init__(self) -> None:
        low, high = (1, 5) if self.stat in ("attacks", "multiplier") else (-20, 20)
        if self.stat == "hit-points":
            low, high = 1, 200
        _check_dice("The amount", self.amount, low, high)


class Resistance(Effect, frozen=True, kw_only=True, tag="resistance"):
    """Changes the damage taken from one kind of harm."""

    to: Harm = "mundane"
    takes: Takes = "none"
    unless: Harm | None = None
    """An attack that also does this harm gets past it."""


class Regeneration(Effect, frozen=True, kw_only=True, tag="regeneration"):
    """Restores hit points each round, except those lost to fire or acid."""

    amount: Annotated[int, Meta(ge=1, le=100)] = 3


class Grapple(Effect, frozen=True, kw_only=True, tag="grapple"):
    """Takes hold of the target that was hit."""

    instead: bool = True
    """The hit that takes hold does no damage."""
    constriction: Line = ""
    tearing: Line = ""
    """Damage for pulling free."""
    escape: bool = True
    """Without it, the victim is free only once its holder is out of the fight."""
    latches: bool = False
    """Its holder makes no attacks while it holds, as with a stirge."""
    swallows: bool = False
    """The victim is inside. It can't escape, can attack only its holder, and does so at −4."""

    def __post_init__(self) -> None:
        for dice in filter(None, (self.constriction, self.tearing)):
            check_damage(dice)


class Drain(Effect, frozen=True, kw_only=True, tag="drain"):
    """Takes levels or points of Strength at once, with all that goes with them, and kills at 0."""

    what: Literal["levels", "strength"] = "levels"
    amount: Annotated[int, Meta(ge=1, le=10)] = 1


class Become(Effect, frozen=True, kw_only=True, tag="become"):
    """Puts its target in a state, such as invisible."""

    state: State = "invisible"


class Immunity(Effect, frozen=True, kw_only=True, tag="immunity"):
    """Can't be put in one condition."""

    to: Condition = "asleep"


class Dispel(Effect, frozen=True, kw_only=True, tag="dispel"):
    """On an ally, ends sleep, holds, charms, confusion, doom and curses. On a foe, ends boons."""

    ends: tuple[Condition, ...] = ()
    """Limits it to these conditions on an ally. If empty, it ends everything."""


class Summon(Effect, frozen=True, kw_only=True, tag="summon"):
    """Brings more creatures to its user's side. Give its mechanics the target "self"."""

    name: Line = "Servant"
    count: Line = "1"
    hit_dice: Line = "1"
    ac: Annotated[int, Meta(ge=-20, le=20)] = 7
    """Descending."""
    damage: Line = "1d6"
    """The dice of each attack, with commas between them."""
    needs_magic: bool = False
    """Only magic can hurt them."""
    delay: Line = "0"
    """Dice for the rounds that pass before they can act."""
    replaces: bool = False
    """They are what is left of it, as when a jelly is cut in pieces."""

    def __post_init__(self) -> None:
        _check_dice("The number summoned", self.count, 1, MOST_SUMMONED)
        _check_dice("The delay", self.delay, 0, MOST_ROUNDS)
        HitDice.read(self.hit_dice)
        check_range("The number of attacks", len(self.damage.split(",")), 1, 10)
        for dice in self.damage.split(","):
            check_damage(dice)


class Rise(Effect, frozen=True, kw_only=True, tag="rise"):
    """After its death it gets up again, unless fire or acid dealt the last blow."""

    rounds: Line = "2d6"

    def __post_init__(self) -> None:
        _check_dice("Rounds", self.rounds, 1, MOST_ROUNDS)


class Ward(Effect, frozen=True, kw_only=True, tag="ward"):
    """Keeps spells off its owner. An item with charges spends one each time."""

    against: Line = ""
    """Words from the spells' names, with commas between them. If empty, it stops any spell."""
    reflects: bool = False
    """The spell strikes its caster instead."""
    chance: Annotated[int, Meta(ge=1, le=100)] = 100
    """The percent chance that it works."""
    stops_areas: bool = False
    """Without it, only a spell that is aimed at its owner is stopped."""


AnyEffect = (
    Damage
    | Heal
    | Disable
    | Modifier
    | Resistance
    | Regeneration
    | Grapple
    | Drain
    | Become
    | Immunity
    | Dispel
    | Summon
    | Rise
    | Ward
)

_ON_A_TARGET = (Damage, Disable, Modifier, Drain, Become)
PLAYED: dict[Use, tuple[type[Effect], ...]] = {
    "text": (),
    "action": (*_ON_A_TARGET, Heal, Resistance, Dispel, Summon),
    "hit": (*_ON_A_TARGET, Heal, Grapple),
    "always": (Resistance, Regeneration, Modifier, Become, Immunity, Ward),
    "start": (Modifier, Become),
    "ambush": (Modifier,),
    "charge": (Modifier,),
    "aura": _ON_A_TARGET,
    "gaze": _ON_A_TARGET,
    "struck": (*_ON_A_TARGET, Summon),
    "death": (*_ON_A_TARGET, Summon, Rise),
}
"""The effects that a fight plays for each use of a special. A spell's use is "action"."""


class Mechanics(Part, frozen=True, kw_only=True):
    """Whom something affects in a fight, how they resist it, and what it does."""

    target: Literal["foes", "allies", "self"] = "foes"
    count: Line = "1"
    """Dice for how many targets it affects at most. If empty, it affects them all."""
    hit_dice: Line = ""
    """Dice for the Hit Dice that it affects, weakest first, in place of `count`."""
    max_hit_dice: Annotated[int, Meta(ge=1, le=100)] | None = None
    affects: Literal["any", "living", "person", "undead"] = "any"
    only: Line = ""
    """Words or phrases, with commas between them, of which a target must match one.

    A target matches its name, its class, the names of its specials, and whichever it is of
    "undead", "living", "mindless", "person", "beast", "large", "flying", "regenerating",
    "spell user" and "metal armour".
    """
    never: Line = ""
    """The same kind of words, for targets that it passes over."""
    range: Annotated[int, Meta(ge=0, le=5_000)] | None = None
    """In feet. 0 is melee only. With None, a spell has the range in its text and the rest any."""
    area: bool = False
    """It catches friends who are in melee with its targets, as Fire Ball does."""
    save: Save | Literal["turning"] | None = None
    save_negates: bool = False
    """A save avoids its damage altogether, instead of halving it."""
    save_penalty: Annotated[int, Meta(ge=-10, le=10)] = 0
    attack_roll: bool = False
    """It must be thrown or swung, and may miss."""
    attack_bonus: Annotated[int, Meta(ge=-10, le=10)] = 0
    """Added to that attack roll."""
    rounds: Line = ""
    """Dice for how long its modifiers and conditions last. If empty, they outlast the fight."""
    effects: Annotated[tuple[AnyEffect, ...], Meta(max_length=10)] = ()

    def __post_init__(self) -> None:
        for what, dice in (("Targets", self.count), ("Hit Dice affected", self.hit_dice)):
            if dice:
                _check_dice(what, dice, 1, 500)
        if self.rounds:
            _check_dice("Rounds", self.rounds, 1, MOST_ROUNDS)

    def played(self, use: Use) -> tuple[AnyEffect, ...]:
        return tuple(
            effect
            for effect in self.effects
            if isinstance(effect, PLAYED[use])
            and (not isinstance(effect, Modifier) or _is_played(effect, use))
        )

    def is_simulated(self, use: Use) -> bool:
        return bool(self.effects) and self.played(use) == self.effects


def _is_played(modifier: Modifier, use: Use) -> bool:
    if use == "always" and modifier.against:
        return modifier.stat in ("attack", "armour", "saves")
    return modifier.stat in stats_for(use)


def stats_for(use: Use) -> tuple[Stat, ...]:
    if use in ("ambush", "charge"):
        return ("attack", "damage", "multiplier")
    only_for_others = ("hit-points", "morale") if use == "always" else ("missile-attack",)
    return tuple(stat for stat in get_args(Stat) if stat not in only_for_others)


class Special(Part, frozen=True, kw_only=True):
    """An ability of a creature, class or item. With the use "text", it is words only."""

    name: Line = ""
    text: Text = ""
    use: Use = "text"
    uses: Annotated[int, Meta(ge=1, le=20)] | None = 1
    """How many times a fight an action can be taken. None means no limit.

    An aura with a limit tests each foe only once, however many have it.
    One with None does so every round.
    """
    chance: Annotated[int, Meta(ge=1, le=100)] = 100
    """The percent chance that it is used, or set off, each time that it could be."""
    needs_company: Annotated[int, Meta(ge=1, le=100)] = 1
    """It needs this many of its kind standing, itself included, as a stampede does."""
    opens: bool = False
    """The first use of an action needs no `chance`, as with a dragon's breath."""
    free: bool = False
    """An action that leaves its user free to attack as well."""
    once_each: bool = False
    """An action that works on each target only once a fight."""
    attack: Line = ""
    """The name of the attack whose hits trigger it. If empty, every melee attack does."""
    needs_hits: Annotated[int, Meta(ge=1, le=10)] = 1
    """How many of those attacks must hit one victim in a round, as 2 must for a hug."""
    needs_roll: Annotated[int, Meta(ge=2, le=20)] | None = None
    """The lowest attack roll that triggers it."""
    needs_margin: Annotated[int, Meta(ge=1, le=19)] | None = None
    """It is also triggered by an attack roll this far above the number needed."""
    struck_by: tuple[Harm, ...] = ()
    """For "struck", the harms that trigger it. If empty, all do."""
    not_struck_by: tuple[Harm, ...] = ()
    mechanics: Mechanics = Mechanics()

    def bonus_to(self, stat: Stat) -> int:
        """What it always adds to one of its owner's numbers. Dice count as their average."""
        effects = self.mechanics.effects if self.use == "always" else ()
        return sum(
            int(mean(parse(effect.amount)))
            for effect in effects
            if isinstance(effect, Modifier) and effect.stat == stat and not effect.against
        )
