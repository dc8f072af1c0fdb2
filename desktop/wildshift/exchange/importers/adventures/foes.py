"""Who is in a room: its stat blocks, and the monsters that its text only names."""

import re

from wildshift.errors import quoted
from wildshift.exchange.importers.adventures.counts import COUNT, count_of, doubtful_counts
from wildshift.exchange.importers.adventures.key import ReadFoe
from wildshift.exchange.importers.adventures.mentions import Mention, Sentence
from wildshift.exchange.importers.adventures.monsters import Monsters
from wildshift.exchange.importers.adventures.passages import Passage
from wildshift.exchange.importers.adventures.room_blocks import Block
from wildshift.exchange.importers.adventures.vocabulary import is_plural, singular, stems
from wildshift.rules.fantasy.creature import Creature

SOME = "d4"
"""The number of a plural that the text doesn't count."""
MOST_OFFERED = 6

_LEADING_COUNT = re.compile(rf"(?:^|(?<=^\()){COUNT}(?=[ )])", re.I)
_A_NEW_ONE = re.compile(r"\b(?:an?|one) (?:[\w-]+ ){0,2}$", re.I)
_EACH = re.compile(r"\b(?:each|every) (?:of the )?(\w+) (?:contains|holds|has|hides)\b", re.I)


def foes_in(passage: Passage, monsters: Monsters, *, listed: bool = False) -> list[ReadFoe]:
    """Those that seem to be there, followed by those that are only named, which aren't kept.

    In a `listed` passage, such as a row of wandering monsters, to be named is enough.
    """
    for block in passage.blocks:
        monsters.prefer(block.monster, block.monster.name)
    found = [
        (mention, sentence)
        for sentence in passage.sentences
        for mention in Sentence(sentence, passage.stressed).mentions(monsters)
    ]
    # A title such as "Goblin barracks" names no foe, and "Barracks (6 goblins)" does.
    in_title = Sentence(passage.title, set()).mentions(monsters)
    found += ((it, passage.title) for it in in_title if it.count and it.is_plural)
    foes = [_from_block(block, found, passage) for block in passage.blocks]
    named: dict[tuple[str, str], ReadFoe] = {}
    titled = set(stems(passage.title))
    # Counted groups come first, since the text then goes back to them without a number.
    for mention, sentence in sorted(found, key=lambda it: not (it[0].count and it[0].is_plural)):
        monster = mention.monster
        is_titled = (
            _noun(monster.name) in titled and monster.known_as == "block" and not mention.is_plural
        )
        if not (mention.is_present or (listed and mention.is_real) or is_titled):
            continue
        is_uncounted = not (mention.count and mention.is_plural)
        if any(_is_the_same(mention, foe) for foe in foes[: len(passage.blocks)]):
            continue
        is_a_reminder = mention.name.islower() and not _A_NEW_ONE.search(mention.before)
        if is_uncounted and (foes or named) and not monster.id and is_a_reminder:
            continue  # "The guard" or "this beast" is another word for a foe that is known.
        key = monster.id or monster.name, _noun(mention.name) if mention.is_leader else ""
        if key not in named:
            named[key] = _from_mention(mention, sentence, passage, monsters)
        elif mention.is_further:
            foes.append(_from_mention(mention, sentence, passage, monsters))
    foes += named.values()
    in_blocks = (f"{it.read.count} {it.read.document.name}" for it in passage.blocks)
    doubts = doubtful_counts(" ".join([passage.title, *passage.sentences, *in_blocks]))
    for foe in foes:
        foe.doubt = f"{foe.doubt} {doubts.get(foe.count, '')}".strip()
    return foes + _only_named(found, {foe.entry for foe in foes} | {key for key, _ in named})


def strangers_in(passage: Passage, monsters: Monsters) -> list[str]:
    """The sentences that seem to tell of a creature, and name none that is known."""
    sentences = (Sentence(text, passage.stressed) for text in passage.sentences)
    return [it.text for it in sentences if it.has_a_stranger(monsters)]


