"""Reading goods as a GM types them: "3 oil, sword +1, 50 gp, a ruby (500 gp)"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from msgspec.structs import replace

from wildshift.errors import WildshiftError, check_range, quoted, unknown
from wildshift.rules.catalog import Catalog, is_shipped
from wildshift.rules.document import LONGEST_LINE
from wildshift.rules.fantasy.equipment import MOST_PLUS
from wildshift.rules.fantasy.goods import MOST_COINS, Carried, Coins, Goods, Valuable, combined
from wildshift.rules.fantasy.items import MOST_CHARGES, Item
from wildshift.rules.figures import with_plus

SPELL_SCROLL = "item/spell-scroll"
ODDMENT = "item/oddment"
MOST_COMMAS_IN_A_NAME = 3

_COIN_WORDS = {"platinum": "pp", "gold": "gp", "electrum": "ep", "silver": "sp", "copper": "cp"}
_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = r"-?[0-9][0-9,]{0,20}"
_SEPARATOR = re.compile(r"(?<![0-9]),|,(?![0-9]{3}\b)")
"""A comma, except in a number such as 1,200."""
_COINS = re.compile(
    rf"(?P<count>{_NUMBER}) ?(?P<coin>[pgesc]p|{'|'.join(_COIN_WORDS)})(?: pieces?| coins?)?", re.I
)
_COUNT_FIRST = re.compile(rf"(?P<count>{_NUMBER}) ?(?:[x×] | )(?P<name>.+)", re.I)
_COUNT_LAST = re.compile(rf"(?P<name>.+) (?:[x×] ?|\()(?P<count>{_NUMBER})\)?", re.I)
_CHARGES = re.compile(rf"(?P<name>.+?) (?:with |\()(?P<count>{_NUMBER}) charges?\)?", re.I)
_WORTH = re.compile(rf"(?P<name>.+?) \(?(?:worth )?(?P<gp>{_NUMBER}) ?gp(?: each)?\)?", re.I)
_PLUS_LAST = re.compile(r"(?P<name>.+?) ?(?P<plus>[+-][0-9]{1,3})")
_PLUS_FIRST = re.compile(r"(?P<plus>[+-][0-9]{1,3}) (?P<name>.+)")
_SCROLL = re.compile(r"(?:spell )?scrolls?(?: of|:) (?P<spell>.+)", re.I)
_JEWELLERY = re.compile(r"jewel+e?ry|necklace|ring|bracelet|brooch|crown|torc|pendant", re.I)


class UnknownItemError(WildshiftError):
    """It suggests no other name, which would be slow for a long text full of unknown things."""

    def __init__(self, name: str) -> None:
        super().__init__(f"Unknown item {quoted(name)}.")
        self.name = name


@dataclass(frozen=True)
class Reading:
    """The goods that were recognised in some text, and the rest of it."""

    goods: Goods
    unread: tuple[tuple[str, ...], ...]
    """The phrases left over from each line."""
    problems: tuple[WildshiftError, ...]
    """Why each of those phrases couldn't be read."""

    @property
    def rest(self) -> str:
        return "\n".join(", ".join(phrases) for phrases in self.unread if phrases)


def typed_goods(text: str, catalog: Catalog, *, keep_unknown: bool = False) -> Goods:
    """All of the text as goods, or a message about the first thing that isn't."""
    reading = read_goods(text, catalog, keep_unknown=keep_unknown)
    if not reading.problems:
        return reading.goods
    problem = reading.problems[0]
    if isinstance(problem, UnknownItemError):
        names = catalog.names("item") | catalog.names("weapon")
        raise unknown("item", problem.name, names.values())
    raise problem


def read_goods(text: str, catalog: Catalog, *, keep_unknown: bool = False) -> Reading:
    """With `keep_unknown`, a thing that has no item in the library is kept under its own name."""
    reader, goods = GoodsReader(catalog, keep_unknown=keep_unknown), Goods()
    unread: list[tuple[str, ...]] = []
    problems: list[WildshiftError] = []
    for line in re.split(r"[\n;]", text):
        left = []
        for phrase in reader.phrases_in(line):
            try:
                goods = combined(goods, reader.read(phrase), catalog)
            except WildshiftError as error:
                left.append(phrase)
                problems.append(error)
        unread.append(tuple(left))
    return Reading(goods, tuple(unread), tuple(problems))


def split_plus(name: str) -> tuple[str, int]:
    """The name and the plus in "Sword +1" or "+1 sword". Without one, the plus is 0."""
    text = name.strip().replace("−", "-")
    found = _PLUS_LAST.fullmatch(text) or _PLUS_FIRST.fullmatch(text)
    if found is None:
        return name, 0
    check_range("A plus", int(found["plus"]), -MOST_PLUS, MOST_PLUS)
    return found["name"], int(found["plus"])


