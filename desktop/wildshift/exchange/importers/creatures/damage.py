"""Reading a list of attacks or of damage, item by item: "2 claws (1d4), 1 bite (2-8)"."""

import math
import re
from dataclasses import dataclass, field, replace

from wildshift.dice import mean, parse
from wildshift.exchange.importers.damage_dice import damage_dice
from wildshift.exchange.importers.page import (
    NUMBER_WORDS,
    outside_brackets,
    plain_figures,
    split_outside,
)

_POOL = r"[0-9]{0,4}d(?:[0-9]{1,4}|%)(?:k[hl][0-9]{0,3})?"
_RANGE = r"[0-9]{1,4} ?(?:-|to) ?[0-9]{1,4}(?![0-9d])"
_LASTING = r" ?(?:/|per |a |each )(?:round|rd|turn)"
_PLUS = rf" ?[-+] ?(?:{_POOL}|[0-9]{{1,4}})(?![0-9d%]| to[ -]hit| hull|{_LASTING})"
_MEASURE = r"['’%]| ?(?:ft|feet|yards|rounds|rds|turns|minutes|hours|days|levels|targets|hull)\b"
DAMAGE = rf"(?<![a-wyz0-9.+-])(?>{_POOL}|{_RANGE})(?![0-9])(?:{_PLUS}){{0,6}}+(?!{_MEASURE})"

_DAMAGE = re.compile(DAMAGE, re.IGNORECASE)
_UNREAD = re.compile(r" ?[-+] ?(?:[0-9]+ ?/|(?:str|hd|level|lvl)\b)|\.[0-9]|!", re.IGNORECASE)
_FLAT = re.compile(
    r"([0-9]{1,4})(?: ?(?:hp|hit points?|points?|pts?|damage|dmg)\b| ?(?:$|[+,]| or ))"
)
_ITEMS = re.compile(
    r"[;/&](?!\+|round|rd|turn|day|or)|,(?! ?or )|\b(?:and(?:/or)?|plus|then)\b|"
    r" \+ (?=[0-9]{1,2} ?x? (?!per )[a-z]|[a-z][a-z ]{1,30}\()|"
    r"(?<=\)) (?=(?-i:[A-Z][a-z])|[0-9]+x? [a-z])",
    re.IGNORECASE,
)
_OPTIONS = re.compile(r",? ?\bor\b", re.IGNORECASE)
_NUMBERS = {"a": 1, **NUMBER_WORDS}
_PLUS_WORDS = re.compile(r"\bplus (?![0-9]|an? |one |two |[a-z ]{1,30}\(?[0-9]*d[0-9])", re.I)
_FOR_ALL = re.compile(
    r"[,;] ?(?:(?:all|each|both) (?:\+|with|cause)|\+) ?(?P<words>(?![0-9])[^,;]+)$", re.I
)
_CONDITION = re.compile(r"\b(?:if|when|via|see|usually)\b.*", re.IGNORECASE)
_VARYING_COUNT = re.compile(rf"({_POOL}|{_RANGE})(?P<times> ?x)? (?P<rest>[a-z].*)", re.IGNORECASE)
_COUNT_BEFORE = re.compile(
    rf"(?:([0-9]{{1,4}})(?: ?x(?![a-z])| ?x(?=d[0-9]|(?-i:[A-Z]))|:(?= [a-z])|"
    r"(?= [^-0-9]| [0-9]*d[0-9]|$))|"
    rf"({'|'.join(_NUMBERS)}) (?=[a-z]))",
    re.IGNORECASE,
)
_COUNT_AFTER = re.compile(r"(?<![a-z])\(?x ?([0-9]{1,2})(?![0-9d])\)?", re.IGNORECASE)
_BONUS = re.compile(r"(?<![\w])([-+] ?[0-9]{1,2})(?![0-9d%])(?:/[-+][0-9]+)?(?P<said> to[ -]hit)?")
_REMARK = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_FILLER = re.compile(
    r"\b(?:each|damage|dmg|hp|points?|for|at|melee(?<=. melee))\b|^[ x]*\bx\b|[@*]", re.IGNORECASE
)


@dataclass
class AttackItem:
    """One item in a list of attacks or of damage, such as "2 claws (1d4)"."""

    text: str
    name: str = ""
    count: int | None = None
    damage: str = ""
    bonus: int | None = None
    remark: str = ""
    """Any other words about it, such as "poison"."""
    doubtful: bool = False
    others: list["AttackItem"] = field(default_factory=list)
    """The alternatives that were joined to it by "or"."""


