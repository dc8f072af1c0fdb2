"""Each switch of a rule set in words: its name, what it does, and when it can't apply."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from wildshift.rules.ruleset import AttackMode, RuleSet

_ON_OFF: Mapping[object, str] = {False: "Off", True: "On"}
_NEEDS = {
    "d20": "Needs both an attack roll and a damage roll.",
    "die-shift": "Applies only to die shift.",
}
LADDERS: Mapping[object, str] = {
    "polyhedral": "Polyhedral",
    "d6": "d6",
    "d6-notation": "d6 by notation",
}
_EXPLAINED = {
    "docs/rules.md#the-base-game": ("attack", "initiative"),
    "docs/rules.md#die-shift": ("ladder", "ladder_stops", "shield_shifts"),
    "docs/rules.md#wild-spells": ("wild_spells",),
    "docs/rules.md#crits-fumbles-and-feats": ("crits", "feats", "follow_through"),
    "docs/rules.md#at-0-hit-points": ("at_zero",),
    "docs/rules.md#the-lone-hero": ("sweep", "pooled_attackers", "wounds", "wounds_fell"),
    "docs/supers.md#ranks": ("ranks",),
    "docs/supers.md#conflict": ("scale_adds",),
}
RANK_LADDER_NAMES: Mapping[object, str] = {"house": "House ladder", "published": "Published ladder"}


@dataclass(frozen=True)
class Switch:
    key: str
    name: str
    explanation: str
    values: Mapping[object, str] = field(default_factory=lambda: _ON_OFF)
    needs: AttackMode | None = None

    def setting(self, rules: RuleSet) -> str:
        return self.values[getattr(rules, self.key)]

    def obstacle(self, rules: RuleSet) -> str:
        """Why this switch can't apply to `rules`; empty when it can."""
        if self.key == "wounds_fell" and not rules.wounds:
            return "Applies only when wounds are on."
        return _NEEDS[self.needs] if self.needs and self.needs != rules.attack else ""

    @property
    def page(self) -> str:
        """Where the manual explains it."""
        return next(address for address, keys in _EXPLAINED.items() if self.key in keys)


SWITCHES = (
    Switch(
        "attack",
        "Attacks",
        "Roll to hit and for damage, read both from one d20, or always hit with a shifted die.",
        {"d20": "d20 and damage roll", "one-roll": "One roll", "die-shift": "Die shift"},
    ),
    Switch("ladder", "Ladder", "The dice that damage shifts along.", LADDERS, "die-shift"),
    Switch(
        "ladder_stops",
        "Ladder stops at its ends",
        "Shifts past the smallest or largest dice are lost, instead of being ±1 each.",
        needs="die-shift",
    ),
    Switch(
        "shield_shifts",
        "Shields shift",
        "A shield counts as one more step of armour.",
        needs="die-shift",
    ),
    Switch(
        "wild_spells",
        "Wild spells",
        "A magic-user rolls d20 to cast: low is another spell, high is a critical.",
    ),
    Switch(
        "crits",
        "Crits and fumbles",
        "A natural 20 means maximum damage or a mishap; a natural 1 is the attacker's mishap.",
        {"off": "Off", "on": "On", "saves": "On, with saves"},
        "d20",
    ),
    Switch(
        "feats",
        "Fighter feats",
        "A fighter's damage die can knock a foe into a mishap.",
        {
            "off": "Off",
            "force-finesse": "Force and Finesse",
            "hits-only": "Hits only, no save",
            "natural": "Natural 1–2",
        },
        "d20",
    ),
    Switch(
        "follow_through",
        "Follow-through",
        "A fighter who drops a foe in melee attacks again, up to level times a round.",
    ),
    Switch(
        "at_zero",
        "At 0 hit points",
        "What becomes of a character who runs out.",
        {
            "dead": "Dead",
            "bleeding": "Bleeding",
            "injury-constitution": "Injury by Constitution",
            "injury-bands": "Injury at −3/−6",
            "injury-die": "Injury by die",
            "unconscious": "Unconscious",
        },
    ),
    Switch("sweep", "Sweep", "A hero's one melee attack is made against every foe in reach."),
    Switch(
        "pooled_attackers",
        "Pooled attackers",
        "Like foes on one hero make a single attack, at +1 for each doubling of their number.",
    ),
    Switch("wounds", "Wounds", "A damage roll of 5 or more injures part of a hero's body."),
    Switch(
        "wounds_fell",
        "Wounds fell the rank and file",
        "Damage of 5 or more takes out any henchman, and any foe of up to 2 Hit Dice.",
        {"off": "Off", "kill": "Kills them", "knock-out": "Knocks them out"},
    ),
    Switch(
        "initiative",
        "Initiative",
        "Each side rolls a d6, or everyone rolls their own and adds Dexterity.",
        {"side": "By side", "individual": "Individual"},
    ),
    Switch(
        "ranks",
        "Supers: ranks",
        "Seven ranks of +1 each, or the published game's five of +2.",
        RANK_LADDER_NAMES,
    ),
    Switch(
        "scale_adds",
        "Supers: a super-scale hit adds",
        "What a point buys against a target with no super-scale defence.",
        {"mod": "Its MOD again", "tn": "Its target number"},
    ),
)
