"""A villain or hero from a write-up in ranks: "Excellent [+2] Taunter"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from wildshift.errors import quoted
from wildshift.exchange.importers.blocks.block import TextBlock
from wildshift.exchange.importers.found import Guess, ReadContext, ReadDocument, within_limit
from wildshift.exchange.importers.page import plain_figures, split_outside
from wildshift.rules.document import LONGEST_LINE, LONGEST_TEXT
from wildshift.rules.ruleset import RankLadderName
from wildshift.rules.supers.chart import power_type
from wildshift.rules.supers.hero import TOP_MOD, Hero, Power, Quality, Stunt, SubPower, Villain
from wildshift.rules.supers.ladders import RANK_LADDERS
from wildshift.rules.supers.rank_totals import derived_fight
from wildshift.rules.supers.tags import Tags

MOST_ABILITIES = 60

_MODS = {
    name: {rank.lower(): mod for mod, rank in ladder.names.items()}
    for name, ladder in RANK_LADDERS.items()
}
_RANK_WORDS = "|".join(_MODS["house"] | _MODS["published"])
_RANK = re.compile(
    rf"(?:\b(?P<word>{_RANK_WORDS}) ?)?(?:[\[(](?P<mod>[-+]?[0-9]{{1,2}})[\])]|"
    rf"(?<!\S)(?P<bare>[-+][0-9])\b)|^(?P<only>{_RANK_WORDS})\b",
    re.IGNORECASE,
)
_ITEMS = re.compile(r"\n|[,;] (?=[^,;:\n]{0,40}[\[(]\0{1,3}[\])])")
_LIMITATION = re.compile(r"limitation: ?(.*)|(.* only)$", re.IGNORECASE)
_USES = [
    (re.compile(words, re.IGNORECASE), tags)
    for words, tags in (
        (r"(?:inflicts|inspire).*\brage", Tags(role="attack", realm="mental", knack="enrages")),
        (r"must beat tn|\bstuns?\b", Tags(role="attack", knack="stuns")),
        (r"failure ranks|taunt|intimidat|insult", Tags(role="attack", realm="mental")),
        (r"cannon|blast|\bray\b|beam|bolt|gun\b|marksman", Tags(role="attack")),
        (r"fight|scrap|brawl|martial|boxer|soldier|sword|thug", Tags(role="both")),
        (r"impassioned|zealot|fanatic|orator", Tags(role="both", realm="mental")),
        (r"\bwill|stubborn|avenger|resolve", Tags(role="defence", realm="mental")),
        (r"acrobat|dodg|armou?r|shield", Tags(role="defence")),
    )
]


@dataclass
class _Ability:
    """A Quality or Power as it was listed, before it is known which it is."""

    power: SubPower
    text: str
    listed_as: str
    parts: list[SubPower] = field(default_factory=list)


def read_super(block: TextBlock, context: ReadContext, fallback_name: str) -> ReadDocument:
    guesses: list[Guess] = []
    name = block.name.partition(": ")[0] or block.value("name") or fallback_name
    if not (block.name or block.get("name")):
        guesses.append(Guess("Name", f"None is clear, so it is called {name}."))
    lists = block.value("qualities") + block.value("powers")
    published = re.search(r"\b(?:expert|master) [\[(]|good [\[(]\+2", lists, re.IGNORECASE)
    ladder: RankLadderName = "published" if published else "house"
    abilities = _abilities(block, _MODS[ladder], context, guesses)
    alter_ego = _line(block.value("alter ego", "name"))
    kind = Hero if block.get("hero points") else Villain
    made = kind(
        name=_line(name),
        notes=within_limit(block.source, guesses),
        alter_ego=alter_ego if alter_ego != name else "",
        motivation=_line(block.value("motivation")),
        origin=block.value("origin")[:LONGEST_TEXT],
        uniform=block.value("uniform")[:LONGEST_TEXT],
        weaknesses=tuple(map(_line, _lines(block.value("weaknesses")))),
        qualities=tuple(_quality(each.power) for each in abilities if not _is_power(each)),
        powers=tuple(_power(each) for each in abilities if _is_power(each)),
        stunts=tuple(_stunts(block, context)),
        ladder=ladder,
    )
    points = re.findall(r"\b[0-9]{1,2}\b", block.value("hero points", "villain points")[:20])
    if points:
        made = replace(made, points=int(points[0]))
    if len(points) > 1:
        made = replace(made, max_points=int(points[1]))
    if isinstance(made, Villain):
        made = replace(made, tactics=block.value("tactics")[:LONGEST_TEXT])
    derived = derived_fight(made, RANK_LADDERS[ladder]).value
    stated = re.match(r"[0-9]{1,3}\b", block.value("fight"))
    if stated and int(stated[0]) != derived:
        made = replace(made, fight=int(stated[0]))
        message = f"{stated[0]} is kept, though its ranks come to {derived}."
        guesses.append(Guess("Fight", message, stated[0], "Fight"))
    return ReadDocument(made, block.source, tuple(guesses))


def _line(text: str) -> str:
    return text.partition("\n")[0].strip()[:LONGEST_LINE]


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()][:MOST_ABILITIES]


def _abilities(
    block: TextBlock, mods: dict[str, int], context: ReadContext, guesses: list[Guess]
) -> list[_Ability]:
    abilities: list[_Ability] = []
    for key in ("qualities", "powers"):
        for text in list(split_outside(block.value(key), _ITEMS))[:MOST_ABILITIES]:
            power = _ranked(text[:LONGEST_LINE], mods, guesses)
            if power is None:
                guesses.append(Guess("Powers", f"{quoted(text)} has no rank, so it stays as text."))
            elif plain_figures(text).startswith("-") and abilities:
                abilities[-1].parts.append(_tagged(power, context, "super"))
            else:
                scale = "normal" if key == "qualities" else "super"
                abilities.append(_Ability(_tagged(power, context, scale), text, key))
    every = (power for each in abilities for power in each.parts or [each.power])
    if tagged := [power.name for power in every if power.tags]:
        message = f"What these do is guessed from their words: {', '.join(tagged)}."
        guesses.append(Guess("Conflict", message))
    return abilities


def _ranked(text: str, mods: dict[str, int], guesses: list[Guess]) -> SubPower | None:
    text = text.lstrip("-–— ")
    rank = _RANK.search(plain_figures(text))
    if rank is None:
        return None
    word, figure = (rank["word"] or rank["only"] or "").lower(), rank["mod"] or rank["bare"]
    stated = int(figure) if figure else mods.get(word, 0)
    mod = min(max(stated, -2), TOP_MOD)
    if mod != stated or (word and mods.get(word) != mod):
        guesses.append(Guess("Ranks", f"{quoted(rank[0])} is taken as {mod:+}.", rank[0]))
    before, after = text[: rank.start()].strip(), text[rank.end() :].strip()
    if before.endswith("("):
        # The whole has a name of its own: "Iron Suit (Good [+1] Battle Suit, Limitation: ...)".
        name, _, aside = after.removesuffix(")").partition(", ")
        note = before.rstrip("( ")
    else:
        found = re.fullmatch(r"([^(:]*)(?:\((.*?)\))?:? ?(.*)", f"{before} {after}".strip(), re.S)
        name, aside, note = (part or "" for part in found.groups()) if found else ("", "", "")
    limit = _LIMITATION.search(aside)
    return SubPower(
        name=name.strip(" -–—,."),
        mod=mod,
        limitation=(limit[1] or limit[2] or "") if limit else "",
        note=" ".join(filter(None, ("" if limit else aside, note))),
    )


def _tagged(power: SubPower, context: ReadContext, scale: str) -> SubPower:
    """Guess what a power does in a conflict from its words, unless the charts already say."""
    if power_type(power.name, context.catalog).conflict.matters:
        return power
    words = f"{power.name} {power.note}"
    tags = next((tags for pattern, tags in _USES if pattern.search(words)), None)
    if tags:
        tags = replace(tags, scale="normal" if tags.realm == "mental" else scale)
    return replace(power, tags=tags)


def _is_power(ability: _Ability) -> bool:
    return ability.listed_as == "powers" or bool(ability.parts)


def _quality(power: SubPower) -> Quality:
    return Quality(name=power.name, mod=power.mod, tags=power.tags)


def _power(ability: _Ability) -> Power:
    power, text = ability.power, ability.text.lower()
    suit = "meta-power" not in text and re.search("suit|armou?r", text)
    return Power(
        name=power.name,
        mod=power.mod,
        limitation=power.limitation,
        note="" if power.note.lower() == "meta-power" else power.note,
        tags=None if ability.parts else power.tags,
        form="single" if not ability.parts else "suit" if suit else "meta",
        parts=tuple(ability.parts),
        second_wind="second wind" not in power.limitation.lower(),
    )


def _stunts(block: TextBlock, context: ReadContext) -> Iterator[Stunt]:
    for key in ("signature stunts", "stunts"):
        for line in _lines(block.value(key)):
            name, _, text = line[:LONGEST_TEXT].partition(": ")
            gains = _gains(text, context) if "gains ranks" in text[:LONGEST_LINE] else ()
            yield Stunt(name=_line(name), text=text, signature=key != "stunts", gains=gains)


def _gains(text: str, context: ReadContext) -> tuple[SubPower, ...]:
    """The powers that a Stunt grows, in the order named, each to the rank that it names."""
    names = sorted(
        filter(text.__contains__, context.catalog.names("power").values()), key=text.find
    )
    most = next((mod for word, mod in _MODS["house"].items() if word.title() in text), TOP_MOD)
    return tuple(SubPower(name=name, mod=most) for name in names)
