"""The coins, valuables and magic items in a room's text."""

import re
from collections.abc import Iterator
from contextlib import suppress

from wildshift.errors import WildshiftError
from wildshift.exchange.importers.adventures.counts import COUNT, count_of
from wildshift.exchange.importers.adventures.vocabulary import WORD, stem, vocabulary
from wildshift.rules.catalog import Catalog
from wildshift.rules.fantasy.goods import Goods, combined
from wildshift.rules.fantasy.goods_text import GoodsReader

MOST_NAME_WORDS = 4

_FLAGS = re.IGNORECASE
_MONEY = re.compile(
    r"(?<![\w,.])(?P<dice>[0-9]{0,2}d[0-9]{1,3}(?: ?[x×+] ?)?|[0-9]{1,6}[-–])?"
    r"(?P<number>[0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,8})? ?"
    r"(?P<coin>[pgesc])(?:\.?p\b|p(?=x)|(?:latinum|old|lectrum|ilver|opper) (?:pieces|coins))\.?"
    r"(?P<each> ?(?:each|apiece|ea\b))?(?: ?x ?(?P<times>[0-9]{1,3}))?",
    _FLAGS,
)
_PRICE = re.compile(
    r"\b(?:costs?|pays?|paid|offers?|reward|ransom|bribed?|toll|fee|charges?|bets?|wagers?|demands?"
    r"|sells?|buys?|play for)\b[^.;]{0,50}$",
    _FLAGS,
)
_WORTH = re.compile(
    r"(?:,? ?\(?(?:each )?(?:worth|valued? at|value:?)(?: about| up to| a total of)? | \(|, )$",
    _FLAGS,
)
_CONTAINER = re.compile(
    r"\b(?:chests?|sacks?|pouch(?:es)?|purses?|bags?|coffers?|coins|treasure|box(?:es)?|loot)\W*$",
    _FLAGS,
)
_COUNTED = re.compile(rf"({COUNT}) (?:[^\W\d][\w-]*,? ){{0,3}}?[^\W\d]+s\b", _FLAGS)
_MAGIC = re.compile(
    r"\b(?:potion|ring|scroll|wand|staff|rod|amulet|boots|cloak|bag|helm|gauntlets|girdle|scarab"
    r"|medallion)s? of(?: [\w'’-]+){1,3}"
    r"|(?<![\w(])\+[1-5](?: (?!to\b|on\b|when|for|bonus|vs|damage|hit)[^\W\d][\w-]*){1,2}"
    r"|(?:\b[^\W\d][\w-]* )?\b(?:sword|dagger|mace|axe|spear|hammer|bow|shield|mail|plate|leather"
    r"|armou?r|staff|arrows?) \+[1-5]\b",
    _FLAGS,
)
_TOTAL = re.compile(r"\b(?:total(?:ling|ing| value)?(?: of)?|in all|altogether):? $", _FLAGS)


class TreasureReader:
    """Reads rooms one at a time, by the names of a catalog's items."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog, self._goods = catalog, GoodsReader(catalog)

    def read(self, sentences: list[str]) -> tuple[Goods, str]:
        """The hoard, and the sentences whose treasure isn't in it, such as dice of coins."""
        hoard, in_words = Goods(), []
        for sentence in sentences:
            for phrases in (*_money_in(sentence), *_items_in(sentence)):
                try:
                    hoard = combined(hoard, self._first_known(phrases), self._catalog)
                except WildshiftError:
                    in_words.append(sentence)
        return hoard, "\n".join(dict.fromkeys(in_words))

    def _first_known(self, phrases: list[str]) -> Goods:
        for phrase in phrases:
            with suppress(WildshiftError):
                return self._goods.read(phrase)
        raise WildshiftError("It is known only by its words.")


def _money_in(sentence: str) -> Iterator[list[str]]:
    """Each sum, as a GM would type it. An empty list is one that is rolled, or can't be told."""
    floor = 0
    for money in _MONEY.finditer(sentence):
        if not (money["number"] or money["dice"]):
            continue
        is_first = floor == 0
        before, floor = sentence[floor : money.start()], money.end()
        if _PRICE.search(before) or (not is_first and _TOTAL.search(before)):
            continue
        if money["dice"]:
            yield []
            continue
        coin, number = f"{money['coin'].lower()}p", int(money["number"].replace(",", ""))
        counted = (
            _COUNTED.findall(before)[-1:] if money["each"] or "each" in before[-16:] else ["1"]
        )
        count = money["times"] or (count_of(counted[0]) if counted else "")
        worth = _WORTH.search(before)
        thing = before[: worth.start()] if worth else ""
        name = "" if _CONTAINER.search(thing) else _last_noun(thing)
        if not count.isdigit():
            yield []
        elif name and coin == "gp" and ((worth and worth[0] != ", ") or money["each"]):
            yield [f"{count} {name} ({number} gp)"]
        else:
            yield [f"{number * int(count)} {coin}"]


def _last_noun(text: str) -> str:
    """The last few words that name something, as "silver icon" in "there is a silver icon"."""
    words: list[str] = []
    phrase = re.split(r"[,;:(]", re.sub(r"(?: (?:is|are|each)){1,2}\W*$", "", text))[-1]
    phrase = re.sub(r" (?:with|on) [\w ]{1,24}$", "", phrase)
    for word in reversed(WORD.findall(phrase)[-MOST_NAME_WORDS:]):
        if stem(word) in vocabulary().joining or re.fullmatch(COUNT, word, _FLAGS):
            break
        words.insert(0, word)
    return " ".join(words) or (
        "Valuable" if WORD.search(text) and not text.endswith(("and", ":")) else ""
    )


def _items_in(sentence: str) -> Iterator[list[str]]:
    """For each item, the phrases that may be its name, the longest first."""
    for found in _MAGIC.finditer(sentence):
        words = found[0].replace("-", " ").split()
        if words[-1].startswith("+"):
            yield [" ".join(words[start:]) for start in range(len(words) - 1)]
        elif not _MONEY.search(found[0]):
            yield [
                " ".join(words[:end])
                for end in range(len(words), 1 if words[0][0] == "+" else 2, -1)
            ]
