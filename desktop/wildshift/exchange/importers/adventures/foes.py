"""Who is in a room: its stat blocks, and the monsters that its text only names."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from wildshift.errors import quoted
from wildshift.exchange.importers.adventures.counts import (
    COUNT,
    count_of,
    count_of_them,
    doubtful_counts,
)
from wildshift.exchange.importers.adventures.key import ReadFoe
from wildshift.exchange.importers.adventures.mentions import A_NEW_ONE, Mention, Sentence
from wildshift.exchange.importers.adventures.monsters import Monster, Monsters
from wildshift.exchange.importers.adventures.passages import Passage
from wildshift.exchange.importers.adventures.presence import (
    is_elsewhere,
    is_listed,
    is_present,
    is_real,
)
from wildshift.exchange.importers.adventures.room_blocks import Block
from wildshift.exchange.importers.adventures.vocabulary import (
    is_plural,
    singular,
    stems,
    vocabulary,
)
from wildshift.rules.fantasy.creature import Creature

SOME = "d4"
"""The number of a plural that the text doesn't count."""
MOST_OFFERED = 6

_FLAGS = re.IGNORECASE
_LEADING_COUNT = re.compile(rf"(?:^|(?<=^\()){COUNT}(?=[ )])", _FLAGS)
_EACH = re.compile(r"\b(?:each|every) (?:of the )?(\w+) (?:contains|holds|has|hides)\b", _FLAGS)
_VERB_OR_STOP = re.compile(r"[,.;!]| (?:will|can|[a-z]+s)\b")
_COMPANION = re.compile(
    r"(?:[\w ]{0,20},? (?:and|with|under|plus|\+|led by)) (?:(?:an?|one|1|their|the) )?(?:\w+ )??"
    r"(?P<role>\w+)(?=$|[,.;]| \(| (?:are|is|[a-z]+ing)\b| [a-z]+ (?:the|here|in|at)\b)"
)

Found = list[tuple[Mention, str]]
"""Mentions, each with its sentence."""


def foes_in(passage: Passage, monsters: Monsters, *, listed: bool = False) -> list[ReadFoe]:
    """Those that seem to be there, followed by those that are only named, which aren't kept.

    In a `listed` passage, such as a row of wandering monsters, to be named is enough.
    """
    for block in passage.blocks:
        monsters.prefer(block.monster, block.monster.name)
    found = list(_mentions(passage, monsters))
    present = list(_present(found, passage, listed=listed))
    in_title = _in_title(passage, monsters, is_empty=not (present or passage.blocks))
    with_blocks = [_from_block(block, found + in_title, passage) for block in passage.blocks]
    others = [
        (mention, sentence)
        for mention, sentence in present + in_title
        if not any(_is_the_same(mention, foe) for foe in with_blocks)
    ]
    groups = _separate_groups(others, has_blocks=bool(with_blocks))
    foes = with_blocks + [_from_mention(*it, passage, monsters) for it in groups]
    if all(foe.count != "1" for foe in foes):
        foes += _leader_of(groups, monsters)
    in_blocks = (f"{it.read.count} {it.read.document.name}" for it in passage.blocks)
    doubts = doubtful_counts(" ".join([passage.title, *passage.sentences, *in_blocks]))
    for foe in foes:
        foe.doubt = f"{foe.doubt} {doubts.get(foe.count, '')}".strip()
    taken = {foe.entry for foe in foes} | {mention.monster.id for mention, _ in groups}
    return foes + _only_named(found, taken)


def _mentions(passage: Passage, monsters: Monsters) -> Iterator[tuple[Mention, str]]:
    """A plural may be counted in passing, as in "Stirges! Seven of them."."""
    for sentence, following in zip_longest(passage.sentences, passage.sentences[1:], fillvalue=""):
        mentions = Sentence(sentence, passage.stressed).mentions(monsters)
        for mention in mentions:
            count = ""
            if len(mentions) == 1 and not mention.count:
                count = count_of_them(sentence) or count_of_them(following)
            yield (mention.counted_as(count) if count else mention), sentence


def _present(found: Found, passage: Passage, *, listed: bool) -> Iterator[tuple[Mention, str]]:
    title = stems(passage.title)
    elsewhere: set[Monster] = set()
    for mention, sentence in found:
        naming, monster = mention.naming, mention.monster
        is_a_new_one = naming.is_counted or A_NEW_ONE.search(naming.before)
        # A room that is named for a monster, and goes on to speak of it, has it.
        is_titled = _noun(monster.name) in title and not naming.is_plural
        is_the_subject = _VERB_OR_STOP.match(naming.after) and not naming.is_everyday
        is_titled &= monster.known_as == "block" or bool(is_the_subject and is_real(naming))
        if is_elsewhere(naming):
            elsewhere.add(monster)
        elif monster in elsewhere and not is_a_new_one:
            continue
        elif is_titled or is_present(naming) or (listed and is_listed(naming)):
            yield mention, sentence


