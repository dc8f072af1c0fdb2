"""Reading which spells a caster has: by name, by slots, or by its level."""

import re
from dataclasses import dataclass, field, replace
from functools import lru_cache

from wildshift.exchange.importers.abilities.passages import Passage
from wildshift.exchange.importers.abilities.vocabulary import in_standard_words, vocabulary
from wildshift.exchange.importers.built_ins import class_called
from wildshift.rules.catalog import Catalog, loosely
from wildshift.rules.fantasy.classes import TOP_LEVEL, CharacterClass

MOST_COPIES = 9
AT_WILL = 3

_LABEL = re.compile(
    r"(?:[\w-]+ ){0,2}spells?(?:[ -][\w-]+){0,2}|spellcasting|spellbook|memori[sz]ed|prepared"
)
_LEVEL_LABEL = re.compile(r"(?:[1-6](?:st|nd|rd|th)(?:[ -]level)?|level [1-6])(?: spells)?")
_SIGN_OF_SPELLS = re.compile("cast|spell|memori|prepared", re.IGNORECASE)
_LEAD = re.compile(
    r"(?:\b(?:(?<!be )(?<!spell )(?<!spells )casts?|know(?:s|ing)?(?= .*spell)|"
    r"has (?:memori[sz]ed|prepared)|has(?= .{0,40}spells? (?:memori[sz]ed|prepared)))|"
    r"\bspell(?:s| selection)\b(?: [a-z-]+){0,8}(?=, level 1\b)|"
    r"(?:^|\b(?:its|his|her|their|following) )spells?(?: \w+)?(?=,| are| include)|^spells)"
    r"(?: the)?(?: following)?(?: spells?)?(?: are| includes?)?,? "
)
_NOT_ITS_OWN = re.compile(r"\b(?:not|never|no|unable|immune|if|when|anyone|who|whoever|can be)\b")
_ABOUT_SPELLS = re.compile(r"\b(?:such as|like|eg|not|no|it|them)\b")
_ITEMS = re.compile(r"[,;.]| and | or | & ")
_COPIES = re.compile(r"\bx ?([0-9])\b|\b([0-9]) ?x\b|\b([0-9])(?: times)? per day|^([0-9])(?= |$)")
_NOISE = re.compile(
    r"\b(?:[0-9](?:st|nd|rd|th)(?:[ -]level)?|(?:level|lvl|l) ?[0-9]|spells?|the|an?|each|at will|"
    r"per day|[0-9] times|also|it|can|casts?|none|as|usable|[0-9]+)\b|-"
)
_SLOTS = re.compile(
    r"\b([0-9]) (?:x |random |randomly chosen )?(?:([1-6])(?:st|nd|rd|th)[ -]level|level ([1-6]))"
)
_SLOTS_BY_LEVEL = re.compile(r"spells \(([1-9](?:/[1-9]){1,5})\)", re.IGNORECASE)
_CASTER_LEVEL = re.compile(
    r"\bas (?:an? )?(?:([0-9]{1,2})(?:st|nd|rd|th)[ -]level|level ([0-9]{1,2})) ([a-z-]+)"
)
_A_DAY = re.compile(r"\b(?:day|daily)\b")
_DAILY = re.compile(
    r"(?:(?:it|they|he|she) can (?:use )?)?([a-z ]{3,30}),? ([1-9]) times per day"
    r"(?:, up to [0-9]+ ft(?:, including [a-z ]{1,20})?)?"
)
_CHANCE = re.compile(r"\b([1-9][0-9]?)%")
_ORDINALS = {"first": "1st", "second": "2nd", "third": "3rd", "fourth": "4th", "fifth": "5th"}


@dataclass
class SpellList:
    """The spells that a sentence gives."""

    text: str = ""
    ids: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    is_a_book: bool = False
    """They are in its spell book, and perhaps not memorised."""
    are_stand_ins: bool = False
    """It says only how many there are, so usual ones were chosen."""
    chance: int = 100
    """The percent chance that it has them at all."""


def take_spell_lists(passage: Passage, catalog: Catalog) -> tuple[list[SpellList], Passage | None]:
    """The lists of spells in a passage, and the rest of it if there is any."""
    name = in_standard_words(passage.name)
    is_labelled = bool(_LABEL.fullmatch(name) or _LEVEL_LABEL.fullmatch(name))
    is_labelled &= not re.search("immun|resist|turning|reflect", name)
    lists, rest = list[SpellList](), list[str]()
    if passage.text and (daily := _used_daily(f"{passage.name}, {passage.text}", catalog)):
        return [replace(daily, text=passage.text)], None
    for sentence in passage.sentences or [passage.name]:
        if is_labelled or _SIGN_OF_SPELLS.search(sentence):
            spells = _in_sentence(sentence, catalog, is_labelled=is_labelled and bool(passage.text))
        else:
            spells = None if passage.name else _used_daily(sentence, catalog)
        if spells and (spells.ids or not lists):
            lists.append(replace(spells, text=sentence, is_a_book="book" in name))
        else:
            rest.append(sentence)
    if not lists:
        return [], passage
    if any(each.ids and not each.are_stand_ins for each in lists):
        lists = [each for each in lists if not each.are_stand_ins]
    return lists, Passage("" if is_labelled else passage.name, " ".join(rest)) if rest else None


