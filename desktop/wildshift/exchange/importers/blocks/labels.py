"""The labels that stat blocks use, and what each one means."""

import re
from collections.abc import Iterable
from itertools import groupby

# A space in a spelling also stands for a full stop or for nothing: "h d" is HD and H.D.
_SPELLINGS = {
    "ac": "a c|armor class|armour class|dac|descending ac|ac descending|ac desc|ac/aac|ac [aac]",
    "aac": "aac|ascending ac|ac ascending|ac asc|ascending armor class|ascending armour class",
    "armour": "armor|armour|defense|defence|def",
    "ac/defence": "armour class/defense|armor class/defense|armour class/defence|ac/defense|"
    "ac/defence",
    "hd": "h d|hit dice|hit die|hd/hp|hit dice/hit points",
    "hp": "h p|hit points|hit point|hits|hps|hit pts|hp each",
    "level": "level|lvl|lv",
    "attacks": "attacks|attack|att|atts|atk|atks|attk|at|# at|# att|# atk|# attacks|# of attacks|"
    "# a|"
    "no of attacks|no attacks|number of attacks|melee attacks|melee attack|melee|attack routine|"
    "attacks/round|attacks per round|attack(s)|weapon|weapons",
    "missiles": "missile attacks|missile attack|ranged attacks|ranged attack|ranged|missile",
    "damage": "damage|dmg|dam|dg|d|damage/attack|damage/attacks|damage per attack|dmg/att|d/a",
    "actions": "act|action dice|action die",
    "critical": "crit|crits",
    "thac0": "thac0|thaco|to hit ac 0",
    "bonus": "attack bonus|ab|bab|bhb|to hit|to-hit|hit bonus|atk bonus",
    "move": "move|movement|mv|mov|speed|spd|movement rate",
    "save": "save|saves|save as|saves as|sv|saving throw|saving throws|st",
    "morale": "morale|moral|ml|mor",
    "alignment": "alignment|align|al",
    "xp": "x p|xp value|x p value|experience|exp|experience points|xpv",
    "rating/xp": "challenge level/xp|cl/xp|level/xp|level/x p value|challenge/xp",
    "hde/xp": "hde/xp",
    "special": "special|specials|special abilities|abilities|sp|spec|special qualities|traits",
    "special attacks": "special attacks|special attack|sa",
    "special defences": "special defenses|special defences|special defense|sd",
    "appearing": "no appearing|number appearing|# appearing|# app|na|no enc|no encountered|"
    "number encountered|# enc|wandering group|appearing",
    "lair": "% in lair|in lair|lair chance|lair probability|lair group",
    "treasure": "treasure|treasure type|tt|hoard class|hoard|hc|loot",
    "size": "size|sz",
    "type": "type",
    "frequency": "frequency|freq",
    "intelligence": "intelligence|int",
    "resistance": "magic resistance|mr",
    "psionics": "psionic ability",
    "modes": "modes|attack/defense modes",
    "disciplines": "disciplines",
    "senses": "senses",
    "initiative": "initiative|init",
    "strength": "str|strength",
    "dexterity": "dx",
    "habitat": "habitat|climate/terrain|terrain|environment",
    "organisation": "organization|organisation",
    "activity": "activity cycle",
    "diet": "diet",
    "rating": "challenge level|cl|hde",
    "name": "name|monster|creature|monster name|creature name",
    "class": "class|character class|class/level",
    "equipment": "equipment|gear|possessions|inventory|items|magic items|carries",
    "notes": "notes|description",
    "alter ego": "alter ego|real name|secret identity",
    "motivation": "motivation",
    "fight": "fight",
    "qualities": "qualities",
    "weaknesses": "weakness|weaknesses",
    "powers": "powers",
    "stunts": "stunts|stunt",
    "signature stunts": "signature stunts|signature stunt",
    "origin": "origin|background",
    "uniform": "uniform|costume",
    "tactics": "tactics",
    "commentary": "commentary",
    "hero points": "hero points|hero point pool",
    "villain points": "villain points|villain point pool",
}

