"""The switches of a rule set, with one record for each.

To add a switch, give `RuleSet` a field and add its record to `SWITCHES`. The editor, the rule set's
sheet and the property tests are built from these records. `tests/rules/test_switches.py` says what
is still missing.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from wildshift.rules.ruleset import LadderName, RankLadderName, RuleSet

ON_OFF: Mapping[object, str] = {False: "Off", True: "On"}
LADDERS: Mapping[LadderName, str] = {
    "polyhedral": "Polyhedral",
    "d6": "d6",
    "d6-notation": "d6 by notation",
}
RANK_LADDER_NAMES: Mapping[RankLadderName, str] = {
    "house": "House ladder",
    "published": "Published ladder",
}


@dataclass(frozen=True)
class Requirement:
    """Something that the rest of a rule set must have for a switch to apply."""

    is_met: Callable[[RuleSet], bool]
    message: str


NEEDS_D20 = Requirement(
    lambda rules: rules.attack == "d20", "Needs both an attack roll and a damage roll."
)
NEEDS_DIE_SHIFT = Requirement(
    lambda rules: rules.attack == "die-shift", "Applies only to die shift."
)
NEEDS_WOUNDS = Requirement(lambda rules: rules.wounds, "Applies only when wounds are on.")


@dataclass(frozen=True, kw_only=True)
class Switch:
    """One house rule that a rule set can turn on or choose a version of."""

    key: str
    """The name of its field in `RuleSet`."""
    name: str
    explanation: str
    page: str
    """The page and heading of the manual that explain it."""
    values: Mapping[Any, str] = field(default_factory=lambda: ON_OFF)
    """The label of each value that its field can hold."""
    needs: Requirement | None = None

    def value(self, rules: RuleSet) -> object:
        return getattr(rules, self.key)

    def set_to(self, value: object, rules: RuleSet) -> RuleSet:
        """A copy of `rules` with this switch changed."""
        return replace(rules, **{self.key: value})

    def setting(self, rules: RuleSet) -> str:
        """The label of its value in `rules`."""
        return self.values[self.value(rules)]

    def obstacle(self, rules: RuleSet) -> str:
        """Why this switch can't apply to `rules`; empty when it can."""
        if self.needs and not self.needs.is_met(rules):
            return self.needs.message
        return ""


