"""A rule set: the table's house rules, as a named group of switches."""

from typing import Literal

from msgspec import field

from wildshift.rules.document import Document, EntryId

AttackMode = Literal["d20", "one-roll", "die-shift"]
LadderName = Literal["polyhedral", "d6", "d6-notation"]
RankLadderName = Literal["house", "published"]
AtZero = Literal[
    "dead", "bleeding", "injury-constitution", "injury-bands", "injury-die", "unconscious"
]

DEFAULT_RULES = "ruleset/die-shift"


class RuleSet(Document, frozen=True, kw_only=True, tag="ruleset"):
    """A named choice of house rules. Its defaults are the classic game."""

    attack: AttackMode = "d20"
    ladder: LadderName = "polyhedral"
    ladder_stops: bool = False
    shield_shifts: bool = False
    wild_spells: bool = False
    crits: Literal["off", "on", "saves"] = "off"
    feats: Literal["off", "force-finesse", "hits-only", "natural"] = "off"
    follow_through: bool = False
    at_zero: AtZero = "dead"
    sweep: bool = False
    pooled_attackers: bool = False
    wounds: bool = False
    wounds_fell: Literal["off", "kill", "knock-out"] = "off"
    initiative: Literal["side", "individual"] = "side"
    spells_spoil: bool = False
    slow_weapons: bool = False
    encumbrance: Literal["basic", "detailed"] = "basic"
    ranks: RankLadderName = "house"
    scale_adds: Literal["mod", "tn"] = "mod"
    master_villains: bool = False
    tables: dict[str, EntryId] = field(default_factory=dict)
    """The ids of the user's own tables, by the built-in ones that they replace."""

    def table(self, built_in: str) -> str:
        """The id of the table that these rules use in place of a built-in one."""
        return self.tables.get(built_in, built_in)

    @property
    def plays_crits(self) -> bool:
        return self.crits != "off" and self.attack == "d20"

    @property
    def plays_feats(self) -> bool:
        return self.feats != "off" and self.attack == "d20"