ARMOUR = frozenset({"ac", "aac", "armour", "ac/defence"})
HEALTH = frozenset({"hd", "hp", "level"})
OFFENCE = frozenset({"attacks", "damage"})
SPECIALS = frozenset({"special", "special attacks", "special defences"})
SUPERS = frozenset({"motivation", "fight", "qualities", "powers"})
NEED_A_COLON = SUPERS | {
    *("name", "notes", "alter ego", "weaknesses", "stunts", "signature stunts", "origin"),
    *("uniform", "tactics", "commentary", "hero points", "villain points", "type", "diet"),
    *("class", "equipment"),
}
"""Everyday words, which are labels only at the start of a line and before a colon."""

CAPITALS_ONLY = frozenset({"at", "d", "ab", "al", "sa", "sd", "sp", "st", "na", "cl", "mr", "hc"})

_NUMBER = r"[-+−–<]? ?[0-9½¼]|\.5|n/a"
_WORDED_DAMAGE = r"d[0-9]|\(|by |as |weapon|special|nil|none|[a-z]{3,9} [0-9]d[0-9]"
FIGURES = {
    key: re.compile(shape, re.IGNORECASE)
    for keys, shape in (
        (ARMOUR, rf"{_NUMBER}|as |by |none|unarmou?red|leather|chain|plate"),
        (HEALTH | {"morale", "thac0", "bonus", "xp", "initiative", "strength"}, _NUMBER),
        ({"rating/xp", "hde/xp", "rating"}, rf"{_NUMBER}|[a-z]{{1,4}}/[0-9]"),
        ({"move"}, r"[0-9(]|fly|swim|nil|none|(?:double )?near\b"),
        ({"damage"}, rf"(?![0-9]{{1,2}},? W ?[0-9])[0-9]|{_WORDED_DAMAGE}"),
        ({"actions"}, r"[0-9]{1,2}d[0-9]"),
        ({"critical"}, r"[0-9]|[A-Z]{1,3}/"),
        ({"save"}, r"[0-9]|as |(?-i:[A-Z])"),
    )
    for key in keys
}
"""How a value must start for its label to count without a colon."""

SCORES = re.compile(
    r"\b(?:(?:str|int|wis|dex|con|cha?|[siwdc]):? ?[0-9]{1,2}"
    r"(?: ?\([-+−]?[0-9]\))?(?:[ ,;]+|$)){5,6}",
    re.IGNORECASE | re.MULTILINE,
)
"""A row of ability scores, such as "S 13 I 9 W 16 D 10 C 14 Ch 11"."""

_NOISE = re.compile(r"[.\s_:]+")


def _comparable(label: str) -> str:
    return _NOISE.sub("", label.casefold())


_KEYS = {_comparable(each): key for key, listed in _SPELLINGS.items() for each in listed.split("|")}


def key_of(label: str) -> str | None:
    """What a label means, if the whole of it is one that is known."""
    return _KEYS.get(_comparable(label))


def _any_of(spellings: Iterable[str]) -> str:
    """A pattern in which the longest spelling wins. Sharing first letters makes it quick."""

    def loosely(text: str) -> str:
        return re.escape(text).replace(r"\ ", r"[.\s_]{0,3}").replace("/", " ?/ ?")

    ordered = sorted(spellings, key=lambda each: (each[0], -len(each)))
    return "|".join(
        f"{re.escape(first)}(?:{'|'.join(loosely(each[1:]) for each in group)})"
        for first, group in groupby(ordered, key=lambda each: each[0])
    )


LABEL = re.compile(
    rf"(?<![\w/'’#%-])(?P<label>{_any_of('|'.join(_SPELLINGS.values()).split('|'))})"
    r"(?![^\W\d]|['’/])\.?(?P<colon> ?[:=\t])?[ \t]{0,9}",
    re.IGNORECASE | re.ASCII,
)
ANY_LABEL = re.compile(r"(?P<label>[^\W\d_][^\d:;,\t\n]{0,39}?) ?[:\t][ \t]*+(?=\S)")
"""At the start of a line, any label at all."""