def _is_the_same(mention: Mention, foe: ReadFoe) -> bool:
    """Whether the text is speaking of a foe that has a stat block in the room."""
    own_name, said = stems(foe.name.partition("(")[0]), stems(mention.name)
    if mention.is_leader:
        return said[-1] in own_name
    if mention.monster.id == foe.entry:
        return True
    if mention.count and mention.is_plural:
        is_alike = mention.monster.known_as != "built-in" or said[-1] in own_name
        return is_alike and mention.count == foe.count
    is_introduced = re.search(
        rf"{re.escape(foe.name)},? (?:is )?(?:the|an?) [\w -]{{0,24}}$", mention.before
    )
    return (
        said[-1] in own_name[-1:]
        or (not mention.is_plural and said[-1] in own_name)
        or bool(is_introduced)
    )


def _only_named(found: list[tuple[Mention, str]], taken: set[str]) -> list[ReadFoe]:
    offered: dict[str, ReadFoe] = {}
    for it, _ in found:
        entry, name, known_as = it.monster.id, it.monster.name, it.monster.known_as
        if known_as in ("block", "built-in") and entry not in taken:
            foe = ReadFoe(entry, name, it.count or SOME, it.hit_points, it.quote, kept=False)
            offered.setdefault(entry, foe)
    return list(offered.values())[:MOST_OFFERED]


def _from_block(block: Block, found: list[tuple[Mention, str]], passage: Passage) -> ReadFoe:
    """Its count is the block's own, or else the one that the room's text gives."""
    read, monster = block
    own_hp = read.document.hp if isinstance(read.document, Creature) else None
    hit_points = read.hit_points or ((own_hp,) if own_hp else ())
    foe = ReadFoe(monster.id, monster.name, "1", hit_points, read.document.name)
    same = [(it, text) for it, text in found if it.monster == monster and not it.is_leader]
    name = read.document.name
    is_several = is_plural(name.split()[-1])
    counts = [count_of(read.count)] if read.count and not (is_several and read.count == "1") else []
    counts += [it.count for it, _ in same if it.is_plural]
    counts += [str(len(hit_points))] if len(hit_points) > 1 else []
    counts += [count_of(it[0]) for it in _LEADING_COUNT.finditer(name)]
    foe.count = next(filter(None, counts), "1")
    if foe.count == "1" and same:
        foe.count = _one_in_each(same[0][1], passage) or "1"
    if is_several and not any(counts):
        foe.doubt = _how_many(name, "one")
    return foe


def _from_mention(mention: Mention, sentence: str, passage: Passage, monsters: Monsters) -> ReadFoe:
    monster, doubts = mention.monster, []
    if mention.is_leader or monster.known_as in ("family", "word"):
        *adjectives, noun = mention.name.split()
        monster = monsters.stand_in(" ".join([*adjectives, singular(noun)]), monster, sentence)
        doubts.append(f"{quoted(monster.name)} has no stat block, so its figures are a guess.")
    count = mention.count or (str(len(mention.hit_points)) if len(mention.hit_points) > 1 else "")
    if count == "1":
        count = _one_in_each(sentence, passage) or count
    if not count:
        doubts.append(_how_many(mention.name, SOME))
    return ReadFoe(
        monster.id, monster.name, count or SOME, mention.hit_points, mention.quote, " ".join(doubts)
    )


def _one_in_each(sentence: str, passage: Passage) -> str:
    """The count of the coffins, where "each coffin holds a skeleton"."""
    if each := _EACH.search(sentence):
        counted = re.compile(rf"({COUNT}) (?:[\w-]+,? ){{0,2}}{re.escape(singular(each[1]))}", re.I)
        for found in filter(None, map(counted.search, passage.sentences)):
            return count_of(found[1])
    return ""


def _how_many(name: str, taken: str) -> str:
    return f"The text doesn't count the {name.lower()}, so their number is taken as {taken}."


def _noun(name: str) -> str:
    return "".join(stems(name.partition("(")[0])[-1:])
