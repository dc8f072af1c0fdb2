"""Rolling a look, and reading one from the text of a super who has none stored."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from zlib import crc32

from msgspec.structs import asdict, replace

from wildshift.dice import RandomRoller, Roller
from wildshift.rules.supers.hero import Super, Villain
from wildshift.rules.supers.look import LOOK_PARTS, Look
from wildshift.rules.supers.wardrobe import options

Wishes = Mapping[str, Sequence[str]]
"""For some parts of a look, the keys to choose among."""

FROM_THE_POWER = ("emblem", "backdrop")
"""These follow the best power that has one. For other parts, a power only raises the odds."""
POWER_WEIGHT = 12
GOON: Wishes = {
    "costume": ("jacket", "coat", "overalls", "suit"),
    "collar": ("none",),
    "headgear": ("none", "domino", "veil", "dark-glasses", "eyepatch", "respirator"),
    "gesture": ("none", "fist"),
    "backdrop": ("city",),
}
"""Goons wear street clothes, unless they are told otherwise."""
MOST_READ = 4000
"""How many characters of each text are searched for cues."""


def roll_look(hero: Super, roller: Roller, wishes: Wishes | None = None) -> Look:
    """A look that suits the super's side and powers, and meets the wishes."""
    wishes = _usual(hero) | {part: keys for part, keys in (wishes or {}).items() if keys}
    chosen = _settled(hero, wishes)
    for part in LOOK_PARTS:
        chosen[part] = _roll_part(part, hero, chosen, wishes.get(part, ()), roller.for_details())
    return Look(**{part: chosen[part] for part in LOOK_PARTS})


def rerolled(hero: Super, part: str, roller: Roller) -> Look:
    """The super's look with another choice for one part. All that suit it are equally likely."""
    look = look_of(hero)
    chosen = asdict(look) | {"side": _side(hero)}
    others = [key for key in options(part) if key != chosen[part]]
    key = roller.for_details().pick(_fitting(part, others, chosen), part.capitalize())
    return replace(look, **{part: key})


def look_of(hero: Super) -> Look:
    """The stored look, or else one that agrees with the super's text and is always the same."""
    return hero.look or _read_look(hero)


@lru_cache(maxsize=256)
def _read_look(hero: Super) -> Look:
    wishes = _usual(hero) | wishes_in(hero.uniform, hero.name) | _person_in(hero)
    chosen = _settled(hero, wishes)
    for part in LOOK_PARTS:
        # Each part has its own dice, so that rewording the uniform leaves the face alone.
        dice = RandomRoller(crc32(f"{hero.alter_ego or hero.name} {part}".encode()))
        chosen[part] = _roll_part(part, hero, chosen, wishes.get(part, ()), dice)
    return Look(**{part: chosen[part] for part in LOOK_PARTS})


def wishes_in(uniform: str, name: str = "") -> dict[str, Sequence[str]]:
    """What a uniform's text asks for. A colour in the name counts if the text has too few."""
    emblems = _mentioned("emblem", uniform)[-1:] if "emblem" in uniform else []
    wishes: dict[str, Sequence[str]] = {"emblem": emblems}
    if emblems:  # "A black sun" is no colour of the costume, and no "mask" is worn.
        before, _, after = uniform.rpartition(options("emblem")[emblems[0]].words)
        uniform = before + after
    for part in ("skin", "eyes", "hair", "beard", "mark", "costume", "collar", "headgear"):
        wishes[part] = _mentioned(part, uniform)[:1]
    if wishes["costume"] and emblems:  # A full description, so what it omits isn't worn.
        for part in ("collar", "headgear"):
            wishes[part] = wishes[part] or ["none"]
    colours = _mentioned("main", f"{uniform} {name}")
    wishes |= {"main": colours[:1], "trim": colours[1:2]}
    return {part: keys for part, keys in wishes.items() if keys}


def colour_in(name: str) -> list[str]:
    """The key of the colour that a name has in it, if any, as a wish for the main colour."""
    return _mentioned("main", name)[:1]


def _usual(hero: Super) -> dict[str, Sequence[str]]:
    return dict(GOON) if isinstance(hero, Villain) and hero.tier == "goon" else {}


def _person_in(hero: Super) -> dict[str, Sequence[str]]:
    """Gender and age, from titles, first names and pronouns."""
    story = f"{hero.name} {hero.alter_ego} {hero.origin}"
    return {
        "gender": _mentioned("gender", story)[:1],
        "age": _mentioned("age", hero.name)[:1],
    }


def _mentioned(part: str, text: str) -> list[str]:
    """The keys of the options that the text names, in its order."""
    pattern, keys = _cues(part)
    found = pattern.findall(text[:MOST_READ].lower().replace("’", "'"))
    return list(dict.fromkeys(keys[cue] for cue in found))


@cache
def _cues(part: str) -> tuple[re.Pattern[str], dict[str, str]]:
    """A pattern that finds the part's cues, longest first, and the key that each asks for."""
    keys = {cue: key for key, each in options(part).items() for cue in (each.words, *each.cues)}
    longest_first = sorted(keys, key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})s?\b"), keys


def _settled(hero: Super, wishes: Wishes) -> dict[str, str]:
    """What is known before any roll."""
    return {part: keys[0] for part, keys in wishes.items() if len(keys) == 1} | {
        "side": _side(hero)
    }


def _roll_part(
    part: str, hero: Super, chosen: dict[str, str], wished: Sequence[str], roller: Roller
) -> str:
    if len(wished) == 1:
        return wished[0]
    keys = _fitting(part, wished or list(options(part)), chosen)
    if part == "trim":
        return roller.pick(keys, "Trim")
    powers = _powers(hero)
    if part in FROM_THE_POWER:
        for power in powers:
            if own := [key for key in keys if power in options(part)[key].powers]:
                return roller.pick(own, part.capitalize())
    weighted: list[str] = []
    for key in keys:
        option = options(part)[key]
        favoured = any(power in option.powers for power in powers[:2])
        weighted += [key] * (option.weight + (POWER_WEIGHT if favoured else 0))
    return roller.pick(weighted or keys, part.capitalize())


def _fitting(part: str, keys: Sequence[str], chosen: dict[str, str]) -> Sequence[str]:
    """Those that suit the other choices, and that they suit; or all of them if none does."""
    choices = options(part)
    if part == "trim":
        return [key for key in keys if key in options("main")[chosen["main"]].trims] or keys
    others = (options(other)[chosen[other]] for other in LOOK_PARTS if other in chosen)
    concerned = [each for each in others if part in each.only or part in each.never]
    fitting = [
        key
        for key in keys
        if choices[key].suits(chosen) and all(each.suits({part: key}) for each in concerned)
    ]
    if part == "main" and "trim" in chosen:
        fitting = [key for key in fitting if chosen["trim"] in choices[key].trims]
    return fitting or keys


def _powers(hero: Super) -> list[str]:
    """The names of the super's powers, best first, and then of their parts."""
    ranked = [(power.mod, power.name) for power in hero.powers]
    ranked += [(each.mod // 2, each.name) for each in hero.qualities if each.heightened]
    names = [name for _, name in sorted(ranked, key=lambda pair: -pair[0])]
    names += [part.name for power in hero.powers for part in power.parts]
    return [re.split(r"[:(]", name)[0].strip() for name in names]


def _side(hero: Super) -> str:
    return "villain" if isinstance(hero, Villain) else "hero"