class GoodsReader:
    """Reads one phrase at a time, by the names of a library's items, weapons and spells."""

    def __init__(self, catalog: Catalog, *, keep_unknown: bool = False) -> None:
        self._keep_unknown, self._items = keep_unknown, catalog.every(Item)
        self._catalog = catalog
        self._weapons = _by_key(catalog.names("weapon"))
        self._spells = _by_key(catalog.names("spell"))
        aliases = {_key(name): key for key, item in self._items.items() for name in item.aliases}
        self._ids = aliases | self._weapons | _by_key(catalog.names("item"))

    def phrases_in(self, line: str) -> Iterator[str]:
        """What stands between its commas, unless a comma is part of a name: "Sword +1, Flaming"."""
        pieces = [piece.strip() for piece in _SEPARATOR.split(line) if piece.strip()]
        start = 0
        while start < len(pieces):
            end = min(len(pieces), start + MOST_COMMAS_IN_A_NAME + 1)
            while end > start + 1 and not self._is_a_name(", ".join(pieces[start:end])):
                end -= 1
            yield ", ".join(pieces[start:end])
            start = end

    def _is_a_name(self, phrase: str) -> bool:
        return len(phrase) <= LONGEST_LINE and _key(self._counted(phrase)[1]) in self._ids

    def read(self, phrase: str) -> Goods:
        """One thing, or two with "and" between them."""
        if len(phrase) > LONGEST_LINE:
            raise UnknownItemError(phrase)
        first, _, second = phrase.partition(" and ")
        if not second or " and " in second or self._is_a_name(phrase):
            return self._one_thing(phrase)
        return combined(self._one_thing(first), self._one_thing(second), self._catalog)

    def _one_thing(self, phrase: str) -> Goods:
        phrase = " ".join(phrase.replace("−", "-").split()).removesuffix(".")
        phrase = re.sub(r"^(?:[-*•] )?(?:(?:an?|and) )*", "", phrase, flags=re.I)
        if coins := _COINS.fullmatch(phrase):
            coin = coins["coin"].lower()
            return Goods(coins=Coins(**{_COIN_WORDS.get(coin, coin): _number(coins["count"])}))
        count, name = self._counted(phrase)
        if _key(name) not in self._ids and (worth := _WORTH.fullmatch(name)):
            return Goods(valuables=(_valuable(worth["name"], _number(worth["gp"]), count),))
        carried = self._carried(name, count)
        if name == phrase and name.endswith("s") and carried.item in self._items:
            carried = replace(carried, count=self._items[carried.item].lot)  # "torches" are six
        return Goods(items=(carried,))

    def _counted(self, phrase: str) -> tuple[int, str]:
        """The count and the name. A number may also be part of a name, as in "10' pole"."""
        word, _, rest = phrase.partition(" ")
        if word.lower() in _NUMBER_WORDS and _key(phrase) not in self._ids:
            return _NUMBER_WORDS.index(word.lower()) + 1, rest
        found = _COUNT_FIRST.fullmatch(phrase) or _COUNT_LAST.fullmatch(phrase)
        if found is None or _key(phrase) in self._ids:
            return 1, phrase
        return _number(found["count"]), found["name"]

    def _carried(self, name: str, count: int) -> Carried:
        plain, plus = split_plus(name)
        if entry_id := self._ids.get(_key(name)) or self._ids.get(_key(with_plus(plain, plus))):
            item = self._items.get(entry_id)
            return Carried(item=entry_id, count=count, charges=item.usual_charges if item else None)
        if charged := _CHARGES.fullmatch(name):
            carried, charges = self._carried(charged["name"], count), _number(charged["count"])
            if carried.charges is None:
                raise WildshiftError(f"{quoted(charged['name'])} has no charges.")
            check_range("The number of charges", charges, 0, MOST_CHARGES)
            return Carried(item=carried.item, count=count, charges=charges)
        if _key(plain) in self._weapons:
            return Carried(item=self._weapons[_key(plain)], count=count, plus=plus)
        if (scroll := _SCROLL.fullmatch(name)) and _key(scroll["spell"]) in self._spells:
            spell_id = self._spells[_key(scroll["spell"])]
            return Carried(item=SPELL_SCROLL, count=count, spells=(spell_id,))
        if self._keep_unknown and _key(name):
            return Carried(item=ODDMENT, count=count, name=name[0].upper() + name[1:])
        raise UnknownItemError(name)


def _by_key(names: dict[str, str]) -> dict[str, str]:
    """Ids by the keys of their names. The user's own entry wins over a built-in namesake."""
    own_last = sorted(names, key=lambda entry_id: not is_shipped(entry_id))
    return {_key(names[entry_id]): entry_id for entry_id in own_last}


@lru_cache(maxsize=4_096)
def _key(name: str) -> str:
    """A name without case, plurals or punctuation, so that "Torches" matches "torch"."""
    words = re.findall(r"[+-][0-9]+|[^\W_]+", name.casefold().replace("−", "-"))
    return "".join(re.sub(r"(?<=ch)es$|(?<!s)s$", "", word) for word in words)


def _number(digits: str) -> int:
    return int(digits.replace(",", ""))


def _valuable(name: str, gp: int, count: int) -> Valuable:
    check_range("The worth", gp, 0, MOST_COINS)
    jewellery = _JEWELLERY.search(name) is not None
    return Valuable(name=name[0].upper() + name[1:], gp=gp, count=count, jewellery=jewellery)