def _used_daily(words: str, catalog: Catalog) -> SpellList | None:
    """A spell that is named with no more than its uses: "Teleport: Once per day, up to 360'"."""
    found = _DAILY.fullmatch(in_standard_words(words)) if _A_DAY.search(words) else None
    spell_id = spell_called(found[1], catalog) if found else None
    return SpellList(ids=[spell_id] * int(found[2])) if found and spell_id else None


def _in_sentence(sentence: str, catalog: Catalog, *, is_labelled: bool) -> SpellList | None:
    text = in_standard_words(sentence)
    lead = _LEAD.search(text)
    if text.startswith("spells") and _ABOUT_SPELLS.search(text):
        return None
    if not (lead or is_labelled) or (lead and _NOT_ITS_OWN.search(text[: lead.start()])):
        return None
    readings = [_named(text[lead.end() :], catalog)] if lead else []
    readings += [_named(text, catalog)] if is_labelled or text.startswith("spells ") else []
    spells = max(readings, key=lambda each: len(each.ids))
    if spells.ids:
        return spells
    return _stand_ins(sentence, catalog) or (spells if is_labelled and spells.unknown else None)


def spell_called(name: str, catalog: Catalog) -> str | None:
    return _spell_ids(catalog).get(_key(name))


@lru_cache(maxsize=1)
def _spell_ids(catalog: Catalog) -> dict[str, str]:
    names = catalog.names("spell")
    short = {_key(re.split("[0-9]", name)[0]): key for key, name in reversed(names.items())}
    return short | {_key(name): key for key, name in names.items()}


def _key(name: str) -> str:
    return loosely(in_standard_words(name).replace(",", "")).removesuffix("s")


def _items(text: str, catalog: Catalog) -> list[str]:
    """The items of a list. An "and" may be part of a spell's name."""
    items: list[str] = []
    for item in map(str.strip, _ITEMS.split(text)):
        if items and spell_called(f"{items[-1]} and {item}", catalog):
            items[-1] += f" and {item}"
        else:
            items.append(item)
    return items


def _named(text: str, catalog: Catalog) -> SpellList:
    spells, last = SpellList(), ""
    for item in _items(text, catalog):
        copies = _COPIES.search(item)
        count = (
            int(copies[copies.lastindex or 0]) if copies else AT_WILL if "at will" in item else 1
        )
        name = " ".join(_NOISE.sub(" ", _COPIES.sub(" ", item)).split())
        spell_id = spell_called(item, catalog) or spell_called(name, catalog)
        if spell_id:
            spells.ids += [spell_id] * min(count, MOST_COPIES)
        elif name:
            spells.unknown.append(name)
        elif last:
            spells.ids += [last] * (min(count, MOST_COPIES) - 1)
        last = spell_id or ""
    return spells


def _stand_ins(sentence: str, catalog: Catalog) -> SpellList | None:
    text = re.sub(r"\w+", lambda word: _ORDINALS.get(word[0], word[0]), in_standard_words(sentence))
    is_a_cleric = re.search("cleric|divine|priest", text) and "magic-user" not in text
    spell_list = "cleric" if is_a_cleric else "magic-user"
    slots = {int(nth or level): int(count) for count, nth, level in _SLOTS.findall(text)}
    if by_level := _SLOTS_BY_LEVEL.search(sentence):
        slots = dict(enumerate(map(int, by_level[1].split("/")), start=1))
    caster = _CASTER_LEVEL.search(text)
    if caster and (class_id := class_called(caster[3], catalog)):
        level = min(max(int(caster[1] or caster[2]), 1), TOP_LEVEL)
        slots = dict(enumerate(catalog.get_document(class_id, CharacterClass).at(level).slots, 1))
    if not slots:
        return None
    chance = _CHANCE.search(text)
    return SpellList(
        ids=stand_ins_for(spell_list, slots, catalog),
        are_stand_ins=True,
        chance=int(chance[1]) if chance else 100,
    )


def stand_ins_for(spell_list: str, slots: dict[int, int], catalog: Catalog) -> list[str]:
    """Usual spells to fill so many slots of each level."""
    usual = dict(enumerate(vocabulary().stand_ins.get(spell_list, []), start=1))
    names = (
        usual[level][slot % len(usual[level])]
        for level, count in slots.items()
        if level in usual
        for slot in range(count)
    )
    return [spell_id for name in names if (spell_id := spell_called(name, catalog))]
