"""Cutting prose into sentences, and finding the names of abilities among them."""

import re

from wildshift.exchange.importers.abilities.sentences import read_sentence

FULL_STOP = r"(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\bft)[.!?]\)?+(?= +[A-Z0-9(+−–-]|$)"
SUBJECT = re.compile(r"(?:It|Its|They|Their|He|His|She|Her|The|An?|This|These|Only|Each|Not?)\b")

_SENTENCE_END = re.compile(rf"{FULL_STOP}|(?<=\bft)\.(?= [A-Z])")
_NAME = r"[A-Z][\w'’/-]*(?:(?: the)? [\w'’/&-]+){0,3}(?: \([^()]{1,30}\))?"
_NAME_AND_TEXT = re.compile(rf"(?P<name>{_NAME})(?P<mark>:| [-–—]) +(?P<text>\S.*)")
_NAME_ALONE = re.compile(rf"(?P<name>{_NAME})[.:]?")
_A_DETAIL = re.compile(
    r"(?:Range|Inside|Save(?! bonus)|Notes?|On|If(?! killed)|Otherwise|Maximum)\b"
)
_NOT_IN_A_NAME = re.compile(
    r"\b(?:is|are|was|were|be|has|have|can|cannot|may|must|will|not|never|always|usually|often|"
    r"very|it|its|they|them|their|one|only|to|from|by|as|or|vs|versus|per)\b|\b[1-9]",
    re.IGNORECASE,
)
_VERB = re.compile(r"[a-z](?<![su])s (?!(?:and|of|on|in|fire)\b)[a-z]")


def sentences_in(text: str) -> list[str]:
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    spans = zip([0, *ends], [*ends, len(text)], strict=True)
    return [part for start, end in spans if (part := text[start:end].strip())]


def named_parts(text: str, name: str = "") -> list[tuple[str, str]]:
    """Cut the text at each name, as in "Poison: ..." or "Poison. ...".

    Returns each part's name and text. `name` is the one that the text already stands under.
    """
    parts: list[tuple[str, list[str]]] = [(name, [])]
    sentences = sentences_in(text)
    for number, sentence in enumerate(sentences, start=1):
        last_name, so_far = parts[-1]
        if last_name and not so_far:
            so_far.append(sentence)
        elif found := _name_and_text(sentence, is_first=number == 1):
            parts.append((found["name"], [found["text"]]))
        elif _is_a_heading(sentence, following=sentences[number : number + 2]):
            parts.append((name_alone(sentence), []))
        else:
            so_far.append(sentence)
    return [(name, " ".join(told)) for name, told in parts if name or told]


def starts_with_a_name(text: str) -> bool:
    """A detail of the ability before it, such as "Range: 30'", is no name."""
    return not _A_DETAIL.match(text) and any(name for name, _ in named_parts(text)[:1])


def name_alone(words: str) -> str:
    """The name in "Harm flying creatures.", but none in a short sentence: "Hunts by night."."""
    found = _NAME_ALONE.fullmatch(words)
    if found is None or SUBJECT.match(words) or _VERB.search(words):
        return ""
    if _NOT_IN_A_NAME.search(words.partition("(")[0]) or _A_DETAIL.match(words):
        return ""
    return "" if _is_only_colour(found["name"]) else found["name"]


def _is_only_colour(words: str) -> bool:
    """Several words in lower case, as in "Haunt old tombs", must tell of something to be a name."""
    plain = [each for each in words.split() if each.islower() and each not in ("and", "of")]
    if len(plain) < 2:
        return False
    read = read_sentence(words, is_name=True)
    return not (read.outcomes or read.defences or read.cues or read.trigger or read.danger)


def _is_a_heading(sentence: str, following: list[str]) -> bool:
    """In "Fine swimmers. Surprise. On a 1-4.", the second sentence is the heading."""
    if not following or not name_alone(sentence):
        return False
    return len(following) == 1 or " " in following[0]


def _name_and_text(sentence: str, *, is_first: bool) -> re.Match[str] | None:
    found = _NAME_AND_TEXT.fullmatch(sentence)
    if found is None or SUBJECT.match(sentence):
        return None
    if is_first:
        return found
    is_an_aside = found["mark"] != ":" and found["text"][0].islower()
    is_a_clause = found["name"].count(" ") > 2 and not name_alone(found["name"])
    return None if is_an_aside or is_a_clause or _A_DETAIL.match(sentence) else found