def items_of(text: str, *, of_damage: bool = False, names_only: bool = False) -> list[AttackItem]:
    """Split a list into items.

    With `of_damage`, a bare number is damage and not a count. With `names_only`, the damage is
    listed elsewhere, so the dice of "1d4 bites" are a count.
    """
    items: list[AttackItem] = []
    text = _PLUS_WORDS.sub("+ ", text)
    if for_all := _FOR_ALL.search(text):
        items = items_of(text[: for_all.start()], of_damage=of_damage, names_only=names_only)
        return [
            replace(item, remark=f"{item.remark} + {for_all['words']}".strip(" +"))
            for item in items
        ]
    for piece in split_outside(text, _ITEMS):
        options = list(split_outside(piece, _OPTIONS))
        if not options:
            continue
        if options[0].startswith("[") and options[0].endswith("]"):
            routine = items_of(options[0].strip("[]"), of_damage=of_damage) or [AttackItem(piece)]
            routine[-1].others += [_item(each, of_damage) for each in options[1:]]
            items += routine
            continue
        choices = [_counted_item(option, of_damage, names_only) for option in options]
        chosen = next((each for each in choices if each.damage), choices[0])
        chosen.doubtful |= "and/or" in text
        chosen.others = [each for each in choices if each is not chosen]
        if items and chosen.damage and re.search(r"\b(?:if|when)\b", outside_brackets(piece)):
            items[-1].others.append(chosen)
        elif not (items and _CONDITION.match(piece)):
            items.append(chosen)
    return items


def _counted_item(text: str, of_damage: bool, names_only: bool) -> AttackItem:
    """One that varies in number, as in "3 to 8 × bite (1d10)", makes the average number."""
    found = _VARYING_COUNT.match(plain_figures(text))
    if found and not of_damage and (dice := damage_dice(found[1])):
        item = _item(text[found.start("rest") :], of_damage)
        if found["times"] or (item.name.endswith("s") and (names_only or item.damage)):
            return replace(item, text=text, count=math.ceil(mean(parse(dice))), doubtful=True)
    return _item(text, of_damage)


def _item(text: str, of_damage: bool) -> AttackItem:
    item, rest = AttackItem(text), text
    if found := _DAMAGE.search(plain_figures(rest)):
        times = _multiplier(plain_figures(text), found.end())
        item.damage = damage_dice(found[0], times)
        rest = f"{rest[: found.start()]} {rest[found.end() + len(times) :]}"
        item.doubtful = not item.damage or bool(_DAMAGE.search(plain_figures(rest)))
        item.doubtful |= bool(_UNREAD.match(text, found.end()))
    elif of_damage and (found := _FLAT.match(rest.lower())):
        item.damage, rest = damage_dice(found[1]), rest[found.end(1) :]
    rest = _take_count(item, rest.strip())
    remarks = [remark.strip() for remark in _REMARK.findall(rest)]
    for remark in remarks:
        if not item.damage and (found := _FLAT.match(remark.lower())):
            item.damage, item.doubtful = damage_dice(found[1]), " or " in found[0]
    bonuses = _BONUS.finditer(plain_figures(rest))
    bare = outside_brackets(rest)
    meant = (b for b in bonuses if b["said"] or bare[b.start()] != "\0" or _leads(b, rest))
    if found := next(meant, None):
        item.bonus = int(found[1].replace(" ", ""))
        rest = f"{rest[: found.start()]} {rest[found.end() :]}"
    name, *extras = re.split(r" ?\+ ?", _REMARK.sub(" ", rest))
    name = _CONDITION.sub("", name)
    item.name = " ".join(_FILLER.sub(" ", name).replace("×", " ").split()).strip(" .,:!-–")
    item.remark = " + ".join(each for each in remarks + extras if each and each != item.damage)
    return item


def _leads(bonus: re.Match[str], text: str) -> bool:
    """Whether a bonus comes first in brackets, as the +5 does in "fist (+5, 1d8)"."""
    return text[: bonus.start()].endswith("(") and text.startswith(",", bonus.end())


def _multiplier(text: str, position: int) -> str:
    """The "x10" of "1 x slam (1d6x10)". In "claws 1d4x2" it is how many attacks there are."""
    start = position + 1 if text.startswith(" x", position) else position
    found = _COUNT_AFTER.match(text, start)
    if not found or "(" in found[0]:
        return ""
    counted = _COUNT_BEFORE.match(text)
    multiplies = counted[1] != found[1] if counted else int(found[1]) >= 10
    return text[position : found.end(1)] if multiplies else ""


def _take_count(item: AttackItem, rest: str) -> str:
    plain = plain_figures(rest)
    if found := _COUNT_BEFORE.match(plain):
        item.count = int(found[1]) if found[1] else _NUMBERS[found[2].lower()]
    elif found := _COUNT_AFTER.search(plain):
        item.count = int(found[1])
    else:
        return rest
    return f"{rest[: found.start()]} {rest[found.end() :]}"