SWITCHES = (
    Switch(
        key="attack",
        name="Attacks",
        explanation=(
            "Roll to hit and for damage, read both from one d20, or always hit with a shifted die."
        ),
        page="docs/rules.md#the-base-game",
        values={"d20": "d20 and damage roll", "one-roll": "One roll", "die-shift": "Die shift"},
    ),
    Switch(
        key="ladder",
        name="Ladder",
        explanation="The dice that damage shifts along.",
        page="docs/rules.md#die-shift",
        values=LADDERS,
        needs=NEEDS_DIE_SHIFT,
    ),
    Switch(
        key="ladder_stops",
        name="Ladder stops at its ends",
        explanation="Shifts past the smallest or largest dice are lost, instead of being ±1 each.",
        page="docs/rules.md#die-shift",
        needs=NEEDS_DIE_SHIFT,
    ),
    Switch(
        key="shield_shifts",
        name="Shields shift",
        explanation="A shield counts as one more step of armour.",
        page="docs/rules.md#die-shift",
        needs=NEEDS_DIE_SHIFT,
    ),
    Switch(
        key="wild_spells",
        name="Wild spells",
        explanation="A magic-user rolls d20 to cast: low is another spell, high is a critical.",
        page="docs/rules.md#wild-spells",
    ),
    Switch(
        key="crits",
        name="Crits and fumbles",
        explanation=(
            "A natural 20 means maximum damage or a mishap; a natural 1 is the attacker's mishap."
        ),
        page="docs/rules.md#crits-fumbles-and-feats",
        values={"off": "Off", "on": "On", "saves": "On, with saves"},
        needs=NEEDS_D20,
    ),
    Switch(
        key="feats",
        name="Fighter feats",
        explanation="A fighter's damage die can knock a foe into a mishap.",
        page="docs/rules.md#crits-fumbles-and-feats",
        values={
            "off": "Off",
            "force-finesse": "Force and Finesse",
            "hits-only": "Hits only, no save",
            "natural": "Natural 1–2",
        },
        needs=NEEDS_D20,
    ),
    Switch(
        key="follow_through",
        name="Follow-through",
        explanation="A fighter who drops a foe in melee attacks again, up to level times a round.",
        page="docs/rules.md#crits-fumbles-and-feats",
    ),
    Switch(
        key="at_zero",
        name="At 0 hit points",
        explanation="What becomes of a character who runs out.",
        page="docs/rules.md#at-0-hit-points",
        values={
            "dead": "Dead",
            "bleeding": "Bleeding",
            "injury-constitution": "Injury by Constitution",
            "injury-bands": "Injury at −3/−6",
            "injury-die": "Injury by die",
            "unconscious": "Unconscious",
        },
    ),
    Switch(
        key="sweep",
        name="Sweep",
        explanation="A hero's one melee attack is made against every foe in reach.",
        page="docs/rules.md#the-lone-hero",
    ),
    Switch(
        key="pooled_attackers",
        name="Pooled attackers",
        explanation=(
            "Like foes on one hero make a single attack, at +1 for each doubling of their number."
        ),
        page="docs/rules.md#the-lone-hero",
    ),
    Switch(
        key="wounds",
        name="Wounds",
        explanation="A damage roll of 5 or more injures part of a hero's body.",
        page="docs/rules.md#the-lone-hero",
    ),
    Switch(
        key="wounds_fell",
        name="Wounds fell the rank and file",
        explanation="Damage of 5 or more takes out any retainer, and any foe of up to 2 Hit Dice.",
        page="docs/rules.md#the-lone-hero",
        values={"off": "Off", "kill": "Kills them", "knock-out": "Knocks them out"},
        needs=NEEDS_WOUNDS,
    ),
    Switch(
        key="initiative",
        name="Initiative",
        explanation="Each side rolls a d6, or everyone rolls their own and adds Dexterity.",
        page="docs/rules.md#the-base-game",
        values={"side": "By side", "individual": "Individual"},
    ),
    Switch(
        key="spells_spoil",
        name="Spoiled spells",
        explanation="A caster who has been hurt earlier in the round loses the spell.",
        page="docs/rules.md#the-base-game",
    ),
    Switch(
        key="slow_weapons",
        name="Slow weapons",
        explanation="Two-handed weapons strike last, and a crossbow shoots every other round.",
        page="docs/gear.md#slow-weapons",
    ),
    Switch(
        key="encumbrance",
        name="Weight and movement",
        explanation="Movement goes by armour and heavy treasure, or by the weight of everything.",
        page="docs/gear.md#weight-and-movement",
        values={"basic": "Basic", "detailed": "Detailed"},
    ),
    Switch(
        key="ranks",
        name="Supers: ranks",
        explanation="Seven ranks of +1 each, or the published game's five of +2.",
        page="docs/supers.md#ranks",
        values=RANK_LADDER_NAMES,
    ),
    Switch(
        key="scale_adds",
        name="Supers: a super-scale hit adds",
        explanation="What a point buys against a target with no super-scale defence.",
        page="docs/supers.md#conflict",
        values={"mod": "Its MOD again", "tn": "Its target number"},
    ),
    Switch(
        key="master_villains",
        name="Supers: master villains",
        explanation="A master acts once for every two heroes, shrugs off hits, and has a way out.",
        page="docs/scenes.md#master-villains",
    ),
)

SUPERS_PREFIX = "Supers: "
SUPERS_SWITCHES = {
    switch.name.removeprefix(SUPERS_PREFIX).capitalize(): switch
    for switch in SWITCHES
    if switch.name.startswith(SUPERS_PREFIX)
}
"""The only switches that matter to supers, by their names on a screen that is all about supers."""


def supers_alternatives(rules: RuleSet) -> dict[str, RuleSet]:
    """These rules with each supers switch in turn set another way, by what has changed."""
    return {
        f"{name}: {words.lower()}": switch.set_to(value, rules)
        for name, switch in SUPERS_SWITCHES.items()
        for value, words in switch.values.items()
        if value != switch.value(rules)
    }