def _in_title(passage: Passage, monsters: Monsters, *, is_empty: bool) -> Found:
    """A title such as "Goblin barracks" names no foe. "Den (6 goblins)" and "Ogre" do."""
    if any(passage.title in sentence for sentence in passage.sentences[:1]):
        return []
    whole = stems(passage.title.removeprefix("The "))
    return [
        (it, passage.title)
        for it in Sentence(passage.title, set()).mentions(monsters)
        if is_real(it.naming)
        if it.naming.is_counted
        or (is_empty and stems(it.name) == whole and not it.naming.is_everyday)
    ]


def _separate_groups(found: Found, *, has_blocks: bool) -> Found:
    """The first mention of each group. Counted ones lead, as the text then goes back to them."""
    groups: Found = []
    first_sentences: dict[tuple[str, str], str] = {}
    for mention, sentence in sorted(found, key=lambda it: not it[0].is_a_group):
        monster = mention.monster
        key = monster.id or _noun(monster.name), mention.variant
        is_vague = not mention.count or (mention.count == "1" and mention.is_a_reminder)
        if is_vague and mention.name.islower() and not monster.id and (groups or has_blocks):
            continue
        is_counted_apart = mention.is_a_group and first_sentences.get(key) == sentence
        if key not in first_sentences or mention.is_further or is_counted_apart:
            groups.append((mention, sentence))
            first_sentences.setdefault(key, sentence)
    return groups


def _leader_of(groups: Found, monsters: Monsters) -> list[ReadFoe]:
    """The goblin chief of "six goblins and their chief"."""
    for mention, sentence in groups:
        companion = _COMPANION.match(mention.naming.after)
        role = companion["role"] if companion else ""
        if role.lower() in vocabulary().leaders:
            leader = monsters.stand_in(f"{mention.monster.name} {role}", mention.monster, sentence)
            return [ReadFoe(leader.id, leader.name, quote=role, doubt=_no_figures(leader))]
    return []


def _is_the_same(mention: Mention, foe: ReadFoe) -> bool:
    """Whether the text is speaking of a foe that has a stat block in the room."""
    own_name, noun = stems(foe.name.partition("(")[0]), stems(mention.name)[-1]
    if mention.variant:
        return mention.variant in own_name
    if mention.monster.id == foe.entry:
        return True
    if mention.is_a_group:
        is_alike = mention.monster.known_as != "built-in" or noun in own_name
        return is_alike and mention.count == foe.count
    return noun in (own_name[-1:] if mention.naming.is_plural else own_name)


def _only_named(found: Found, taken: set[str]) -> list[ReadFoe]:
    offered: dict[str, ReadFoe] = {}
    for it, _ in found:
        entry, name, known_as = it.monster.id, it.monster.name, it.monster.known_as
        if known_as in ("block", "built-in") and entry not in taken:
            foe = ReadFoe(entry, name, it.count or SOME, it.hit_points, it.quote, kept=False)
            offered.setdefault(entry, foe)
    return list(offered.values())[:MOST_OFFERED]


def _from_block(block: Block, found: Found, passage: Passage) -> ReadFoe:
    """Its count is the block's own, or else the one that the room's text gives."""
    read, monster = block
    own_hp = read.document.hp if isinstance(read.document, Creature) else None
    hit_points = read.hit_points or ((own_hp,) if own_hp else ())
    foe = ReadFoe(monster.id, monster.name, "1", hit_points, read.document.name)
    same = [(it, text) for it, text in found if it.monster == monster and not it.variant]
    name = read.document.name
    is_several = is_plural(name.split()[-1])
    counts = [count_of(read.count)] if read.count and not (is_several and read.count == "1") else []
    counts += [it.count for it, _ in same if it.is_a_group]
    counts += [str(len(hit_points))] if len(hit_points) > 1 else []
    counts += [count_of(it[0]) for it in _LEADING_COUNT.finditer(name)]
    if len(passage.blocks) == 1 and len(same) == len(found):
        counts += map(count_of_them, passage.sentences)
    foe.count = next(filter(None, counts), "1")
    if foe.count == "1" and same:
        foe.count = _one_in_each(same[0][1], passage) or "1"
    if is_several and not any(counts):
        foe.doubt = _how_many(name, "one")
    return foe


def _from_mention(mention: Mention, sentence: str, passage: Passage, monsters: Monsters) -> ReadFoe:
    monster, doubts = mention.monster, []
    if mention.variant or monster.known_as in ("family", "word"):
        *adjectives, noun = mention.name.split()
        monster = monsters.stand_in(" ".join([*adjectives, singular(noun)]), monster, sentence)
        doubts.append(_no_figures(monster))
    count = mention.count
    if not count and len(mention.hit_points) > 1:
        count = str(len(mention.hit_points))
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


def _no_figures(stand_in: Monster) -> str:
    return f"{quoted(stand_in.name)} has no stat block, so its figures are a guess."


def _how_many(name: str, taken: str) -> str:
    return f"The text doesn't count the {name.lower()}, so their number is taken as {taken}."


def _noun(name: str) -> str:
    return "".join(stems(name.partition("(")[0])[-1:])
